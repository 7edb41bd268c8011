"""The picture banks as they ship."""

import gzip
import json
from xml.etree import ElementTree

import pytest

from spyroom import bundled
from spyroom.pictures.banks import CAPTIONED, captions, drawing
from spyroom.sentences import LANGUAGES
from spyroom.spelling import word_key

LONGEST = {"things": 20, "riddles": 45}


def written(language, bank):
    return json.loads((bundled.PICTURES / "captions" / f"{language}.json").read_bytes())[bank]


@pytest.mark.parametrize(("bank", "least"), [("things", 400), ("riddles", 300)])
def test_a_bank_has_enough_different_drawings_that_need_nothing_else(bank, least):
    drawings = [drawing(bank, name) for name in written("en", bank)]
    assert len(set(drawings)) == len(drawings) >= least
    tags = {shape.tag.partition("}")[2] for svg in drawings for shape in ElementTree.fromstring(svg).iter()}
    assert "path" in tags
    assert tags.isdisjoint({"script", "image", "style", "foreignObject", "a"})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("bank", CAPTIONED)
def test_each_language_gives_each_picture_a_short_name_of_its_own(bank, language):
    names = written(language, bank)
    assert list(names) == list(written("en", bank))
    assert [name for name, text in names.items() if not 0 < len(text) <= LONGEST[bank]] == []
    assert len(set(map(word_key, names.values()))) == len(names)


def test_a_language_without_captions_gets_the_english_ones():
    assert captions("things", "tlh")["/pictures/things/cat.svg"] == "cat"


def test_the_pictures_add_less_than_3_mb_to_the_wheel():
    files = [path for path in bundled.PICTURES.rglob("*") if path.is_file()]
    assert 100_000 < sum(len(gzip.compress(path.read_bytes(), 1)) for path in files) < 3_000_000
