"""When a room turns private, and how people then get in."""

import pytest

from spyroom.room.door.asking import LAPSE_SECONDS
from spyroom.room.door.knocks import MAX_KNOCKS
from spyroom.room.door.screens import MAX_WATCHERS
from spyroom.room.people.attendance import AWAY_SECONDS
from tests.support.evening import Evening, refusal


@pytest.fixture
def private():
    return Evening().join("Ann", "red").join("Bo", "blue").sit("red", "Ann").add_photo("Bo")


def test_a_room_turns_private_for_good_with_a_photo_or_once_everybody_has_been_away(private):
    assert private.view()["private"]
    played = Evening().start().wait(AWAY_SECONDS - 1)
    assert not played.view()["private"]
    assert played.wait(1).look("host").view()["private"]


def test_an_empty_room_stays_open():
    evening = Evening().join("Ann", "red").wait(AWAY_SECONDS)
    assert not evening.join("Bo", "red", invite=None).start().view()["private"]


@pytest.mark.parametrize("invite", [None, "", "guess"])
def test_the_code_alone_joins_nobody_and_tries_no_pin(private, invite):
    before, private.tokens["stranger"] = private.room, "made up"
    refusals = [
        refusal(private.join, "Zed", "red", invite=invite),
        refusal(private.become, "Bo", invite=invite),
        refusal(private.come_back, "Ann", "stranger"),
        refusal(private.sit, "red", invite=invite),
        refusal(private.sit, "red", pin="0000", invite=invite),
        refusal(private.scan, "tv", invite),
    ]
    assert ({each.code for each in refusals}, private.room) == ({"private"}, before)


def test_the_invitation_changes_when_somebody_is_removed_and_on_request(private):
    def changed_by(who, kind, **fields):
        old, count = private.invite, private.view()["invitations"]
        private.do(who, kind, **fields)
        return (refusal(private.join, "Zed", "red", **old).code, private.view()["invitations"] - count)

    screen = [*private.scan("tv", **private.invite).room.access.screens][-1]
    assert changed_by("red", "remove_player", player=private.id("Bo")) == ("private", 1)
    assert refusal(private.join, "Bo", "red", "Bo", invite=None).code == "private"
    assert changed_by("red", "remove_screen", screen=screen) == ("private", 1)
    assert changed_by("red", "new_invitation") == ("private", 1)
    assert (private.role("tv"), private.join("Zed", "red").role("Zed")) == (None, "operative")


def test_a_screen_that_joins_keeps_no_way_in_that_outlasts_its_removal(private):
    private.scan("phone", **private.invite).join("Zed", "red", "phone", invite=None)
    assert private.role("phone") is None


def test_closed_keeps_out_the_invited_and_lets_in_whose_knock_is_answered(private):
    assert refusal(private.do("red", "close_room", closed=True).join, "Zed", "red").code == "forbidden"
    assert refusal(private.knock("Zed").answer_knock, "Bo").code == "forbidden"
    assert refusal(private.answer_knock("red").become, "Bo", "door Zed").code == "forbidden"
    assert private.join("Zed", None, "door Zed", invite=None).role("Zed") == "operative"


def test_any_player_answers_a_knock_and_only_a_host_makes_another(private):
    assert private.knock("Zed").view("Bo")["knocks"] == [{"id": "1", "name": "Zed"}]
    assert (private.view()["knocks"], private.role("door Zed")) == ([{"id": "1", "name": None}], None)
    assert refusal(private.answer_knock, "red", host=True).code == "forbidden"
    assert private.answer_knock("Bo").role("door Zed") == "watcher"
    assert private.knock("Yan").answer_knock("Bo", admit=False).role("door Yan") is None
    assert private.knock("TV").answer_knock("host", host=True).role("door TV") == "host"
    assert private.refused("red", "remove_screen", screen="host") == "forbidden"
    assert private.do("door TV", "remove_screen", screen="host").role("host") is None


def test_the_guessers_of_a_passed_device_make_no_second_host():
    evening = Evening().sit("red", "host", pass_and_play=True).start().knock("Mine")
    assert refusal(evening.answer_knock, "host", host=True).code == "forbidden"


def test_a_knock_is_never_granted_by_waiting_and_lapses_when_its_page_stops_asking(private):
    private.knock("Zed").online |= {"door Zed", "host"}
    for _ in range(10):
        assert (len(private.wait(LAPSE_SECONDS).view()["knocks"]), private.role("door Zed")) == (1, None)
    private.online.remove("door Zed")
    assert private.wait(LAPSE_SECONDS).view()["knocks"] == []
    assert private.knock("Yan").take_back("door Yan").view()["knocks"] == []


def test_no_address_crowds_out_the_others(private):
    for number in range(MAX_KNOCKS):
        private.knock(f"Pest {number}", address=str(number // 40))
    assert refusal(private.knock, "Pest", address="0").code == "rate_limited"
    knocks = private.knock("Gran", address="hers").view("Bo")["knocks"]
    assert (len(knocks), knocks[-1]["name"]) == (MAX_KNOCKS, "Gran")


@pytest.mark.parametrize(
    ("kind", "fields", "news"),
    [
        ("configure", {"settings": {"words": []}}, "list_replaced"),
        ("delete_list", {"name": "Ours"}, "list_deleted"),
        ("save_list", {"name": "Ours", "words": ["rude"], "replace": True}, "list_replaced"),
        ("reset_series", {}, "series_reset"),
        ("keep_room", {"name": None}, "room_unnamed"),
        ("keep_room", {"name": "Mine"}, "room_kept"),
    ],
)
def test_every_screen_is_told_who_took_something_away_and_a_list_is_kept(private, kind, fields, news):
    words = ["otter", "kite"]
    private.do("host", "configure", settings={"words": words, "banks": ["classic"]})
    private.do("host", "save_list", name="Ours", words=words).do("host", "keep_room", name="Fridays")
    told = private.do("red", kind, **fields).view()["announcements"][-1]
    assert (told["kind"], told["by"]) == (news, "Ann")
    kept = [list(each.words) for each in private.room.secret.shelf.replaced]
    assert kept == ([words] if news.startswith("list") else [])


def test_a_list_that_only_grows_is_no_news(private):
    for words in (["otter"], ["otter", "kite"]):
        private.do("red", "configure", settings={"words": words, "banks": ["classic"]})
    assert "list_replaced" not in private.news


def test_a_watcher_who_opens_a_seat_is_its_holders_phone(private):
    private.scan("phone", **private.invite).sit("red", "phone", name=None)
    assert (private.you("phone")["seat"], private.role("Ann")) == ("red", None)
    assert private.do("host", "remove_player", player=private.id("Ann")).role("phone") is None


def test_a_flood_of_invited_screens_spares_a_connected_tv(private):
    private.scan("tv", **private.invite).online.add("tv")
    for number in range(MAX_WATCHERS):
        private.scan(f"screen {number}", **private.invite)
    assert (private.role("tv"), private.role("screen 0")) == ("watcher", None)


def test_somebody_who_is_away_can_be_removed(private):
    bo = private.id("Bo")
    assert private.wait(AWAY_SECONDS).do("host", "remove_player", player=bo).role("Bo") is None
