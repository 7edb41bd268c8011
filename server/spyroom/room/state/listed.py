"""Names that only the list of games knows. The schema has them filled in."""

from typing import Annotated

from pydantic import WithJsonSchema

LISTED = "x-listed"


def _listed(kind: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", LISTED: kind})


ModeName = Annotated[str, _listed("modes")]
PresetName = Annotated[str, _listed("presets")]
OptionName = Annotated[str, _listed("options")]
Phase = Annotated[str, _listed("phases")]
