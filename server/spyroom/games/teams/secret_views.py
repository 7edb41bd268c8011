"""The only fields of a view that are built from the room's secret part."""

from typing import NotRequired

from typing_extensions import TypedDict

from spyroom.cards import Team
from spyroom.games.party.rules.rounds import Hand, Places
from spyroom.games.teams.rules.game import TeamGame
from spyroom.games.teams.rules.key import Side, both_sides
from spyroom.games.teams.state import TeamPlay
from spyroom.games.teams.views import ClueView, GameView, clue_view, history_view
from spyroom.room.authority.actors import Actor
from spyroom.room.authority.powers import powers
from spyroom.room.door.views import KnockView, knock_views
from spyroom.room.state.room import Room
from spyroom.room.state.rulebook import Outcome, Ruling
from spyroom.values import Frozen


class Audience(Frozen):
    """What one person or screen may see beyond the public view. Those for whom it is equal share a view."""

    seat: Team | None = None
    answers_knocks: bool = False
    person: str | None = None
    """While they have a secret of their own."""
    checks_clues: bool = False

    @staticmethod
    def of(room: Room, actor: Actor) -> "Audience":
        public, secret, who = room.public, room.secret, actor.id
        has_hand = actor.person is not None and public.has_hand(actor.person)
        return Audience(
            seat=actor.seat,
            answers_knocks=bool(secret.access.askers) and "answer_knock" in powers(public, actor),
            person=who if has_hand or (secret.play and who in secret.play.bets) else None,
            checks_clues=bool(public.party and who and who == public.teacher and not has_hand),
        )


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


class HandView(TypedDict):
    agents: Places
    assassins: Places
    word: str | None
    meant: Places
    picks: Places | None


class Secrets(TypedDict):
    """`written` has this round's clues by their givers' ids, for the lead of a supervised room."""

    key: Side | None
    sides: dict[Team, Side] | None
    asked: ClueView | None
    desk: DeskView | None
    knocks: list[KnockView]
    hand: HandView | None
    hunch: tuple[int, ...] | None
    written: NotRequired[dict[str, str]]


def secrets(room: Room, audience: Audience) -> Secrets:
    seat, knocks = audience.seat, knock_views(room, named=audience.answers_knocks)
    seen: Secrets = {
        "key": None,
        "sides": None,
        "asked": None,
        "desk": None,
        "knocks": knocks,
        "hand": None,
        "hunch": None,
    }
    if audience.person and (hand := room.secret.hands.get(audience.person)):
        seen["hand"] = _hand_view(hand)
    if audience.checks_clues:
        seen["written"] = {who: hand.word for who, hand in room.secret.hands.items() if hand.word}
    play, hidden = room.public.play, room.secret.play
    if play is None or hidden is None:
        return seen
    seen["hunch"] = hidden.bets.get(audience.person) if audience.person else None
    if play.key_shown:
        seen["key"] = play.board.whole_key(hidden.key)
        seen["sides"] = both_sides(hidden.key)
    if seat:
        seen["key"] = hidden.key[seat]
        seen["asked"] = clue_view(hidden.asked)
        seen["desk"] = _desk_view(room.game.as_giver(seat), play, seat) if play.board.result is None else None
    return seen


def with_meant(game: GameView | None, room: Room, seat: Team | None) -> GameView | None:
    """Until the key is shown, only its giver sees what a clue was meant for, and nobody sees the bets."""
    play, hidden = room.public.play, room.secret.play
    if game is None or play is None or hidden is None:
        return game
    if play.key_shown:
        return {**game, "history": history_view(play.board, hidden.meant, hidden.intercepts)}
    if not (seat and hidden.meant):
        return game
    own = [line for line, turn in play.board.numbered_history if turn.team == seat and line in hidden.meant]
    return {**game, "history": history_view(play.board, {line: hidden.meant[line] for line in own})}


def _hand_view(hand: Hand) -> HandView:
    return {
        "agents": hand.agents,
        "assassins": hand.assassins,
        "word": hand.word,
        "meant": hand.meant,
        "picks": hand.picks,
    }


def _desk_view(game: TeamGame, play: TeamPlay, seat: Team) -> DeskView:
    board, in_turn = game.board, game.board.turn == seat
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
