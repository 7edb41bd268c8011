"""A guest's PIN, and a table that plays without."""

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from tests.support.evening import Evening, refusal

OWN = {"Mum": "1111", "Dad": "2222", "Kim": "3333", "Lou": "4444"}


def family(**settings):
    evening = Evening(**settings)
    for name in OWN:
        evening.do("host", "add_guest", name=name)
    return evening


def asked(evening):
    """Whom the page asks for a PIN before the next deal."""
    view = evening.view()
    givers = (each for each in view["players"] if each["id"] in view["next_spymasters"].values())
    return {each["name"] for each in givers if each.get("needs_pin")}


def deal(evening, kind="start", who="host"):
    return evening.do(
        who, kind, seat_next=True, pins={evening.id(name): OWN[name] for name in asked(evening)}
    )


def look(evening, team, pin, who="host", **claim):
    return evening.sit(team, who, name=None, pin=pin, pass_and_play=True, **claim)


def lose(evening):
    team = evening.board.turn
    return look(evening, team, OWN[evening.room.public.holder(team).name]).clue().guess("assassin")


@pytest.mark.parametrize("kind", ["start", "play_again"])
def test_no_guest_is_seated_for_a_deal_without_a_pin(kind):
    evening = family() if kind == "start" else lose(deal(family()))
    before = evening.room
    refused = refusal(evening.do, "host", kind, seat_next=True)
    assert (refused.code, refused.sentence.details["name"] in asked(evening)) == ("not_now", True)
    assert evening.room == before


@pytest.mark.parametrize("team", ["red", "blue"])
def test_a_guesser_on_the_one_device_opens_no_seat_and_empties_none(team):
    evening = deal(family())
    assert refusal(look, evening, team, "0000").code == "wrong_pin"
    assert refusal(look, evening, team, None).code == "invalid"
    assert evening.refused("host", "empty_seat", team=team) == "forbidden"
    assert look(evening, team, OWN[evening.room.public.holder(team).name]).view(team)["key"]


def test_a_lent_phone_opens_a_guests_seat_only_by_their_pin_and_the_tv_keeps_its_powers():
    evening = Evening(mode="coop").join("Cy", "red").do("host", "add_guest", name="Mum")
    evening.do("host", "lead", player=evening.id("Cy"))
    deal(evening.do("Cy", "offer_seat", team="red", player=evening.id("Mum")), who="Cy")
    assert refusal(look, evening, "red", "0000", "Cy").code == "wrong_pin"
    assert look(evening, "red", OWN["Mum"], "Cy").view("red")["key"]
    assert "assign_seats" in evening.you("host")["may"]


def test_each_chooses_once_an_evening_and_nobody_chooses_for_them_later():
    evening = lose(deal(lose(deal(family())), "play_again"))
    assert asked(evening) == asked(evening.next_game(keep=False)) == set()
    evening.do("host", "start", seat_next=True, pins={evening.id("Mum"): "0000"})
    assert refusal(look, evening, "red", "0000").code == "wrong_pin"
    assert look(evening, "red", OWN["Mum"]).role("red") == "spymaster"


def test_a_pin_is_not_chosen_ahead_for_somebody_who_is_not_seated():
    evening = Evening().join("Ann", "red").join("Bo", "blue").do("host", "add_guest", name="Mum")
    evening.do("host", "start", seat_next=True, pins={evening.id("Mum"): "0000"})
    assert evening.player("Mum")["needs_pin"]


def test_a_phone_seats_a_guest_who_has_a_pin_only_by_that_pin():
    evening = lose(deal(family())).next_game(keep=False).join("Cy", "red")
    mum = {"as": evening.id("Mum")}
    assert refusal(look, evening, "red", "0000", "Cy", **mum).code == "wrong_pin"
    assert refusal(evening.sit, "red", name="Mum", pin="0000", pass_and_play=True).code == "wrong_pin"
    assert look(evening, "red", OWN["Mum"], "Cy", **mum).role("red") == "spymaster"


