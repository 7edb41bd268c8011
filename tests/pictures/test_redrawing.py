"""What the server makes of an upload."""

import re
import struct
import subprocess
import sys
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms, ImageDraw

from spyroom.pictures.redrawing import FORMATS, KEPT_BYTES, KEPT_SIDE, redraw
from spyroom.refusal import Refusal
from tests.support.evening import refusal
from tests.support.photos import opened, photo, saved


def heic(chroma="420"):
    return {"kind": "HEIF", "enc_params": {"preset": "ultrafast", "chroma": chroma}}


def png_claiming(width, height):
    png = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def with_many_scans():
    jpeg = photo(progressive=True)
    return jpeg[:-2] + jpeg[jpeg.rindex(b"\xff\xda") : -2] * 200 + jpeg[-2:]


def in_scans_by_colour(size, scans):
    """Not progressive, and yet unpacked whole: a header for three colours, and scans of only the first."""
    grey = saved(Image.new("L", size))
    frame, scan = grey.index(b"\xff\xc0"), grey.index(b"\xff\xda")
    three = b"\xff\xc0\x00\x11" + grey[frame + 4 : frame + 9] + b"\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00"
    return grey[:frame] + three + grey[frame + 13 : scan] + grey[scan : scan + 10] * scans + b"\xff\xd9"


def webp_claiming(width, height):
    webp = saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    return webp[:21] + struct.pack("<I", width - 1 | height - 1 << 14) + webp[25:]


def test_a_cameras_photo_comes_out_small_upright_and_without_its_metadata():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "SECRET"})
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "SECRET"
    upload = photo(size=(2400, 1200), exif=exif, comment="SECRET", xmp=b"SECRET", icc_profile=b"SECRET")
    kept = redraw(upload + b"SECRET")
    picture = opened(kept)
    assert (picture.format, picture.size) == ("JPEG", (KEPT_SIDE // 2, KEPT_SIDE))
    assert min(picture.getpixel((int(picture.width * 0.7), int(picture.height * 0.7)))) > 240
    assert b"SECRET" not in kept
    assert not picture.getexif()


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "grey"),
    [
        ("PNG", "RGBA", (0, 0, 0, 0), 255),
        ("PNG", "LA", (60, 255), 60),
        ("PNG", "I;16", 128 * 256, 128),
        ("PNG", "1", 0, 0),
        ("GIF", "L", 90, 90),
        ("WEBP", "RGB", (40, 40, 40), 40),
        ("JPEG", "CMYK", (0, 0, 0, 255), 0),
    ],
)
def test_each_kind_of_picture_keeps_its_look(kind, mode, colour, grey):
    kept = opened(redraw(saved(Image.new(mode, (1100, 20), colour), kind)))
    assert kept.getpixel((5, 5)) == pytest.approx((grey,) * 3, abs=4)


@pytest.mark.parametrize(
    ("mode", "side", "options"),
    [
        ("CMYK", 7070, {}),
        ("CMYK", 3605, {"progressive": True}),
        ("RGBA", 3605, {"kind": "WEBP", "lossless": True, "method": 0}),
        ("RGBA", 3605, {"kind": "PNG"}),
        ("RGB", 5000, heic()),
        ("RGBA", 3604, heic("444")),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_the_heaviest_pictures_that_are_taken_fit_in_300_megabytes(mode, side, options):
    program = (
        "import sys; from spyroom.pictures.redrawing import redraw;"
        "redraw(sys.stdin.buffer.read()); print(open('/proc/self/status').read())"
    )
    upload = saved(Image.new(mode, (side, side)), **options)
    status = subprocess.check_output([sys.executable, "-c", program], input=upload)
    assert int(re.search(rb"VmHWM:\s*(\d+) kB", status)[1]) < 250_000


def test_a_phones_heic_comes_out_upright_and_without_its_metadata():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "SECRET"})
    kept = redraw(saved(opened(photo()), **heic(), exif=exif.tobytes()))
    assert (opened(kept).format, opened(kept).size) == ("JPEG", (300, 400))
    assert min(opened(kept).getpixel((210, 280))) > 240
    assert b"SECRET" not in kept


@pytest.mark.parametrize("colour", ["white", "yellow", "black"])
def test_a_shape_on_nothing_stands_out(colour):
    picture = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(picture).circle((50, 50), 30, colour)
    kept = opened(redraw(saved(picture, "PNG"))).convert("L")
    assert abs(kept.getpixel((50, 50)) - kept.getpixel((2, 2))) > 100


def test_colours_are_those_that_the_profile_means():
    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = screen.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    kept = opened(redraw(saved(Image.new("RGB", (20, 20), "blue"), icc_profile=swapped)))
    assert kept.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=8)


def test_even_noise_is_kept_within_the_limit():
    noise = Image.frombytes("1", (KEPT_SIDE, KEPT_SIDE), Random(0).randbytes(KEPT_SIDE**2 // 8))
    assert len(redraw(saved(noise, "PNG"))) <= KEPT_BYTES


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (b"", "no_picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "no_picture"),
        (saved(Image.new("L", (9, 9)), "EPS"), "no_picture"),
        (photo()[:1500], "damaged"),
        (with_many_scans(), "damaged"),
        (in_scans_by_colour((64, 64), 2000), "damaged"),
        (in_scans_by_colour((3700, 3700), 3), "too_large"),
        (saved(Image.new("L", (3700, 3700)), progressive=True), "too_large"),
        (saved(Image.new("L", (7100, 7100))), "too_large"),
        (saved(Image.new("RGB", (3700, 3700)), **heic("444")), "too_large"),
        (webp_claiming(7000, 7000), "too_large"),
        (png_claiming(3700, 3700), "too_large"),
        (png_claiming(60_000, 60_000), "too_large"),
        (png_claiming(1, 40_000_000), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(upload, cause):
    assert refusal(redraw, upload).sentence.key == f"photos.{cause}"


def test_whatever_is_too_large_is_told_the_same_limit():
    uploads = (
        saved(Image.new("RGB", (5100, 5100)), **heic()),
        saved(Image.new("L", (7100, 7100))),
        png_claiming(60_000, 60_000),
    )
    assert {refusal(redraw, upload).sentence.details["most"] for upload in uploads} == {13}


@pytest.mark.parametrize("kind", FORMATS)
def test_a_garbled_file_is_redrawn_or_refused(kind):
    whole, chance, outcomes = saved(opened(photo(size=(24, 16))), kind), Random(kind), set()
    for _ in range(60):
        garbled = bytearray(whole)
        garbled[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        try:
            outcomes.add(opened(redraw(bytes(garbled))).format)
        except Refusal as refused:
            outcomes.add(refused.code)
    assert {"JPEG", "invalid"} <= outcomes <= {"JPEG", "invalid", "too_large"}
