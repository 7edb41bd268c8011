"""The kinds of value that people type, each with its limit."""

import re
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema

from spyroom.layout import MOST_CARDS
from spyroom.refusal import Refusal
from spyroom.sentences import LANGUAGES
from spyroom.spelling import is_visible, tidy

MAX_NAME = 32
MAX_CLUE = 40
MAX_NOTE = 200
MAX_CAPTION = 40
MAX_LIST_NAME = 60

_PIN = "^[0-9]{4,8}$"


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


def _text(what: str, longest: int, *, shortest: int = 1) -> Any:
    def check(typed: str) -> str:
        # The first test spares the work of tidying a megabyte.
        if len(typed) > 10 * longest or not shortest <= len(text := tidy(typed)) <= longest:
            raise Refusal("invalid", f"shape.{what}", longest=longest)
        if shortest and not is_visible(text):
            raise Refusal("invalid", f"shape.{what}", longest=longest)
        return text

    return AfterValidator(check)


def _pin(typed: str) -> str:
    """In any script's digits, since a phone's number pad types its owner's."""
    if not re.fullmatch(r"\d{4,8}", typed):
        raise Refusal("invalid", "shape.pin")
    return "".join(str(unicodedata.decimal(digit)) for digit in typed)


def _described(**limits: int | str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", **limits})


Name = Annotated[str, _text("name", MAX_NAME), _described(minLength=1, maxLength=MAX_NAME)]
ListName = Annotated[str, _text("name", MAX_LIST_NAME), _described(minLength=1, maxLength=MAX_LIST_NAME)]
ClueWord = Annotated[str, _text("clue", MAX_CLUE), _described(minLength=1, maxLength=MAX_CLUE)]
TableNote = Annotated[str, _text("note", MAX_NOTE, shortest=0), _described(maxLength=MAX_NOTE)]
Caption = Annotated[str, _text("caption", MAX_CAPTION, shortest=0), _described(maxLength=MAX_CAPTION)]
Pin = Annotated[str, AfterValidator(_pin), _described(pattern=_PIN)]
OwnToken = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{32,100}$")]
Invite = Annotated[str, Field(max_length=100)]
MissionId = Annotated[str, Field(max_length=40)]
Place = Annotated[int, Field(ge=0, lt=MOST_CARDS)]

Language = Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]
