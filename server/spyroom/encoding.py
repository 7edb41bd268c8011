"""Writes views and snapshots as JSON. Pydantic reads and describes them, but is slower at writing."""

import msgspec

to_json = msgspec.json.Encoder().encode
