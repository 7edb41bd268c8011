"""Clues and whole rounds: those of a game that is running, and those on record."""

from typing_extensions import TypedDict

from spyroom.games.party.rules import scoring
from spyroom.games.party.rules.party import Party
from spyroom.games.party.rules.rounds import Circle, Places, Presented, Round
from spyroom.games.party.story import PartyStory
from spyroom.room.board_views import CardView, card_views
from spyroom.room.record.state import Story
from spyroom.room.state.public import Public


class PartyClueView(TypedDict):
    word: str
    number: int


class PresentedView(TypedDict):
    """`picks`, `meant` and `assassins` are null until the reveal, and `clue` too once it is struck."""

    giver: str | None
    clue: PartyClueView | None
    picks: dict[str, Places] | None
    meant: Places | None
    assassins: Places | None
    bravos: tuple[str, ...]


class PastCircleView(TypedDict):
    """`unplayed` are those whose clues were still to come when the game was ended."""

    players: tuple[str, ...]
    late: tuple[str, ...]
    clues: list[PresentedView]
    unplayed: tuple[str, ...]


class RoundView(TypedDict):
    """Each gain is a multiple of `rounding`. `made_up` is what the `unplayed` have gained."""

    cards: list[CardView]
    circles: list[PastCircleView]
    worth: int
    rounding: int
    final: bool
    stage: tuple[str, ...]
    scored: bool
    made_up: dict[str, int]


class PartyStoryFields(TypedDict, total=False):
    """A party game has all of these."""

    rounds: list[RoundView]
    scores: dict[str, int]
    seating: dict[str, int]
    tables: dict[str, int] | None


class PlayedClueView(PartyClueView):
    """`points` are what it earned its giver, before bravos."""

    round: int
    giver: str
    cards: list[CardView]
    points: int
    bravos: int


class CluesView(TypedDict):
    clues: list[PlayedClueView]


def story_view(story: Story) -> PartyStoryFields:
    if not isinstance(story, PartyStory):
        return {}
    party = story.party
    return {
        "rounds": [_round_view(played) for played in party.played],
        "scores": party.scores,
        "seating": party.seating,
        "tables": tables_view(party),
    }


def clues_view(public: Public) -> CluesView:
    """All that have been revealed in the party game that has been dealt, if any, the newest first."""
    party = public.playing(Party)
    rounds = party.without_pictures(public.aside).played if party else ()
    clues: list[PlayedClueView] = [
        {
            "round": number,
            "giver": clue.giver,
            **clue_view(clue),
            "cards": card_views([played.cards[card] for card in reveal.meant]),
            "points": scoring.earned(played, clue),
            "bravos": len(clue.bravos),
        }
        for number, played in enumerate(rounds, 1)
        for clue, reveal in sorted(played.revealed, key=lambda each: each[0].turn)
    ]
    return {"clues": clues[::-1]}


def tables_view(party: Party) -> dict[str, int] | None:
    return {str(table): score for table, score in party.table_scores.items()} if party.tables else None


def clue_view(clue: Presented) -> PartyClueView:
    return {"word": clue.word, "number": clue.number}


def presented_view(clue: Presented | None) -> PresentedView:
    reveal = clue.reveal if clue else None
    return {
        "giver": clue.giver if clue else None,
        "clue": clue_view(clue) if clue and not clue.struck else None,
        "picks": reveal.picks if reveal else None,
        "meant": reveal.meant if reveal else None,
        "assassins": reveal.assassins if reveal else None,
        "bravos": clue.bravos if clue else (),
    }


def _round_view(played: Round) -> RoundView:
    return {
        "cards": card_views(played.cards),
        "circles": [_past_circle_view(circle) for circle in played.circles],
        "worth": played.worth,
        "rounding": played.rounding,
        "final": played.final,
        "stage": played.stage,
        "scored": played.scored,
        "made_up": scoring.made_up(played),
    }


def _past_circle_view(circle: Circle) -> PastCircleView:
    return {
        "players": circle.players,
        "late": circle.late,
        "clues": [presented_view(clue) for clue in circle.clues],
        "unplayed": circle.queue,
    }
