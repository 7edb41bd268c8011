"""Everything that a screen can ask of a room, and who may ask it."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from spyroom.game.cards import Team
from spyroom.game.table import Ruling
from spyroom.room.actors import Actor, as_guesser, as_operative, as_player, as_spymaster, as_table
from spyroom.room.fields import Card, ClueWord, Message, Pin
from spyroom.room.room import PlaysFor
from spyroom.room.settings import SettingsChange

Role = Callable[[Actor], object]


class _FromTable(Message):
    role: ClassVar[Role] = as_table


class _FromSpymaster(Message):
    role: ClassVar[Role] = as_spymaster


class _FromPlayer(Message):
    role: ClassVar[Role] = as_player


class _FromGuesser(Message):
    role: ClassVar[Role] = as_guesser


class Stepped(Message):
    """Names the moment in which it was made, so that a late or repeated tap does nothing."""

    step: int


class Configure(_FromTable):
    """Change any of the settings, in the lobby."""

    type: Literal["configure"]
    settings: SettingsChange


class Start(_FromTable, Stepped):
    """Deal, once the mode's seats are taken."""

    type: Literal["start"]


class NextGame(_FromTable, Stepped):
    """Go back to the lobby, abandoning an unfinished game."""

    type: Literal["next_game"]
    keep_spymasters: bool


class ResetSeries(_FromTable):
    """Forget the wins and the records."""

    type: Literal["reset_series"]


class GiveClue(_FromSpymaster, Stepped):
    """Give a clue; `word` is null when it is only spoken. With `ask`, the other spymaster rules first."""

    type: Literal["clue"]
    word: ClueWord | None = None
    number: Annotated[int, Field(ge=0, le=9)] | Literal["unlimited"]
    ask: bool = False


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
    card: Card | None


class AskUndo(_FromSpymaster, Stepped):
    """Ask for, agree to or turn down undoing the last move."""

    type: Literal["undo"]
    agree: bool = True


class MakeGuess(_FromGuesser, Stepped):
    """Guess a card. In sudden death, whoever plays for both sides names the `side` that guesses."""

    type: Literal["guess"]
    card: Card
    side: Team | None = None


class EndTurn(_FromGuesser, Stepped):
    """Stop guessing."""

    type: Literal["end_turn"]


class Point(Message):
    """Show on every screen which card you have in mind, or none."""

    role: ClassVar[Role] = lambda actor: as_guesser(as_operative(actor))

    type: Literal["point"]
    card: Card | None


class ShowKey(_FromSpymaster):
    """Show the key to everybody, after the game."""

    type: Literal["show_key"]


class Pause(_FromTable):
    """Stop or restart the clock."""

    type: Literal["pause"]
    paused: bool


class Mute(_FromTable):
    """Silence the TV, or give it its sound back."""

    type: Literal["mute"]
    muted: bool


class CloseRoom(_FromTable):
    """Keep new players out, or let them in again."""

    type: Literal["close_room"]
    closed: bool


class SetPin(_FromTable):
    """Set the PIN of an empty seat beforehand."""

    type: Literal["set_pin"]
    team: Team
    pin: Pin


class EmptySeat(_FromTable):
    """Empty a seat at once, and forget its PIN."""

    type: Literal["empty_seat"]
    team: Team


class AskSeat(_FromPlayer):
    """Have a seat emptied in 30 seconds, unless its holder or the table refuses."""

    type: Literal["ask_seat"]
    team: Team


class KeepSeat(_FromTable):
    """Refuse a request to empty a seat."""

    type: Literal["keep_seat"]
    team: Team


class LeaveSeat(_FromSpymaster):
    """Give up your seat."""

    type: Literal["leave_seat"]


class HandBack(_FromSpymaster):
    """Revoke the seat's token but keep its holder and PIN, so that a shared device holds no key."""

    type: Literal["hand_back"]


class ChangeTeam(_FromPlayer):
    """Play for another team."""

    type: Literal["change_team"]
    team: PlaysFor


class Leave(_FromPlayer):
    """Leave the room."""

    type: Literal["leave"]


class RemovePlayer(_FromTable):
    """Send a player out of the room."""

    type: Literal["remove_player"]
    player: str


class ShuffleTeams(_FromTable):
    """Split the operatives at random into even teams, in the lobby."""

    type: Literal["shuffle_teams"]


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
    | Pause
    | Mute
    | CloseRoom
    | SetPin
    | EmptySeat
    | AskSeat
    | KeepSeat
    | LeaveSeat
    | HandBack
    | ChangeTeam
    | Leave
    | RemovePlayer
    | ShuffleTeams,
    Field(discriminator="type"),
]
