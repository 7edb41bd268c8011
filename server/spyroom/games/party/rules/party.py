"""A party game as the whole room sees it. It knows no hand, and no clue or pick before its time."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar, Literal, Self

from spyroom.games.party.rules.rounds import Circle, Hand, Presented, Round
from spyroom.layout import LAYOUTS, BoardName, Layout
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Refusal
from spyroom.room.state.options import Allowed
from spyroom.room.state.play import Play, PlaySecret
from spyroom.room.state.rulebook import Rulebook
from spyroom.values import Frozen, field, no_later, replace

FEWEST_PLAYERS = 3
MOST_MEANT = 4
MOST_ROUNDS = 20
SECONDS = {"write": 45, "pick": 20, "reveal": 7}
SECONDS_FOR_AN_ASSASSIN = 2
LONGEST_SECONDS = max(SECONDS.values())


class Party(Frozen, Rulebook, Play, kw_only=True, tag_field="game", tag="party"):
    name = "party"
    layouts: ClassVar[Mapping[BoardName, Layout]] = LAYOUTS

    rounds: Annotated[int, Allowed(range(1, 6))] = 2
    minutes: Annotated[int | None, Allowed((None, *range(5, 61)))] = None
    """In place of `rounds`."""
    layout: Layout
    ends: float | None = None
    practised: tuple[str, ...] = ()
    """Words that are on every board."""
    languages: tuple[str, ...] = ()
    played: tuple[Round, ...] = ()
    phase: Literal["write", "pick", "reveal", "over"] = "write"
    answered: tuple[str, ...] = ()
    dozing: tuple[str, ...] = ()
    """Who missed their last step, and is not waited for."""
    scores: dict[str, int] = field(default_factory=dict)
    deadline: float | None = None
    paused: bool = False
    left: float | None = None
    """What a pause has left of a countdown."""

    @property
    def round(self) -> Round:
        return self.played[-1]

    @property
    def visible(self) -> list[str]:
        """The words that a clue must avoid. What is in a picture may be named."""
        return [card.word for card in self.round.cards if not card.picture]

    @property
    def presented(self) -> list[tuple[Circle, Presented]]:
        """The clues of this turn."""
        circles = self.round.circles if self.phase in ("pick", "reveal") else ()
        return [(circle, clue) for circle in circles if (clue := circle.clue_at(self.round.turn))]

    @property
    def asked(self) -> list[str]:
        """Who may answer in this step."""
        if self.phase == "write":
            return [player for circle in self.round.circles for player in circle.players]
        picking = self.presented if self.phase == "pick" else []
        return [player for circle, clue in picking for player in circle.players if player != clue.giver]

    @property
    def winners(self) -> list[str]:
        best = max(self.scores.values(), default=0)
        return [player for player, score in self.scores.items() if score == best and self.phase == "over"]

    def has_another_round(self, now: float) -> bool:
        """Against the clock, only if one as long as those so far would fit."""
        if self.minutes is None or self.ends is None:
            return len(self.played) < self.rounds
        left = self.ends - now
        return len(self.played) < MOST_ROUNDS and left >= (60 * self.minutes - left) / len(self.played)

    def has_hand(self, who: str) -> bool:
        return self.phase != "over" and self.round.circle_of(who) is not None

    def awaited(self, present: Collection[str]) -> list[str]:
        return [who for who in self.asked if who in present and who not in (*self.answered, *self.dozing)]

    def with_circles(self, circles: Collection[Circle], back: int = 0) -> Self:
        """In the round that lies so many before this one."""
        played = list(self.played)
        played[-1 - back] = replace(played[-1 - back], circles=tuple(circles))
        return replace(self, played=tuple(played))

    def without_hand(self, who: str) -> Self:
        """They sit out the rest of the round. A clue that they have written is still played."""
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
        played = (
            replace(each, circles=tuple(circle.with_player_as(player, other) for circle in each.circles))
            for each in self.played
        )
        scores = Counter[str]()
        for who, score in self.scores.items():
            scores[other if who == player else who] += score
        return replace(self, played=tuple(played), scores=dict(scores), dozing=())

    def waking(self, player: str) -> Self:
        return replace(self, dozing=tuple(who for who in self.dozing if who != player))

    def counting_down(self, now: float) -> Self:
        """One that has begun goes on."""
        if self.phase == "over" or self.deadline is not None or self.left is not None:
            return self
        reveals = (clue.reveal for _, clue in self.presented if clue.reveal)
        seconds = SECONDS[self.phase] + SECONDS_FOR_AN_ASSASSIN * any(each.victims for each in reveals)
        return replace(self, left=seconds) if self.paused else replace(self, deadline=now + seconds)

    def pausing(self, now: float) -> Self:
        left = self.left if self.deadline is None else max(0.0, self.deadline - now)
        return replace(self, paused=True, deadline=None, left=left)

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


class PartySecret(Frozen, PlaySecret, tag_field="game", tag="party"):
    hands: dict[str, Hand]
