"""The part of a room from which the public view is built. Whatever must not be seen is in `Secret`."""

from typing import Literal, Self

from spyroom.game.cards import TEAMS, Team
from spyroom.game.modes import MODES, AnyMode, ModeName
from spyroom.game.series import Series
from spyroom.refusal import Refusal
from spyroom.room.announcements import MAX_ANNOUNCEMENTS, Announcement, Kind
from spyroom.room.clock import Clock
from spyroom.room.past import Campaign, Evening, Participant, PastGame, Show
from spyroom.room.person import Person
from spyroom.room.settings import Settings
from spyroom.values import Frozen, field, replace

PHOTOS = "/photos/"

Phase = Literal["lobby", "clue", "guess", "penalty", "over"]
MoveKind = Literal["clue", "withdraw", "challenge", "cover", "guess", "end_turn", "timeout"]


class Request(Frozen):
    """For a seat or the lead. It is granted at its deadline, unless the table refuses."""

    player: str | None
    name: str
    deadline: float


class Seat(Frozen):
    holder: str | None = None
    device: Literal["own", "borrowed", "passed"] = "own"
    """What it was last opened on. A borrowed or passed device gives the key up with the clue."""
    offered: str | None = None
    has_pin: bool = False
    wrong_pins: int = 0
    locked_until: float | None = None
    request: Request | None = None


class Move(Frozen):
    kind: MoveKind
    card: int | None = None


class Undo(Frozen):
    """How things stood before the last move, and which spymasters want to go back."""

    board: AnyMode
    series: Series
    move: Move | None = None
    agreed: tuple[Team, ...] = ()


class Play(Frozen, kw_only=True):
    """The game on the table, with all that ends when it does."""

    board: AnyMode
    languages: tuple[str, ...]
    """In which clues are judged."""
    lone_guesser: str | None = None
    """Who was the only operative at the deal."""
    conferring: bool = False
    pointing: dict[str, int] = field(default_factory=dict)
    clock: Clock | None = None
    undo: Undo | None = None
    key_shown: bool = False
    players: tuple[Participant, ...] = ()
    """Once it is over."""
    number: int | None = None
    """Once it is among the room's past games."""


class OwnList(Frozen):
    words: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    """What the deck knows each word by."""
    languages: tuple[str, ...] = ()


class Photo(Frozen):
    id: str
    """Whoever knows it can fetch the photo, so a view has it only while the photo is on the board."""
    caption: str
    by: str | None
    """None is the host."""

    @property
    def picture(self) -> str:
        return f"{PHOTOS}{self.id}.jpg"


class Public(Frozen, kw_only=True):
    step: int = 0
    settings: Settings = field(default_factory=Settings)
    own_list: OwnList = OwnList()
    photos: tuple[Photo, ...] = ()
    people: dict[str, Person] = field(default_factory=dict)
    seats: dict[Team, Seat] = field(default_factory=lambda: dict.fromkeys(TEAMS, Seat()))
    lead: str | None = None
    lead_request: Request | None = None
    series: Series = field(default_factory=Series)
    evening: Evening = field(default_factory=Evening)
    campaign: Campaign = field(default_factory=Campaign)
    games: tuple[PastGame, ...] = ()
    games_played: int = 0
    show: Show | None = None
    has_dealt: bool = False
    last_starter: dict[ModeName, Team] = field(default_factory=dict)
    """For each mode, so that a game of co-op does not upset the series."""
    play: Play | None = None
    kept: str | None = None
    """Its name."""
    closed: bool = False
    muted: bool = False
    unattended: bool = False
    """Everybody has been away, and the host is not back."""
    announcements: tuple[Announcement, ...] = ()
    next_news: int = 1
    lobby_news: int = 1
    """The first announcement since the last game. The next deal drops those before it."""
    changed_at: dict[str, int] = field(default_factory=dict)
    """The revisions at which the latest matters changed, by which a late command is known."""

    @property
    def mode(self) -> type[AnyMode]:
        return MODES[self.settings.mode]

    @property
    def phase(self) -> Phase:
        return self.play.board.phase if self.play else "lobby"

    @property
    def key_is_secret(self) -> bool:
        return self.play is not None and not self.play.key_shown

    @property
    def has_finished_a_game(self) -> bool:
        """A migrated room has only its series to show for it."""
        return bool(
            self.games_played or self.phase == "over" or any(self.series.wins.values()) or self.series.records
        )

    @property
    def players(self) -> list[Person]:
        """Those who are here. A seat's holder counts even while away, since the seat waits for them."""
        holders = [seat.holder for seat in self.seats.values()]
        return [
            person for person in self.people.values() if person.presence == "here" or person.id in holders
        ]

    def expect_lobby(self) -> None:
        if self.play:
            raise Refusal("not_now", "lobby.only")

    def expect_play(self) -> Play:
        if self.play is None:
            raise Refusal("not_now", "play.in_lobby")
        return self.play

    def expect_player(self, player_id: str) -> Person:
        person = self.people.get(player_id)
        if person is None or not (person.presence == "here" or self.seat_of(person)):
            raise Refusal("invalid", "seats.no_player")
        return person

    def holder(self, team: Team) -> Person | None:
        return self.people.get(self.seats[team].holder or "")

    def seat_of(self, person: Person) -> Team | None:
        for team, seat in self.seats.items():
            if seat.holder == person.id:
                return team
        return None

    def with_person(self, person: Person) -> Self:
        return replace(self, people=self.people | {person.id: person}).without_pointer(person)

    def without_pointer(self, person: Person) -> Self:
        if self.play is None or person.id not in self.play.pointing:
            return self
        pointing = {who: card for who, card in self.play.pointing.items() if who != person.id}
        return replace(self, play=replace(self.play, pointing=pointing))

    def with_seat(self, team: Team, seat: Seat) -> Self:
        return replace(self, seats=self.seats | {team: seat})

    def announcing(self, kind: Kind, team: Team | None = None, name: str | None = None) -> Self:
        announcements = (*self.announcements, Announcement(self.next_news, kind, team, name))
        return replace(self, announcements=announcements[-MAX_ANNOUNCEMENTS:], next_news=self.next_news + 1)

    def announcing_in_game(self, kind: Kind, person: Person) -> Self:
        """In the lobby everybody sees who comes, goes and changes team."""
        team = None if person.team == "both" else person.team
        return self.announcing(kind, team, person.name) if self.play else self
