"""When a party game's steps end: nobody holds the room up, and nobody is left behind."""

import pytest

from tests.support.evening import WORDS
from tests.support.party_game import PartyEvening


@pytest.fixture
def evening():
    return PartyEvening(words=list(WORDS)).start()


def seconds_left(evening):
    return evening.party["deadline"] and evening.party["deadline"] - evening.now


def test_nothing_ends_by_itself_before_half_have_answered(evening):
    assert (evening.write("Ann").wait(3600).phase, evening.party["deadline"]) == ("write", None)
    assert evening.write("Bo").wait(44).write("Cy").phase == "write"
    assert evening.wait(1).phase == "pick"
    assert evening.wait(3600).move_on().wait(3600).phase == "reveal"


@pytest.mark.parametrize(
    ("pace", "seconds"), [("brisk", [45, 20, 12]), ("relaxed", [135, 60, 36]), ("host", [None] * 3)]
)
def test_the_pace_sets_every_countdown(pace, seconds):
    evening = PartyEvening(pace=pace).start()
    writing = seconds_left(evening.write("Ann", "Bo"))
    picking = seconds_left(evening.write("Cy", "Di").pick(*evening.pickers[:2]))
    assert [writing, picking, seconds_left(evening.pick(evening.pickers[2]))] == seconds


def test_the_pace_can_be_changed_in_the_middle_of_a_countdown(evening):
    evening.write("Ann", "Bo").wait(44).do("host", "configure", settings={"pace": "relaxed"})
    assert seconds_left(evening) == 135
    assert evening.do("host", "configure", settings={"pace": "host"}).wait(3600).phase == "write"


def test_a_timer_is_refused_and_the_refusal_names_the_pace():
    evening = PartyEvening()
    assert evening.attempt("host", "configure", settings={"timer": {"seconds": 120}}) == "invalid"
    assert "pace" in evening.last_refusal


def test_by_hand_a_lead_who_plays_ends_a_step_at_once_and_nobody_else_ends_a_reveal():
    evening = PartyEvening(pace="host")
    evening.do("host", "lead", player=evening.id("Ann")).start().write("Bo").do("Ann", "move_on")
    assert (evening.pick().wait(3600).phase, evening.refused("Bo", "move_on")) == ("reveal", "forbidden")
    assert evening.do("Ann", "move_on").phase == "write"


def test_a_reveal_moves_on_and_stays_longer_for_an_assassin(evening):
    assert evening.write().pick().wait(12).phase == "pick"
    assert evening.pick(cards=evening.hand(evening.giver)["assassins"][:1]).wait(13).phase == "reveal"
    assert evening.wait(1).phase == "pick"


def test_anybody_holds_a_reveal_for_a_minute_at_most(evening):
    one, another, _ = evening.write().pickers
    assert evening.refused(one, "hold") == "not_now"
    assert evening.pick().wait(11).do(one, "hold").wait(59).do(another, "hold").phase == "reveal"
    assert (evening.wait(1).phase, evening.party["held"]) == ("pick", False)


def test_the_giver_ends_a_reveal_and_no_other_player_does(evening):
    picker = evening.write().pickers[0]
    assert evening.refused(evening.giver, "move_on") == "forbidden"
    assert evening.pick().do(picker, "hold").refused(picker, "move_on") == "forbidden"
    assert evening.do(evening.giver, "move_on").phase == "pick"


def test_whoever_missed_one_step_is_waited_for_in_the_next(evening):
    evening.write("Ann", "Bo", "Cy").wait(45)
    assert (evening.pick(*evening.pickers[:-1]).phase, evening.party["dozing"]) == ("pick", [])
    assert evening.pick("Di").scores["Di"] == 300


def test_whoever_missed_two_is_not_waited_for_until_they_touch_their_phone(evening):
    evening.write("Ann", "Bo", "Cy").wait(45).pick(*evening.pickers[:-1]).wait(20).wait(12)
    assert evening.party["dozing"] == [evening.id("Di")]
    assert evening.pick(*evening.pickers[:-1]).phase == "reveal"
    evening.do("Di", "wait_for_me").wait(12)
    assert (evening.pick(*evening.pickers[:-1]).phase, evening.party["dozing"]) == ("pick", [])
    assert evening.do("Di", "leave").phase == "reveal"


def test_whoever_touches_their_phone_is_waited_for_however_often_they_are_too_slow(evening):
    evening.write("Ann", "Bo", "Cy").do("Di", "wait_for_me").wait(45)
    for _ in range(3):
        assert evening.do("Di", "wait_for_me").pick(*evening.pickers[:-1]).wait(19).phase == "pick"
        evening.wait(1).wait(12)


def test_a_pause_holds_the_countdown_and_the_step(evening):
    evening.write("Ann", "Bo").wait(40).do("host", "pause", paused=True).wait(600)
    assert seconds_left(evening.do("host", "pause", paused=False)) == 5
    assert evening.do("host", "pause", paused=True).write().phase == "write"
    assert evening.do("host", "pause", paused=False).phase == "pick"


def test_a_lead_with_a_hand_only_starts_the_countdown(evening):
    evening.do("host", "lead", player=evening.id("Ann")).write("Ann")
    assert evening.refused("Bo", "move_on") == "forbidden"
    assert evening.do("Ann", "move_on").wait(44).do("Ann", "move_on").phase == "write"
    assert evening.wait(1).phase == "pick"


@pytest.mark.parametrize("in_the_final", [False, True])
def test_a_latecomer_gets_a_hand_while_the_round_is_written(evening, in_the_final):
    worth = (evening.to_the_next_round() if in_the_final else evening).party["worth"]
    evening.write("Ann", "Bo", "Cy").join("Ed", None).wait(0)
    assert evening.write("Di").phase == "write"
    assert (evening.write("Ed").party["turns"], evening.party["worth"]) == (5, worth)


def test_after_that_a_latecomer_picks_from_the_next_clue_on_for_what_the_others_get():
    evening = PartyEvening(rounds=1).start().write()
    pickers = evening.pickers
    assert evening.join("Ed", None).wait(0).refused("Ed", "pick", cards=[0]) == "forbidden"
    evening.pick(*pickers).wait(12).pick()
    gains = evening.party["gains"]
    assert {gains[evening.id(name)] for name in evening.pickers} == {evening.scores["Ed"]} == {300}
    assert evening.party["worth"] == 300
