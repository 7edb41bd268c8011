"""The OpenAPI schema, with the bodies that routes parse themselves and the socket's messages."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from spyroom.room.commands import AnyCommand
from spyroom.service.frames import PingFrame, ViewFrame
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
_PUSHED = [ViewFrame, PingFrame, messages.DoneFrame, messages.RefusedFrame]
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
    return schema


def _name(shape: Any) -> str:
    return "Command" if shape is AnyCommand else str(shape.__name__)
