"""Turns bytes into text, or says what else they are."""

import codecs
import re
from contextlib import suppress

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.entries import clean
from spyroom.words.reader.limits import MAX_BYTES
from spyroom.words.reader.notes import shorten

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = (
    *(f"cp{page}" for page in range(1250, 1258)),
    "cp874",
    "cp932",
    "cp949",
    "cp950",
    "gb18030",
    "mac-roman",
)
_OTHER_TYPES = {
    "lists.picture": re.compile("image/"),
    "lists.document": re.compile("/pdf"),
    "lists.archive": re.compile("zip|xz|7z|rar|tar|zstd"),
}
# Python's other codecs, such as punycode, are not what files are saved in, and some are very slow.
_ENCODINGS = re.compile("utf-(8|16|32)|ascii|cp|iso8859|mac-|koi8|shift_jis|euc_|gb|big5")
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00\x1a\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_OTHER_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")


def decode(data: bytes, notes: list[Sentence], encoding: str | None = None) -> str:
    import chardet

    found = chardet.detect(
        _without_damage(data), max_bytes=MAX_BYTES, include_encodings=_UNICODE + _CODE_PAGES
    )
    for key, mime_type in _OTHER_TYPES.items():
        if mime_type.search(found["mime_type"] or ""):
            raise Refusal("invalid", key)
    if not encoding:
        if not found["encoding"]:
            raise Refusal("invalid", "lists.not_text")
        encoding = found["encoding"].lower()
        if encoding not in _UNICODE and not data.isascii():
            notes.append(Sentence("lists.code_page", encoding=encoding))
    return plain(_decode_as(encoding, data))


def plain(text: str) -> str:
    """With plain spaces and line ends."""
    return "\n".join(_OTHER_SPACE.sub(" ", _UNSEEN.sub("", text)).splitlines())


def _without_damage(data: bytes) -> bytes:
    """No detector takes a file for UTF-8 once a byte of it is damaged."""
    whole = data.decode("utf-8", "ignore").encode()
    accented = len(whole) - len(whole.decode().encode("ascii", "ignore"))
    return whole if accented > 10 * (len(data) - len(whole)) else data


def _decode_as(encoding: str, data: bytes) -> str:
    with suppress(LookupError, ValueError):
        if _ENCODINGS.match(codecs.lookup(encoding).name):
            return data.decode(encoding, "replace")
    raise Refusal("invalid", "lists.no_such_encoding", encoding=shorten(clean(encoding)))
