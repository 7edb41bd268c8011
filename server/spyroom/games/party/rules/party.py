"""A party game as the whole room sees it. It knows no hand, and no clue or pick before its time."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar, Literal, Self, TypeVar, get_args

from spyroom.cards import meanings
from spyroom.games.party.rules import scoring
from spyroom.games.party.rules.rounds import Circle, Hand, Presented, Round
from spyroom.layout import LAYOUTS, BoardName, Layout
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Refusal
from spyroom.room.state.options import Allowed
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.rulebook import Rulebook
from spyroom.values import Frozen, field, no_later, refiled, replace

Pace = Literal["brisk", "relaxed", "host"]
Phase = Literal["write", "pick", "reveal", "over"]
Ending = Literal["time", "table"]
Scorer = TypeVar("Scorer")

MOST_MEANT = 4
MOST_ROUNDS = 20
MOST_TABLES = 16
SECONDS = {"write": 45, "pick": 20, "reveal": 12}
SECONDS_FOR_AN_ASSASSIN = 2
SECONDS_HELD = 60
RELAXED_TIMES = 3
LONGEST_SECONDS = RELAXED_TIMES * max(SECONDS.values())


class Party(Frozen, Rulebook, Play, kw_only=True, tag_field="game", tag="party"):
    name = "party"
    layouts: ClassVar[Mapping[BoardName, Layout]] = LAYOUTS
    changed_in_game = frozenset({"pace"})

    rounds: Annotated[int, Allowed(range(1, 6))] = 2
    minutes: Annotated[int | None, Allowed((None, *range(5, 61)))] = None
    """In place of `rounds`."""
    pace: Annotated[Pace, Allowed(get_args(Pace))] = "brisk"
    tables: Annotated[int | None, Allowed((None, *range(2, MOST_TABLES + 1)))] = None
    layout: Layout
    has_final: bool = True
    """A game from format 3 has none."""
    seating: dict[str, int] = field(default_factory=dict)
    """Who sat at which table when it began."""
    ends: float | None = None
    practised: tuple[str, ...] = ()
    """Words that are on every board."""
    languages: tuple[str, ...] = ()
    played: tuple[Round, ...] = ()
    phase: Phase = "write"
    ended_by: Ending | None = None
    """Unless it was played to its end."""
    answered: tuple[str, ...] = ()
    awake: tuple[str, ...] = ()
    """Who has touched their phone in this step."""
    missed: tuple[str, ...] = ()
    """Who let their last step pass without a touch."""
    dozing: tuple[str, ...] = ()
    """Who has done so twice in a row, and is not waited for."""
    scores: dict[str, int] = field(default_factory=dict)
    table_scores: dict[int, int] = field(default_factory=dict)
    deadline: float | None = None
    held: bool = False
    paused: bool = False
    left: float | None = None
    """What a pause has left of a countdown."""

    @property
    def round(self) -> Round:
        return self.played[-1]

    @property
    def visible(self) -> dict[str, str]:
        return meanings(self.round.cards)

    @property
    def presented(self) -> list[tuple[Circle, Presented]]:
        """The clues of this turn."""
        circles = self.round.circles if self.phase in ("pick", "reveal") else ()
        return [(circle, clue) for circle in circles if (clue := circle.clue_at(self.round.turn))]

    @property
    def asked(self) -> list[str]:
        """Who may answer in this step."""
        if self.phase == "write":
            return [*filter(self.round.lets_write, self.round.players)]
        picking = self.presented if self.phase == "pick" else []
        return [player for circle, clue in picking for player in circle.players if player != clue.giver]

    @property
    def winners(self) -> list[str]:
        return _best(self.scores) if self.phase == "over" else []

    @property
    def winning_tables(self) -> list[int]:
        return _best(self.table_scores) if self.phase == "over" else []

    @property
    def has_one_circle(self) -> bool:
        return len(self.round.circles) == 1

    def has_another_round(self, now: float) -> bool:
        return not self.round.final and self._has_room_for(1, now)

    def is_due_for_final(self, now: float) -> bool:
        """As the next round is dealt."""
        return self.has_final and bool(self.played) and not self._has_room_for(2, now)

    def _has_room_for(self, more: int, now: float) -> bool:
        """Against the clock, rounds are taken to be as long as those so far."""
        if self.minutes is None or self.ends is None:
            return len(self.played) + more <= self.rounds
        left = self.ends - now
        each = (60 * self.minutes - left) / len(self.played)
        return len(self.played) + more <= MOST_ROUNDS and left >= more * each

    def has_hand(self, who: str) -> bool:
        """Or only picks, which are as secret."""
        return self.phase != "over" and self.round.circle_of(who) is not None

    def awaited(self, present: Collection[str]) -> list[str]:
        return [who for who in self.asked if who in present and who not in (*self.answered, *self.dozing)]

    def with_circles(self, circles: Collection[Circle], back: int = 0) -> Self:
        """In the round that lies so many before this one."""
        played = list(self.played)
        played[-1 - back] = replace(played[-1 - back], circles=tuple(circles))
        return replace(self, played=tuple(played))

    def with_round(self, changed: Round) -> Self:
        return replace(self, played=(*self.played[:-1], changed))

    def with_circle(self, before: Circle, after: Circle) -> Self:
        return self.with_circles([after if each is before else each for each in self.round.circles])

    def entering(self, phase: Phase) -> Self:
        return replace(
            self, phase=phase, answered=(), awake=(), deadline=None, left=None, held=False, paused=False
        )

    def rescored(self) -> Self:
        before = scoring.totals(self.scores, (each for each in self.played if not each.stage))
        on_stage = scoring.totals(self.scores, (each for each in self.played if each.stage))
        scores = {who: before[who] + on_stage[who] for who in self.scores}
        return replace(self, scores=scores, table_scores=scoring.table_scores(self.seating, before))

    def with_bravo(self, player: str) -> Self:
        circle, clue = self._revealed_to(player)
        if clue.giver == player:
            raise Refusal("forbidden", "party.own_bravo")
        if player in circle.bravos:
            raise Refusal("not_now", "party.one_bravo")
        cheered = circle.with_clue(replace(clue, bravos=(*clue.bravos, player)))
        return self.with_circle(circle, cheered).waking(player).rescored()

    def _revealed_to(self, player: str) -> tuple[Circle, Presented]:
        if self.phase != "reveal":
            raise Refusal("not_now", "party.reveal_only")
        for circle, clue in self.presented:
            if player in circle.players:
                return circle, clue
        raise Refusal("forbidden", "party.no_clue")

    def without_hand(self, who: str) -> Self:
        """They leave their circle, until they are let in as latecomers. A clue of theirs is still played."""
        if not self.has_hand(who):
            return self
        has_written = self.phase == "write" and who in self.answered
        return self.with_circles([each.without(who, has_written=has_written) for each in self.round.circles])

    def without_pictures(self, pictures: Collection[str]) -> Self:
        """Their captions go too. The very same game if it had none of them."""
        cards = (card for played in self.played for card in played.cards)
        captions = {card.word for card in cards if card.picture in pictures}
        if not captions:
            return self
        played = (
            replace(
                each,
                cards=self.layout.hiding(each.cards, pictures),
                agents={word: count for word, count in each.agents.items() if word not in captions},
            )
            for each in self.played
        )
        practised = tuple(word for word in self.practised if word not in captions)
        return replace(self, played=tuple(played), practised=practised)

    def with_player_as(self, player: str, other: str) -> Self:
        """For a finished game, in which at most one of them has played."""

        def named(who: str) -> str:
            return other if who == player else who

        scores = Counter[str]()
        for who, score in self.scores.items():
            scores[named(who)] += score
        return replace(
            self,
            played=tuple(each.renaming(named) for each in self.played),
            scores=dict(scores),
            seating=refiled(self.seating, player, other),
            missed=(),
            dozing=(),
        )

    def waking(self, player: str) -> Self:
        """The very same if that is known."""
        if player in self.awake:
            return self
        missed = tuple(who for who in self.missed if who != player)
        dozing = tuple(who for who in self.dozing if who != player)
        return replace(self, awake=(*self.awake, player), missed=missed, dozing=dozing)

    def noting_sleepers(self) -> Self:
        """As a step ends. One that nobody answered says nothing about who is asleep."""
        silent = [who for who in self.asked if self.answered and who not in (*self.answered, *self.awake)]
        dozing = dict.fromkeys((*self.dozing, *(who for who in silent if who in self.missed)))
        return replace(self, missed=tuple(dict.fromkeys((*self.missed, *silent))), dozing=tuple(dozing))

    def at_pace(self, pace: Pace) -> Self:
        """A countdown starts afresh."""
        return self if pace == self.pace else replace(self, pace=pace, deadline=None, left=None, held=False)

    def counting_down(self, now: float) -> Self:
        """One that has begun goes on."""
        if self.phase == "over" or self.pace == "host" or self._seconds_left(now) is not None:
            return self
        return self._ending_in(self._usual_seconds, now)

    def hurried(self, now: float) -> Self:
        """No more than the usual countdown is left, and it runs."""
        seconds = self._seconds_left(now)
        usual = self._usual_seconds
        return self._ending_in(usual if seconds is None else min(seconds, usual), now).resuming(now)

    def holding(self, player: str, now: float) -> Self:
        """Once for each reveal. One that has no countdown needs no holding."""
        self._revealed_to(player)
        if not self.has_one_circle:
            raise Refusal("not_now", "party.no_hold")
        if self.held or self._seconds_left(now) is None:
            return self
        return replace(self._ending_in(SECONDS_HELD, now), held=True).waking(player)

    @property
    def _usual_seconds(self) -> int:
        reveals = (clue.reveal for _, clue in self.presented if clue.reveal)
        seconds = SECONDS[self.phase] + SECONDS_FOR_AN_ASSASSIN * any(each.victims for each in reveals)
        return seconds * (RELAXED_TIMES if self.pace == "relaxed" else 1)

    def _seconds_left(self, now: float) -> float | None:
        return self.left if self.deadline is None else max(0.0, self.deadline - now)

    def _ending_in(self, seconds: float, now: float) -> Self:
        return replace(self, left=seconds) if self.paused else replace(self, deadline=now + seconds)

    def pausing(self, now: float) -> Self:
        return replace(self, paused=True, deadline=None, left=self._seconds_left(now))

    def resuming(self, now: float) -> Self:
        deadline = self.deadline if self.left is None else now + self.left
        return replace(self, paused=False, deadline=deadline, left=None)

    def with_pause(self, now: float, *, paused: bool) -> Self:
        if self.phase == "over":
            raise Refusal("not_now", "play.no_clock")
        if self.paused == paused:
            return self
        return self.pausing(now) if paused else self.resuming(now)

    @property
    def next_deadline(self) -> float | None:
        return None if self.phase == "over" else min(filter(None, (self.deadline, self.ends)), default=None)

    def pulled_back(self, now: float) -> Self:
        ends = no_later(self.ends, now + 60 * (self.minutes or 0))
        return replace(self, deadline=no_later(self.deadline, now + LONGEST_SECONDS), ends=ends)

    @property
    def named(self) -> Collection[str]:
        return self.scores

    @property
    def awaits_clue(self) -> bool:
        return self.phase == "write"

    def judge(self, word: str, referee: Referee, *, phrases: bool) -> Verdict:
        places = [self.layout.name_of(place) for place in range(self.layout.size)]
        return referee.judge_firmly(word, self.visible, places, phrases=phrases)

    def is_whole(self, secret: PlaySecret | None) -> bool:
        if not (
            isinstance(secret, PartySecret)
            and {len(each.cards) for each in self.played} == {self.layout.size}
        ):
            return False
        return self.phase == "over" or all(
            who in secret.hands for each in self.round.circles for who in each.players
        )


def _best(scores: Mapping[Scorer, int]) -> list[Scorer]:
    """Nobody has won with nothing."""
    most = max(scores.values(), default=0)
    return [each for each, score in scores.items() if score == most > 0]


class PartySecret(Frozen, PlaySecret, tag_field="game", tag="party"):
    hands: dict[str, Hand]
