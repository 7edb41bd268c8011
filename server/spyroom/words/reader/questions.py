"""What cannot be known of a list, as questions, with a sample of what each answer would give."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from spyroom.refusal import Refusal
from spyroom.words.reader.alternation import HEIGHTS
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.formats import Reader
from spyroom.words.reader.kinds import Kind
from spyroom.words.reader.notes import shorten
from spyroom.words.reader.parts import Part
from spyroom.words.reader.separators import may_join_words, signs_in, with_dashes_as

_ROWS = 3
_COLUMNS = 3
_CELL = 30

Sample = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Answer:
    choices: Choices
    sample: Sample
    """The first entries, each with its cells."""
    taken: bool


@dataclass(frozen=True, slots=True)
class Question:
    topic: Literal["entries", "header"]
    asked: bool
    """Otherwise the reader is fairly sure, and the question is there for whoever looks for it."""
    answers: tuple[Answer, ...]

    @property
    def is_open(self) -> bool:
        return self.asked and not any(answer.taken for answer in self.answers)


def questions_on(read: Reader, choices: Choices, table: str) -> list[Question]:
    """`table` is the one from which the samples come, where there are several."""
    choices = replace(choices, part=None, back=None)
    found = [] if choices.literal else [_on_entries(read, choices, table)]
    found.append(_on_header(read, choices, table))
    return [question for question in found if len(question.answers) > 1]


def _on_header(read: Reader, choices: Choices, table: str) -> Question:
    guessed = _of_table(read(replace(choices, header=None)), table)
    # Over one column, a title that was found is all the header that there is.
    has_title = len(guessed) == 1 and _has_note(guessed[0], "headings")
    is_known = has_title or any(part.header_is_known for part in guessed[:1])
    is_typed = choices.typed and bool(choices.split or choices.lines)
    # Saying no would also bring back a title that stands above the table.
    has_no_header = any(_has_note(part, "no_header") for part in guessed[:1])
    ways = [replace(choices, header=header) for header in (None if has_no_header else False, True)]
    answers = _answers(read, ways, choices, table)
    return Question("header", not (is_known or is_typed) and any(each.taken for each in answers), answers)


def _on_entries(read: Reader, choices: Choices, table: str) -> Question:
    unasked = replace(choices, split=None, lines=None)
    guessed = _of_table(read(unasked), table)
    lines = _of_table(read(replace(unasked, lines=1, typed=False)), table)
    signs = signs_in(lines[0].entries) if len(lines) == 1 else []
    count = sum(len(part.entries) for part in lines)
    whole = (entry for part in guessed[:1] if not part.is_column for entry in part.entries)
    cards = with_dashes_as(" - ", "\n".join(whole))
    unsplit = [sign for sign in signs if cards.count(sign) > 1]
    as_file = read(replace(unasked, typed=False)) if choices.typed else guessed
    alternates = any(_has_note(part, "alternating") for part in as_file)
    ways = [
        replace(unasked, lines=1),
        *(replace(unasked, split=sign) for sign in dict.fromkeys([*signs, choices.split]) if sign),
        *(replace(unasked, lines=height) for height in HEIGHTS if count >= 2 * height),
        unasked,
    ]
    answers = _answers(read, ways, choices, table)
    # What is typed is never guessed at, so a person has to say.
    if choices.typed and choices == unasked and (alternates or not all(map(may_join_words, unsplit))):
        answers = tuple(replace(answer, taken=False) for answer in answers)
    return Question("entries", alternates or bool(unsplit), answers)


def _answers(read: Reader, ways: Iterable[Choices], chosen: Choices, table: str) -> tuple[Answer, ...]:
    """Of the ways that give the same, the first."""
    now = _sample(read(chosen), chosen, table)
    samples: dict[Sample, Choices] = {}
    for way in ways:
        with suppress(Refusal):
            samples.setdefault(_sample(read(way), way, table), way)
    return tuple(Answer(way, sample, sample == now) for sample, way in samples.items() if sample)


def _sample(parts: list[Part], way: Choices, table: str) -> Sample:
    parts = _of_table(parts, table)
    columns = [part for part in parts if part.cells]
    if not (columns and (way.split or parts[0].is_column)):
        return tuple((shorten(entry, _CELL),) for part in parts[:1] for entry in part.entries[:_ROWS])
    shown = ([each for each in columns if each.holds is not Kind.NUMBERS] or columns)[:_COLUMNS]
    rows = sorted({row for column in shown for row in column.cells})[:_ROWS]
    return tuple(tuple(shorten(column.cells.get(row, ""), _CELL) for column in shown) for row in rows)


def _of_table(parts: list[Part], table: str) -> list[Part]:
    if parts and all(part.table != table for part in parts):
        table = parts[0].table
    return [part for part in parts if part.table == table]


def _has_note(part: Part, topic: str) -> bool:
    return any(note.key == f"lists.{topic}" for note in part.notes)
