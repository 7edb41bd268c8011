"""Frees entries of what surrounds them: quotes, bullets, numbers and Markdown."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from spyroom.spelling import tidy

# Far more than any word. Unicode normalisation is quadratic in a run of accents, so it never sees more.
_CLIP = 250
_WRAPPED = re.compile(
    r"""\*\*([^*]+)\*\*|\*([^*]+)\*|__([^_]+)__|`([^`]+)`|\[([^]]+)\]\([^)]*\)"""
    r"""|"((?:[^"]|"")*)"|'(.+)'|[“„]([^“”]+)[”“]|‘(.+)’|«([^»]+)»|「([^」]+)」"""
)
_BULLET = re.compile(r"(?:[-*+>–—]\s+|[•◦▪▫■□●○‣⁃·・☐☑✓✔➤►\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?|\[[ xX]\]\s+")
_TIGHT_BULLET = re.compile(r"[-–*](?=[^*]+$)")
_NUMBER = re.compile(r"[(\[#]?(\d{1,6})(?:[)\]、）]\s*|[.:．](?:\s+|(?=\D))| [-–] )(?=\S)")
_BARE_NUMBER = re.compile(r"#?(\d{1,6}) +(?=[^\s,;|])")
_LETTER = re.compile(r"\(?([a-zA-Z]{1,2})[.)] +(?=\S)")


def clean(entry: str) -> str:
    return tidy(entry.strip()[:_CLIP])


def unwrap(entry: str) -> str:
    entry = clean(entry)
    if match := _WRAPPED.fullmatch(entry):
        return match[match.lastindex or 0].replace('""', '"').strip()
    return entry


def unmark(entries: Sequence[str]) -> list[str]:
    """The entries without their bullets, and without their numbers if the list is numbered."""
    filled = [entry for entry in entries if entry]
    markers = [_BULLET]
    if _share(_TIGHT_BULLET, filled) > 0.8:
        markers.append(_TIGHT_BULLET)
    if _share(_NUMBER, filled) > 0.5:
        markers.append(_NUMBER)
    elif _counts_up(_BARE_NUMBER, int, filled):
        markers.append(_BARE_NUMBER)
    elif _counts_up(_LETTER, lambda letters: ord(letters[-1]), filled):
        markers.append(_LETTER)
    marker = re.compile("|".join(pattern.pattern for pattern in markers))
    return [entry[match.end() :] if (match := marker.match(entry)) else entry for entry in entries]


def _share(pattern: re.Pattern[str], entries: list[str]) -> float:
    return sum(1 for entry in entries if pattern.match(entry)) / len(entries) if len(entries) > 1 else 0


def _counts_up(marker: re.Pattern[str], value: Callable[[str], int], entries: list[str]) -> bool:
    """Whether these are "1 otter, 2 kite" or "a) otter, b) kite", and not "12 Monkeys" or "J. Bond"."""
    marks = [value(match[1]) for entry in entries if (match := marker.match(entry))]
    steps = sum(after == before + 1 for before, after in pairwise(marks))
    return steps >= 2 and steps > len(entries) * 0.6
