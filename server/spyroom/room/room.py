"""Everything that a room is. This is also the shape that is stored, so a change here is a new format."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal, Self

from spyroom.game.cards import TEAMS, Key, Team
from spyroom.game.game import MODES, Game
from spyroom.game.mode import Mode
from spyroom.game.series import Series
from spyroom.game.table import Clue, ModeName, Table
from spyroom.refusal import Refusal
from spyroom.room.announcements import MAX_ANNOUNCEMENTS, Announcement, Kind
from spyroom.room.clock import Clock
from spyroom.room.credentials import Digest, PinHash
from spyroom.room.settings import Settings
from spyroom.words.banks import Banks
from spyroom.words.deck import Deck

Phase = Literal["lobby", "clue", "guess", "penalty", "over"]
PlaysFor = Literal["red", "blue", "both"]


@dataclass(frozen=True, slots=True)
class Context:
    """What a room cannot know by itself."""

    now: float
    chance: Random
    banks: Banks


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    team: PlaysFor
    token: Digest | None
    """None for somebody who came straight to a seat, and so goes when it is emptied."""
    seen_key: bool = False
    games_as_spymaster: int = 0


@dataclass(frozen=True, slots=True)
class SeatRequest:
    name: str
    deadline: float


@dataclass(frozen=True, slots=True)
class Seat:
    holder: str | None = None
    token: Digest | None = None
    pin: PinHash | None = None
    wrong_pins: int = 0
    locked_until: float | None = None
    request: SeatRequest | None = None
    pass_and_play: bool = False


@dataclass(frozen=True, slots=True)
class Undo:
    """How things stood before the last move, and which spymasters want to go back."""

    table: Table
    series: Series
    agreed: tuple[Team, ...] = ()


@dataclass(frozen=True, slots=True)
class OwnList:
    words: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicRoom:
    """The part of a room from which the public view is built: it has no key and no asked clue."""

    code: str
    revision: int = 0
    step: int = 0
    settings: Settings = field(default_factory=Settings)
    own_list: OwnList = OwnList()
    players: tuple[Player, ...] = ()
    seats: dict[Team, Seat] = field(default_factory=lambda: dict.fromkeys(TEAMS, Seat()))
    series: Series = field(default_factory=Series)
    last_starter: dict[ModeName, Team] = field(default_factory=dict)
    """For each mode that has been played, so that a game of co-op does not upset the series."""
    table: Table | None = None
    languages: tuple[str, ...] = ()
    """Of each card, for capitals and the referee; empty where it is unknown."""
    conferring: bool = False
    pointing: dict[str, int] = field(default_factory=dict)
    clock: Clock | None = None
    undo: Undo | None = None
    key_shown: bool = False
    closed: bool = False
    muted: bool = False
    announcements: tuple[Announcement, ...] = ()

    @property
    def mode(self) -> Mode:
        return MODES[self.settings.mode]

    @property
    def phase(self) -> Phase:
        return self.table.phase if self.table else "lobby"

    @property
    def spoken(self) -> tuple[str, ...]:
        """The languages in which clues are judged."""
        return tuple(sorted({*self.languages, *self.own_list.languages} - {""}))

    def player(self, player_id: str | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def seat_of(self, player: Player) -> Team | None:
        return next((team for team, seat in self.seats.items() if seat.holder == player.id), None)

    def with_player(self, changed: Player) -> Self:
        if self.player(changed.id) is None:
            return replace(self, players=(*self.players, changed))
        players = tuple(changed if player.id == changed.id else player for player in self.players)
        return replace(self, players=players).without_pointer(changed)

    def without_player(self, gone: Player) -> Self:
        players = tuple(player for player in self.players if player.id != gone.id)
        return replace(self, players=players).without_pointer(gone)

    def without_pointer(self, player: Player) -> Self:
        return replace(self, pointing={who: card for who, card in self.pointing.items() if who != player.id})

    def with_seat(self, team: Team, seat: Seat) -> Self:
        return replace(self, seats=self.seats | {team: seat})

    def announcing(self, kind: Kind, team: Team | None = None, name: str | None = None) -> Self:
        number = self.announcements[-1].id + 1 if self.announcements else 1
        announcements = (*self.announcements, Announcement(number, kind, team, name))
        return replace(self, announcements=announcements[-MAX_ANNOUNCEMENTS:])


@dataclass(frozen=True, slots=True, kw_only=True)
class Room(PublicRoom):
    host: Digest
    deck: Deck = field(default_factory=Deck)
    key: Key | None = None
    asked: Clue | None = None

    @property
    def game(self) -> Game:
        if self.table is None or self.key is None:
            raise Refusal("not_now", "play.in_lobby")
        return Game(self.table, self.key)
