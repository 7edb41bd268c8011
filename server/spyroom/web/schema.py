"""The OpenAPI schema, with the bodies that routes parse themselves and the socket's messages."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from spyroom.games.shapes import ADDED_FIELDS, NAMES, AnyCommand
from spyroom.room.state.listed import LISTED
from spyroom.service.frames import PatchFrame, PingFrame, ViewFrame
from spyroom.web import messages

Json = dict[str, Any]

NEEDS_TOKEN: Json = {"security": [{"token": []}]}
MAY_HAVE_TOKEN: Json = {"security": [{"token": []}, {}]}
FILE_BODY: Json = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}

_SENT: list[Any] = [messages.Hello]
_PUSHED = [ViewFrame, PatchFrame, PingFrame, messages.DoneFrame, messages.RefusedFrame]
_REFERENCE = "#/components/schemas/{model}"


def takes(shape: Any, *, required: bool = True) -> Json:
    _SENT.append(shape)
    reference = {"$ref": _REFERENCE.format(model=_name(shape))}
    return {"requestBody": {"required": required, "content": {"application/json": {"schema": reference}}}}


def describe(app: FastAPI) -> Json:
    schema = get_openapi(title=app.title, version=app.version, description=app.description, routes=app.routes)
    components = schema["components"]
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    groups: list[tuple[list[Any], JsonSchemaMode]] = [(_PUSHED, "serialization"), (_SENT, "validation")]
    for shapes, mode in groups:
        for shape in shapes:
            described = TypeAdapter(shape).json_schema(mode=mode, ref_template=_REFERENCE)
            components["schemas"] |= described.pop("$defs", {}) | {_name(shape): described}
    _add_games(components["schemas"])
    return schema


def _add_games(schemas: Json) -> None:
    for view, shapes in ADDED_FIELDS.items():
        whole = schemas[view.__name__]
        for shape in shapes:
            described = TypeAdapter(shape).json_schema(mode="serialization", ref_template=_REFERENCE)
            schemas |= described.get("$defs", {})
            whole["properties"] |= described["properties"]
            whole["required"] = [*dict.fromkeys([*whole["required"], *described.get("required", ())])]
            if more := described.get("description"):
                whole["description"] = f"{whole['description']} {more}"
    _fill_in_names(schemas)


def _fill_in_names(part: object) -> None:
    if isinstance(part, dict) and LISTED in part:
        part["enum"] = NAMES[part.pop(LISTED)]
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _fill_in_names(inner)


def _name(shape: Any) -> str:
    return "Command" if shape is AnyCommand else str(shape.__name__)
