"""An upload, written again as a small upright JPEG. Only its pixels survive."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from spyroom.refusal import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_MEGAPIXELS = 13
MAX_PLAIN_JPEG_MEGAPIXELS = 50
"""It shrinks while it is read. Any other picture is unpacked whole, at up to 16 bytes a pixel."""
MAX_SIDE = 30_000
MAX_SCANS = 24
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
    is_jpeg = isinstance(picture, JpegImageFile)
    is_plain = is_jpeg and not _comes_in_scans(picture, upload)
    most = MAX_PLAIN_JPEG_MEGAPIXELS if is_plain else MAX_MEGAPIXELS
    if picture.width * picture.height > most * 10**6 or max(picture.size) > MAX_SIDE:
        raise _too_large()
    if is_jpeg and not is_plain and upload.count(_START_OF_SCAN) > MAX_SCANS:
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


def _comes_in_scans(jpeg: Image.Image, upload: bytes) -> bool:
    """A JPEG that is not progressive still may, if a scan holds only some of its colours."""
    heads = (_START_OF_SCAN + bytes([0, 6 + 2 * some, some]) for some in range(1, len(jpeg.getbands())))
    return bool(jpeg.info.get("progressive")) or any(head in upload for head in heads)


def _too_large() -> Refusal:
    return Refusal("too_large", "photos.too_large", most=MAX_MEGAPIXELS, side=MAX_SIDE)
