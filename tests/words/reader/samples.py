"""Words to build lists from, and short ways to read them."""

from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from spyroom.words.reader import Choices, read_list

FILES = Path(__file__).with_name("files")
"""The words below, as LibreOffice saves them."""


def words(text):
    return tuple(text.split())


SINGLE = words("""
    otter lantern pebble harbour violin meadow compass biscuit glacier trumpet walnut saddle ribbon puddle
    tunnel magnet pillow candle ladder feather barrel jungle kettle cactus orchard thimble badger chimney
    pretzel wizard
""")
WORDS = (*SINGLE[:7], "hot air balloon", "007", "null", "yes", "café", "rock 'n' roll", *SINGLE[7:24])
GERMAN = words("""
    Fischotter Laterne Kiesel Hafen Geige Wiese Kompass Keks Gletscher Trompete Walnuss Sattel Schleife
    Pfütze Stollen Haftstein Kissen Kerze Leiter Feder Fass Urwald Kessel Kaktus Obstgarten Fingerhut Dachs
    Schornstein Brezel Zauberer
""")
KINDS = ("animal", "thing", "place") * 10


def read(text, part=None, **choices):
    return read_list(text.encode() if isinstance(text, str) else text, Choices(part=part, **choices))


def notes(result):
    return {note.key.removeprefix("lists."): note.details for note in result.notes}


def each(template, words=WORDS, between="\n"):
    """A line for each word, from a template with {word}, {n}, {kind} and {german}."""
    rows = enumerate(zip(words, KINDS, GERMAN, strict=False), 1)
    return between.join(template.format(word=word, n=n, kind=kind, german=de) for n, (word, kind, de) in rows)


def rows_of(width, words=WORDS):
    return [words[start : start + width] for start in range(0, len(words), width)]


def grid(between, width=5, words=WORDS, end="\n"):
    return end.join(between.join(row) for row in rows_of(width, words))


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "TeamSecret" else "visible"
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()
