"""The server's own description of what it sends."""

from functools import cache

import jsonschema_rs

from spyroom.web.app import create_routes


@cache
def shapes():
    return create_routes().openapi()["components"]["schemas"]


@cache
def shape_of(name):
    """A validator that also refuses any field which the schema does not name."""
    closed = {
        each: shape | {"additionalProperties": False} if "properties" in shape else shape
        for each, shape in shapes().items()
    }
    return jsonschema_rs.validator_for(
        {"$ref": f"#/components/schemas/{name}", "components": {"schemas": closed}}
    )
