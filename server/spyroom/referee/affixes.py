"""The ways in which an English word could have been made. Spelling alone: corner could be corn + er."""

import re
from collections.abc import Iterator

ENDINGS = frozenset({"s", "es", "ed", "ing", "er", "est"})
_PREFIXES = """
    a anti auto be bi bio co con counter cyber de dis eco em en ex fore hyper il im in inter ir mal mega micro
    mid mini mis mono multi non poly pre pro re semi sub tele trans tri ultra un uni
"""
_SUFFIXES = """
    able age al ally an ance ant ar ary ate ation ative ator cy dom ed ee eer en ence ent er ery ese esque ess
    et ette fold ful hood ial ian ible ic ical ie ier ify ine ing ion ious ise ish ism ist istic ite ity ive
    ize less let like ling ly ment ness oid or ory ous ry ship some ster th tion ty ual ure ward wards wise y
"""
PREFIXES = frozenset(_PREFIXES.split())
SUFFIXES = frozenset(_SUFFIXES.split())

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
