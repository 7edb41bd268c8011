"""A kept photo at the size of a card, so that a class can load a board of them."""

import io
from typing import Literal

from PIL import Image

Size = Literal["phone", "tv"]

SIDES: dict[Size, int] = {"phone": 256, "tv": 640}
QUALITY = 60


def small_copy(jpeg: bytes, size: Size) -> bytes:
    """As WebP."""
    picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
    picture.thumbnail((SIDES[size], SIDES[size]), Image.Resampling.LANCZOS, reducing_gap=1)
    written = io.BytesIO()
    picture.save(written, "WEBP", quality=QUALITY)
    return written.getvalue()
