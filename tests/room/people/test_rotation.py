"""Spyroom picks the teams and the spymasters, and the table can try things without losing any."""

import pytest

from tests.support.evening import Evening, refusal

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def table(names, **settings):
    evening = Evening(**settings)
    for name in names:
        evening.join(name, None)
    return evening


def named(evening, ids):
    return {team: evening.room.public.people[who].name for team, who in ids.items() if who}


def holders(evening):
    return named(evening, {team: seat["player"] for team, seat in evening.view()["seats"].items()})


def lose(evening):
    for team, name in holders(evening).items():
        evening.sit(team, name)
    return evening.clue().guess("assassin")


@pytest.mark.parametrize("size", [3, 4, 6])
def test_everybody_gives_clues_equally_often(size):
    evening, givers = table(SIX[:size]).do("host", "start", seat_next=True), []
    for _ in range(size):
        givers += holders(evening).values()
        promised = named(lose(evening), evening.view()["next_spymasters"])
        assert holders(evening.do("host", "play_again")) == promised
    assert sorted(givers) == sorted(SIX[:size] * 2)


def test_a_seat_that_waits_for_its_pin_opens_only_for_its_holder():
    evening = table(SIX).do("host", "start", seat_next=True)
    for who in (None, "host", "Cy"):
        assert refusal(evening.sit, "red", who, name="Ann").code == "forbidden"
    assert evening.view("Ann")["key"] is None
    assert evening.sit("red", "Ann").view("red")["key"]


def test_a_running_game_is_neither_played_again_nor_ends_the_evening():
    evening = table(SIX).do("host", "start", seat_next=True)
    assert [evening.refused("host", kind) for kind in ("play_again", "end_evening")] == ["not_now"] * 2


def test_a_seat_taken_over_in_mid_game_counts_in_the_rotation():
    evening = table(SIX).do("host", "start", seat_next=True)
    evening.do("host", "empty_seat", team="red").sit("red", "Cy")
    assert named(lose(evening), evening.view()["next_spymasters"]) == {"red": "Ed", "blue": "Di"}


@pytest.mark.parametrize("goes", ["leave", "sit out"])
def test_the_lone_operative_guesses_for_both_again_when_a_latecomer_goes(goes):
    evening = table(SIX[:3]).do("host", "start", seat_next=True).join("Di", "blue")
    assert evening.player("Cy")["sides"] == ["red"]
    if goes == "leave":
        evening.do("Di", "leave")
    else:
        evening.do("host", "empty_seat", team="blue").sit("blue", "Di").do("blue", "leave_seat")
    assert evening.player("Cy")["sides"] == ["red", "blue"]


def test_trying_other_tiles_loses_no_house_rule_and_no_seat():
    evening = table(SIX, double_agent=True, zero="one_guess").sit("red", "Ann").sit("blue", "Bo")
    before = evening.view()
    for preset in ("duet", "coop", "family", "classic"):
        evening.do("host", "configure", settings={"preset": preset})
    assert evening.view()["settings"] == before["settings"]
    assert (holders(evening), evening.view()["players"]) == ({"red": "Ann", "blue": "Bo"}, before["players"])


def test_a_name_is_corrected_and_results_follow_it():
    evening = lose(table(SIX).do("host", "start", seat_next=True))
    evening.do("Cy", "rename", name="Cyril").do("host", "rename", name="Diana", player=evening.id("Di"))
    assert evening.refused("Ed", "rename", name="cyril") == "name_taken"
    assert evening.refused("Ed", "rename", name="Eh", player=evening.id("Flo")) == "forbidden"
    standings = evening.do("host", "end_evening").view()["show"]["standings"]
    assert {"Cyril", "Diana"} < {each["name"] for each in standings}


def test_no_two_people_wear_one_face():
    evening = table(SIX)
    ann, bo = (evening.player(name)["face"] for name in SIX[:2])
    evening.do("Ann", "set_face", face=bo)
    assert [evening.player(name)["face"] for name in SIX[:2]] == [bo, ann]
    evening.do("Bo", "leave").do("Cy", "set_face", face=ann).join("Bo", None)
    assert len({player["face"] for player in evening.view()["players"]}) == 6


def test_a_pause_outlives_the_assassin_and_its_undo():
    evening = Evening(timer={"seconds": 60}).start().clue().do("host", "pause", paused=True)
    assert evening.guess("assassin").undo().view()["clock"]["paused"] == "table"
