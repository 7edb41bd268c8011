"""Finds the word lists in nested data, as JSON, YAML and source code hold it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, starmap
from typing import TypeAlias

from spyroom.refusal import Refusal
from spyroom.words.reader.choices import Choices
from spyroom.words.reader.entries import clean
from spyroom.words.reader.labels import mentions_words, says_details, says_words
from spyroom.words.reader.limits import BOARD, MAX_DEPTH
from spyroom.words.reader.notes import note
from spyroom.words.reader.parts import Part, are_remarks, noting, several, within
from spyroom.words.reader.spreadsheets import read_rows, sort_columns
from spyroom.words.reader.text import read_text

# A mapping is its pairs, so that a key given twice loses nothing. Every scalar is the text it was written as.
Pairs: TypeAlias = tuple[tuple[str, "Tree"], ...]
Tree: TypeAlias = str | list["Tree"] | Pairs

_NAME_KEYS = ("name", "title", "label", "category", "theme", "pack", "language", "lang", "id")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise Refusal("invalid", "lists.too_deep")


def read_tree(tree: Tree, header: bool | None, depth: int = 0) -> list[Part]:
    check_depth(depth)
    if isinstance(tree, str):
        return read_text(tree, Choices(header=header))
    if isinstance(tree, list):
        return _read_sequence(tree, header, depth)
    return _read_mapping(tree, header, depth)


def _read_sequence(items: list[Tree], header: bool | None, depth: int) -> list[Part]:
    texts = [item for item in items if isinstance(item, str) and item]
    lists = [item for item in items if isinstance(item, list)]
    mappings = [item for item in items if isinstance(item, tuple)]
    if len(texts) >= len(lists) + len(mappings):
        # An entry with a colon in it is a mapping to YAML.
        return [Part("", [entry for item in items if (entry := clean(": ".join(_texts(item, depth))))])]
    if len(mappings) >= len(lists) and _are_records(mappings):
        parts = _read_records(mappings)
        texts += _texts(list(lists), depth)
    elif len(mappings) < len(lists) and max(map(len, lists)) < BOARD and {*map(type, chain(*lists))} <= {str}:
        parts = read_rows([[clean(str(cell)) for cell in row] for row in lists], header)
        texts += _texts(list(mappings), depth)
    else:
        packs = [item for item in items if not isinstance(item, str)]
        parts = [part for pack in packs for part in within(_name(pack), read_tree(pack, header, depth + 1))]
    return noting(parts, note("left_out", texts))


def _read_mapping(pairs: Pairs, header: bool | None, depth: int) -> list[Part]:
    values = [value for _, value in pairs]
    mappings = [value for value in values if isinstance(value, tuple)]
    if len(mappings) == len(pairs) > 3 and _are_records(mappings) and max(map(len, mappings)) < BOARD:
        return _read_records([(("", key), *value) for key, value in pairs if isinstance(value, tuple)])
    nested = [(key, value) for key, value in pairs if _holds_list(key, value)]
    glossary = len(pairs) >= BOARD and all(isinstance(value, list) and len(value) < 10 for value in values)
    if glossary or not nested:
        return _keys_or_values(pairs, depth)
    found = [(key, read_tree(value, header, depth + 1)) for key, value in nested]
    wanted = [(key, parts) for key, parts in found if not are_remarks(key, parts)] or found
    keys = {key for key, _ in wanted}
    notes = note("left_out", [key for key, _ in pairs if key not in keys])
    named = (
        within("" if several(it) and (len(wanted) == 1 or says_words(key)) else key, it) for key, it in wanted
    )
    return noting(chain(*named), notes)


def _holds_list(key: str, value: Tree) -> bool:
    if not isinstance(value, str):
        return True
    pieces = len(value.replace(",", " ").split())
    return (pieces > 3 and says_words(key)) or (pieces >= BOARD and not says_details(key))


def _keys_or_values(pairs: Pairs, depth: int) -> list[Part]:
    """For {"otter": 3}, {"1": "otter"} and {"otter": "Otter"}."""
    keys = [clean(key) for key, _ in pairs]
    values = [clean(text) for _, value in pairs for text in _texts(value, depth)]
    return sort_columns([Part("", list(filter(None, cells))) for cells in (keys, values) if any(cells)])


def _are_records(mappings: list[Pairs]) -> bool:
    """Whether each mapping is one word with its details, and not a pack."""
    if any(says_words(key) and not _holds_list(key, value) for key, value in mappings[0]):
        return True
    lists = [pair for pair in chain(*mappings) if _holds_list(*pair)]
    lists = [(key, it) for key, it in lists if not isinstance(it, tuple) or any(starmap(_holds_list, it))]
    if any(len(value) >= BOARD or mentions_words(key) for key, value in lists):
        return False
    return len(mappings) >= BOARD or all(says_details(key) for key, _ in lists)


def _read_records(records: list[Pairs]) -> list[Part]:
    if len(records) > 1 and len({record[0][0] for record in records if len(record) == 1}) == len(records):
        return _keys_or_values(tuple(record[0] for record in records), 0)
    columns = defaultdict(list)
    for key, value in chain(*records):
        for name, cell in value if isinstance(value, tuple) else [("", value)]:
            if isinstance(cell, str) and (entry := clean(cell)):
                columns[f"{key[:80]} {name}".strip()].append(entry)
    return sort_columns(list(starmap(Part, columns.items())))


def _name(pack: Tree) -> str:
    pairs = pack if isinstance(pack, tuple) else ()
    fields = {key.lower(): value for key, value in pairs if isinstance(value, str)}
    return next((clean(fields[key]) for key in _NAME_KEYS if fields.get(key)), "")


def _texts(tree: Tree, depth: int) -> Iterator[str]:
    check_depth(depth)
    if isinstance(tree, str):
        yield tree
    else:
        for child in tree if isinstance(tree, list) else (item for pair in tree for item in pair):
            yield from _texts(child, depth + 1)
