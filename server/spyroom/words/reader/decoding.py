"""Turns bytes into text, or says what else they are."""

import codecs
import re
from contextlib import suppress

from spyroom.refusal import Refusal
from spyroom.sentences import Sentence
from spyroom.words.reader.code_pages import guess_code_page
from spyroom.words.reader.entries import clean
from spyroom.words.reader.notes import shorten

_SIGNATURES = {
    "lists.picture": re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|\0...ftyp(?:hei|mif|avi)"
        rb"|(?:<\?xml[^>]*>\s*)?<svg",
        re.DOTALL,
    ),
    "lists.document": re.compile(rb"%PDF-|\{\\rtf"),
    "lists.other_office": re.compile(rb"\xd0\xcf\x11\xe0"),
    "lists.archive": re.compile(rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a"),
}
# UTF-32 comes first, since its mark starts with that of UTF-16.
_MARKS = {"utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-16": (codecs.BOM_LE, codecs.BOM_BE)}
# Python's other codecs, such as punycode, are not what files are saved in, and some are very slow.
_ENCODINGS = re.compile("utf-(8|16|32)|ascii|cp|iso8859|mac-|koi8|shift_jis|euc_|gb|big5")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f](?!\[)")
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00\x1a\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_OTHER_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")


def decode(data: bytes, notes: list[Sentence], encoding: str | None = None, *, literal: bool = False) -> str:
    """The text, with plain spaces and line ends."""
    for key, signature in _SIGNATURES.items():
        if signature.match(data) and not literal:
            raise Refusal("invalid", key)
    text = (_decode_as(encoding, data) if encoding else _guess(data, notes)).rstrip("\0")
    if len(_CONTROL.findall(text)) > 2 + len(text) // 30:
        raise Refusal("invalid", "lists.not_text")
    # UTF-8 that some program opened as Windows-1252 and saved again: CafÃ©.
    with suppress(UnicodeError):
        if not (encoding or literal) and (mended := text.encode("windows-1252").decode()) != text:
            notes.append(Sentence("lists.mended"))
            text = mended
    return "\n".join(_OTHER_SPACE.sub(" ", _UNSEEN.sub("", text)).splitlines())


def _decode_as(encoding: str, data: bytes) -> str:
    with suppress(LookupError, ValueError):
        if _ENCODINGS.match(codecs.lookup(encoding).name):
            return data.decode(encoding, "replace")
    raise Refusal("invalid", "lists.no_such_encoding", encoding=shorten(clean(encoding)))


def _guess(data: bytes, notes: list[Sentence]) -> str:
    for encoding, marks in _MARKS.items():
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    guess = _unmarked_utf_16(data)
    if not guess:
        text = data.decode(errors="replace")
        broken = text.count("\ufffd") - data.count("\ufffd".encode())
        sound = len(text) - len(text.encode("ascii", "ignore")) - broken
        # A few stray bytes spoil their own words, which are dropped later, and not the whole list.
        if sound >= broken * 3:
            return text
        guess = guess_code_page(data)
    if not guess:
        raise Refusal("invalid", "lists.not_text")
    notes.append(Sentence("lists.code_page", encoding=guess))
    return data.decode(guess, "replace")


def _unmarked_utf_16(data: bytes) -> str | None:
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 40 <= len(data) or min(even, odd) * 4 > max(even, odd) or even + odd < 3:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
