"""Which languages a list of words is in: English by its words, the others by their runs of three letters."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain

from spyroom.referee.bundled_data import lines
from spyroom.referee.languages import english
from spyroom.spelling import fold

_SAMPLE = 200
_MOST = 3
_UNSEEN = 0.1  # the count given to a trigram that a language never showed
_TOO_CLOSE = 8.0  # in log-likelihood, over the whole sample
_WORTH_MIXING = 1.0  # in log-likelihood, for each word
_FOREIGN_SHARE = 0.25  # of the words of an English list
_FEWEST_FOREIGN = 4
_APART = 0.6  # between the shares of two sides' words that fit the first side's language better
_MORE_THAN_NAMES = 16
_LATIN = re.compile("[A-Za-z]")
_KANA = re.compile("[ぁ-ヺ]")
_KANA_OR_HAN = re.compile("[ぁ-鿿]")
_NOT_A_WORD = re.compile(r"[\d_]")


def languages_of(words: Sequence[str]) -> tuple[str, ...]:
    """The likeliest language first, then any that is mixed in or too close to call."""
    scripts: dict[str, list[str]] = {}
    for word in words[:: len(words) // _SAMPLE + 1]:
        if trigrams(word) and (letter := next(filter(str.isalpha, word), None)):
            scripts.setdefault(unicodedata.name(letter, "").partition(" ")[0], []).append(word)
    largest_first = sorted(scripts, key=lambda script: -len(scripts[script]))
    found = (
        (_in_latin if script == "LATIN" else _by_letters)(scripts[script]) for script in largest_first[:_MOST]
    )
    return tuple(dict.fromkeys(chain(*found)))


def language_of(words: Sequence[str]) -> str | None:
    """Only where there is little doubt. Names look like any language, so a few in capitals have none."""
    sample = words[:: len(words) // _SAMPLE + 1]
    if len(sample) < _FEWEST_FOREIGN:
        return None
    if sum(bool(_KANA_OR_HAN.match(word)) for word in sample) * 2 > len(sample):
        return "ja" if any(map(_KANA.search, sample)) else "zh"
    likeliest, *others = languages_of(sample) or ("",)
    if not any(map(_LATIN.search, sample)):
        return likeliest or None
    may_be_names = len(sample) < _MORE_THAN_NAMES and all(map(str.istitle, sample)) and likeliest != "de"
    return None if may_be_names or set(others) - {"en"} else likeliest or None


def in_two_languages(ones: Sequence[str], others: Sequence[str]) -> bool:
    """Whether nearly all of these words are in one language, and those in another."""
    less, more = sorted(sum(map(_is_english, side)) / len(side) for side in (ones, others))
    if more > 1 - _FOREIGN_SHARE:
        return more - less >= 0.5
    fits = dict(_fits([trigrams(word) for word in (*ones, *others)]))
    if not fits:
        return False
    count = len(ones)
    one = max(fits.values(), key=lambda fit: sum(fit[:count]))
    other = max(fits.values(), key=lambda fit: sum(fit[count:]))
    leans = [first > second for first, second in zip(one, other, strict=True)]
    return sum(leans[:count]) / count - sum(leans[count:]) / len(others) >= _APART


def _is_english(word: str) -> bool:
    return all(map(english().knows, fold(word).split()))


def _in_latin(words: list[str]) -> list[str]:
    # English borrows so freely that letters alone take its zoo for Indonesian and its orchestra for Italian.
    foreign = [word for word in words if not _is_english(word)]
    if len(foreign) > _FOREIGN_SHARE * len(words):
        return _by_letters(words) + (["en"] if len(foreign) < len(words) else [])
    return ["en", *(_by_letters(foreign)[:1] if len(foreign) >= _FEWEST_FOREIGN else [])]


def _by_letters(words: list[str]) -> list[str]:
    spelt = [trigrams(word) for word in words]
    fits = dict(_fits(spelt))
    if not fits:
        return []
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
    return list(dict.fromkeys([*chosen, *close]))[:_MOST]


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
