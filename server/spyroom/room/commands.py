"""Everything that a screen can ask of a room, and the power that each takes."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from spyroom.game.board import MAX_NUMBER
from spyroom.game.cards import Team
from spyroom.game.mode import Ruling
from spyroom.game.modes import MOST_CARDS
from spyroom.room import matters
from spyroom.room.actors import Actor
from spyroom.room.fields import ClueWord, ListName, Message, Name, Pin, Place
from spyroom.room.person import FACES, PlaysFor
from spyroom.room.powers import Power
from spyroom.room.settings import SettingsChange


class _Command(Message):
    needs: ClassVar[tuple[Power, ...]]
    """Any one of these powers."""
    asks_referee: ClassVar[bool] = False

    @property
    def words_brought(self) -> list[str]:
        return []


class Stepped(_Command):
    """Names the moment in which it was made, so that a late or repeated tap does nothing."""

    step: int


class Dated(_Command):
    """May name the revision at which it was made, and is stale if one of its matters has changed since."""

    revision: int | None = None

    def matters(self, actor: Actor) -> list[str]:
        return [type(self).__name__]


class _AboutSeat(Dated):
    needs: ClassVar[tuple[Power, ...]] = ("assign_seats",)

    team: Team

    def matters(self, actor: Actor) -> list[str]:
        return [matters.seat(self.team)]


class _AboutPlayer(Dated):
    needs = ("manage",)

    player: str

    def matters(self, actor: Actor) -> list[str]:
        return [self.player]


class _AboutLead(Dated):
    def matters(self, actor: Actor) -> list[str]:
        return ["lead"]


class _FromSpymaster(_Command):
    needs = ("hold_seat",)


class Configure(Dated):
    """Change any of the settings, in the lobby."""

    needs = ("manage",)

    type: Literal["configure"]
    settings: SettingsChange

    @property
    def words_brought(self) -> list[str]:
        return self.settings.get("words", [])

    def matters(self, actor: Actor) -> list[str]:
        parts = {name: value if isinstance(value, dict) else [""] for name, value in self.settings.items()}
        return [f"{name} {part[:40]}" for name in parts for part in parts[name]]


class Start(Stepped):
    """Deal, once the seats are taken."""

    needs = ("run",)

    type: Literal["start"]


class NextGame(Stepped):
    """Go back to the lobby, abandoning an unfinished game."""

    needs = ("run",)

    type: Literal["next_game"]
    keep_spymasters: bool


class ResetSeries(Dated):
    """Forget the wins and the records."""

    needs = ("manage",)

    type: Literal["reset_series"]


class GiveClue(_FromSpymaster, Stepped):
    """Give a clue; `word` is null when it is only spoken. With `ask`, the other spymaster rules first."""

    asks_referee = True

    type: Literal["clue"]
    word: ClueWord | None = None
    number: Annotated[int, Field(ge=0, le=MAX_NUMBER)] | Literal["unlimited"]
    ask: bool = False
    meant: Annotated[list[Place], Field(max_length=MOST_CARDS)] | None = None


class Answer(_FromSpymaster, Stepped):
    """Allow or turn down the clue that the other spymaster asked about."""

    type: Literal["answer"]
    allow: bool


class Withdraw(_FromSpymaster, Stepped):
    """Take back a clue before the first guess, or an unanswered ask."""

    type: Literal["withdraw"]


class Challenge(_FromSpymaster, Stepped):
    """Rule the other spymaster's clue invalid, before the first guess."""

    type: Literal["challenge"]
    ruling: Ruling


class Cover(_FromSpymaster, Stepped):
    """Cover a card in the phase `penalty`, or decline with null."""

    type: Literal["cover"]
    card: Place | None


class AskUndo(Stepped, Dated):
    """Ask for, agree to or turn down undoing the last move."""

    needs = ("hold_seat", "undo_alone")

    type: Literal["undo"]
    agree: bool = True


class MakeGuess(Stepped):
    """Guess a card. In sudden death, whoever plays for both sides names the `side` that guesses."""

    needs = ("guess",)

    type: Literal["guess"]
    card: Place
    side: Team | None = None


class EndTurn(Stepped):
    """Stop guessing."""

    needs = ("guess",)

    type: Literal["end_turn"]


class Point(_Command):
    """Show on every screen which card you have in mind, or none."""

    needs = ("point",)

    type: Literal["point"]
    card: Place | None


class _AboutShow(Dated):
    needs: ClassVar[tuple[Power, ...]] = ("run",)

    def matters(self, actor: Actor) -> list[str]:
        return ["show"]


class StepReplay(_AboutShow):
    """Show every screen a line of a past game, or without `game` of the one that has just ended."""

    type: Literal["replay"]
    game: int | None = None
    line: Annotated[int, Field(ge=0)] = 0


class StartLesson(_AboutShow):
    """Play a sample turn on the TV, in the lobby."""

    needs = ("run", "choose")

    type: Literal["lesson"]


class EndEvening(_AboutShow):
    """Show the podium, and start the series and the standings afresh. In the lobby."""

    type: Literal["end_evening"]


