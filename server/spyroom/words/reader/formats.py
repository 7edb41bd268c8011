"""Decides which format a list is in."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.anki import ANKI_FIELD, read_anki
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.decoding import decode, plain
from spyroom.words.reader.entries import clean
from spyroom.words.reader.literals import parse_literals
from spyroom.words.reader.notes import note
from spyroom.words.reader.office import Workbook, open_office_file
from spyroom.words.reader.parts import Part
from spyroom.words.reader.spreadsheets import split_parts
from spyroom.words.reader.text import read_text, read_typed
from spyroom.words.reader.trees import Tree, read_tree
from spyroom.words.reader.workbooks import read_workbook
from spyroom.words.reader.yaml_files import parse_yaml

# The first line of a list that the editor downloaded. It is longer than any word can be.
SAVED = "# Spyroom word list: each line is one card, as it stands"
_TOP_LINES = 120
_TOP_LENGTH = 30_000
_FENCE = re.compile(r"^ {0,3}```[\w+-]* *$", re.MULTILINE)
_REFUSED = {
    "lists.document": re.compile(r"\{\\rtf"),
    "lists.picture": re.compile(r"(?:<\?xml[^>]*>\s*)?<svg"),
    "lists.markup": re.compile(r"(?is)\s*<(?:\?xml|!doctype|!--|[\w:-]+(?: [^<>]*)?>(?=.*</))"),
}

Reader = Callable[[Choices], list[Part]]


@dataclass(frozen=True, slots=True)
class Source:
    read: Reader
    read_top: Reader | None = None
    """Only its first lines, for samples. None where the format leaves nothing to ask."""
    is_saved: bool = False


def open_source(data: bytes, choices: Choices, notes: list[Sentence]) -> Source:
    """Notes that hold for all of its parts are added to `notes`."""
    opened = open_office_file(data)
    if isinstance(opened, Workbook):
        top = replace(opened, sheets={name: rows[:_TOP_LINES] for name, rows in opened.sheets.items()})
        return Source(partial(read_workbook, opened), partial(read_workbook, top))
    text = (
        decode(data, notes, "utf-8" if choices.typed else choices.encoding)
        if opened is None
        else plain(opened)
    )
    if SAVED in text[:200]:
        return Source(partial(_read_saved, text), is_saved=True)
    if choices.literal:
        return _of_text(_read_literally, text)
    if choices.typed:
        return _of_text(_read_typed, text)
    if ANKI_FIELD.match(text):
        return _of_text(read_anki, text)
    text = _unfenced(text, notes)
    if refused := next((key for key, start in _REFUSED.items() if start.match(text)), None):
        raise Refusal("invalid", refused)
    if (tree := parse_literals(text)) is not None or (tree := parse_yaml(text)) is not None:
        return Source(partial(_read_tree, tree))
    return _of_text(read_text, text)


def _of_text(read: Callable[[str, Choices], list[Part]], text: str) -> Source:
    top = "\n".join(text[:_TOP_LENGTH].split("\n")[:_TOP_LINES])
    return Source(partial(read, text), partial(read, top))


def _read_typed(text: str, choices: Choices) -> list[Part]:
    return (read_typed if choices.typed else read_text)(text, choices)


def _read_literally(text: str, choices: Choices) -> list[Part]:
    entries = list(filter(None, map(clean, text.split("\n"))))
    return split_parts([Part("", entries[bool(choices.header) :])], choices.split)


def _read_saved(text: str, choices: Choices) -> list[Part]:
    """A tab stands between a card and its back."""
    cards = [
        (clean(word), clean(back))
        for word, _, back in (line.strip().partition("\t") for line in text.split("\n"))
    ]
    cards = [(word, back) for word, back in cards if word and word != SAVED][bool(choices.header) :]
    return split_parts([Part("", [word for word, _ in cards], pairs=cards)], choices.split)


def _read_tree(tree: Tree, choices: Choices) -> list[Part]:
    # Packs may share a name, so nothing says which of their columns belong together.
    return split_parts([replace(part, cells={}) for part in read_tree(tree, choices.header)], choices.split)


def _unfenced(text: str, notes: list[Sentence]) -> str:
    """Of a chat answer or a README, the code blocks, if that is where most of the words are."""
    pieces = _FENCE.split(text)
    outside = "".join(pieces[::2])
    inside = "".join(pieces[1::2])
    if len(inside) * 2 < len(outside):
        return "".join(pieces)
    notes += note("headings", [line for line in outside.split("\n") if line.strip()])
    return inside
