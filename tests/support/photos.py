"""Photos as cameras and people make them."""

import io
from itertools import count

from PIL import Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def photo(number=0, size=(400, 300), **options):
    """A sky, a sun and a field, in colours of their own for each number."""
    picture = Image.new("RGB", size, f"hsl({number * 47 % 360}, 70%, 55%)")
    pen, (width, height) = ImageDraw.Draw(picture), size
    pen.rectangle((0, height * 0.7, width, height), f"hsl({number * 83 % 360}, 60%, 25%)")
    pen.circle((width * 0.7, height * 0.3), min(size) / 6, "white")
    return saved(picture, **options)


NUMBERS = count()


def add_photo(party, who, data=None, **params):
    """Without data, a picture that the room does not have yet."""
    content = photo(next(NUMBERS), (400, 280)) if data is None else data
    return party.http.post(f"{party.path}/photos", content=content, params=params, headers=party.headers(who))