class StopShow(_AboutShow):
    """End the replay, the lesson or the podium."""

    needs = ("run", "choose")

    type: Literal["stop_show"]


class ShowKey(Dated):
    """Show the key to everybody, after the game."""

    needs = ("run",)

    type: Literal["show_key"]


class KeepRoom(Dated):
    """Give the room a name, or with null none. A room with a name never expires."""

    needs = ("manage",)

    type: Literal["keep_room"]
    name: Name | None


class SaveList(_Command):
    """Store a list with the room. Without `replace`, a name that another list has gets a number."""

    needs = ("manage",)

    type: Literal["save_list"]
    name: ListName
    words: Annotated[list[str], Field(fail_fast=True)]
    replace: bool = False

    @property
    def words_brought(self) -> list[str]:
        return self.words


class DeleteList(_Command):
    """Delete one of the room's saved lists."""

    needs = ("manage",)

    type: Literal["delete_list"]
    name: ListName


class Pause(Dated):
    """Stop or restart the clock."""

    needs = ("run",)

    type: Literal["pause"]
    paused: bool


class Mute(Dated):
    """Silence the TV, or give it its sound back."""

    needs = ("run",)

    type: Literal["mute"]
    muted: bool


class CloseRoom(Dated):
    """Keep new players out, or let them in again."""

    needs = ("manage",)

    type: Literal["close_room"]
    closed: bool


class SetPin(_AboutSeat):
    """Set the PIN of an empty seat beforehand."""

    type: Literal["set_pin"]
    pin: Pin


class EmptySeat(_AboutSeat):
    """Empty a seat at once, and forget its PIN. With `player`, only while that player holds it."""

    type: Literal["empty_seat"]
    player: str | None = None


class OfferSeat(_AboutSeat):
    """Ask a player to take a seat."""

    type: Literal["offer_seat"]
    player: str


class AskSeat(_AboutSeat):
    """Have a seat emptied in 30 seconds, unless its holder or the table refuses."""

    needs = ("choose",)

    type: Literal["ask_seat"]


class KeepSeat(_AboutSeat):
    """Refuse a request to empty a seat."""

    needs = ("run",)

    type: Literal["keep_seat"]


class LeaveSeat(_FromSpymaster):
    """Give up your seat."""

    type: Literal["leave_seat"]


class HandBack(_FromSpymaster):
    """Revoke the seat's token but keep its holder and PIN, so that a shared device holds no key."""

    type: Literal["hand_back"]


class ChangeTeam(Dated):
    """Play for another team."""

    needs = ("choose",)

    type: Literal["change_team"]
    team: PlaysFor

    def matters(self, actor: Actor) -> list[str]:
        return [actor.expect_person().id]


class SetFace(_Command):
    """Choose your own face, or from the table another player's."""

    needs = ("play", "manage")

    type: Literal["set_face"]
    face: Annotated[int, Field(ge=0, lt=FACES)]
    player: str | None = None


class Leave(_Command):
    """Leave the room."""

    needs = ("play",)

    type: Literal["leave"]


class AddGuest(Dated):
    """Add a person who has no phone."""

    needs = ("manage",)

    type: Literal["add_guest"]
    name: Name
    team: PlaysFor

    def matters(self, actor: Actor) -> list[str]:
        return [f"guest {self.name}"]


class MovePlayer(_AboutPlayer):
    """Put a player on another team."""

    type: Literal["move_player"]
    team: PlaysFor


class Admit(_AboutPlayer):
    """Let a player move to another phone, although the room is closed or supervised."""

    type: Literal["admit"]


class RemovePlayer(_AboutPlayer):
    """Send a player out of the room."""

    type: Literal["remove_player"]


class ShuffleTeams(Dated):
    """Split the operatives at random into even teams, in the lobby."""

    needs = ("manage",)

    type: Literal["shuffle_teams"]


class Lead(_AboutLead):
    """Let a player's phone run the table too, or nobody's."""

    needs = ("run", "take_lead")

    type: Literal["lead"]
    player: str | None


class AskLead(_AboutLead):
    """Take the lead in 30 seconds, unless the table refuses."""

    needs = ("choose",)

    type: Literal["ask_lead"]


class KeepLead(_AboutLead):
    """Refuse a request for the lead."""

    needs = ("run",)

    type: Literal["keep_lead"]


Command = Annotated[
    Configure
    | Start
    | NextGame
    | ResetSeries
    | GiveClue
    | Answer
    | Withdraw
    | Challenge
    | Cover
    | AskUndo
    | MakeGuess
    | EndTurn
    | Point
    | ShowKey
    | StepReplay
    | StartLesson
    | EndEvening
    | StopShow
    | SetFace
    | KeepRoom
    | SaveList
    | DeleteList
    | Pause
    | Mute
    | CloseRoom
    | SetPin
    | EmptySeat
    | OfferSeat
    | AskSeat
    | KeepSeat
    | LeaveSeat
    | HandBack
    | ChangeTeam
    | Leave
    | AddGuest
    | MovePlayer
    | Admit
    | RemovePlayer
    | ShuffleTeams
    | Lead
    | AskLead
    | KeepLead,
    Field(discriminator="type"),
]
