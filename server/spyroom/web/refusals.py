"""A refusal on the wire, in the caller's language."""

from typing import NotRequired

from starlette.requests import HTTPConnection
from starlette.responses import Response
from typing_extensions import TypedDict

from spyroom.encoding import to_json
from spyroom.refusal import Code, Refusal
from spyroom.sentences import FALLBACK, LANGUAGES

STATUS: dict[Code, int] = {
    "bad_token": 401,
    "wrong_pin": 401,
    "forbidden": 403,
    "private": 403,
    "bad_origin": 403,
    "no_room": 404,
    "not_found": 404,
    "bad_method": 405,
    "stale": 409,
    "not_now": 409,
    "must_guess": 409,
    "card_covered": 409,
    "name_taken": 409,
    "room_full": 409,
    "room_unreadable": 409,
    "too_large": 413,
    "invalid": 422,
    "clue_illegal": 422,
    "clue_doubtful": 422,
    "clue_too_high": 422,
    "pin_locked": 429,
    "rate_limited": 429,
    "store_unavailable": 503,
    "restarting": 503,
}


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return to_json(content)


class Problem(TypedDict):
    """`player` is the id of whoever has a name that is taken."""

    code: Code
    message: str
    player: NotRequired[str]


class Refused(TypedDict):
    error: Problem


def problem(refusal: Refusal, language: str) -> Problem:
    told: Problem = {"code": refusal.code, "message": refusal.sentence.say(language)}
    player = refusal.sentence.details.get("player")
    return told | {"player": str(player)} if player else told


def refusal_response(connection: HTTPConnection, refusal: Refusal) -> Response:
    status = STATUS[refusal.code]
    headers = {"retry-after": str(refusal.sentence.details["seconds"])} if status == 429 else {}
    return JsonResponse({"error": problem(refusal, language_of(connection))}, status, headers)


def language_of(connection: HTTPConnection) -> str:
    return first_known(connection.headers.get("accept-language", ""))


def first_known(languages: str) -> str:
    wanted = (part.split(";")[0].split("-")[0].strip().lower() for part in languages.split(","))
    return next((language for language in wanted if language in LANGUAGES), FALLBACK)
