"""Writes views and snapshots as JSON. Pydantic reads and describes them, but is slower at writing."""

import msgspec
from pydantic import BaseModel

to_json = msgspec.json.Encoder(enc_hook=BaseModel.model_dump).encode
