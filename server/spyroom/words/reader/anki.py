"""Reads an export of Anki's flash cards, whose first lines say how it is laid out."""

import html
import re

from spyroom.words.reader.choices import Choices
from spyroom.words.reader.entries import clean
from spyroom.words.reader.parts import Part
from spyroom.words.reader.spreadsheets import read_rows, split_parts
from spyroom.words.reader.tables import split_rows

ANKI_FIELD = re.compile(r"^#(separator|html|columns|\w+ column):(.*)\n", re.MULTILINE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", ",": ",", ";": ";"}
_TAG = re.compile(r"(<(?:br|div)\b[^<>]*>)|<[^<>]*>|\[sound:[^][]*\]")


def read_anki(text: str, choices: Choices) -> list[Part]:
    fields = dict(ANKI_FIELD.findall(text))
    details = {number for field, number in fields.items() if field.endswith(" column")}
    separator = _SEPARATORS.get(fields.get("separator", "").lower(), "\t")
    rows = split_rows(ANKI_FIELD.sub("", text).split("\n"), separator)
    cards = [[_plain(cell) for n, cell in enumerate(row, 1) if str(n) not in details] for row in rows]
    return split_parts(read_rows(cards, bool(choices.header)), choices.split)


def _plain(cell: str) -> str:
    return clean(html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)[:1000]))
