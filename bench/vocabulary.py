"""The words that the benchmark plays with."""

import lzma
import random
from functools import cache
from importlib.resources import files

from spyroom import bundled
from spyroom.words.banks import bundled_banks


def cards() -> list[str]:
    return list(bundled_banks(bundled.WORDBANKS)["classic"].words)


@cache
def english(count: int, *, seed: int) -> list[str]:
    """Real words, so that the referee has its usual work to do, and no cache can spare it."""
    lines = lzma.decompress((files("spyroom.referee") / "data" / "english.txt.xz").read_bytes()).decode()
    words = [line.partition(" ")[0] for line in lines.splitlines()]
    # boardgame.io does not answer a move that it refuses, so a clue that is also a card would hang its room.
    usable = {word for word in words if word.isalpha() and 3 < len(word) < 11} - set(cards())
    return random.Random(seed).sample(sorted(usable), count)
