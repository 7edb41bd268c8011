"""Reading what a caller sent: bounded in size, strict in shape, and never quoted back."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from pydantic import ValidationError
from starlette.requests import ClientDisconnect, Request

from spyroom.refusal import Refusal
from spyroom.spelling import tidy
from spyroom.words.reader import MAX_BYTES, MAX_WORDS

MAX_BODY = MAX_BYTES
MAX_STRING = 2500
MAX_BRACKETS = 1000
# Each word may have a back, which is a field that names the word again.
MAX_FIELDS = MAX_WORDS + 1000
MAX_STRINGS = 3 * MAX_FIELDS
BODY_SECONDS = 30

T = TypeVar("T")


async def read_body(request: Request, most: int = MAX_BODY) -> bytes:
    too_large = Refusal("too_large", "shape.too_large", most=most // 2**20)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("invalid", "shape.cut_short") from None
    return bytes(body)


@asynccontextmanager
async def while_wanted(request: Request) -> AsyncIterator[None]:
    """Cancels the block if the caller hangs up. Read the body first."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        patience.reschedule(0)

    watching = asyncio.create_task(watch())
    try:
        async with asyncio.timeout(None) as patience:
            yield
    except TimeoutError:
        raise Refusal("invalid", "shape.cut_short") from None
    finally:
        watching.cancel()


def parse(validate: Callable[[bytes | str], T], body: bytes | str) -> T:
    if len(body) > MAX_STRING:
        _expect_modest(body if isinstance(body, str) else body.decode(errors="replace"))
    return check(validate, body or "{}")


def check(validate: Callable[[Any], T], value: object) -> T:
    try:
        return validate(value)
    except ValidationError as error:
        raise _naming_the_fault(error) from None


def _expect_modest(json: str) -> None:
    # Parsed, a megabyte of brackets takes a hundred, and one endless string of accents takes minutes to tidy.
    without_escapes = json.replace(r"\\", "__").replace(r"\"", "__")
    pieces = without_escapes.split('"', 2 * MAX_STRINGS + 1)
    strings = pieces[1::2]
    between = "".join(pieces[::2])
    longest = len('""') + max(map(len, strings), default=0)
    too_many = between.count(":") > MAX_FIELDS or sum(map(between.count, "[{")) > MAX_BRACKETS
    if too_many or longest > MAX_STRING or len(strings) > MAX_STRINGS:
        raise Refusal("invalid", "shape.many_faults")


def _naming_the_fault(error: ValidationError) -> Refusal:
    fault = error.errors(include_url=False, include_input=False)[0]
    if fault["type"] == "json_invalid":
        return Refusal("invalid", "shape.not_json", problem=fault["ctx"]["error"])
    if fault["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return Refusal("invalid", "shape.no_such_command")
    # Pydantic also lists which member of a union it tried, such as "constrained-int".
    path = (str(part)[:40] for part in fault["loc"] if not str(part).startswith("constrained-"))
    field = tidy(".".join(path)) or "body"
    return Refusal("invalid", "shape.field", field=field, problem=fault["msg"])
