"""The catalogues in languages/, one for each language, and what the server says from them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from spyroom import bundled

FALLBACK = "en"
LANGUAGES = tuple(sorted(path.stem for path in bundled.LANGUAGES.glob("*.json")))

_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")
_PLURAL_FORM = re.compile("_(zero|one|two|few|many|other)$")


@dataclass(frozen=True, slots=True)
class Catalogue:
    name: str
    bank: str
    """What a room starts with when its host speaks this language."""
    pages: Mapping[str, str]
    server: Mapping[str, str]


class Sentence:
    """Something to say, put into words once the reader's language is known. `count` picks a plural form."""

    def __init__(self, key: str, **details: object) -> None:
        self.key = key
        self.details = details

    def say(self, language: str = FALLBACK) -> str:
        def filled(blank: re.Match[str]) -> str:
            value = self.details[blank[1]]
            return value.say(language) if isinstance(value, Sentence) else str(value)

        return _PLACEHOLDER.sub(filled, self._text(language))

    def _text(self, language: str) -> str:
        texts = catalogue(language).server
        count = self.details.get("count")
        if self.key in texts or not isinstance(count, int):
            return texts[self.key]
        return texts.get(f"{self.key}_{_locale(language).plural_form(count)}") or texts[f"{self.key}_other"]

    def __repr__(self) -> str:
        return f"Sentence({self.key!r})"


@cache
def catalogue(language: str) -> Catalogue:
    """Whatever the language's file leaves out is English."""
    own = json.loads((bundled.LANGUAGES / f"{language}.json").read_bytes())
    if language == FALLBACK:
        return Catalogue(**own)
    english = catalogue(FALLBACK)
    return Catalogue(
        name=own.get("name", language),
        bank=own.get("bank", english.bank),
        pages=_completed(own.get("pages", {}), english.pages),
        server=_completed(own.get("server", {}), english.server),
    )


def language_name(code: str, reader: str) -> str:
    """What the reader calls a language, or else its code."""
    return str(_locale(reader).languages.get(code, code))


def decimal_sign(language: str) -> str:
    return get_decimal_symbol(_locale(language))


def without_form(key: str) -> str:
    return _PLURAL_FORM.sub("", key)


def _completed(own: Mapping[str, str], english: Mapping[str, str]) -> dict[str, str]:
    translated = {key: text for key, text in own.items() if text}
    known = set(map(without_form, translated))
    return {key: text for key, text in english.items() if without_form(key) not in known} | translated


@cache
def _locale(language: str) -> Locale:
    try:
        return Locale.parse(language)
    except UnknownLocaleError:
        return Locale.parse(FALLBACK)
