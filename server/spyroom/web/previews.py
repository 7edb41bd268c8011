"""What was read from a list, as callers are told it."""

from typing import Literal

from typing_extensions import TypedDict

from spyroom.words.reader import WordList
from spyroom.words.reader.questions import Question


class Dropped(TypedDict):
    entry: str
    reason: str


class SidesView(TypedDict):
    """`sample` is the first card's word and back."""

    part: str
    back: str
    sample: tuple[str, ...]


class AnswerView(TypedDict):
    """It is given by asking again with its `header`, or with its `split` and `lines`."""

    header: bool | None
    split: str | None
    lines: int | None
    sample: tuple[tuple[str, ...], ...]
    taken: bool


class QuestionView(TypedDict):
    """Unless it is `asked`, the reader is fairly sure. If no answer is `taken`, a person should give one."""

    topic: Literal["entries", "header"]
    asked: bool
    answers: list[AnswerView]


class Preview(TypedDict):
    """`part` and `back` take the names in `parts` and in `columns`. `topics` names each note."""

    words: tuple[str, ...]
    backs: dict[str, str]
    language: str | None
    parts: tuple[str, ...]
    columns: tuple[str, ...]
    back_columns: list[str]
    part: str | None
    back: str | None
    sides: list[SidesView]
    header: bool | None
    questions: list[QuestionView]
    notes: list[str]
    topics: list[str]
    dropped: list[Dropped]


def preview_of(found: WordList, language: str) -> Preview:
    return {
        "words": found.words,
        "backs": found.backs,
        "language": found.language,
        "parts": found.parts,
        "columns": found.columns,
        "back_columns": found.back_columns,
        "part": found.part,
        "back": found.back,
        "sides": [{"part": each.part, "back": each.back, "sample": each.sample} for each in found.sides],
        "header": found.header,
        "questions": list(map(_question_view, found.questions)),
        "notes": [note.say(language) for note in found.notes],
        "topics": [note.key.removeprefix("lists.") for note in found.notes],
        "dropped": [{"entry": entry, "reason": reason} for entry, reason in found.dropped],
    }


def _question_view(question: Question) -> QuestionView:
    answers: list[AnswerView] = [
        {
            "header": each.choices.header,
            "split": each.choices.split,
            "lines": each.choices.lines,
            "sample": each.sample,
            "taken": each.taken,
        }
        for each in question.answers
    ]
    return {"topic": question.topic, "asked": question.asked, "answers": answers}
