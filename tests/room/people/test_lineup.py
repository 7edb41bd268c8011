"""What the view says so that no page has to work it out."""

import pytest

from spyroom.room.record.evenings import NIGHT_SECONDS
from tests.support.evening import Evening
from tests.support.party_game import PartyEvening


def lineup(evening):
    return evening.view()["lineup"]


def test_the_lineup_looks_ahead_to_the_next_spymasters():
    evening = Evening().join("Ann", "red")
    assert not lineup(evening)["ready"]
    assert lineup(evening.join("Bo", "blue"))["next"] == {"without_guessers": ["red", "blue"], "lone": None}
    assert (lineup(evening)["ready"], lineup(evening)["without_guessers"]) == (True, [])
    assert lineup(evening.join("Cy", "red"))["next"] == {
        "without_guessers": ["blue"],
        "lone": evening.id("Cy"),
    }
    assert lineup(evening.join("Di", "blue"))["next"] == {"without_guessers": [], "lone": None}


def test_a_party_is_ready_when_it_can_be_dealt_and_counts_neither_guests_nor_the_teacher():
    evening = PartyEvening(3, supervised=True).do("host", "add_guest", name="Gran")
    evening.do("host", "lead", player=evening.id("Ann"))
    assert (lineup(evening)["phones"], lineup(evening)["ready"]) == (2, False)
    assert evening.refused("host", "start") == "not_now"
    assert lineup(evening.join("Di", None))["ready"]
    assert evening.do("host", "start").phase == "write"


def test_only_the_first_phone_leads_and_only_if_it_offers_to():
    assert Evening().join("Ann", "red").join("Bo", "red", may_lead=True).view()["lead"] is None
    evening = Evening().do("host", "add_guest", name="Gran").join("Ann", "red", may_lead=True)
    assert evening.join("Bo", "red", may_lead=True).view()["lead"] == evening.id("Ann")
    assert "read_report" not in evening.you("Ann")["may"]


def test_no_pupil_leads_by_being_first():
    assert Evening(supervised=True).join("Ann", "red", may_lead=True).view()["lead"] is None


def test_a_later_evening_awaits_a_lead_and_the_lobby():
    evening = Evening().join("Ann", "red")
    assert evening.view()["evening"]["awaits"] == []
    evening.deal().clue().guess("assassin").wait(NIGHT_SECONDS).look("Ann")
    assert evening.view()["evening"]["awaits"] == ["lead", "lobby"]
    assert evening.do("Ann", "lead", player=evening.id("Ann")).view()["evening"]["awaits"] == ["lobby"]
    assert evening.do("Ann", "next_game", keep_spymasters=True).view()["evening"]["awaits"] == []


@pytest.mark.parametrize(("right", "wrong", "scores"), [(1, 0, True), (2, 1, True), (1, 1, False)])
def test_a_bet_is_named_once_the_key_is_shown_if_it_has_more_right_cards_than_wrong(right, wrong, scores):
    evening = Evening().join("Bo", "blue").join("Ann", "red").deal()
    agents, others = (
        [at for at, each in enumerate(evening.key["red"]) if each == team] for team in ("red", "blue")
    )
    evening.clue(2, meant=agents[:2]).do("Bo", "hunch", cards=agents[:right] + others[:wrong]).guess(
        "assassin"
    )
    assert "intercepted" not in evening.view("red")["game"]["history"][0]
    named = [evening.id("Bo")] if scores else None
    assert evening.do("host", "show_key").game["history"][0].get("intercepted") == named
    assert evening.record["games"][0]["history"][0].get("intercepted") == named
