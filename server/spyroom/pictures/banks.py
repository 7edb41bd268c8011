"""The picture banks that come with Spyroom, and what each language calls their pictures."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from spyroom import bundled
from spyroom.cards import Card
from spyroom.sentences import FALLBACK, LANGUAGES
from spyroom.spelling import word_key
from spyroom.words.banks import Bank

CAPTIONED = {"things": True, "riddles": False}
"""By bank. A caption would fix one reading of a riddle, so only screen readers get its description."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PictureBank(Bank):
    """Its `words` are the English captions."""

    cards: Mapping[Card, frozenset[str]]
    """Each with the keys of the words that mean the same, in any language."""


def picture_banks() -> dict[str, Bank]:
    return {bank: _read_bank(bank) for bank in CAPTIONED}


def captions(bank: str, language: str) -> dict[str, str]:
    """By each picture's path. Whatever the language's file leaves out is English."""
    own = _caption_file(language).get(bank, {})
    english = _caption_file(FALLBACK)[bank]
    return {f"/pictures/{bank}/{name}.svg": own.get(name) or text for name, text in english.items()}


def drawing(bank: str, name: str) -> str | None:
    return _drawings(bank).get(name) if bank in CAPTIONED else None


def _read_bank(bank: str) -> PictureBank:
    english = captions(bank, FALLBACK)
    printed = [captions(bank, language) for language in LANGUAGES if CAPTIONED[bank]]
    cards = {
        Card(word, picture=path): frozenset(word_key(each[path]) for each in printed)
        for path, word in english.items()
    }
    return PictureBank(bank, bank, "", tuple(english.values()), cards=cards)


@cache
def _caption_file(language: str) -> dict[str, dict[str, str]]:
    path = bundled.PICTURES / "captions" / f"{language}.json"
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


@cache
def _drawings(bank: str) -> dict[str, str]:
    return dict(json.loads((bundled.PICTURES / f"{bank}.json").read_bytes()))
