"""Measures an xlsx, ods or docx file before a library opens it.

Calamine allocates the whole rectangle around a sheet's cells and a copy of a shared text for each use, so a
file of a few kilobytes could take all of the computer's memory. Openpyxl streams, but refuses files that
Excel opens, such as Strict Open XML.
"""

import re
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from spyroom.refusal import Refusal

MAX_UNPACKED_MB = 16
MAX_CELLS = 1_000_000
MAX_PARAGRAPHS = 30_000
_MAX_COPIED_TEXT = 200_000_000
_READ = (".xml", ".rels", "mimetype")
_DOCUMENT = "word/document.xml"
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")


def vetted(data: bytes) -> tuple[bytes, bool]:
    """The file, and whether it is a document. It is packed anew, since a zip may declare false sizes."""
    packed = BytesIO()
    survey = _Survey()
    with ZipFile(BytesIO(data)) as source, ZipFile(packed, "w") as target:
        _check_kind(source.namelist())
        members = {item.filename: item for item in source.infolist() if item.filename.endswith(_READ)}
        if sum(member.file_size for member in members.values()) > MAX_UNPACKED_MB * 2**20:
            raise _unpacks_too_large()
        for name, member in members.items():
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile(name)
            with source.open(member) as file:
                content = file.read(member.file_size)
            if name != "mimetype" and content:
                survey.measure(content)
            elif content and b"spreadsheet" not in content:
                raise Refusal("invalid", "lists.document")
            target.writestr(name, content)
    if survey.longest_text * survey.shared_uses > _MAX_COPIED_TEXT:
        raise _unpacks_too_large()
    return packed.getvalue(), _DOCUMENT in members


def _check_kind(names: list[str]) -> None:
    if "ppt/presentation.xml" in names:
        raise Refusal("invalid", "lists.document")
    if {"xl/workbook.bin", "Index/Document.iwa"}.intersection(names):
        raise Refusal("invalid", "lists.other_office")
    if not any(name.startswith(("xl/", "content.xml", _DOCUMENT)) for name in names):
        raise Refusal("invalid", "lists.archive")


def _unpacks_too_large() -> Refusal:
    return Refusal("too_large", "lists.xlsx_too_big", limit=MAX_UNPACKED_MB)


class _Survey:
    """Follows the position of each cell as calamine does, also where rows and cells have no address."""

    def __init__(self) -> None:
        self.longest_text = self.shared_uses = self.paragraphs = 0

    def measure(self, content: bytes) -> None:
        self.row = self.cell_row = 1
        self.column = self.height = self.width = self.text_start = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.ParseFile(BytesIO(content))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.paragraphs += tag == "w:p"
        if self.paragraphs > MAX_PARAGRAPHS:
            raise Refusal("too_large", "lists.too_many_paragraphs", limit=MAX_PARAGRAPHS)
        match tag.rpartition(":")[2]:
            case "row":
                self.row = int(attributes.get("r", self.row))
            case "c":
                address = attributes.get("r")
                self.cell_row, self.column = _position(address) if address else (self.row, self.column + 1)
                self.shared_uses += attributes.get("t") == "s"
            case "v" | "is":
                self.height = max(self.height, self.cell_row)
                self.width = max(self.width, self.column)
                if self.height * self.width > MAX_CELLS:
                    raise Refusal("too_large", "lists.xlsx_too_spread")
            case "si":
                self.text_start = self.text_start or self.parser.CurrentByteIndex
            case "sst" if int(attributes.get("uniqueCount", 0)) > MAX_CELLS:
                raise _unpacks_too_large()

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self.row += 1
                self.column = 0
            case "si" if self.text_start:
                self.longest_text = max(self.longest_text, self.parser.CurrentByteIndex - self.text_start)
                self.text_start = 0

    def _doctype(self, *_: object) -> None:
        raise ValueError("A workbook declares no entities")


def _position(address: str) -> tuple[int, int]:
    match = _ADDRESS.fullmatch(address.upper())
    if not match:
        raise ValueError(address)
    return int(match[2]), sum((ord(letter) - 64) * 26**place for place, letter in enumerate(match[1][::-1]))
