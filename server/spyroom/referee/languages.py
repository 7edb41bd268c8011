"""The languages in memory. Each is loaded by whichever thread needs it first, and the least used give way."""

from collections import OrderedDict
from collections.abc import Collection, Sequence
from threading import Lock
from typing import cast

from spyroom.referee.english import English
from spyroom.referee.inflections import Inflections
from spyroom.referee.kinship import Language

_SIMPLEMMA_CODES = {"bs": "hbs", "hr": "hbs", "sr": "hbs", "no": "nb"}

MAX_FORMS = 10_000_000
"""In the dictionaries together, at about 14 bytes each. English has no dictionary, and always stays."""

Known = dict[str, Language | None]
"""None for a language without a dictionary."""

_loaded: OrderedDict[str, Language | None] = OrderedDict()
_changing = Lock()
_loading: dict[str, Lock] = {}


def load(languages: Sequence[str]) -> None:
    """Make `judge` quick for these languages. This takes up to a few seconds, so call it in a thread."""
    fetch(languages)


def is_loaded(languages: Sequence[str]) -> bool:
    return all(code in _loaded for code in languages)


def in_memory(languages: Sequence[str]) -> Known | None:
    """Never waits: None unless all of them are loaded."""
    with _changing:
        if not is_loaded(languages):
            return None
        for code in languages:
            _loaded.move_to_end(code)
        return {code: _loaded[code] for code in languages}


def fetch(languages: Sequence[str]) -> Known:
    return {code: language(code, beside=languages) for code in languages}


def language(code: str, beside: Collection[str] = ()) -> Language | None:
    """Those `beside` it do not give way, or a table's languages could push each other out for ever."""
    with _loading.setdefault(code, Lock()):
        if known := in_memory([code]):
            return known[code]
        found = English() if code == "en" else _inflections(code)
        with _changing:
            _loaded[code] = found
            _make_space(sparing={code, *beside})
        return found


def english() -> English:
    return cast(English, language("en"))


def _make_space(sparing: set[str]) -> None:
    forms = {code: known.forms for code, known in _loaded.items() if isinstance(known, Inflections)}
    for code in [code for code in forms if code not in sparing]:
        if sum(forms.values()) > MAX_FORMS:
            del forms[code], _loaded[code]


def _inflections(code: str) -> Inflections | None:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    # The default factory builds a dict of up to millions of words; this one searches the packed bytes.
    factory = StreamDictionaryFactory(cache_max_size=0)
    try:
        return Inflections(code, factory.get_dictionary(_SIMPLEMMA_CODES.get(code, code)))
    except ValueError:
        return None
