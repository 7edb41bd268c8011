"""Coming back without a PIN."""

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from tests.support.evening import Evening, refusal


@pytest.fixture
def lobby():
    evening = Evening().join("Ann", "red").join("Bo", "blue").join("Cy", "red")
    return evening.sit("red", "Ann").sit("blue", "Bo").do("host", "lead", player=evening.id("Ann"))


@pytest.mark.parametrize(("moment", "days"), [("lobby", 0), ("game", 0), ("result", 0), ("game", 7)])
@pytest.mark.parametrize("agreeing", ["host", "blue"])
def test_one_request_gives_back_the_person_the_seat_and_the_lead(lobby, moment, days, agreeing):
    ann = lobby.id("Ann")
    if moment != "lobby":
        lobby.deal().clue()
    if moment == "result":
        lobby.guess("assassin")
    lobby.wait(2 * days * AWAY_SECONDS).come_back("Ann").answer_comeback(agreeing)
    you = lobby.you("new Ann")
    assert (you["player"], you["seat"], "run" in you["may"]) == (ann, "red", days == 0)
    assert (lobby.role("Ann"), lobby.role("red"), lobby.news[-1]) == (None, None, "came_back")
    for thief in (None, "Cy", "host"):
        assert refusal(lobby.sit, "red", thief, name=None).code == "forbidden"
    lobby.sit("red", "new Ann", name=None, pin="246810")
    assert bool(lobby.view("red")["key"]) == (moment != "lobby")


def test_two_who_both_forgot_come_back(lobby):
    lobby.deal().come_back("Ann").come_back("Bo").answer_comeback("host")
    assert lobby.sit("red", "new Ann", name=None).answer_comeback("red").you("new Bo")["seat"] == "blue"


def test_neither_a_guesser_nor_the_asker_from_another_seat_agrees(lobby):
    lobby.do("host", "lead", player=lobby.id("Cy")).deal().come_back("Ann", "blue")
    assert {refusal(lobby.answer_comeback, who).code for who in ("blue", "Bo", "Cy")} == {"forbidden"}
    assert [lobby.you(who)["may_agree"] for who in ("blue", "Cy", "host")] == [[], [], ["1"]]


def test_the_host_of_a_passed_device_does_not_agree_and_the_owner_does(lobby):
    lobby.sit("blue", "host", name=None, pass_and_play=True).deal().come_back("Ann")
    assert refusal(lobby.answer_comeback, "host").code == "forbidden"
    assert lobby.open_as_owner("owner").answer_comeback("owner").role("new Ann") == "operative"


def test_in_duet_one_side_does_not_come_back_as_the_other():
    assert refusal(Evening(mode="duet").deal().come_back, "blue spymaster", "red").code == "forbidden"


@pytest.mark.parametrize("who", ["Ann", "blue", "host"])
def test_the_person_or_the_table_refuses(lobby, who):
    lobby.online.add("host")
    assert refusal(lobby.come_back("Ann").answer_comeback, "Cy", agree=False).code == "forbidden"
    assert lobby.answer_comeback(who, agree=False).wait(30).role("new Ann") is None


@pytest.mark.parametrize(("online", "granted"), [({"host"}, True), ({"Cy"}, False), (set(), False)])
def test_silence_agrees_only_while_somebody_could_refuse(lobby, online, granted):
    lobby.online |= online
    (asked,) = lobby.come_back("Ann").view()["comebacks"]
    assert asked["deadline"] == (lobby.now + 30 if granted else None)
    assert lobby.wait(29).role("Ann") == "operative"
    assert (lobby.wait(1).role("Ann") is None) == granted


def test_a_screen_that_wakes_has_its_whole_30_seconds_and_one_that_sleeps_stops_the_count(lobby):
    lobby.come_back("Ann").wait(29).online.add("host")
    assert lobby.wait(1).wait(10).role("Ann") == "operative"
    lobby.online.remove("host")
    assert lobby.wait(20).role("Ann") == "operative"


@pytest.mark.parametrize(
    ("kind", "fields"), [("close_room", {"closed": True}), ("configure", {"settings": {"supervised": True}})]
)
def test_silence_never_agrees_in_a_closed_or_supervised_room(lobby, kind, fields):
    lobby.online.add("host")
    assert lobby.come_back("Ann").do("host", kind, **fields).wait(30).wait(30).role("Ann") == "operative"


def test_silence_takes_no_running_key_from_a_phone_that_was_connected_two_minutes_ago(lobby):
    lobby.online |= {"host", "red"}
    lobby.deal().wait(1).online.remove("red")
    lobby.come_back("Ann")
    assert [lobby.wait(30).role("red") for _ in range(5)] == [*["spymaster"] * 4, None]


def test_a_request_from_outside_goes_when_the_room_turns_private(lobby):
    lobby.online.add("host")
    assert lobby.come_back("Ann").add_photo().wait(30).role("new Ann") is None


def test_only_one_counts_down_at_a_time(lobby):
    lobby.online.add("host")
    asked = lobby.come_back("Ann").come_back("Bo").view()["comebacks"]
    assert [each["deadline"] for each in asked] == [lobby.now + 30, None]
    assert (lobby.wait(30).role("Ann"), lobby.role("Bo")) == (None, "operative")
    assert lobby.wait(30).role("Bo") is None


def test_a_guesser_who_comes_back_as_a_spymaster_is_named_and_guesses_no_more(lobby):
    lobby.online.add("host")
    assert lobby.deal().clue().come_back("Bo", "Cy").view()["announcements"][-1]["by"] == "Cy"
    assert lobby.wait(30).role("Cy") is None
    assert lobby.become("Cy").refused("Cy", "guess", card=0) == "forbidden"
