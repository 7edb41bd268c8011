"""The only fields of a team game's view that are built from its secret."""

from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.games.teams.history_views import ClueView, clue_view, history_view
from spyroom.games.teams.rules.key import Side, both_sides
from spyroom.games.teams.rules.keyed_board import KeyedBoard
from spyroom.games.teams.state import TeamPlay, TeamSecret, keyed_board
from spyroom.games.teams.views import GameView
from spyroom.room.state.game import Audience
from spyroom.room.state.room import Room
from spyroom.room.state.rulebook import Outcome, Ruling


class RulingView(TypedDict):
    ruling: Ruling
    outcome: Outcome


class DeskView(TypedDict):
    """What a seat may do just now. `highest_number` is null unless it is to give a clue."""

    agents: list[int]
    highest_number: int | None
    may_ask: bool
    may_answer: bool
    may_withdraw: bool
    rulings: list[RulingView]
    coverable: list[int]


class TeamSecretFields(TypedDict):
    key: Side | None
    sides: dict[Team, Side] | None
    asked: ClueView | None
    desk: DeskView | None
    hunch: tuple[int, ...] | None
    game: NotRequired[GameView | None]


def secret_view(room: Room, audience: Audience, game: GameView | None) -> TeamSecretFields:
    seen: TeamSecretFields = {"key": None, "sides": None, "asked": None, "desk": None, "hunch": None}
    play = room.public.playing(TeamPlay)
    secret = room.secret.play
    if game is None or play is None or not isinstance(secret, TeamSecret):
        return seen
    seen["game"] = _with_meant(game, play, secret, audience.seat)
    if audience.person and play.board.clue:
        seen["hunch"] = secret.intercepts.get(play.board.lines, {}).get(audience.person)
    if play.key_shown:
        seen["key"] = play.board.whole_key(secret.key)
        seen["sides"] = both_sides(secret.key)
    if seat := audience.seat:
        seen["key"] = secret.key[seat]
        seen["asked"] = clue_view(secret.asked)
        seen["desk"] = None if play.board.result else _desk_view(keyed_board(room).as_giver(seat), play, seat)
    return seen


def _with_meant(game: GameView, play: TeamPlay, secret: TeamSecret, seat: Team | None) -> GameView:
    """Until the key is shown, only its giver sees what a clue was meant for, and nobody sees the bets."""
    if play.key_shown:
        return {**game, "history": history_view(play.board, secret.meant, secret.intercepts)}
    if not (seat and secret.meant):
        return game
    own = [line for line, turn in play.board.numbered_history if turn.team == seat and line in secret.meant]
    return {**game, "history": history_view(play.board, {line: secret.meant[line] for line in own})}


def _desk_view(game: KeyedBoard, play: TeamPlay, seat: Team) -> DeskView:
    board = game.board
    in_turn = game.board.turn == seat
    giving = in_turn and board.phase == "clue" and not play.conferring
    rulings = board.rulings if not in_turn and board.may_challenge else {}
    return {
        "agents": game.agents(seat),
        "highest_number": game.highest_number if giving else None,
        "may_ask": giving and board.opposed,
        "may_answer": play.conferring and not in_turn,
        "may_withdraw": in_turn and (play.conferring or board.clue_is_fresh),
        "rulings": [{"ruling": ruling, "outcome": outcome} for ruling, outcome in rulings.items()],
        "coverable": board.coverable(game.key) if in_turn and board.phase == "penalty" else [],
    }
