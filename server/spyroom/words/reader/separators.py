"""Finds what stands between the entries on a line, and splits there."""

import csv
import re
from contextlib import suppress
from statistics import median

from spyroom.words.reader.limits import MAX_LENGTH

SPACE = " "
_GAP = r"(?<! ) {2,}"
_COMMAS = "[,，、،；]"
NEXT_NUMBER = r"(?:^| )\d{1,5}[.)] "
_BEFORE_COUNT = r" (?=\d[\d.]*$)"
_SIGNS = ["\t", ";", "|", ","]
_GLOSSES = [" [-–—] ", " ?=>? ?", ": ", " [/•·] "]
_QUOTED = re.compile(r'"[^"]*"')


def find_separator(lines: list[str]) -> str | None:
    """A character, or a regular expression if it is longer; None for a list of one entry a line."""
    filled = [line for line in lines if line]
    sample = [_QUOTED.sub("x", line[:2000]).rstrip(",; ") for line in filled[:: len(filled) // 300 + 1]]
    if not sample:
        return None
    found = [separator for separator in [*_SIGNS, _COMMAS, NEXT_NUMBER] if _divides(separator, sample, 0.5)]
    glosses = [separator for separator in _GLOSSES if _divides(separator, sample, 0.8)]
    if found[:1] == [","] and _count(_COMMAS, sample) > _count(",", sample):
        found.remove(",")
    if found and found[0] in "\t|":
        return found[0]
    if found or glosses:
        # The commas in "otter - swims, dives" and "otter;swims, dives" are not on every line.
        return max(glosses + found, key=lambda separator: _lines_with(separator, sample))
    return _spacing(sample)


def split_rows(lines: list[str], separator: str) -> list[list[str]]:
    if len(separator) == 1 and separator != SPACE:
        # A stray quote would swallow the lines after it, so then quotes get no meaning.
        with suppress(csv.Error):
            ended = (f"{line}\n" for line in lines)
            return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    if separator == SPACE:
        return [re.findall(r'"[^"]{1,80}"|\S+', line) for line in lines]
    pattern = _pattern(separator)
    return [pattern.split(line) for line in lines]


def _spacing(sample: list[str]) -> str | None:
    """Spaces separate entries only where the lines are too full or too regular to be phrases."""
    counts = [len(line.split()) for line in sample]
    regular = len(sample) > 4 and len(set(counts[1:-1])) == 1 and counts[1] >= 4
    if _divides(_GAP, sample, 0.6):
        cells = [len(re.split(_GAP, line)) for line in sample]
        # In an aligned grid the longest word of a column may have only one space after it.
        tight = regular and len(set(cells[1:-1] if len(set(counts)) > 1 else cells)) > 1
        if not tight and sum(counts) <= sum(cells) * 2.5:
            return _GAP
    in_long_lines = sum(count for count, line in zip(counts, sample, strict=True) if len(line) > MAX_LENGTH)
    too_long = in_long_lines > sum(counts) * 0.8 and max(counts) > 1
    # Phrases share their little words, which the words of a list do not.
    varied = len(set(" ".join(sample).lower().split())) > sum(counts) * 0.85
    if too_long or (varied and (regular or median(counts) >= 6)):
        return SPACE if _count("[,;，、]", sample) * 5 < sum(counts) else None
    stems = {match[1] for line in sample if (match := re.fullmatch(r"(.{1,60}) \d[\d.]*", line))}
    return _BEFORE_COUNT if len(stems) > max(3, len(sample) * 0.9) else None


def _divides(separator: str, sample: list[str], share: float) -> bool:
    """Whether the separator is on this share of the lines, and no mere comma in a stream of words."""
    words = sum(len(line.split()) for line in sample)
    if len(sample) < 3:
        return _count(separator, sample) >= max(2, words / 5)
    return _lines_with(separator, sample) >= len(sample) * share


def _lines_with(separator: str, sample: list[str]) -> int:
    return sum(map(bool, map(_pattern(separator).search, sample)))


def _count(separator: str, sample: list[str]) -> int:
    return len(_pattern(separator).findall("\n".join(sample)))


def _pattern(separator: str) -> re.Pattern[str]:
    return re.compile(re.escape(separator) if len(separator) == 1 else separator)
