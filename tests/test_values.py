import dataclasses

import pytest

from spyroom.game.modes import MODES
from spyroom.room.public import Public
from spyroom.values import replace


def test_a_copy_is_that_of_dataclasses_and_leaves_the_original():
    before = Public()
    assert replace(before, step=3, muted=True) == dataclasses.replace(before, step=3, muted=True)
    assert before == Public()
    with pytest.raises(TypeError, match="no stop"):
        replace(before, stop=3)


def test_no_board_has_a_check_that_a_copy_would_skip():
    assert not any(hasattr(mode, "__post_init__") for mode in MODES.values())
