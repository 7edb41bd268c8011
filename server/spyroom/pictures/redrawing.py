"""An upload, written again as a small upright JPEG. Only its pixels survive."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from spyroom.refusal import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_MEGAPIXELS = 50
MAX_SIDE = 30_000
MAX_SCANS = 100
"""A progressive JPEG has a dozen, and each is a pass over the whole picture however few its bytes."""

KEPT_SIDE = 1024
"""An old TV holds a board of them in its memory at once."""
KEPT_BYTES = 300_000

_QUALITIES = (82, 60, 35, 10, 1)
_START_OF_SCAN = b"\xff\xda"

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def redraw(upload: bytes) -> bytes:
    try:
        picture = _decode(upload)
    except Refusal:
        raise
    except UnidentifiedImageError:
        raise Refusal("invalid", "photos.no_picture") from None
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception:  # Pillow's decoders raise errors of many kinds on damaged files.
        raise Refusal("invalid", "photos.damaged") from None
    for quality in _QUALITIES:
        written = io.BytesIO()
        picture.save(written, "JPEG", quality=quality)
        if written.tell() <= KEPT_BYTES:
            break
    return written.getvalue()


def _decode(upload: bytes) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(upload), formats=FORMATS)
    if picture.width * picture.height > MAX_MEGAPIXELS * 10**6 or max(picture.size) > MAX_SIDE:
        raise _too_large()
    if picture.info.get("progressive") and upload.count(_START_OF_SCAN) > MAX_SCANS:
        raise Refusal("invalid", "photos.damaged")
    # Coarsely first: converting or smoothing the whole picture would take its memory twice.
    picture.thumbnail((3 * KEPT_SIDE, 3 * KEPT_SIDE), Image.Resampling.NEAREST, reducing_gap=1)
    if picture.mode.startswith("I"):
        # Converting 16 bits would clip them to white.
        picture = picture.point(lambda grey: grey / 256).convert("L")
    elif picture.mode in ("1", "P") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    picture.thumbnail((KEPT_SIDE, KEPT_SIDE))
    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    # A new image has none of the old one's metadata, some of which Pillow would write again.
    clean = Image.new("RGB", upright.size, "white")
    clean.paste(upright, mask=upright)
    return clean


def _too_large() -> Refusal:
    return Refusal("too_large", "photos.too_large", most=MAX_MEGAPIXELS, side=MAX_SIDE)
