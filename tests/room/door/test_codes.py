import re
from random import Random

import pytest

from spyroom.room.door.codes import new_code, read_code
from tests.support.evening import refusal


def test_a_code_is_four_letters_that_spell_no_word():
    chance = Random(0)
    codes = {new_code(4, chance) for _ in range(5000)}
    assert len(codes) > 4800
    assert [code for code in codes if not re.fullmatch("[A-Z]{4}", code)] == []
    assert [code for code in codes if re.search("[AEIOUY]|FCK|WTF|NTH|CWM", code)] == []


@pytest.mark.parametrize("length", [4, 8, 12])
def test_case_and_the_spaces_around_a_code_do_not_matter(length):
    code = new_code(length, Random(0))
    assert (len(code), read_code(f" {code.lower()}\t")) == (length, code)


@pytest.mark.parametrize("typed", ["", "KQZ", "KQ ZP", "KQZ1", "K" * 13])
def test_what_cannot_be_a_code_is_no_room(typed):
    assert refusal(read_code, typed).code == "no_room"
