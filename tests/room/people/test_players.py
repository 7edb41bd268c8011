from collections import Counter

import pytest

from spyroom.room.people.state import UNLIKE_FACES
from tests.support.evening import Evening, refusal


@pytest.fixture
def evening():
    return Evening().join("Ann", "red").join("Bo", "blue").deal()


def test_a_latecomer_plays_at_once_and_can_change_team(evening):
    evening.clue(2).join("Cy", "blue")
    assert evening.refused("Cy", "guess", card=0) == "forbidden"
    assert evening.do("Cy", "change_team", team="red").guess("red", by="Cy").game["remaining"]["red"] == 8


def test_a_spymaster_cannot_change_team(evening):
    assert evening.refused("red", "change_team", team="blue") == "not_now"


def test_leaving_and_being_removed_revoke_every_token_of_the_player(evening):
    evening.sit("red", "Ann").sit("blue", "Bo").do("Ann", "leave")
    evening.do("host", "remove_player", player=evening.player("Bo")["id"])
    assert [evening.role(who) for who in ("Ann", "red", "Bo", "blue")] == [None] * 4
    assert evening.news[-4:] == ["seat_left", "player_left", "seat_emptied", "player_removed"]
    assert evening.refused("host", "remove_player", player="nobody") == "invalid"


def test_an_operative_points_in_their_teams_turn_and_it_is_no_move(evening):
    assert evening.refused("Ann", "point", card=3) == "not_now"
    step = evening.clue().view()["step"]
    assert evening.refused("Bo", "point", card=3) == "forbidden"
    evening.do("Ann", "point", card=3)
    assert (evening.player("Ann")["pointing"], evening.view()["step"]) == (3, step)
    assert evening.do("Ann", "point", card=None).player("Ann")["pointing"] is None


def test_a_pointer_lasts_until_its_card_is_covered_or_the_turn_ends(evening):
    first, second, third = [card for card, seen in enumerate(evening.view("red")["key"]) if seen == "red"][:3]
    evening.clue(5).do("Ann", "point", card=second)
    assert evening.guess(first).player("Ann")["pointing"] == second
    assert evening.guess(second).player("Ann")["pointing"] is None
    assert evening.refused("Ann", "point", card=second) == "card_covered"
    assert evening.do("Ann", "point", card=third).stop().player("Ann")["pointing"] is None


def test_shuffling_makes_even_teams_at_random_and_leaves_the_spymasters():
    evening, splits = Evening().sit("red").sit("blue"), set()
    for name in "ABCDE":
        evening.join(name, "red")
    for _ in range(10):
        teams = [player["team"] for player in evening.do("host", "shuffle_teams").view()["players"]]
        assert (teams[:2], sorted(Counter(teams[2:]).values())) == (["red", "blue"], [2, 3])
        splits.add(tuple(teams))
    assert len(splits) > 1
    assert evening.start().refused("host", "shuffle_teams") == "not_now"


def test_everybody_is_suggested_as_spymaster_before_anybody_is_again():
    evening = Evening().join("Ann", "red").join("Al", "red").join("Abe", "red").join("Bo", "blue")
    evening.sit("red", "Ann")
    suggested = []
    for _ in range(3):
        evening.start().next_game(keep=False)
        seat = evening.view()["seats"]["red"]
        suggested += [
            player["name"] for player in evening.view()["players"] if player["id"] == seat["suggested"]
        ]
        evening.sit("red", suggested[-1])
    assert suggested == ["Al", "Abe", "Ann"]


def test_a_closed_room_keeps_out_new_players_but_not_its_own_people(evening):
    evening.do("host", "empty_seat", team="blue").do("red", "close_room", closed=True)
    assert refusal(evening.join, "Cy", "red").code == "forbidden"
    assert refusal(evening.sit, "blue").code == "forbidden"
    assert evening.sit("blue", "Bo").sit("red").view("red")["key"]
    assert evening.do("red", "close_room", closed=False).join("Cy", "red").role("Cy") == "operative"


def test_the_hosts_device_takes_a_seat_in_a_closed_room():
    evening = Evening().do("host", "close_room", closed=True)
    assert evening.sit("red", "host", name="Ann", pass_and_play=True).role("red") == "spymaster"


def test_a_closed_room_stays_closed_when_its_only_player_goes():
    evening = Evening().join("Ann", "red").do("host", "close_room", closed=True)
    assert evening.do("host", "remove_player", player=evening.id("Ann")).view()["closed"]


def test_a_room_holds_64_players():
    evening = Evening()
    for number in range(64):
        evening.join(f"Player {number}", "red")
    assert refusal(evening.join, "One more", "red").code == "room_full"


def test_the_first_dozen_faces_are_those_that_are_unlike():
    evening = Evening()
    for number in range(13):
        evening.join(f"Guest {number}", None)
    faces = [player["face"] for player in evening.view()["players"]]
    assert (set(faces[:12]), len(set(faces))) == (set(UNLIKE_FACES), 13)
