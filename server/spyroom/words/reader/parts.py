"""A part is one pack, sheet or column: what every format is read into, and what a person chooses between."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.spelling import fold
from spyroom.words.reader.entries import clean
from spyroom.words.reader.kinds import Kind
from spyroom.words.reader.labels import says_details
from spyroom.words.reader.limits import BOARD, MAX_PARTS
from spyroom.words.reader.notes import note, shorten

_SCRAP = 4

Cells = Mapping[int, str]
"""A column's entries, by their rows."""


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    entries: list[str]
    notes: tuple[Sentence, ...] = ()
    holds: Kind | None = None
    """Only a column has a kind."""
    aside: bool = False
    """Not taken for the words, though a person may still ask for it."""
    table: str = ""
    """The same for columns whose `cells` share their rows."""
    cells: Cells = field(default_factory=dict)
    pairs: Sequence[tuple[str, str]] = ()
    """Words with their backs, where the file itself says which is which."""
    header_is_known: bool = False

    @property
    def is_column(self) -> bool:
        return self.holds is not None


def noting(parts: Iterable[Part], notes: list[Sentence]) -> list[Part]:
    return [replace(part, notes=(*notes, *part.notes)) for part in parts]


def several(parts: list[Part]) -> bool:
    return sum(not part.aside for part in parts) > 1


def are_remarks(name: str, parts: list[Part]) -> bool:
    """Whether a sheet or a field, such as "Notes", is only about the list."""
    return says_details(name) and all(len(part.entries) < BOARD for part in parts)


def within(name: str, parts: list[Part]) -> list[Part]:
    """The parts of one sheet or pack, named after it."""
    if not (name := clean(name)):
        return parts
    alone = not several(parts)
    names = [name if alone and not part.aside else f"{name} / {part.name or taste(part)}" for part in parts]
    named = zip(parts, names, strict=True)
    return [replace(part, name=full, table=f"{name}/{part.table}") for part, full in named]


def together(parts: list[Part]) -> Part:
    """One more choice: all of these parts at once."""
    names = [part.name or str(number) for number, part in enumerate(parts, 1)]
    name = " + ".join(names if len(names) <= 3 else [names[0], "…", names[-1]])
    return Part(name, [entry for part in parts for entry in part.entries], parts[0].notes)


def offer(found: list[Part]) -> dict[str, Part]:
    """Each part under a name of its own: those worth choosing between, and then the columns set aside."""
    parts = [part for part in found if part.entries and not part.aside]
    most = max((len(part.entries) for part in parts), default=0)
    scrap = _SCRAP if most >= BOARD else most // 10
    scraps = note("left_out", [part.name or taste(part) for part in parts if len(part.entries) <= scrap])
    aside = [part for part in found if part.aside or (part.cells and len(part.entries) <= scrap)]
    parts = noting((part for part in parts if len(part.entries) > scrap), scraps)
    if most < BOARD <= sum(len(part.entries) for part in parts):
        parts.append(together(parts))
    if len(parts) > MAX_PARTS:
        raise Refusal("too_large", "lists.too_many_parts", limit=MAX_PARTS)
    parts += [replace(part, aside=True) for part in aside[:MAX_PARTS]]
    names = [shorten(clean(part.name or (taste(part) if part.aside else "")), 80) for part in parts]
    uses = Counter(map(fold, names))
    return {
        name if name and uses[fold(name)] == 1 else f"{number}: {name or taste(part)}": part
        for number, (name, part) in enumerate(zip(names, parts, strict=True), 1)
    }


def choose(wanted: str, names: Sequence[str]) -> str:
    """The name that a person means: in any case, perhaps without its sheet, or by its number."""
    columns = [fold(name.rpartition(" / ")[2]) for name in names]
    meanings = {own: name for own, name in zip(columns, names, strict=True) if columns.count(own) == 1}
    meanings |= {str(number): name for number, name in enumerate(names, 1)}
    meanings |= {fold(name): name for name in names}
    if name := meanings.get(fold(clean(wanted))):
        return name
    raise Refusal("invalid", "lists.no_such_part", part=shorten(clean(wanted)), parts="; ".join(names))


def taste(part: Part) -> str:
    return ", ".join(shorten(entry, 16) for entry in part.entries[:2]) + "…"
