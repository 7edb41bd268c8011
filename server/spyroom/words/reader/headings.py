"""Separates the lines that hold words from comments, titles and section headings."""

import re
from itertools import groupby, pairwise

from spyroom.sentences import Sentence
from spyroom.words.reader.entries import unmark, unwrap
from spyroom.words.reader.labels import is_known, mentions_words, stands_out
from spyroom.words.reader.notes import note

_COMMENT = re.compile(r"(?:#+|//)(?: |$)|/\*.*\*/$|<!--.*-->$")
_END_COMMENT = re.compile(r"\s(?:#|//) (?![,;|])")
_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
_HEADING = re.compile(r"[^,;\t|]*[:：]\**|\[[^],]+\]|[-=~]{2,}[^,;\t|]*[-=~]{2}")
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))([^\n|,;]++)\n(?:===|---)[-=]*+(?=\n)")
_BOLD = re.compile(r"\*\*[^*]+\*\*")
_LABEL = re.compile(r"([^,;:：\t|\"]{1,40})(?::\**\s|：)(?=(?:[^,;，、]{1,40}[,;，、]){2})")
_FIELD = re.compile(r"([^:]{1,20}): .")


def content_lines(text: str, notes: list[Sentence]) -> list[str]:
    """The lines without comments, headings, bullets and numbers. Empty ones stay, as they set off titles."""
    text = _UNDERLINED.sub(r"\1:", text)
    lines = ["" if line.strip() in ("", '""') else line.strip(" ") for line in text.split("\n")]
    lines = [line for line in lines if not _COMMENT.match(line)]
    # One word after the sign on most lines is a column.
    if len(re.findall(r"(?m) (?:#|//) \S+$", text)) * 2 <= sum(map(bool, lines)):
        notes += note("split_lines", list(filter(_END_COMMENT.search, lines)))
        lines = [_END_COMMENT.split(line, 1)[0].rstrip(" ") for line in lines]
    bare = unmark(lines)
    filled = sum(map(bool, lines))
    marked = sum(line != entry for line, entry in zip(lines, bare, strict=True))
    bold = sum(1 for line in lines if _BOLD.fullmatch(line))
    labels = [_LABEL.match(line) for line in bare]
    labelled = sum(map(bool, labels))
    headings = []
    content = []
    in_front = True
    for line, entry, label in zip(lines, bare, labels, strict=True):
        if not line or _RULE.fullmatch(line):
            content.append("")
        elif label and (labelled > filled / 3 or in_front):
            headings.append(label[1])
            content.append(entry[label.end() :])
            in_front = False
        elif (
            is_heading(entry)
            or (line == entry and marked > filled * 0.6)
            or (bold < filled / 3 and _BOLD.fullmatch(line) and not any(content[-1:]))
            or (in_front and (field := _FIELD.match(line)) and is_known(field[1]))
        ):
            headings.append(line)
        else:
            content.append(entry)
            in_front = False
    notes += note("headings", headings)
    return content


def is_heading(line: str) -> bool:
    return bool(_HEADING.fullmatch(line))


def without_title(lines: list[str], notes: list[Sentence], header: bool | None) -> list[str]:
    """The entries of a list of one a line, without its title, its header and the headings of its blocks."""
    blocks = [list(block) for filled, block in groupby(lines, bool) if filled]
    entries = [entry for block in blocks for entry in block]
    if header is not None or len(entries) < 2:
        notes += note("header", entries[:1] if header else [])
        return entries[1:] if header else entries
    set_apart = len(blocks[0]) == 1 and len(entries) > len(blocks) * 2
    has_title = set_apart and (" " in entries[0] or stands_out(entries[0], entries[1:]))
    headings = blocks.pop(0) if has_title else []
    below = [entry for block in blocks for entry in block[1:]]
    if 1 < len(blocks) < len(below) / 2 and all(stands_out(block[0], below) for block in blocks):
        headings += [block.pop(0) for block in blocks]
    entries = [entry for block in blocks for entry in block]
    for first in map(unwrap, entries[:-1][:2]):
        about_words = mentions_words(first) and not all(map(mentions_words, entries[1:3]))
        is_label = is_known(first) or first.lower().endswith((" words", " list"))
        signs = about_words + is_label + stands_out(first, entries[1:])
        if signs < 2:
            is_odd = " " not in first and len(entries) > 4 and all(" " in entry for entry in entries[1:])
            notes += note("maybe_title", [first] if signs or is_odd or (set_apart and not headings) else [])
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
