"""A party game as everybody sees it, and what a hand adds to that."""

from heapq import nlargest
from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from spyroom.games.party.round_views import (
    PartyClueView,
    PresentedView,
    clue_view,
    presented_view,
    tables_view,
)
from spyroom.games.party.rules import scoring
from spyroom.games.party.rules.party import MOST_MEANT, Ending, Party, PartySecret
from spyroom.games.party.rules.rounds import NO_HAND, Circle, Hand, Places, Round
from spyroom.room.board_views import CardView, LayoutView, card_views, in_sight, layout_view
from spyroom.room.people.views import FaceView, face_view
from spyroom.room.state.game import Audience
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.values import replace

MOST_READ_BEST = 3


class CircleView(PresentedView):
    players: tuple[str, ...]


class SumView(TypedDict):
    """A card or a bonus is worth about `each`. With the `bravos` that score, they make the gain."""

    cards: int
    bonuses: int
    each: float
    bravos: int


class BestClueView(PresentedView):
    """On the board of its round. `points` are what it earned its giver, before bravos."""

    round: int
    cards: list[CardView]
    points: int


class WellReadView(TypedDict):
    giver: str
    clue: PartyClueView
    meant: Places
    points: int


class PartyView(TypedDict):
    """`turn` counts this round's clues, of `turns`. `gains` is what this reveal has added to the `scores`."""

    round: int
    rounds: int
    worth: int
    final: bool
    stage: tuple[str, ...]
    turn: int
    turns: int
    layout: LayoutView
    cards: list[CardView]
    circles: list[CircleView]
    answered: tuple[str, ...]
    missed: tuple[str, ...]
    dozing: tuple[str, ...]
    deadline: float | None
    ends: float | None
    paused: bool
    held: bool
    scores: dict[str, int]
    gains: dict[str, int]
    sum: SumView | None
    tables: dict[str, int] | None
    seating: dict[str, int]
    best: BestClueView | None
    winners: list[str]
    winning_tables: list[int]
    ended: float | None
    ended_by: Ending | None
    made_up: dict[str, int]
    departed: dict[str, FaceView]


class HandView(TypedDict):
    agents: Places
    assassins: Places
    word: str | None
    meant: Annotated[Places, Field(max_length=MOST_MEANT)]
    picks: Places | None
    changed: bool
    struck: bool


class PartyFields(TypedDict):
    party: PartyView | None


class PartySecretFields(TypedDict):
    """`written` has this round's clues by their givers' ids, for the lead of a supervised room.

    During a reveal a player has their own `sum`, and is told whether they still have their bravo.
    `read_best` is no secret, but a crowd's phones have no use for its bytes."""

    hand: HandView | None
    written: NotRequired[dict[str, str]]
    sum: NotRequired[SumView | None]
    has_bravo: NotRequired[bool]
    read_best: NotRequired[list[WellReadView]]


def public_view(public: Public) -> PartyFields:
    party = public.playing(Party)
    return {"party": _party_view(public, party) if party else None}


def secret_view(room: Room, audience: Audience) -> PartySecretFields:
    seen: PartySecretFields = {"hand": None}
    party = room.public.playing(Party)
    if not (party and isinstance(secret := room.secret.play, PartySecret)):
        return seen
    if (who := audience.person) and (hand := secret.hands.get(who)):
        seen["hand"] = _hand_view(hand)
        if party.phase == "reveal" and (circle := party.round.circle_of(who)):
            seen["sum"] = _sum_view(party.round, circle, who)
            seen["has_bravo"] = who not in circle.bravos
    elif not party.has_one_circle:
        seen["read_best"] = _read_best(party)
    if audience.teaches:
        seen["written"] = {who: hand.word for who, hand in secret.hands.items() if hand.word}
    return seen


def _party_view(public: Public, party: Party) -> PartyView:
    played = party.round
    present = {person.id for person in public.players}
    presented = party.presented
    shown = {id(circle): clue for circle, clue in presented}
    alone = presented if party.has_one_circle else []
    return {
        "round": len(party.played),
        "rounds": len(party.played) if party.minutes else party.rounds,
        "worth": played.worth,
        "final": played.final,
        "stage": played.stage,
        "turn": played.turn,
        "turns": played.turn + max(len(circle.queue) for circle in played.circles),
        "layout": layout_view(party.layout),
        "cards": card_views(in_sight(public, party.layout, played.cards, played.shown)),
        "circles": [
            {"players": circle.players, **presented_view(shown.get(id(circle)))} for circle in played.circles
        ],
        "answered": party.answered,
        "missed": party.missed,
        "dozing": party.dozing,
        "deadline": party.deadline,
        "ends": party.ends,
        "paused": party.paused,
        "held": party.held,
        "scores": party.scores,
        "gains": {who: won for turn in presented for who, won in scoring.gains(played, *turn).items()},
        "sum": next((_sum_view(played, circle, clue.giver) for circle, clue in alone), None),
        "tables": tables_view(party),
        "seating": party.seating,
        "best": _best_clue_view(public, party),
        "winners": party.winners,
        "winning_tables": party.winning_tables,
        "ended": public.last_game.ended if public.last_game and party.phase == "over" else None,
        "ended_by": party.ended_by,
        "made_up": scoring.made_up(played),
        "departed": {
            who: face_view(public.people[who])
            for who in party.scores
            if who not in present and who in public.people
        },
    }


def _hand_view(hand: Hand) -> HandView | None:
    if hand.put_away:
        if hand.picks is None:
            return None
        hand = replace(NO_HAND, picks=hand.picks)
    return {
        "agents": hand.agents,
        "assassins": hand.assassins,
        "word": hand.word,
        "meant": hand.meant,
        "picks": hand.picks,
        "changed": hand.changed,
        "struck": hand.struck,
    }


def _sum_view(played: Round, circle: Circle, who: str) -> SumView | None:
    clue = circle.clue_at(played.turn)
    if clue is None or (total := scoring.sum_of(circle, clue, who)) is None:
        return None
    bravos = len(clue.bravos) if who == clue.giver and scoring.applause(played, clue) else 0
    return {"cards": total.cards, "bonuses": total.bonuses, "each": total.point(played), "bravos": bravos}


def _read_best(party: Party) -> list[WellReadView]:
    """Of the turn that was revealed last."""
    played = party.round
    turn = played.turn - (party.phase == "pick")
    clues: list[WellReadView] = [
        {"giver": clue.giver, "clue": clue_view(clue), "meant": reveal.meant, "points": points}
        for clue, reveal in played.revealed
        if clue.turn == turn and (points := scoring.earned(played, clue))
    ]
    return nlargest(MOST_READ_BEST, clues, key=lambda each: each["points"])


def _best_clue_view(public: Public, party: Party) -> BestClueView | None:
    """The last round's while the next is written, and at the end the game's."""
    first = {"write": max(0, len(party.played) - 2), "over": 0}.get(party.phase)
    if first is None or (best := scoring.best_clue(party.played[first:])) is None:
        return None
    place, clue = best
    played = party.played[first + place]
    return {
        **presented_view(clue),
        "round": first + place + 1,
        "cards": card_views(in_sight(public, party.layout, played.cards, played.shown)),
        "points": scoring.earned(played, clue),
    }
