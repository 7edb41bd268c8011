"""The ways in which an English word could have been made. Spelling alone: corner could be corn + er."""

import re
from collections.abc import Iterator

ENDINGS = frozenset({"s", "es", "ed", "ing", "er", "est"})

# These nearly always mean what they seem to. The others need a dictionary's word for it.
PLAIN_PREFIXES = frozenset({"anti", "mega", "micro", "mini", "mis", "multi", "non", "semi", "ultra", "un"})
PLAIN_SUFFIXES = frozenset({"dom", "esque", "fold", "ful", "hood", "less", "like", "ness", "ship", "wise"})


def _set(affixes: str) -> frozenset[str]:
    return frozenset(affixes.split())


PREFIXES = PLAIN_PREFIXES | _set(
    "a auto be bi bio co con counter cyber de dis eco em en ex fore hyper il im in inter ir mal mid mono "
    "poly pre pro re sub tele trans tri uni"
)
SUFFIXES = PLAIN_SUFFIXES | _set(
    "able age al ally an ance ant ar ary ate ation ative ator cy ed ee eer en ence ent er ery ese ess et "
    "ette ial ian ible ic ical ie ier ify ine ing ion ious ise ish ism ist istic ite ity ive ize let ling "
    "ly ment oid or ory ous ry some ster th tion ty ual ure ward wards y"
)

_LONGEST = max(map(len, PREFIXES | SUFFIXES))
_MUST_DOUBLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def unprefixed(word: str) -> Iterator[tuple[str, str]]:
    """Each prefix that the word seems to have, with the stem."""
    for cut in range(1, min(_LONGEST, len(word) - 3) + 1):
        if word[:cut] in PREFIXES:
            yield word[:cut], word[cut:]


def unsuffixed(word: str, suffixes: frozenset[str]) -> Iterator[tuple[str, str]]:
    """Each of the suffixes that the word seems to have, with each way to spell the stem on its own."""
    for cut in range(max(2, len(word) - _LONGEST), len(word)):
        if (suffix := word[cut:]) in suffixes:
            for stem in _respellings(word[:cut], suffix):
                yield suffix, stem


def halves(word: str, shortest: int = 3) -> Iterator[tuple[str, str]]:
    return ((word[:cut], word[cut:]) for cut in range(shortest, len(word) - shortest + 1))


def _respellings(stem: str, suffix: str) -> Iterator[str]:
    if stem.endswith("i") and suffix != "s":
        yield stem[:-1] + "y"  # spies
    if suffix == "s":
        if not stem.endswith("s"):
            yield stem
    elif suffix == "es":
        if stem.endswith(_TAKES_ES):
            yield stem
    elif suffix[0] in "aeiouy":
        yield stem + "e"  # staring
        if stem[-1] == stem[-2] or stem.endswith("ck"):
            yield stem[:-1]  # starring
        if not _MUST_DOUBLE.fullmatch(stem):
            yield stem
    else:
        yield stem
