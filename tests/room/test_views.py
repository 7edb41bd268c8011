"""A view says what may be done, and carries nothing that it does not name."""

from typing import get_args, get_type_hints

import pytest
from msgspec import Struct, StructMeta, structs

from spyroom.games.shapes import ADDED_FIELDS
from spyroom.games.teams.rules.board import Clue
from spyroom.room.record.game_views import GamesView
from spyroom.room.state.room import Room
from spyroom.room.view import View
from spyroom.store import snapshots
from tests.support.evening import Evening
from tests.support.random_play import MODES


def busy(mode):
    """With something in nearly every field."""
    evening = Evening(mode=mode, timer={"seconds": 60}).join("Ann", "both").deal()
    evening.clue(1, "qzx").guess("bystander", by="Ann").clue(1, "qzy", ask=True)
    return evening.do("Ann", "ask_seat", team="red")


def grown(value):
    """The same value, after somebody has added a field to every class in it."""
    if isinstance(value, dict):
        return {key: grown(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(grown, value))
    if not isinstance(value, Struct):
        return value

    class Grown(type(value), kw_only=True):
        added: str = "LEAKED"

    return Grown(**grown(structs.asdict(value)))


@pytest.mark.parametrize("mode", MODES)
def test_a_field_added_anywhere_in_a_room_reaches_no_view(mode):
    evening = busy(mode)
    before = [evening.sent(who) for who in (None, "red")]
    evening.room = grown(evening.room)
    assert b"LEAKED" in snapshots.encode(evening.room).parts["room"]
    assert [evening.sent(who) for who in (None, "red")] == before


def classes_in(shape):
    inner = (
        get_type_hints(shape).values()
        if isinstance(shape, type) and shape.__module__.startswith("spyroom")
        else ()
    )
    return (
        {shape}
        if isinstance(shape, StructMeta)
        else set().union(*map(classes_in, [*inner, *get_args(shape)]))
    )


def test_no_view_is_made_of_the_rooms_own_types():
    assert classes_in(list[Room | Clue]) == {Room, Clue}
    added = [shape for shapes in ADDED_FIELDS.values() for shape in shapes]
    assert set().union(*map(classes_in, [View, GamesView, *added])) == set()


def test_the_view_says_who_is_waited_for_and_what_each_seat_may_do():
    evening = Evening().deal()

    def offered(seat):
        return {
            name: value for name, value in evening.view(seat)["desk"].items() if value and name != "agents"
        }

    assert evening.game["waiting"] == {"task": "clue", "teams": ["red"]}
    assert (offered("red"), offered("blue")) == ({"highest_number": 9, "may_ask": True}, {})
    assert evening.clue(ask=True).game["waiting"] == {"task": "answer", "teams": ["blue"]}
    assert (offered("red"), offered("blue")) == ({"may_withdraw": True}, {"may_answer": True})
    evening.do("red", "withdraw").clue()
    assert evening.game["guessable"] == {"red": list(range(25))}
    assert [each["outcome"] for each in offered("blue")["rulings"]] == ["redo", "penalty"]
    assert evening.do("blue", "challenge", ruling="penalty").game["waiting"] == {
        "task": "cover",
        "teams": ["blue"],
    }
    assert offered("blue") == {
        "coverable": [card for card in range(25) if evening.key["blue"][card] == "blue"]
    }
    assert (evening.view()["desk"], evening.game["guessable"], evening.game["history"][0]["struck"]) == (
        None,
        {},
        True,
    )


def test_the_view_lists_the_modes_and_the_chosen_ones_options():
    view = Evening(mode="duet", tokens=10).view()
    assert (view["modes"], view["settings"]["house_rules"]) == ([*MODES, "party"], ["tokens"])
    assert view["mode"]["choices"] == {
        "tokens": {"usual": 9, "values": [6, 7, 8, 9, 10, 11], "at_most": None},
        "mistakes": {"usual": None, "values": [None, *range(12)], "at_most": "tokens"},
    }


def test_a_new_game_drops_the_last_ones_news():
    evening = (
        Evening().deal().clue().guess("assassin").do("red", "show_key").next_game().do("host", "reset_series")
    )
    assert evening.start().news == ["series_reset", "game_dealt"]


def test_a_game_on_a_smaller_layout_is_played_and_stored():
    evening = Evening(preset="family")
    starter = evening.start().game["turn"]
    assert (evening.game["layout"], len(evening.game["cards"])) == ({"columns": 4, "rows": 4}, 16)
    assert "assassin" not in evening.game["identities"] + evening.view("red")["key"]
    assert evening.refused(starter, "clue", number=7) == "clue_too_high"
    assert evening.clue(6).refused("host", "guess", card=16) == "invalid"
    for _ in range(6):
        stored = snapshots.decode(snapshots.encode(evening.guess(starter).room))
        assert stored == evening.room
        evening.room = stored
    assert evening.game["result"]["winner"] == starter
