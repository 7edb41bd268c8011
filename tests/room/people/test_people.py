"""A person is in the room once, whichever phone they hold."""

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.room.people.persons import MAX_PEOPLE, MAX_PLAYERS
from tests.support.evening import Evening, refusal

HOUR = 3600


@pytest.fixture
def lobby():
    return Evening().join("Ann", "red").join("Bo", "blue").join("Cy", "red").sit("red", "Ann")


@pytest.fixture
def game(lobby):
    return lobby.deal()


def farewell(evening, who):
    refused = refusal(evening.view, who)
    assert refused.code == "bad_token"
    return refused.sentence.say()


@pytest.mark.parametrize("typed", ["Bo", " BO ", "Bo\ufe0f", "Ｂｏ"])
def test_a_second_person_of_one_name_gets_a_name_of_their_own(lobby, typed):
    assert lobby.join(typed, "red").names[-1] == f"{typed.strip()} 2"
    assert lobby.join("Bo", "red").names[-1] == "Bo 3"


def test_a_numbered_name_stays_within_the_limit(lobby):
    assert lobby.join("W" * 32, "red").join("W" * 32, "red").names[-1] == "W" * 30 + " 2"


@pytest.mark.parametrize("blank", ["\u2800", "\ufe0f", "\U000e0041\U000e007f", "\u2800 \u0301", "\u034f"])
def test_a_name_needs_a_visible_character(lobby, blank):
    assert refusal(lobby.join, blank, "red").code == "invalid"
    assert refusal(lobby.sit, "blue", name=blank).code == "invalid"
    assert lobby.refused("host", "add_guest", name=blank, team="red") == "invalid"
    assert lobby.refused("host", "configure", settings={"team_names": {"red": blank}}) == "invalid"


@pytest.mark.parametrize("name", ["❤\ufe0f", "⠃⠕", "🏴\U000e0067\U000e0062\U000e007f", "\U0001fae9", "7"])
def test_a_picture_or_braille_is_a_name(lobby, name):
    assert lobby.join(name, "red").names[-1] == name


def test_coming_back_on_another_phone_signs_the_old_one_out_and_is_announced(game):
    before = game.player("Bo")
    assert (game.become("Bo").player("Bo"), game.role("Bo"), game.news[-1]) == (
        before,
        "operative",
        "phone_changed",
    )
    assert farewell(game, "old Bo") == "Bo now plays on another phone."
    assert refusal(game.become, "Nobody").code == "invalid"


def test_a_holder_or_a_lead_is_not_taken_at_their_word(lobby):
    lobby.do("Bo", "lead", player=lobby.id("Bo"))
    assert {refusal(lobby.become, name).code for name in ("Ann", "Bo")} == {"forbidden"}
    assert refusal(lobby.become, "Ann", showing="host").code == "forbidden"


def test_a_spymaster_who_moves_by_pin_is_in_the_next_lobby_as_themselves(game):
    game.sit("red", name=None).become("Ann", showing="red").next_game(keep=False)
    assert (game.role("Ann"), game.role("old Ann"), game.names) == ("operative", None, ["Ann", "Bo", "Cy"])


@pytest.mark.parametrize(
    ("kind", "fields"), [("close_room", {"closed": True}), ("configure", {"settings": {"supervised": True}})]
)
def test_a_closed_or_supervised_room_admits_another_phone_only_by_the_table(lobby, kind, fields):
    lobby.do("host", kind, **fields)
    assert refusal(lobby.become, "Bo").code == "forbidden"
    assert lobby.come_back("Bo").answer_comeback("host").role("new Bo") == "operative"
    assert refusal(lobby.become, "Bo").code == "forbidden"
    assert lobby.become("Bo", showing="host").role("Bo") == "operative"


@pytest.mark.parametrize(("name", "showing"), [("ANN", None), ("Annie", "Ann"), ("Annie", "red")])
def test_a_former_spymaster_who_leaves_and_comes_back_sits_out_until_the_next_deal(game, name, showing):
    game.clue().do("Ann", "leave").join(name, "red", showing)
    assert game.refused(name, "guess", card=0) == "forbidden"
    assert game.next_game().deal().clue().guess(0, by=name).game["cards"][0]["covered"]


def test_a_phone_that_showed_the_key_cannot_become_a_guesser(game):
    assert refusal(game.do("Ann", "leave").become, "Cy", showing="Ann").code == "forbidden"


