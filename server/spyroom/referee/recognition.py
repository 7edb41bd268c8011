"""Which languages a list of words is in, by its runs of three letters. No dictionary is loaded."""

import math
import re
from collections.abc import Iterator, Sequence

from spyroom.referee.tables import lines
from spyroom.spelling import fold

_SAMPLE = 200
_MOST = 3
_UNSEEN = 0.1  # the count given to a trigram that a language never showed
_TOO_CLOSE = 8.0  # in log-likelihood, over the whole sample
_WORTH_MIXING = 1.0  # in log-likelihood, for each word
_NOT_A_WORD = re.compile(r"[\d_]")


def languages_of(words: Sequence[str]) -> tuple[str, ...]:
    """The likeliest language first, then any that is mixed in or too close to call."""
    sample = words[:: len(words) // _SAMPLE + 1]
    spelt = [found for word in sample if (found := trigrams(word))]
    fits = dict(_fits(spelt))
    if not fits:
        return ()
    ranked = sorted(fits, key=lambda code: -sum(fits[code]))

    def together(*codes: str) -> float:
        """The fit when each word may be in any one of these languages."""
        best = map(max, zip(*(fits[code] for code in codes), strict=True))
        return sum(best) - len(spelt) * math.log(len(codes))

    chosen = ranked[:1]
    while len(chosen) < _MOST:
        other = max(ranked, key=lambda code: together(*chosen, code))
        if together(*chosen, other) - together(*chosen) < _WORTH_MIXING * len(spelt):
            break
        chosen.append(other)
    close = (code for code in ranked if together(ranked[0]) - together(code) < _TOO_CLOSE)
    return tuple(dict.fromkeys([*chosen, *close]))[:_MOST]


def trigrams(text: str) -> list[str]:
    # In capitals nothing tells ı from i until the language is known.
    words = [f"_{word}_" for word in fold(text).replace("ı", "i").split() if not _NOT_A_WORD.search(word)]
    return [word[at : at + 3] for word in words for at in range(len(word) - 2)]


def _fits(spelt: list[list[str]]) -> Iterator[tuple[str, list[float]]]:
    """The log-likelihood of each word, in each language that knows a fair share of the list's trigrams."""
    wanted = {trigram for word in spelt for trigram in word}
    for code, *fields in map(str.split, lines("trigrams")):
        counts = dict(zip(fields[::2], map(int, fields[1::2]), strict=True))
        if 5 * len(wanted & counts.keys()) > len(wanted):
            total = sum(counts.values())
            logs = {trigram: math.log(counts.get(trigram, _UNSEEN) / total) for trigram in wanted}
            yield code, [sum(logs[trigram] for trigram in word) for word in spelt]
