import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spyroom.encoding import to_json
from spyroom.room.actors import recognise
from spyroom.room.views import view
from spyroom.room.views.you import you
from spyroom.service.frames import Company, ViewFrames
from tests.support.random_play import MODES, next_move, perform, seated, settings_of


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=8)
@given(seed=st.integers(), data=st.data())
def test_frames_from_kept_parts_are_what_a_fresh_look_would_give(mode, seed, data):
    evening, chance = seated(seed, data.draw(settings_of(mode))), Random(seed)
    company = Company(evening.room)
    tokens = {None, evening.room.access.host}
    for _ in range(80):
        perform(evening, next_move(evening.room, chance))
        room, company = evening.room, company.following(evening.room)
        frames = ViewFrames(room, company, 1.5, "build")
        tokens |= set(room.access.tokens)
        for token in tokens:
            if actor := recognise(room, token):
                fresh = {"view": view(room, actor.seat), "you": you(room.public, actor)}
                whole = to_json({"type": "view", "now": 1.5, "build": "build", **fresh})
                assert json.loads(frames.frame_for(token)) == json.loads(whole)
            else:
                assert frames.frame_for(token).code == "bad_token"
