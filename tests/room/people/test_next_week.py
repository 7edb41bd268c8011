"""A new evening starts clean."""

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from tests.support.evening import Evening, refusal

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
WEEK = 14 * AWAY_SECONDS


def played(**settings):
    evening = Evening(**settings)
    for name in SIX:
        evening.join(name, None)
    evening.do("host", "start", seat_next=True).sit("red", "Ann").sit("blue", "Bo")
    return evening.clue().guess("assassin")


def holders(evening):
    return [holder and holder.name for holder in map(evening.room.public.holder, ("red", "blue"))]


@pytest.mark.parametrize("left_on", ["result", "lobby", "podium"])
@pytest.mark.parametrize("tv_is_on", [False, True])
def test_last_times_spymasters_are_in_at_once_and_the_rotation_goes_on(left_on, tv_is_on):
    evening = played()
    {"result": evening.view, "lobby": evening.next_game, "podium": lambda: evening.do("host", "end_evening")}[
        left_on
    ]()
    for _ in range(3):
        evening.wait(AWAY_SECONDS / 2).look("host" if tv_is_on else None)
    assert (holders(evening), evening.role("red"), evening.room.access.pins) == ([None, None], None, {})
    assert "seat_emptied" not in evening.news
    assert {each["name"] for each in evening.view()["evening"]["regulars"]} == set(SIX)
    for name in SIX:
        evening.become(name) if name == "Ann" else evening.join(name, None, if_new=True)
    evening.do("host", "play_again" if left_on == "result" else "start", seat_next=True)
    assert (evening.names, holders(evening)) == (SIX, ["Cy", "Di"])


def test_a_running_key_waits_for_its_holder_and_the_seat_goes_with_the_game():
    evening = played().next_game().do("host", "start").wait(WEEK)
    assert (holders(evening), refusal(evening.become, "Ann").code) == (["Ann", "Bo"], "forbidden")
    assert evening.look("blue").view("blue")["key"]
    assert holders(evening.next_game()) == [None, "Bo"]


@pytest.mark.parametrize("supervised", [False, True])
@pytest.mark.parametrize("gone", ["away", "left", "sent home"])
@pytest.mark.parametrize("first", [(), ("Bo",), ("Cy", "Ed")])
def test_a_face_and_a_typed_name_do_the_same(supervised, gone, first):
    def coming_back(way):
        evening = played().next_game(keep=False).do("host", "configure", settings={"supervised": supervised})
        if gone != "away":
            evening.do(
                *("Ann", "leave") if gone == "left" else ("host", "send_home"), player=evening.id("Ann")
            )
        return way(evening.wait(WEEK).look(*first)).view("Ann") | {"revision": None}

    assert coming_back(lambda evening: evening.become("Ann")) == coming_back(
        lambda evening: evening.join("Ann", None, if_new=True)
    )


def test_a_seat_that_was_lost_to_another_game_is_not_kept_for_next_week():
    evening = played().next_game().do("host", "configure", settings={"mode": "coop"}).wait(WEEK)
    evening.look(*SIX).do("host", "configure", settings={"mode": "classic"})
    assert holders(evening) == [None, None]
