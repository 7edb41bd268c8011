"""A party game as everybody sees it, what a hand adds to that, and its rounds on record."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from spyroom.games.party.rules import scoring
from spyroom.games.party.rules.party import MOST_MEANT, Party, PartySecret
from spyroom.games.party.rules.rounds import Circle, Hand, Places, Presented, Round
from spyroom.games.party.story import PartyStory
from spyroom.room.board_views import CardView, LayoutView, card_views, layout_view
from spyroom.room.people.views import FaceView, face_view
from spyroom.room.record.state import Story
from spyroom.room.state.game import Audience
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room


class PartyClueView(TypedDict):
    word: str
    number: int


class PresentedView(TypedDict):
    """The last three are null until the reveal, and all but `giver` once the clue is struck."""

    giver: str | None
    clue: PartyClueView | None
    picks: dict[str, Places] | None
    meant: Places | None
    assassins: Places | None


class CircleView(PresentedView):
    players: tuple[str, ...]


class PartyView(TypedDict):
    """`turn` counts this round's clues, of `turns`. `gains` is what this reveal has added to the `scores`."""

    round: int
    rounds: int
    turn: int
    turns: int
    layout: LayoutView
    cards: list[CardView]
    circles: list[CircleView]
    answered: tuple[str, ...]
    dozing: tuple[str, ...]
    deadline: float | None
    ends: float | None
    paused: bool
    scores: dict[str, int]
    gains: dict[str, int]
    winners: list[str]
    departed: dict[str, FaceView]


class PastCircleView(TypedDict):
    """`unplayed` are those whose clues were still to come when the game was ended."""

    players: tuple[str, ...]
    clues: list[PresentedView]
    unplayed: tuple[str, ...]


class RoundView(TypedDict):
    cards: list[CardView]
    circles: list[PastCircleView]
    scored: bool


class HandView(TypedDict):
    agents: Places
    assassins: Places
    word: str | None
    meant: Annotated[Places, Field(max_length=MOST_MEANT)]
    picks: Places | None


class PartyFields(TypedDict):
    party: PartyView | None


class PartySecretFields(TypedDict):
    """`written` has this round's clues by their givers' ids, for the lead of a supervised room."""

    hand: HandView | None
    written: NotRequired[dict[str, str]]


class PartyStoryFields(TypedDict, total=False):
    """A party game has `rounds` and `scores`."""

    rounds: list[RoundView]
    scores: dict[str, int]


def public_view(public: Public) -> PartyFields:
    party = public.playing(Party)
    return {"party": _party_view(public, party) if party else None}


def secret_view(room: Room, audience: Audience) -> PartySecretFields:
    seen: PartySecretFields = {"hand": None}
    if not isinstance(secret := room.secret.play, PartySecret):
        return seen
    if audience.person and (hand := secret.hands.get(audience.person)):
        seen["hand"] = _hand_view(hand)
    if audience.teaches:
        seen["written"] = {who: hand.word for who, hand in secret.hands.items() if hand.word}
    return seen


def story_view(story: Story) -> PartyStoryFields:
    if not isinstance(story, PartyStory):
        return {}
    return {"rounds": [_round_view(played) for played in story.party.played], "scores": story.party.scores}


def _party_view(public: Public, party: Party) -> PartyView:
    played = party.round
    present = {person.id for person in public.players}
    shown = {id(circle): clue for circle, clue in party.presented}
    return {
        "round": len(party.played),
        "rounds": len(party.played) if party.minutes else party.rounds,
        "turn": played.turn,
        "turns": played.turn + max(len(circle.queue) for circle in played.circles),
        "layout": layout_view(party.layout),
        "cards": card_views(party.layout.hiding(played.cards, public.aside)),
        "circles": [
            {"players": circle.players, **_presented_view(shown.get(id(circle)))} for circle in played.circles
        ],
        "answered": party.answered,
        "dozing": party.dozing,
        "deadline": party.deadline,
        "ends": party.ends,
        "paused": party.paused,
        "scores": party.scores,
        "gains": {who: won for turn in party.presented for who, won in scoring.gains(*turn).items()},
        "winners": party.winners,
        "departed": {
            who: face_view(public.people[who])
            for who in party.scores
            if who not in present and who in public.people
        },
    }


def _hand_view(hand: Hand) -> HandView:
    return {
        "agents": hand.agents,
        "assassins": hand.assassins,
        "word": hand.word,
        "meant": hand.meant,
        "picks": hand.picks,
    }


def _round_view(played: Round) -> RoundView:
    circles = [_past_circle_view(circle) for circle in played.circles]
    return {"cards": card_views(played.cards), "circles": circles, "scored": played.scored}


def _past_circle_view(circle: Circle) -> PastCircleView:
    return {
        "players": circle.players,
        "clues": [_presented_view(clue) for clue in circle.clues],
        "unplayed": circle.queue,
    }


def _presented_view(clue: Presented | None) -> PresentedView:
    reveal = clue.reveal if clue else None
    return {
        "giver": clue.giver if clue else None,
        "clue": {"word": clue.word, "number": clue.number} if clue and not clue.struck else None,
        "picks": reveal.picks if reveal else None,
        "meant": reveal.meant if reveal else None,
        "assassins": reveal.assassins if reveal else None,
    }
