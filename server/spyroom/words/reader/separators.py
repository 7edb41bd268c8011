"""Finds the way in which nearly every line of a loose text is divided, and divides the lines so."""

import re
from collections import Counter
from statistics import median
from unicodedata import category

from spyroom.words.reader.entries import unwrap
from spyroom.words.reader.limits import BOARD, MAX_LENGTH
from spyroom.words.reader.tables import Row, split_rows

SPACE = " "
_COMMAS = "[,，、،；]"
NEXT_NUMBER = r"(?:^(?=.* \d+[.)]\s)| )\d{1,5}[.)]\s"
_FEWEST_PAIRS = 4
_GAP = r"(?<! ) {2,}"
_BEFORE_COUNT = r"\s(?=\d[\d.]*$)"
_SCRIPTS = ("A-˿Ḁ-ỿ", "Ͱ-Ͽ", "Ѐ-ԯ", "א-ת", "ء-ۿ", "ऀ-ॿ", "ก-๛", "々-鿿ｦ-ﾟ", "가-힣")
_GRAMMAR = r"(?:[a-z]{1,5}\. ?|\[[^][]{1,40}\] ?){0,3}"  # "n." or a pronunciation goes with the gloss.
_NEW_SCRIPT = "|".join(
    rf"(?<=[{own}])(?<=\w)(?: (?={_GRAMMAR}[^\W\d{own}])|(?=[^\W\d{own}]))" for own in _SCRIPTS
)
# What ends a word or wraps it, such as a full stop or a quote, is a sign only between spaces.
_SIGN = re.compile(r"""(?<=\S)(?: [^\w\s,;|]+ |(?<=[\w*`")）]) ?[^]\w\s,;|，、،；.'’"”»)）*`]+ ?)(?=\S)""")
_JOINS_WORDS = re.compile(r"[-–/&+·]| & | \+ | ?[(（[]")
_ONE_VALUE = re.compile(r'"[^"]*"|(?<=\d)[:/-](?=\d)|\]\([^)]*\)|://[^\s,;|]*')


def find_separator(lines: list[str]) -> tuple[str, bool]:
    """A character, a regular expression or nothing, and whether it is clearly no part of the entries."""
    sample = _sample(lines)
    signs = {_pattern(sign): sign for sign in _usual_signs(sample)}
    comma = _COMMAS if _count(_COMMAS, sample) > _count(",", sample) else ","
    found = [way for way in ("\t", "|", ";", comma, NEXT_NUMBER) if _divides(way, sample, 0.5)]
    found += [way for way in (*signs, _NEW_SCRIPT) if _divides(way, sample, 0.8)]
    if found[:1] in (["\t"], ["|"]):
        return found[0], True
    if clear := [way for way in found if not may_join_words(signs.get(way, ""))]:
        return min(clear, key=lambda way: _rank(way, sample)), True
    spacing, is_clear = _spacing(sample) if sample else ("", False)
    is_long = bool(sample) and min(map(len, sample)) > MAX_LENGTH
    return (found[0], is_long) if found and not is_clear else (spacing, is_clear)


def divided(lines: list[str], separator: str) -> list[Row]:
    if len(separator) == 1 and separator != SPACE:
        return split_rows(lines, separator)
    return [list(map(unwrap, _pieces(line, separator))) for line in lines]


def unfolded(lines: list[str], way: str) -> list[str]:
    """Pairs that are all on one line, as in "hund = dog, katt = cat", each get their own."""
    filled = [line for line in lines if line.strip()]
    if len(filled) != 1:
        return lines
    pieces = re.split(_as_regex(way), filled[0])
    if len(pieces) <= _FEWEST_PAIRS:
        return lines
    for end in ";；,，、":
        if end not in pieces[0] and all(piece.count(end) == 1 for piece in pieces[1:-1]):
            return [pair.strip() for pair in filled[0].split(end)]
    return lines


def signs_in(lines: list[str]) -> list[str]:
    """Those at which a person may want the lines split."""
    sample = _sample(lines)
    plain = [sign for sign in ";|,；，、" if sum(sign in line for line in sample) * 2 >= len(sample)]
    return [sign for sign in (*_usual_signs(sample), *plain) if "\n".join(sample).count(sign) > 1]


def with_dashes_as(sign: str, text: str) -> str:
    """Word turns some of a list's hyphens into dashes, so between spaces they are one sign."""
    return re.sub(" [-–—] ", sign, text) if sign.strip() in ("-", "–", "—") else text


def may_join_words(sign: str) -> bool:
    return bool(_JOINS_WORDS.fullmatch(sign))


