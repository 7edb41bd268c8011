"""The model-labelled pairs and word lists, for the tests and the benchmark."""

from collections import Counter
from pathlib import Path
from zlib import crc32

from spyroom.referee import judge


def rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split(": ") for line in lines if not line.startswith("#")]


def word_lists() -> dict[str, list[str]]:
    return {code: words.split() for code, words in rows("word_lists.txt")}


def labelled(*, held_out: bool) -> list[tuple[str, str, str]]:
    """Each card, clue and label of the held-out third, or of the rest."""
    pairs = []
    for card, clues in rows("pairs.txt"):
        if (crc32(card.encode()) % 3 == 0) == held_out:
            for label, some in zip(("illegal", "legal"), clues.split("|"), strict=True):
                pairs += [(card, clue, label) for clue in some.split()]
    return pairs


def relatives(kind: str) -> list[tuple[str, str, str]]:
    """Each language, card and clue of one kind: inflected, derived or unrelated."""
    found = []
    for label, pairs in rows("relatives.txt"):
        code, its_kind = label.split()
        if its_kind == kind:
            found += [(code, card, clue) for card, clue in (pair.split("/") for pair in pairs.split())]
    return found


def verdicts(label: str, *, held_out: bool) -> Counter[str]:
    pairs = labelled(held_out=held_out)
    return Counter(judge(clue, [card], ["en"]).verdict for card, clue, given in pairs if given == label)
