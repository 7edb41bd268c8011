"""Is this clue legal on this table?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from spyroom.sentences import Sentence
from spyroom.spelling import fold

__all__ = ["Verdict", "is_loaded", "judge", "languages_of", "load"]


@dataclass(frozen=True, slots=True)
class Verdict:
    verdict: Literal["legal", "doubtful", "illegal"]
    reason: Sentence
    visible: bool = False


def judge(clue: str, visible: Sequence[str], languages: Sequence[str], *, phrases: bool = False) -> Verdict:
    cards = {fold(card, turkish="tr" in languages): card for card in visible}
    clue = fold(clue, turkish="tr" in languages)
    if clue in cards:
        return Verdict("illegal", Sentence("referee.visible", card=cards[clue]), visible=True)
    words = clue.replace("-", " ").split()
    for word in words:
        if word in cards:
            return Verdict("illegal", Sentence("referee.contains", card=cards[word]))
    if len(words) > 1 and not phrases:
        return Verdict("doubtful", Sentence("referee.several_words"))
    return Verdict("legal", Sentence("referee.legal"))


def languages_of(words: Sequence[str]) -> tuple[str, ...]:
    return ()


def load(languages: Sequence[str]) -> None:
    pass


def is_loaded(languages: Sequence[str]) -> bool:
    return True
