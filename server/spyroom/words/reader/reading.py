"""From bytes to the words of one part, with notes on what was dropped."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from spyroom.referee import language_of
from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.spelling import distinct
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.formats import open_source
from spyroom.words.reader.limits import BOARD, MAX_BACK, MAX_BYTES, MAX_LENGTH, MAX_WORDS
from spyroom.words.reader.notes import Note, note, shorten
from spyroom.words.reader.parts import Part, choose, offer, taste
from spyroom.words.reader.questions import Question, questions_on
from spyroom.words.reader.sides import Pair, Sides, backs_of, beside, pairs_of, sides_on_offer

_DAMAGED = re.compile(r"\ufffd|^#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|ERROR)!)$")
_MARKUP = re.compile(r"&#?\w+;|</?\w+>|\*\*")
_MARKED = re.compile(r'^(?:[-=+*#]|//)[^\W\d]|^"[^"]*$|' + _MARKUP.pattern)
_NO_CHOICES = Choices()
_DROPPING = ("headings", "too_long", "damaged", "split_lines", "last_and")


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    """In the file's order and spelling. Empty while a part is still to be chosen, or a sign to be named."""
    parts: tuple[str, ...]
    """The packs, sheets or word columns, when there are several."""
    notes: tuple[Sentence, ...]
    """What was dropped and why, and what was guessed."""
    columns: tuple[str, ...]
    """Every column that can be asked for as a part, whether or not it was taken for words."""
    header: bool | None
    """Whether a table's first row was taken for the names of its columns."""
    part: str | None
    back: str | None
    """The full names of those two, if they were chosen."""
    backs: dict[str, str]
    language: str | None
    """Where there is little doubt of it."""
    back_columns: list[str]
    """Those that can go on the backs of these words."""
    sides: list[Sides]
    questions: list[Question]

    @property
    def dropped(self) -> list[tuple[str, str]]:
        """The entries that a person may want back, each with the reason."""
        notes = [note for note in self.notes if isinstance(note, Note) and note.topic in _DROPPING]
        return [(entry, note.topic) for note in notes for entry in note.cases]


def read_list(data: bytes, choices: Choices = _NO_CHOICES) -> WordList:
    """Raises Refusal and nothing else."""
    if len(data) > MAX_BYTES:
        raise Refusal("too_large", "lists.too_big")
    notes: list[Sentence] = []
    source = open_source(data, choices, notes)
    parts = offer(source.read(choices))
    offered = tuple(name for name, each in parts.items() if not each.aside)
    columns = tuple(name for name, each in parts.items() if each.is_column)
    if not offered:
        raise Refusal("invalid", "lists.no_words")
    part, back = _chosen(parts, offered, list(parts) if offered[1:] else columns, choices)
    name = part or offered[0]
    front = _used(parts[name], [parts[each] for each in (part, back) if each])
    questions = questions_on(source.read_top, choices, front.table) if source.read_top else []
    is_open = any(question.is_open for question in questions)
    unreadable = is_open and all(len(entry) > MAX_LENGTH for entry in front.entries)
    waits = unreadable or (offered[1:] and not part)
    words = () if waits else _sift(front, notes, choices.literal or source.is_saved)
    if choices.typed and len(words) > 4 and not (columns or is_open or choices.lines or choices.split):
        notes += _on_typing(data, words)
    headed = any(note.key == "lists.header" for note in front.notes)
    return WordList(
        words=words,
        backs=_backs(words, pairs_of(front, parts[back]) if back else front.pairs, notes),
        language=language_of(words) if choices.language else None,
        notes=tuple(notes),
        parts=offered if offered[1:] else (),
        columns=columns,
        header=headed if headed or columns else None,
        part=part,
        back=back,
        back_columns=beside(name, parts) if words else [],
        sides=sides_on_offer(parts, columns[0] if choices.split and columns and not part else name, back),
        questions=questions,
    )


def _chosen(
    parts: dict[str, Part], offered: Sequence[str], names: Sequence[str], choices: Choices
) -> tuple[str | None, str | None]:
    """The front and the back. Of two sides it is enough to name the back."""
    part = choose(choices.part, names or offered) if choices.part else None
    if not choices.back:
        return part, None
    back = choose(choices.back, names or offered)
    fronts = beside(back, parts)
    likely = [name for name in fronts if name in offered] or fronts
    if not fronts or (part and part not in fronts):
        raise Refusal("invalid", "lists.no_such_back", back=back)
    return (part or likely[0], back) if part or len(likely) == 1 else (None, None)


def _used(front: Part, chosen: list[Part]) -> Part:
    """No note says that a column was left out once it has been chosen."""
    names = {name for part in chosen for name in (part.name.rpartition(" / ")[2], taste(part))}
    notes: list[Sentence] = []
    for each in front.notes:
        if isinstance(each, Note) and each.topic == "left_out" and names.intersection(each.cases):
            notes += note("left_out", [case for case in each.cases if case not in names])
        else:
            notes.append(each)
    return replace(front, notes=tuple(notes))


def _on_typing(data: bytes, words: tuple[str, ...]) -> list[Sentence]:
    as_file = Choices(encoding="utf-8")
    with suppress(Refusal):
        for part in open_source(data, as_file, []).read(as_file)[:1]:
            if distinct(part.entries) != words:
                return [Sentence("lists.as_typed")]
    return []


def _backs(words: Sequence[str], pairs: Sequence[Pair], notes: list[Sentence]) -> dict[str, str]:
    backs = backs_of(words, pairs)
    too_long = [word for word, back in backs.items() if len(back) > MAX_BACK]
    damaged = [word for word, back in backs.items() if _DAMAGED.search(back) or _MARKUP.search(back)]
    notes += note("long_backs", too_long, limit=MAX_BACK) + note("damaged_backs", damaged)
    notes += note("no_backs", [word for word in words if backs and word not in backs])
    return {word: shorten(back, MAX_BACK) for word, back in backs.items()}


def _sift(part: Part, notes: list[Sentence], literal: bool) -> tuple[str, ...]:
    too_long = [entry for entry in part.entries if len(entry) > MAX_LENGTH]
    fitting = [entry for entry in part.entries if len(entry) <= MAX_LENGTH]
    damaged = [] if literal else list(filter(_DAMAGED.search, fitting))
    usable = [entry for entry in fitting if literal or not _DAMAGED.search(entry)]
    words = distinct(usable)
    if not words:
        raise Refusal("invalid", "lists.all_too_long" if too_long else "lists.no_words", limit=MAX_LENGTH)
    if len(words) > MAX_WORDS:
        raise Refusal("too_large", "lists.too_many_words", count=len(words), limit=MAX_WORDS)
    notes += part.notes
    notes += note("marked", [] if literal else list(filter(_MARKED.search, words)))
    notes += note("too_long", too_long, limit=MAX_LENGTH)
    notes += note("damaged", damaged)
    notes += note("duplicates", list((Counter(usable) - Counter(words)).elements()))
    if len(words) < BOARD:
        notes.append(Sentence("lists.too_few_words", count=len(words), needed=BOARD))
    return words
