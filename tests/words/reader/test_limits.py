import json
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from spyroom.refusal import Refusal
from spyroom.words.reader import MAX_BYTES, MAX_LENGTH, MAX_WORDS
from tests.words.reader.samples import SINGLE, WORDS, notes, read


def numbered(count):
    return "\n".join(f"w{n}" for n in range(count))


ALIAS_BOMB = "a0: &a0 [otter, kite]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(20)
)
REFUSED = {
    "nothing": (b"", "invalid", "no_words"),
    "only comments": ("# name: Ours\n\n", "invalid", "no_words"),
    "an empty array": ("[]", "invalid", "no_words"),
    "one endless word": ("a" * 500, "invalid", "all_too_long"),
    "too many bytes": (b"a" * (MAX_BYTES + 1), "too_large", "too_big"),
    "too many words": (numbered(MAX_WORDS + 1), "too_large", "too_many_words"),
    "too many packs": (json.dumps({f"p{n}": SINGLE for n in range(201)}), "too_large", "too_many_parts"),
    "PNG": (b"\x89PNG\r\n\x1a\n", "invalid", "picture"),
    "JPEG": (b"\xff\xd8\xff\xe0", "invalid", "picture"),
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "invalid", "picture"),
    "SVG": ('<?xml version="1.0"?>\n<svg width="1"/>', "invalid", "picture"),
    "PDF": (b"%PDF-1.7\n", "invalid", "document"),
    "RTF": (rb"{\rtf1 otter}", "invalid", "document"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "invalid", "other_office"),
    "gzip": (b"\x1f\x8b\x08", "invalid", "archive"),
    "HTML": ("<ul>\n<li>otter</li></ul>", "invalid", "markup"),
    "other bytes": (bytes(range(256)) * 4, "invalid", "not_text"),
    "JSON cut short": ('{"words": ["otter", "ki', "invalid", "broken_json"),
    "JSON short of a quote": ('["otter, "kite", "fig"]', "invalid", "broken_json"),
    "source cut short": ('const words = ["otter", "kite"', "invalid", "broken_json"),
    "YAML cut short": ("words: [otter, kite", "invalid", "broken_yaml"),
    "deep JSON": ("[" * 5000, "invalid", "too_deep"),
    "deep YAML": ("words:\n" + "- " * 5000 + "otter", "invalid", "too_deep"),
    "an alias bomb": (ALIAS_BOMB, "too_large", "aliases"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_refusal_names_its_cause(fault):
    data, code, key = REFUSED[fault]
    with pytest.raises(Refusal) as refusal:
        read(data)
    assert (refusal.value.code, refusal.value.sentence.key) == (code, f"lists.{key}")
    assert "{" not in refusal.value.sentence.say()


@pytest.mark.parametrize("encoding", [None, "windows-1252"])
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_a_picture_is_refused_whatever_encoding_is_chosen(kind, encoding):
    file = BytesIO()
    Image.new("RGB", (8, 8)).save(file, kind)
    with pytest.raises(Refusal) as refusal:
        read(file.getvalue(), encoding=encoding)
    assert refusal.value.sentence.key == "lists.picture"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("first", ["BMW", "GIFT", "MZ", "ID3", "RIFF", "PK", "OTTO"])
def test_a_list_may_start_as_another_type_of_file_does(first, encoding):
    assert read("\n".join([first, *WORDS]).encode(encoding), header=False).words == (first, *WORDS)


def test_the_most_words_allowed_are_read():
    assert len(read(numbered(MAX_WORDS)).words) == MAX_WORDS


def test_fewer_words_than_a_board_come_with_a_note():
    assert notes(read(numbered(24))) == {"too_few_words": {"count": 24, "needed": 25}}
    assert notes(read(numbered(25))) == {}


def test_an_entry_that_is_too_long_is_dropped_with_a_note():
    longest = "é" * MAX_LENGTH
    result = read("\n".join([*SINGLE, "e\u0301" * MAX_LENGTH, longest + "s"]))
    assert result.words == (*SINGLE, longest)
    assert notes(result)["too_long"]["count"] == 1


def test_importing_the_reader_loads_no_parser():
    program = "import sys, spyroom.words.reader; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"yaml", "python_calamine", "chardet"}.isdisjoint(loaded)
