"""Where the files that come with Spyroom are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

WORDBANKS = _ROOT / "wordbanks"
PICTURES = _ROOT / "pictures"
LANGUAGES = _ROOT / "languages"
STATIC = _ROOT / "clients" / "static"
