"""The lead, a supervised room, and the rule that whoever guesses cannot hand themselves the key."""

from pathlib import Path

import pytest

import spyroom.room
from tests.support.evening import Evening, refusal


def led(**settings):
    evening = Evening(**settings).join("Ann", "red").join("Bo", "blue").join("Cy", "red")
    return evening.do("host", "lead", player=evening.id("Ann"))


def test_joining_gives_no_lead_and_a_player_takes_it_only_in_the_lobby_while_nobody_has_it():
    evening = Evening().join("Ann", "red").join("Bo", "blue")
    ann, bo = evening.id("Ann"), evening.id("Bo")
    assert (evening.view()["lead"], evening.refused("Ann", "lead", player=bo)) == (None, "forbidden")
    assert evening.start().refused("Ann", "lead", player=ann) == "forbidden"
    assert evening.next_game().do("Ann", "lead", player=ann).view()["lead"] == ann
    assert {evening.refused("Bo", "lead", player=player) for player in (bo, None)} == {"forbidden"}


def test_the_lead_runs_the_table_all_evening_without_a_key_and_can_hand_that_on():
    evening = (
        led().sit("red").sit("blue").do("Ann", "configure", settings={"phrases": True}).do("Ann", "start")
    )
    assert evening.view("Ann")["key"] is None
    evening.do("Ann", "next_game", keep_spymasters=False).do("Ann", "lead", player=evening.id("Bo"))
    assert evening.refused("Ann", "shuffle_teams") == "forbidden"
    assert evening.do("Bo", "shuffle_teams").do("Bo", "leave").view()["lead"] is None


def test_a_guest_cannot_lead():
    evening = led().do("Ann", "add_guest", name="Gran", team="red")
    assert evening.refused("Ann", "lead", player=evening.id("Gran")) == "invalid"


def test_a_lead_whose_phone_is_gone_can_be_asked_for():
    evening = led().do("Bo", "ask_lead").wait(29).do("Ann", "keep_lead").wait(60)
    assert evening.view()["lead"] == evening.id("Ann")
    assert evening.do("Bo", "ask_lead").refused("Cy", "ask_lead") == "not_now"
    assert evening.wait(30).view()["lead"] == evening.id("Bo")


def seat_changes(evening):
    holder = evening.view()["seats"]["red"]["player"]
    yield "empty_seat", {"team": "red"}
    yield "remove_player", {"player": holder}
    yield "set_pin", {"team": "blue", "pin": "1234"}
    yield "offer_seat", {"team": "blue", "player": evening.id("Cy")}


@pytest.mark.parametrize(("who", "passed"), [("Ann", False), ("host", True)])
def test_whoever_guesses_changes_no_seat_in_mid_game(who, passed):
    evening = led().sit("red", pass_and_play=passed).deal().do("blue", "leave_seat")
    assert "assign_seats" not in evening.you(who)["may"]
    for kind, fields in seat_changes(evening):
        assert evening.refused(who, kind, **fields) == "forbidden"
    assert evening.do(who, "next_game", keep_spymasters=False).view()["seats"]["red"]["player"] is None


def test_the_lead_may_ask_for_a_seat_and_a_tv_may_still_empty_one():
    evening = led().sit("red", "Cy").deal().sit("red", "Bo", name=None, pass_and_play=True)
    assert evening.do("Ann", "ask_seat", team="blue").wait(30).role("blue") is None
    assert evening.do("host", "empty_seat", team="red").role("red") is None


def test_the_clock_takes_the_key_off_a_shared_device():
    evening = Evening(timer={"seconds": 60}).sit("red", pass_and_play=True).deal()
    assert (evening.wait(60).role("red"), evening.role("blue")) == (None, "spymaster")


def test_only_the_host_switches_supervision_on_which_clears_the_lead():
    evening = led().sit("red").do("Bo", "ask_lead")
    for who in ("Ann", "red"):
        assert evening.refused(who, "configure", settings={"supervised": True}) == "forbidden"
    assert evening.do("host", "configure", settings={"supervised": True}).wait(60).view()["lead"] is None
    for who, kind in (("Ann", "lead"), ("red", "lead"), ("Ann", "ask_lead")):
        assert evening.refused(who, kind, player=evening.id("Ann")) == "forbidden"


def test_under_supervision_pupils_point_and_the_table_enters_the_guesses():
    evening = led(supervised=True).deal().clue(5).do("Cy", "point", card=3)
    assert {evening.refused("Cy", kind, card=3) for kind in ("guess", "end_turn")} == {"forbidden"}
    evening.guess("red").guess("red").guess("bystander", by="Ann").clue().guess("blue", by="Ann")
    assert evening.game["remaining"] == {"red": 7, "blue": 7}


def test_under_supervision_pupils_change_no_settings_seats_or_people():
    evening = led(supervised=True)
    evening.do("Ann", "offer_seat", team="red", player=evening.id("Cy")).sit("red", "Cy")
    fields = {
        "settings": {},
        "team": "blue",
        "closed": True,
        "name": "Di",
        "player": evening.id("Bo"),
        "pin": "1234",
    }
    kinds = (
        "configure empty_seat set_pin offer_seat close_room add_guest move_player remove_player shuffle_teams"
    )
    for kind in [*kinds.split(), "ask_seat", "change_team"]:
        assert {evening.refused(who, kind, **fields) for who in ("red", "Bo")} == {"forbidden"}
    assert evening.do("Ann", "move_player", player=evening.id("Bo"), team="red").player("Bo")["team"] == "red"
    assert evening.start().refused("red", "next_game", keep_spymasters=False) == "forbidden"


def test_under_supervision_only_who_is_offered_a_seat_sits_and_gives_nothing_but_clues():
    evening = led(supervised=True, timer={"seconds": 60})
    assert refusal(evening.sit, "red", "Bo").code == "forbidden"
    evening.do("host", "offer_seat", team="red", player=evening.id("Cy"))
    assert refusal(evening.sit, "red", "Bo").code == "forbidden"
    assert evening.sit("red", "Cy").sit("blue", "host", name="Di").refused("red", "start") == "forbidden"
    assert refusal(evening.sit, "red", "Bo").code == "forbidden"
    evening.deal().clue()
    for kind in ("guess", "end_turn", "pause", "next_game", "show_key", "mute"):
        assert (
            evening.refused("red", kind, card=0, paused=True, muted=True, keep_spymasters=True) == "forbidden"
        )
    assert evening.do("blue", "challenge", ruling="redo").moment == ("clue", "red")


def test_only_a_move_out_of_turn_is_forbidden_outside_the_authority_folder():
    server = Path(spyroom.room.__file__).parents[1]
    refusals = [
        line
        for folder in ("room", "games")
        for path in (server / folder).rglob("*.py")
        for line in path.read_text("utf-8").splitlines()
        if '"forbidden"' in line and path.parent.name not in ("authority", "rules")
    ]
    assert {line.split('"')[3] for line in refusals} == {"play.not_your_turn", "play.other_spymaster"}


@pytest.mark.parametrize("who", ["host", "Ann"])
def test_only_under_supervision_do_the_host_and_the_lead_undo_alone(who):
    assert led().deal().clue().refused(who, "undo") == "forbidden"
    assert led(supervised=True).deal().clue().guess("assassin").do(who, "undo").moment == ("guess", "red")
