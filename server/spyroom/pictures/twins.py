"""Recognises a photo that a room has already, also after another phone has shrunk it in its own way."""

import io
from collections.abc import Mapping

from PIL import Image, ImageChops, ImageStat

_GLANCE = (48, 48)
_SAME_SHADE = 10
_DETAILED = 20


def find_twin(jpeg: bytes, others: Mapping[str, bytes]) -> str | None:
    """The id of the other picture, if one is the same."""
    shape, glance = _glance(jpeg)
    # Two nearly blank pictures look alike at a glance, whatever is written on them.
    is_detailed = max(ImageStat.Stat(glance).stddev) > _DETAILED
    for photo_id, other in others.items():
        if other == jpeg:
            return photo_id
        if is_detailed:
            other_shape, other_glance = _glance(other)
            apart = max(ImageChops.difference(glance, other_glance).tobytes())
            if abs(shape - other_shape) < 0.01 and apart <= _SAME_SHADE:
                return photo_id
    return None


def _glance(jpeg: bytes) -> tuple[float, Image.Image]:
    picture = Image.open(io.BytesIO(jpeg))
    shape = picture.width / picture.height
    picture.draft("RGB", (4 * _GLANCE[0], 4 * _GLANCE[1]))
    return shape, picture.resize(_GLANCE, Image.Resampling.BICUBIC)