def test_in_mid_game_a_guest_without_a_pin_has_to_be_offered_the_seat():
    evening = look(deal(family()), "blue", OWN["Dad"]).do("blue", "empty_seat", team="red")
    kim = {"as": evening.id("Kim")}
    assert refusal(look, evening, "red", "0000", **kim).code == "forbidden"
    assert refusal(evening.sit, "red", name="Kim", pin="0000", pass_and_play=True).code == "forbidden"
    evening.do("blue", "offer_seat", team="red", player=evening.id("Kim"))
    assert look(evening, "red", OWN["Kim"], **kim).view("red")["key"]


def test_ending_a_game_over_a_forgotten_pin_asks_the_same_two_for_new_ones():
    evening = deal(family())
    assert asked(evening.next_game()) == set()
    deal(evening).do("host", "next_game", keep_spymasters=True, new_pins=True)
    assert asked(evening) == {"Mum", "Dad"}
    evening.do("host", "start", pins={evening.id("Mum"): "9999", evening.id("Dad"): OWN["Dad"]})
    assert refusal(look, evening, "red", OWN["Mum"]).code == "wrong_pin"
    assert look(evening, "red", "9999").view("red")["key"]


def test_pins_end_with_the_evening():
    evening = lose(deal(family())).do("host", "end_evening")
    assert (asked(evening), evening.room.access.guest_pins, evening.room.access.pins) == (
        {"Mum", "Dad"},
        {},
        {},
    )


@pytest.mark.parametrize("ending", ["night", "reset"])
def test_a_running_game_keeps_its_pins_and_its_guests_past_the_evening(ending):
    evening = deal(lose(deal(family())), "play_again")
    evening.wait(2 * AWAY_SECONDS) if ending == "night" else evening.do("host", "reset_series")
    assert evening.names == list(OWN)
    assert refusal(look, evening, "red", "0000").code == "wrong_pin"
    assert {each["name"] for each in lose(evening).record["standings"]} == set(OWN)
    assert (evening.next_game().names, asked(evening)) == (list(OWN), {"Kim", "Lou"})


@pytest.mark.parametrize("pins", [True, False])
def test_last_weeks_guests_go_with_the_game_that_waited_for_them(pins):
    evening = deal(family(pins=pins)).wait(14 * AWAY_SECONDS).next_game()
    assert (evening.names, [seat["player"] for seat in evening.view()["seats"].values()]) == (
        [],
        [None, None],
    )


def test_without_pins_a_guests_seat_opens_for_a_host_alone_and_each_look_is_announced():
    evening = family(pins=False).join("Cy", "red").do("host", "start", seat_next=True)
    evening.do("host", "empty_seat", team="red").sit("red", "Cy")
    for who in (None, "Cy", "red"):
        for claim in ({"name": None}, {"name": "Zed"}, {"as": evening.room.public.seats["blue"].holder}):
            refusal(evening.sit, "blue", who, pass_and_play=True, **claim)
    for _ in range(2):
        heard = len(evening.news)
        assert evening.sit("blue", "host", name=None, pin=None).view("blue")["key"]
        assert (evening.news[heard:], evening.view()["seats"]["blue"]["has_pin"]) == (["seat_opened"], False)
    assert refusal(look, evening, "red", "0000").code == "wrong_pin"
    assert evening.clue().role("blue") is None


def test_only_a_host_changes_that_between_games_and_no_old_pin_comes_back():
    evening = deal(family()).join("Cy", "red")
    evening.do("host", "lead", player=evening.id("Cy"))
    assert evening.refused("host", "configure", settings={"pins": False}) == "not_now"
    assert evening.next_game().refused("Cy", "configure", settings={"pins": False}) == "forbidden"
    evening.do("host", "configure", settings={"pins": False})
    assert refusal(look, evening, "red", OWN["Mum"], "Cy").code == "forbidden"
    assert evening.refused("Cy", "configure", settings={"pins": True}) == "forbidden"
    assert asked(evening.do("host", "configure", settings={"pins": True})) == {"Mum", "Dad"}
