"""The model-labelled pairs of pairs.txt, for the tests and the benchmark."""

from collections import Counter
from pathlib import Path
from zlib import crc32

from spyroom.referee import judge


def labelled(*, held_out: bool) -> list[tuple[str, str, str]]:
    """Each card, clue and label of the held-out third, or of the rest."""
    pairs = []
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        card, _, clues = line.partition(": ")
        if not line.startswith("#") and (crc32(card.encode()) % 3 == 0) == held_out:
            for label, some in zip(("illegal", "legal"), clues.split("|"), strict=True):
                pairs += [(card, clue, label) for clue in some.split()]
    return pairs


def verdicts(label: str, *, held_out: bool) -> Counter[str]:
    pairs = labelled(held_out=held_out)
    return Counter(judge(clue, [card], ["en"]).verdict for card, clue, given in pairs if given == label)
