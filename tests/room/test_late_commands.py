"""A command that names its revision, as the pages' all do, does nothing when it is late or repeated."""

import pytest

from spyroom.room.command import MAX_TOPICS
from tests.support.evening import Evening


@pytest.fixture
def evening():
    return Evening(timer={"seconds": 60}).join("Ann", "red").join("Bo", "blue").sit("red").sit("blue")


def test_an_undo_that_was_turned_down_does_not_ask_again(evening):
    revision = evening.deal().clue().room.revision
    evening.do("red", "undo", revision=revision).do("blue", "undo", agree=False, revision=revision + 1)
    assert (evening.refused("red", "undo", revision=revision), evening.view()["undo"]) == ("stale", [])
    assert evening.do("red", "undo").view()["undo"] == ["red"]


@pytest.mark.parametrize("guard", ["player", "revision"])
def test_a_late_empty_seat_does_not_evict_the_next_holder(evening, guard):
    late = {guard: {"player": evening.id("red spymaster"), "revision": evening.room.revision}[guard]}
    before = evening.do("red", "leave_seat").sit("red", "Ann").room
    evening.attempt("host", "empty_seat", team="red", **late)
    assert evening.room == before
    assert evening.do("host", "empty_seat", team="red").role("red") is None


@pytest.mark.parametrize(
    ("who", "first", "then"),
    [
        ("Ann", ("ask_seat", {"team": "red"}), ("keep_seat", {"team": "red"})),
        ("Ann", ("ask_lead", {}), ("keep_lead", {})),
        ("Ann", ("change_team", {"team": "blue"}), ("move_player", {"team": "red"})),
        ("red", ("mute", {"muted": True}), ("mute", {"muted": False})),
        ("red", ("close_room", {"closed": True}), ("close_room", {"closed": False})),
        ("red", ("shuffle_teams", {}), ("mute", {"muted": True})),
        ("red", ("reset_series", {}), ("mute", {"muted": True})),
        ("red", ("configure", {"settings": {"note": "A"}}), ("configure", {"settings": {"note": "B"}})),
    ],
)
def test_a_repeated_command_does_not_overrule_what_came_after_it(evening, who, first, then):
    (kind, fields), revision = first, evening.room.revision
    evening.do(who, kind, revision=revision, **fields).do(
        "host", then[0], player=evening.id("Ann"), **then[1]
    )
    assert evening.refused(who, kind, revision=revision, **fields) == "stale"


def test_a_command_is_still_late_once_its_topic_has_been_forgotten(evening):
    revision = evening.room.revision
    evening.do("red", "mute", muted=True)
    for number in range(MAX_TOPICS):
        evening.do("host", "add_guest", name=f"Guest {number}", team="red")
    assert evening.refused("red", "mute", muted=True, revision=revision) == "stale"
    assert evening.do("red", "mute", muted=False, revision=evening.room.revision).view()["muted"] is False


def test_two_people_change_different_banks_and_clock_fields_at_once(evening):
    revision = evening.room.revision
    for who, settings in [
        ("red", {"switch_banks": {"kitchen": True}}),
        ("blue", {"switch_banks": {"voyage": True}}),
        ("host", {"switch_banks": {"classic": False}}),
        ("red", {"adjust_timer": {"seconds": 20}}),
        ("blue", {"adjust_timer": {"enforced": False}}),
    ]:
        evening.do(who, "configure", settings=settings, revision=revision)
    settings = evening.view()["settings"]
    assert settings["banks"] == ["kitchen", "voyage"]
    assert settings["timer"] == {"seconds": 20, "guess_seconds": None, "enforced": False}


def test_a_clock_that_has_been_switched_off_is_not_adjusted():
    assert Evening().refused("host", "configure", settings={"adjust_timer": {"enforced": False}}) == "not_now"
