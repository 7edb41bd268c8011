"""The word banks that come with Spyroom, and those that a host adds."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from spyroom.refusal import Refusal
from spyroom.spelling import tidy
from spyroom.words.deck import Pile, keys_of
from spyroom.words.reader import MAX_BYTES, read_list
from spyroom.words.reader.decoding import decode

log = logging.getLogger(__name__)

_HEADER = re.compile(r"^# *(name|language|about): *(\S.*?)\s*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Bank:
    id: str
    name: str
    language: str
    words: tuple[str, ...]
    about: str = ""
    pile: Pile = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "pile", dict(zip(keys_of(self.words), self.words, strict=True)))

    @property
    def sample(self) -> tuple[str, ...]:
        """A few words, and always the same ones."""
        return tuple(Random(self.id).sample(self.words, min(3, len(self.words))))


Banks = Mapping[str, Bank]


def bundled_banks(folder: Path) -> dict[str, Bank]:
    """Our own files are one tidy word a line, and skip the reader so that the server starts fast."""
    banks = {}
    for path in sorted(folder.glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        header = dict(_HEADER.findall(text))
        words = tuple(line for line in text.splitlines() if line and not line.startswith("#"))
        banks[path.stem] = Bank(path.stem, header["name"], header["language"], words, header["about"])
    return banks


def hosts_banks(folder: Path, languages_of: Callable[[Sequence[str]], Sequence[str]]) -> dict[str, Bank]:
    """Every file in the folder that can be read as one list. The others are reported and skipped."""
    banks: dict[str, Bank] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.is_dir():
            continue
        try:
            if tidy(path.stem) in banks:
                raise Refusal("invalid", "lobby.bank_twice")
            bank = _read_bank(path, languages_of)
        except Refusal as refusal:
            log.warning("Skipped the word bank %r: %s", path.name, refusal.sentence.say())
        except OSError as error:
            log.warning("Skipped the word bank %r: %s", path.name, error.strerror)
        else:
            banks[bank.id] = bank
    return banks


def read_bytes(path: Path) -> bytes:
    """No more of a file than the reader needs to say that it is too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _read_bank(path: Path, languages_of: Callable[[Sequence[str]], Sequence[str]]) -> Bank:
    data = read_bytes(path)
    found = read_list(data)
    if not found.words:
        raise Refusal("invalid", "lobby.bank_parts", parts=", ".join(found.parts))
    for note in found.notes:
        log.info("Word bank %r: %s", path.name, note.say())
    header: dict[str, str] = {}
    with suppress(Refusal):  # a workbook is no text, and has no header
        header = dict(_HEADER.findall(decode(data, [])[:500]))
    language = header.get("language") or next(iter(languages_of(found.words)), "")
    stem = tidy(path.stem)
    name = tidy(header.get("name", stem))
    about = tidy(header.get("about", ""))
    return Bank(stem, name, tidy(language).lower(), found.words, about)