def test_a_seat_opened_on_an_operatives_phone_leaves_each_who_they_are(game):
    before = game.view()["players"]
    game.sit("red", "Bo", name=None, pass_and_play=True)
    assert (game.view()["players"], game.you("red")["player"]) == (before, game.id("Ann"))
    assert game.clue().guess("bystander").clue().guess("blue", by="Bo").role("red") is None


def test_a_phone_that_slept_is_told_what_became_of_its_seat(game):
    assert "another device" in farewell(game.sit("red", name=None), "old red")
    assert "free again" in farewell(game.do("blue", "empty_seat", team="red"), "old red")
    game.tokens["slept"] = game.tokens["old red"]
    assert farewell(game.sit("red", "Cy"), "slept").startswith("Cy is now the spymaster of Red")
    assert "removed" in farewell(game.do("host", "remove_player", player=game.id("Ann")), "slept")
    assert "removed" in farewell(game, "Ann")


def test_the_second_of_two_who_take_a_free_seat_is_told_who_was_first_and_tries_no_pin(lobby):
    lobby.sit("blue", "Bo", **{"as": lobby.id("Bo")})
    before = lobby.room
    refused = refusal(lobby.sit, "blue", "Cy", pin="0000", **{"as": lobby.id("Cy")})
    assert (refused.code, refused.sentence.say(), lobby.room) == (
        "not_now",
        "Bo got to this seat first.",
        before,
    )


def test_one_name_cannot_take_both_seats_of_one_device():
    evening = Evening().sit("red", name="Ann", pass_and_play=True)
    assert refusal(evening.sit, "blue", name="ann", pass_and_play=True).code == "not_now"


def test_coming_going_and_changing_team_are_announced_while_a_game_is_on(lobby):
    def bustle():
        heard = len(lobby.news)
        lobby.join("Di", "red").do("Di", "change_team", team="blue")
        lobby.do("host", "move_player", player=lobby.id("Di"), team="both").do("Di", "leave")
        return [(news["kind"], news["team"]) for news in lobby.view()["announcements"][heard:]]

    assert bustle() == []
    lobby.start()
    assert bustle() == [
        ("player_joined", "red"),
        ("team_changed", "blue"),
        ("team_changed", None),
        ("player_left", None),
    ]


def test_the_history_says_who_guessed_even_after_they_have_left(game):
    cy = game.id("Cy")
    game.clue(3).guess("red", by="Cy").guess("red", by="red").guess("red").do("Cy", "leave")
    assert [guess["by"] for guess in game.game["history"][0]["guesses"]] == [cy, None, None]
    assert game.game["departed"] == {cy: "Cy"}


def test_a_guest_sits_down_on_a_borrowed_phone_as_themselves_and_outlasts_the_seat(lobby):
    lobby.do("red", "add_guest", name="Gran", team="blue")
    assert lobby.refused("red", "add_guest", name="gran", team="red") == "invalid"
    lobby.sit("blue", "Cy", pass_and_play=True, **{"as": lobby.id("Gran")}).start()
    assert [(each["guest"], each["seen_key"]) for each in map(lobby.player, ("Gran", "Cy"))] == [
        (True, True),
        (False, False),
    ]
    assert "Gran" in lobby.next_game(keep=False).names
    assert not lobby.become("Gran").player("Gran")["guest"]


def test_a_guesser_cannot_look_at_a_running_key_in_a_guests_name(game):
    game.do("red", "add_guest", name="Gran", team="blue").do("blue", "leave_seat")
    claim = {"pass_and_play": True, "as": game.id("Gran")}
    assert refusal(game.sit, "blue", "Cy", **claim).code == "forbidden"
    assert (
        game.do("red", "offer_seat", team="blue", player=game.id("Gran"))
        .sit("blue", "Cy", **claim)
        .view("blue")["key"]
    )


def test_an_offered_seat_makes_way_and_waits_for_its_player(lobby):
    lobby.do("host", "offer_seat", team="red", player=lobby.id("Cy"))
    assert (lobby.role("red"), lobby.view()["seats"]["red"]["offered"]) == (None, lobby.id("Cy"))
    assert lobby.do("Cy", "leave").view()["seats"]["red"]["offered"] is None


