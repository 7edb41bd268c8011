"""The part of a room from which the public view is built. Whatever must not be seen is in `Secret`."""

from collections.abc import Callable
from typing import Self, TypeVar

from spyroom.cards import TEAMS, Team
from spyroom.refusal import Refusal
from spyroom.room.door.state import Request, RequestKind
from spyroom.room.people.state import Person, Seat
from spyroom.room.record.state import Evening, PastGame, Scores
from spyroom.room.settings.state import Settings
from spyroom.room.shows.state import Show
from spyroom.room.state.announcements import MAX_ANNOUNCEMENTS, Announcement, Kind
from spyroom.room.state.play import Play
from spyroom.room.state.rulebook import Rulebook
from spyroom.spelling import name_key
from spyroom.values import Frozen, field, replace

OfGame = TypeVar("OfGame", bound=Play)


class Public(Frozen, kw_only=True):
    step: int = 0
    overnight: bool = False
    """The result that is up is an earlier day's."""
    settings: Settings
    own_words: int = 0
    own_backs: int = 0
    photos: int = 0
    aside: tuple[str, ...] = ()
    """The pictures of those that are neither dealt nor shown."""
    people: dict[str, Person] = field(default_factory=dict)
    seats: dict[Team, Seat] = field(default_factory=lambda: dict.fromkeys(TEAMS, Seat()))
    made_way: dict[Team, str] = field(default_factory=dict)
    """Who has lost a seat to a mode that does not use it, until the next deal."""
    lead: str | None = None
    lead_is_trusted: bool = False
    """Whether a host named them."""
    requests: tuple[Request, ...] = ()
    next_request: int = 1
    scores: Scores = field(default_factory=Scores)
    tonight: Evening = field(default_factory=Evening)
    last_evening: Evening | None = None
    last_game: PastGame | None = None
    """Earlier ones are only in the store."""
    games_played: int = 0
    gaps: tuple[tuple[int, int], ...] = ()
    """From which number, and up to which, its games are no longer on record."""
    played_at: float | None = None
    """When a game was last dealt or finished."""
    show: Show | None = None
    has_dealt: bool = False
    last_starter: dict[str, Team] = field(default_factory=dict)
    """For each mode, so that a game of co-op does not upset the series."""
    play: Play | None = None
    """From the deal until the lobby is back. It is of the mode in the settings."""
    name: str | None = None
    private: bool = False
    invitations: int = 0
    """How many it has had, by which a screen knows that its QR code is out of date."""
    closed: bool = False
    muted: bool = False
    announcements: tuple[Announcement, ...] = ()
    next_news: int = 1
    lobby_news: int = 1
    """The first announcement since the last game. The next deal drops those before it."""
    changed_at: dict[str, int] = field(default_factory=dict)
    """The revisions at which the latest topics changed, by which a late command is known."""

    @property
    def mode(self) -> type[Rulebook]:
        return self.settings.mode

    @property
    def phase(self) -> str:
        return self.play.phase if self.play else "lobby"

    @property
    def in_game(self) -> bool:
        return self.play is not None

    @property
    def teacher(self) -> str | None:
        """The lead of a supervised room, who does not play."""
        return self.lead if self.settings.supervised else None

    @property
    def trusted_lead(self) -> str | None:
        """One whom a host has named, and who may know what pupils typed."""
        return self.lead if self.lead_is_trusted else None

    @property
    def key_is_secret(self) -> bool:
        return self.play is not None and self.play.key_is_secret

    @property
    def has_finished_a_game(self) -> bool:
        series = self.scores.series
        return bool(self.scores.games or self.last_evening or any(series.wins.values()) or series.records)

    @property
    def players(self) -> list[Person]:
        """Those who are here. A holder counts even while away, since a running game waits for them."""
        holders = [seat.holder for seat in self.seats.values()]
        return [
            person for person in self.people.values() if person.presence == "here" or person.id in holders
        ]

    @property
    def with_phones(self) -> list[Person]:
        """The players who can answer on a phone of their own."""
        return [person for person in self.players if not person.guest and person.id != self.teacher]

    @property
    def between_games(self) -> bool:
        return self.overnight or not self.in_game

    def has_game(self, number: int) -> bool:
        return 0 < number <= self.games_played and not any(start <= number < end for start, end in self.gaps)

    def expect_lobby(self) -> None:
        if self.in_game:
            raise Refusal("not_now", "lobby.only")

    def expect_game(self) -> Play:
        if self.play is None:
            raise Refusal("not_now", "play.in_lobby")
        return self.play

    def expect_play(self, kind: type[OfGame]) -> OfGame:
        if not isinstance(play := self.expect_game(), kind):
            raise Refusal("not_now", "play.other_game")
        return play

    def playing(self, kind: type[OfGame]) -> OfGame | None:
        return self.play if isinstance(self.play, kind) else None

    def has_hand(self, person: Person) -> bool:
        return self.play is not None and self.play.has_hand(person.id)

    def needs_pin(self, person: Person) -> bool:
        """Before a deal in which they are spymaster."""
        return person.guest and self.settings.pins and not person.has_pin

    def expect_player(self, player_id: str) -> Person:
        person = self.people.get(player_id)
        if person is None or not (person.presence == "here" or self.seat_of(person)):
            raise Refusal("invalid", "seats.no_player")
        return person

    def named(self, name: str) -> Person | None:
        """Also somebody who has gone."""
        wanted = name_key(name)
        return next((person for person in self.people.values() if name_key(person.name) == wanted), None)

    def player_named(self, name: str) -> Person | None:
        person = self.named(name)
        return person if person in self.players else None

    def request(self, kind: RequestKind, team: Team | None = None) -> Request | None:
        return next((each for each in self.requests if each.kind == kind and each.team == team), None)

    @property
    def holders(self) -> dict[Team, str]:
        return {team: seat.holder for team, seat in self.seats.items() if seat.holder}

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
        return self.changing_game(lambda play: play.without_pointer(person.id))

    def changing_game(self, change: Callable[[Play], Play]) -> Self:
        """The very same if there is no game, or it does not change."""
        if self.play is None or (play := change(self.play)) is self.play:
            return self
        return replace(self, play=play)

    def with_seat(self, team: Team, seat: Seat) -> Self:
        return replace(self, seats=self.seats | {team: seat})

    def rescoring(self, change: Callable[[Scores], Scores]) -> Self:
        """An undo does not take this back."""
        return replace(self, scores=change(self.scores)).changing_game(lambda play: play.rescoring(change))

    def without_news_of(self, name: str) -> Self:
        news = (each for each in self.announcements if name not in (each.name, each.by, each.was))
        return replace(self, announcements=tuple(news))

    def announcing(
        self,
        kind: Kind,
        team: Team | None = None,
        name: str | None = None,
        by: str | None = None,
        was: str | None = None,
    ) -> Self:
        announcements = (*self.announcements, Announcement(self.next_news, kind, team, name, by, was))
        return replace(self, announcements=announcements[-MAX_ANNOUNCEMENTS:], next_news=self.next_news + 1)

    def announcing_in_game(self, kind: Kind, person: Person) -> Self:
        """In the lobby everybody sees who comes, goes and changes team."""
        team = None if person.team == "both" or not self.mode.seats else person.team
        return self.announcing(kind, team, person.name) if self.in_game else self
