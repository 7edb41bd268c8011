"""The two halves of a game that has been dealt. Each game has structs of its own, tagged by `game`."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Self

from spyroom.cards import Team
from spyroom.referee import Referee, Verdict
from spyroom.refusal import Refusal

if TYPE_CHECKING:
    from spyroom.room.record.state import Scores


class PlaySecret:
    """What a game hides."""

    __slots__ = ()

    def is_kept_for(self, who: str) -> bool:
        """Whether this player has a secret in it, other than a hand or a seat's key."""
        return False


class Play:
    """What everybody may know of it. The defaults are those of a game without seats, hands or a clock."""

    __slots__ = ()

    @property
    @abstractmethod
    def phase(self) -> str:
        """One of its game's `phases`, or at last "over"."""

    @abstractmethod
    def without_pictures(self, pictures: Collection[str]) -> Self:
        """These photos have been deleted."""

    @property
    @abstractmethod
    def named(self) -> Collection[str | None]:
        """The people whom the room must not forget while it is there."""

    def is_whole(self, secret: PlaySecret | None) -> bool:
        """Whether the two halves of a snapshot make sense together."""
        return secret is None

    # Its result

    @property
    def is_on_record(self) -> bool:
        return self.phase == "over"

    def rescoring(self, change: "Callable[[Scores], Scores]") -> Self:
        """For a game that keeps earlier scores to go back to."""
        return self

    @property
    def summary(self) -> str | None:
        """For the host's log, once it is over."""
        return None

    # Clues

    @property
    def languages(self) -> tuple[str, ...]:
        """In which its clues are judged."""
        return ()

    @property
    def awaits_clue(self) -> bool:
        return False

    def judge(self, word: str, referee: Referee, *, phrases: bool) -> Verdict:
        raise Refusal("not_now", "play.other_game")

    # Time

    @property
    def next_deadline(self) -> float | None:
        return None

    @property
    def running_since(self) -> float | None:
        """If taking part in it depends on a phone's having been connected since."""
        return None

    def with_pause(self, now: float, *, paused: bool) -> Self:
        raise Refusal("not_now", "play.no_clock")

    def pulled_back(self, now: float) -> Self:
        """It was stored under a later date: no time in it may lie further ahead than it could."""
        return self

    # Hands

    def has_hand(self, who: str) -> bool:
        return False

    def without_hand(self, who: str) -> Self:
        """Their name or their phone is about to be another's."""
        return self

    # Seats and guessers

    @property
    def key_is_secret(self) -> bool:
        return False

    @property
    def is_voted(self) -> bool:
        """Whether guessers vote, so that even a supervised one may choose a card."""
        return False

    @property
    def lone_guesser(self) -> str | None:
        """Who was the only operative at the deal."""
        return None

    def without_holder(self, seat: Team) -> Self:
        return self

    def with_new_holder(self) -> Self:
        return self

    def pointer_of(self, who: str) -> int | None:
        return None

    def without_pointer(self, who: str) -> Self:
        return self

    def hunch_of(self, who: str) -> tuple[int, ...]:
        return ()