def test_three_players_rotate_and_the_lone_operative_guesses_for_both():
    evening = (
        Evening().join("Ann", "red").join("Bo", "blue").join("Cy", "both").sit("red", "Ann").sit("blue", "Bo")
    )
    guessers = []
    for _ in range(3):
        guessers.append(lone := evening.view()["lineup"]["lone"])
        (player,) = [each for each in evening.start().view()["players"] if each["id"] == lone]
        assert player["sides"] == ["red", "blue"]
        evening.clue().guess("bystander", by=player["name"]).clue().guess("assassin", by=player["name"])
        view = evening.next_game(keep=False).view()
        for team, seat in view["seats"].items():
            evening.sit(
                team, next(each["name"] for each in view["players"] if each["id"] == seat["suggested"])
            )
    assert len(set(guessers)) == 3


def test_a_lone_operative_guesses_for_both_whenever_the_other_team_has_nobody(lobby):
    lineup = lobby.sit("blue", "Bo").view()["lineup"]
    assert (lineup["without_guessers"], lineup["lone"]) == (["blue"], lobby.id("Cy"))
    assert lobby.do("host", "start").player("Cy")["sides"] == ["red", "blue"]
    assert lobby.join("Di", "blue").player("Cy")["sides"] == ["red"]
    assert lobby.do("Di", "leave").player("Cy")["sides"] == ["red", "blue"]
    lobby.join("Ed", "red")
    assert [lobby.player(name)["sides"] for name in ("Cy", "Ed")] == [["red", "blue"], ["red"]]
    assert lobby.do("Cy", "leave").player("Ed")["sides"] == ["red", "blue"]


def test_people_who_are_away_are_not_shown_or_suggested_until_they_return(game):
    game.next_game(keep=False).wait(AWAY_SECONDS - HOUR).look("host", "Ann", "Bo")
    assert game.view()["seats"]["red"]["suggested"] == game.id("Cy")
    assert (game.wait(HOUR).names, game.view()["seats"]["red"]["suggested"]) == (
        ["Ann", "Bo"],
        game.id("Ann"),
    )
    assert game.look("Cy").names == ["Ann", "Bo", "Cy"]


def test_a_guest_stays_while_anybody_plays(lobby):
    lobby.do("host", "add_guest", name="Gran", team="red").wait(7 * HOUR).do("Bo", "change_team", team="red")
    assert lobby.wait(7 * HOUR).names == ["Bo", "Gran"]
    assert lobby.wait(7 * HOUR).names == []


def test_those_who_are_away_do_not_count_and_the_room_remembers_200():
    evening = Evening()
    for day in range(4):
        for number in range(MAX_PLAYERS):
            evening.join(f"Pupil {day} {number}", "red")
        assert refusal(evening.join, "One more", "red").code == "room_full"
        evening.wait(AWAY_SECONDS)
    assert len(evening.room.public.people) == MAX_PEOPLE
    assert (evening.role("Pupil 0 0"), evening.look("Pupil 3 0").names) == (None, ["Pupil 3 0"])


def test_a_closed_and_supervised_room_stays_so_when_everybody_is_away():
    evening = Evening(supervised=True).join("Ann", "red").do("host", "close_room", closed=True).start()
    view = evening.do("host", "lead", player=evening.id("Ann")).wait(AWAY_SECONDS).view()
    assert (view["closed"], view["settings"]["supervised"]) == (True, True)
    assert view["lead"] == evening.room.public.named("Ann").id
    assert refusal(evening.join, "Bo", "red").code == "forbidden"
    assert evening.refused("red", "next_game", keep_spymasters=True) == "forbidden"


def test_without_a_team_a_newcomer_joins_the_smaller_one(lobby):
    assert lobby.join("Di", None).player("Di")["team"] == "blue"


@pytest.mark.parametrize("typed", ["d’arcy", "D'ARCY"])
def test_the_server_says_whose_name_that_is(lobby, typed):
    lobby.do("host", "add_guest", name="D'Arcy", team="red").do("host", "set_pin", team="blue", pin="1234")
    for refused in (
        refusal(lobby.join, typed, "red", if_new=True),
        refusal(lobby.sit, "blue", name=typed, pin="1234", if_new=True),
    ):
        assert (refused.code, refused.sentence.details["player"]) == ("name_taken", lobby.id("D'Arcy"))