def divides_before(delimiter: str, lines: list[str]) -> bool:
    """Whether the delimiter only parts meanings, as in "otter - swims, dives" and "otter 水獭,海獭"."""
    way, is_clear = find_separator(lines)
    if not (is_clear and delimiter in ",;" and way not in (delimiter, _COMMAS, SPACE, _BEFORE_COUNT)):
        return False
    first = next(filter(None, lines))
    is_prose = _count(f"{delimiter} ", lines) * 2 > _count(delimiter, lines)
    return (" " in way or is_prose) and '"' not in first and _divides(way, [first] * 3, 1)


def _sample(lines: list[str]) -> list[str]:
    filled = [line for line in lines if line]
    some = (with_dashes_as(" - ", line[:2000]) for line in filled[:: len(filled) // 300 + 1])
    return [_ONE_VALUE.sub("x", line).rstrip(",; ") for line in some]


def _usual_signs(sample: list[str]) -> list[str]:
    counts = Counter(sign for line in sample for sign in dict.fromkeys(_SIGN.findall(line)))
    usual = (sign for sign, count in counts.most_common(3) if count >= len(sample) / 2)
    return [sign for sign in usual if not category(sign[0]).startswith("M")]


def _pieces(line: str, separator: str) -> list[str]:
    if separator == SPACE:
        return re.findall(r'"[^"]{1,80}"|\S+', line)
    # A line that lacks the spaces around the sign is divided there all the same.
    way = separator if re.search(separator, line) else separator.strip()
    return re.split(way, line, maxsplit=int(separator == _NEW_SCRIPT))


def _as_regex(way: str) -> str:
    return re.escape(way) if len(way) == 1 else way


def _pattern(sign: str) -> str:
    escaped = re.sub(r"\\-|[–—]", "[-–—]", re.escape(sign).replace("\\ ", " "))
    return r"[(（[]|[])）]" if sign.strip() in "(（[" else escaped


def _rank(way: str, sample: list[str]) -> tuple[int, int, float]:
    """On most lines, then anything before the comma of "swims, dives", then whichever comes first."""
    cuts = [match for line in sample if (match := re.search(way.strip(), line))]
    in_prose = way == "," and _count(", ", sample) * 2 > _count(",", sample)
    return -len(cuts), 2 if way == NEXT_NUMBER else in_prose, median(cut.start() for cut in cuts)


def _spacing(sample: list[str]) -> tuple[str, bool]:
    counts = [len(line.split()) for line in sample]
    regular = len(sample) > 4 and len(set(counts[1:-1])) == 1 and counts[1] > 1
    if _divides(_GAP, sample, 0.6):
        cells = [len(re.split(_GAP, line)) for line in sample]
        # In an aligned grid the longest word of a column may have only one space after it.
        tight = regular and counts[1] > 3 and len(set(cells[1:-1] if len(set(counts)) > 1 else cells)) > 1
        if tight or sum(counts) <= sum(cells) * 2.5:
            return SPACE if tight else _GAP, True
    if _divides(_BEFORE_COUNT, sample, 0.9):
        stems = {re.split(_BEFORE_COUNT, line)[0] for line in sample}
        years = _count(r"(?m) (?:19|20)\d\d$", sample)
        return _BEFORE_COUNT, len(stems) >= max(BOARD, len(sample) * 0.9) and years * 2 < len(sample)
    too_long = sum(len(line.split()) for line in sample if len(line) > MAX_LENGTH) > sum(counts) * 0.8
    full = max(counts) > 1 if too_long else median(counts) >= (4 if regular else 6)
    is_clear = full and _count("[,;，、]", sample) * 5 < sum(counts)
    return (SPACE, is_clear) if (is_clear or regular) and not _are_phrases(sample) else ("", False)


def _are_phrases(sample: list[str]) -> bool:
    """Phrases share their little words or begin as sentences do, and the rows of a grid do neither."""
    words = " ".join(sample).lower().split()
    little = sum(len(word) < 3 and word.isascii() and word.isalpha() for word in words)
    sentences = all(line[:1].isupper() for line in sample) and _count(" [a-zа-я]", sample) * 3 > len(words)
    repeated = len(set(words)) < len(words) * 0.9
    return len(sample) > 2 and (sentences or little > max(1, len(words) / 25) or repeated)


def _divides(way: str, sample: list[str], share: float) -> bool:
    """Whether it is on this share of the lines, and no mere comma in a stream of words."""
    pattern = _as_regex(way)
    if len(sample) < 3:
        least = 1 if way == "," and len(sample) == 1 else 2
        return _count(pattern, sample) >= max(least, len(" ".join(sample).split()) / 5)
    has_it = [bool(re.search(pattern.strip(" "), line)) for line in sample]
    preamble = has_it.index(True) if any(has_it[: len(sample) // 3]) else 0
    return sum(has_it) >= (len(sample) - preamble) * share


def _count(pattern: str, sample: list[str]) -> int:
    return len(re.findall(pattern, "\n".join(sample)))
