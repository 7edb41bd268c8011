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
_BULLET = re.compile(
    r"(?:[-*+>–—]\s+|\t*--\t+|[•◦▪▫■□●○‣⁃·・☐☑✓✔➤►\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?|\[[ xX]\]\s+"
)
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
    markers = [_BULLET, _TIGHT_BULLET] if _share(re.compile(r"[-–*]\D[^*]*$"), filled) > 0.8 else [_BULLET]
    # "1. otter, 2. kite", "1 otter, 2 kite" or "a) otter, b) kite", and not "3. Oktober" or "12 Monkeys".
    if _share(_NUMBER, filled) > 0.5 and _steps(_NUMBER, int, filled, (-1, 0, 1)) * 3 >= len(filled):
        markers.append(_NUMBER)
    elif _steps(_BARE_NUMBER, int, filled, (1,)) > max(1, len(filled) * 0.6):
        markers.append(_BARE_NUMBER)
    elif _steps(_LETTER, lambda letters: ord(letters[-1]), filled, (1,)) > max(1, len(filled) * 0.6):
        markers.append(_LETTER)
    marker = re.compile("|".join(pattern.pattern for pattern in markers))
    return [entry[match.end() :] if (match := marker.match(entry)) else entry for entry in entries]


def _share(pattern: re.Pattern[str], entries: list[str]) -> float:
    return sum(1 for entry in entries if pattern.match(entry)) / len(entries) if len(entries) > 1 else 0


def _steps(mark: re.Pattern[str], value: Callable[[str], int], lines: list[str], by: Sequence[int]) -> int:
    marks = [value(match[1]) for line in lines if (match := mark.match(line))]
    return sum(after - before in by for before, after in pairwise(marks))
