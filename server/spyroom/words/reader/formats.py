"""Decides which format a list is in."""

import re
from typing import Literal

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.anki import ANKI_FIELD, read_anki
from spyroom.words.reader.decoding import decode
from spyroom.words.reader.entries import clean
from spyroom.words.reader.headings import content_lines
from spyroom.words.reader.literals import parse_literals
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part
from spyroom.words.reader.text import read_text, read_typed
from spyroom.words.reader.trees import read_tree
from spyroom.words.reader.workbooks import read_workbook
from spyroom.words.reader.yaml_files import parse_yaml

# The first line of a list that the editor downloaded. It is longer than any word can be.
SAVED = "# Spyroom word list: each line is one card, as it stands"
_FENCE = re.compile(r"^ {0,3}```[\w+-]* *$", re.MULTILINE)
_REFUSED = {
    "lists.document": re.compile(r"\{\\rtf"),
    "lists.picture": re.compile(r"(?:<\?xml[^>]*>\s*)?<svg"),
    "lists.markup": re.compile(r"(?is)\s*<(?:\?xml|!doctype|!--|[\w:-]+(?: [^<>]*)?>(?=.*</))"),
}

Manner = Literal["guess", "literal", "typed", "unsplit"]


def find_parts(
    data: bytes, notes: list[Sentence], header: bool | None, encoding: str | None, manner: Manner
) -> list[Part]:
    """Every part of the list. Notes that hold for all of them are added to `notes`."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(data, header)
    # Chardet has no name for the container of xls, doc and any xlsx with a password.
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("invalid", "lists.other_office")
    text = decode(data, notes, encoding)
    if manner == "literal":
        entries = [entry for line in text.split("\n") if (entry := clean(line)) and entry != SAVED]
        return [Part("", entries[1:] if header else entries)]
    if manner == "typed":
        return read_typed(text, header)
    if ANKI_FIELD.match(text):
        return read_anki(text, header)
    text = _unfenced(text, notes)
    if refused := next((key for key, start in _REFUSED.items() if start.match(text)), None):
        raise Refusal("invalid", refused)
    if (tree := parse_literals(text)) is not None or (tree := parse_yaml(text)) is not None:
        return read_tree(tree, header)
    return [Part("", content_lines(text, notes))] if manner == "unsplit" else read_text(text, header)


def _unfenced(text: str, notes: list[Sentence]) -> str:
    """Of a chat answer or a README, the code blocks, if that is where most of the words are."""
    pieces = _FENCE.split(text)
    outside = "".join(pieces[::2])
    inside = "".join(pieces[1::2])
    if len(inside) * 2 < len(outside):
        return "".join(pieces)
    notes += note("headings", [line for line in outside.split("\n") if line.strip()])
    return inside
