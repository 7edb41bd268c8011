"""Writes the server's OpenAPI schema to shared/generated/openapi.json."""

import json
from pathlib import Path

from spyroom.web.app import create_routes

schema = json.dumps(create_routes().openapi(), indent=1, ensure_ascii=False, sort_keys=True)
target = Path(__file__).parents[1] / "shared" / "generated" / "openapi.json"
target.write_text(schema + "\n", encoding="utf-8", newline="\n")
