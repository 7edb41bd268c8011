"""The report as a CSV, for programs."""

import csv
import io
import re

from spyroom.games.party.report import Report, by_real_name, in_one_cell
from spyroom.sentences import Sentence, decimal_sign
from spyroom.spelling import fold

_FORMULA_SIGNS = tuple("=+-@")


def as_csv(told: Report, language: str) -> bytes:
    """Two tables. A spreadsheet that writes 0,5 expects semicolons, and any needs the mark of UTF-8."""

    def headings(*names: str) -> list[str]:
        return [Sentence(f"report.{name}").say(language) for name in names]

    rows: list[list[str | int]] = [[*headings("word", "found", "chances", "confused_with")]]
    for word in told["words"]:
        confused = in_one_cell(word["confused_with"])
        rows.append([_text(word["word"]), word["found"], word["chances"], _text(confused)])
    rows += [[], [*headings("name", "code_name", "clues", "found", "chances")]]
    for each in by_real_name(told):
        rows.append(
            [
                _text(each["name"]),
                _text(each["code_name"] or ""),
                each["clues"],
                each["found"],
                each["chances"],
            ]
        )
    sheet = io.StringIO()
    delimiter = ";" if decimal_sign(language) == "," else ","
    csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return sheet.getvalue().encode("utf-8-sig")


def _text(typed: str) -> str:
    """Also after a comma or a semicolon, at which a spreadsheet of another country would cut the cell."""
    pieces = re.split("(?<=[,;])", typed)
    return "".join(
        f"'{piece}" if fold(piece).lstrip('" ').startswith(_FORMULA_SIGNS) else piece for piece in pieces
    )
