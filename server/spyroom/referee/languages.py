"""The languages in memory: each is loaded once, by whichever thread needs it first."""

from collections.abc import Sequence
from threading import Lock
from typing import cast

from spyroom.referee.english import English
from spyroom.referee.inflections import Inflections
from spyroom.referee.kinship import Language

_SIMPLEMMA_CODES = {"bs": "hbs", "hr": "hbs", "sr": "hbs", "no": "nb"}

_loaded: dict[str, Language | None] = {}
_locks: dict[str, Lock] = {}


def load(languages: Sequence[str]) -> None:
    """Make `judge` quick for these languages. This takes up to a few seconds, so call it in a thread."""
    for code in languages:
        language(code)


def is_loaded(languages: Sequence[str]) -> bool:
    return all(code in _loaded for code in languages)


def language(code: str) -> Language | None:
    """None for a language without a dictionary."""
    if code not in _loaded:
        with _locks.setdefault(code, Lock()):
            if code not in _loaded:
                _loaded[code] = English() if code == "en" else _inflections(code)
    return _loaded[code]


def english() -> English:
    return cast(English, language("en"))


def _inflections(code: str) -> Inflections | None:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    # The default factory builds a dict of up to millions of words; this one searches the packed bytes.
    try:
        return Inflections(code, StreamDictionaryFactory().get_dictionary(_SIMPLEMMA_CODES.get(code, code)))
    except ValueError:
        return None
