"""Separates the lines that hold words from comments, titles and section headings."""

import re
from itertools import groupby, pairwise

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark, unwrap
from spyroom.words.reader.labels import is_known, mentions_words, says_words, stands_out
from spyroom.words.reader.notes import note

_COMMENT = re.compile(r"(?:#+|//)(?: |$)|/\*.*\*/$|<!--.*-->$")
_TIGHT_COMMENT = re.compile(r"#[^,;\t|\d]|//")
_END_COMMENT = re.compile(r"\s(?:#|//) (?![,;|])")
_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
_HEADING = re.compile(r"[^,;\t|]*[:：]\**|\[[^],]+\]|[-=~]{2,}[^,;\t|]*[-=~]{2}")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_LABEL = re.compile(r"([^,;:：\t|\"]{1,40})(?::\**\s|：)(?=(?:[^,;，、]{1,40}[,;，、]){2})")
_FIELD = re.compile(r"([^:]{1,20}): .")


def content_lines(text: str, notes: list[Sentence]) -> list[str]:
    """The lines without comments, headings, bullets and numbers. Empty ones stay, as they set off titles."""
    lines = ["" if line.strip() in ("", '""') else line.strip(" ") for line in text.split("\n")]
    lines = _without_comments(lines, notes)
    bare = unmark(lines)
    filled = sum(map(bool, lines))
    marked = sum(line != entry for line, entry in zip(lines, bare, strict=True))
    bold = sum(1 for line in lines if _BOLD.fullmatch(line))
    labels = [_LABEL.match(line) for line in bare]
    labelled = sum(map(bool, labels))
    headings, content = [], []
    in_front = True
    for number, (line, entry, label) in enumerate(zip(lines, bare, labels, strict=True)):
        if not line or _RULE.fullmatch(line):
            content.append("")
        elif label and (labelled > filled / 3 or in_front):
            headings.append(label[1])
            content.append(entry[label.end() :])
            in_front = False
        elif (
            _HEADING.fullmatch(entry)
            or _is_underlined(lines, number)
            or (line == entry and marked > filled * 0.6)
            or (bold < filled / 3 and _BOLD.fullmatch(line) and _opens_block(lines, number))
            or (in_front and (field := _FIELD.match(line)) and is_known(field[1]))
        ):
            headings.append(line)
        else:
            content.append(entry)
            in_front = False
    notes += note("headings", headings)
    return content


def without_title(lines: list[str], notes: list[Sentence]) -> list[str]:
    """The entries of a list of one a line, without its title, its header and the headings of its blocks."""
    blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
    if not blocks:
        return []
    headings = []
    entries = [entry for block in blocks for entry in block]
    if len(blocks) > 1 and len(blocks[0]) == 1 and len(entries) > len(blocks) * 2:
        first = entries[0]
        if " " in first or stands_out(first, entries[1:]):
            headings += blocks.pop(0)
        elif not says_words(first):
            notes += note("maybe_title", [first])
    below = [entry for block in blocks for entry in block[1:]]
    if 1 < len(blocks) < len(below) / 2 and all(stands_out(block[0], below) for block in blocks):
        headings += [block[0] for block in blocks]
        entries = below
    else:
        entries = [entry for block in blocks for entry in block]
    for first, second in pairwise(entries[:3]):
        if not _is_header(unwrap(first), unwrap(second), entries):
            break
        headings.append(entries.pop(0))
    initials = _index_letters(entries)
    notes += note("headings", headings + initials)
    return [entry for entry in entries if entry not in initials]


def _index_letters(entries: list[str]) -> list[str]:
    """The A, B and C over the words that begin with them."""
    letters = {entry for entry in entries if len(entry) == 1 and entry.isupper()}
    heading = {entry for entry, below in pairwise(entries) if len(below) > 1 and below[0].upper() == entry}
    # A list may well hold the letters X and Q as words, but then they do not all head their own.
    return sorted(letters) if len(letters & heading) > max(2, len(letters) * 0.7) else []


def _is_header(first: str, second: str, entries: list[str]) -> bool:
    if mentions_words(first):
        return not mentions_words(second) or (" " in first and says_words(second) and not says_words(first))
    return is_known(first) and stands_out(first, entries[1:])


def _without_comments(lines: list[str], notes: list[Sentence]) -> list[str]:
    lines = [_END_COMMENT.split(line, 1)[0].rstrip(" ") for line in lines if not _COMMENT.match(line)]
    # Without a space after it, # may as well start a hashtag.
    doubtful = [line for line in lines if _TIGHT_COMMENT.match(line)]
    if len(doubtful) > sum(map(bool, lines)) * 0.8:
        return lines
    notes += note("comments", doubtful)
    return [line for line in lines if not _TIGHT_COMMENT.match(line)]


def _is_underlined(lines: list[str], number: int) -> bool:
    """Whether a line stands alone over a rule, which elsewhere only divides two runs of words."""
    if number + 1 == len(lines) or not lines[number + 1].startswith(("===", "---")) or "|" in lines[number]:
        return False
    return _opens_block(lines, number)


def _opens_block(lines: list[str], number: int) -> bool:
    return number == 0 or not lines[number - 1] or bool(_RULE.fullmatch(lines[number - 1]))
