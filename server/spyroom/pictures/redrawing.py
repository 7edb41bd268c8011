"""An upload, written again as a small upright JPEG. Only its pixels survive."""

import io
import warnings
from contextlib import suppress
from functools import cache

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from spyroom.refusal import Refusal

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_MEGAPIXELS = 13
MAX_PLAIN_JPEG_MEGAPIXELS = 50
"""It shrinks while it is read. Any other picture is unpacked whole, at up to 16 bytes a pixel."""
MAX_PHONES_HEIC_MEGAPIXELS = 25
MAX_SIDE = 30_000
MAX_SCANS = 24
"""A progressive JPEG has a dozen, and each is a pass over the whole picture however few its bytes."""

KEPT_SIDE = 1024
"""An old TV holds a board of them in its memory at once."""
KEPT_BYTES = 300_000

_QUALITIES = (82, 60, 35, 10, 1)
_START_OF_SCAN = b"\xff\xda"
_PHONES_HEIC = ("RGB", 8, 420)
_HEIC_BRANDS = (b"ftyphe", b"ftypmif1")
_PALE = 200
_SLATE = "#66717f"

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def redraw(upload: bytes) -> bytes:
    try:
        picture = _decode(upload)
    except Refusal:
        raise
    except UnidentifiedImageError:
        is_heic = upload[4:12].startswith(_HEIC_BRANDS) and "HEIF" not in _formats()
        raise Refusal("invalid", "photos.no_heic" if is_heic else "photos.no_picture") from None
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


@cache
def _formats() -> tuple[str, ...]:
    """Windows may block the HEIC library's unsigned files, which must cost no other picture."""
    try:
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    except (ImportError, OSError):
        return FORMATS
    return (*FORMATS, "HEIF")


def _decode(upload: bytes) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(upload), formats=_formats())
    is_jpeg = isinstance(picture, JpegImageFile)
    is_plain = is_jpeg and not _comes_in_scans(picture, upload)
    depth = picture.mode, picture.info.get("bit_depth"), picture.info.get("chroma")
    most = MAX_PHONES_HEIC_MEGAPIXELS if depth == _PHONES_HEIC else MAX_MEGAPIXELS
    most = MAX_PLAIN_JPEG_MEGAPIXELS if is_plain else most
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
    upright = _in_screen_colours(ImageOps.exif_transpose(picture)).convert("RGBA")
    # A new image has none of the old one's metadata, some of which Pillow would write again.
    clean = Image.new("RGB", upright.size, _backdrop(upright))
    clean.paste(upright, mask=upright)
    return clean


def _in_screen_colours(picture: Image.Image) -> Image.Image:
    if profile := picture.info.get("icc_profile"):
        mode = "RGBA" if picture.mode == "RGBA" else "RGB"
        # A browser also shows a picture whose profile is damaged.
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), screen, outputMode=mode) or picture
    return picture


def _backdrop(picture: Image.Image) -> str:
    """What shows through. A pale shape would vanish on white."""
    shape = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    return _SLATE if shape.count[0] and shape.mean[0] > _PALE else "white"


def _comes_in_scans(jpeg: Image.Image, upload: bytes) -> bool:
    """A JPEG that is not progressive still may, if a scan holds only some of its colours."""
    heads = (_START_OF_SCAN + bytes([0, 6 + 2 * some, some]) for some in range(1, len(jpeg.getbands())))
    return bool(jpeg.info.get("progressive")) or any(head in upload for head in heads)


def _too_large() -> Refusal:
    """It names the limit that holds for every kind, since shrinking a picture may change its kind."""
    return Refusal("too_large", "photos.too_large", most=MAX_MEGAPIXELS, side=MAX_SIDE)
