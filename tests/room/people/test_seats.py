import pytest

from tests.support.evening import MADE_PIN, Evening, refusal


@pytest.fixture
def evening():
    return Evening().join("Ann", "red").join("Bo", "red").sit("red", "Ann").deal()


def wrong_pin(evening, times=1):
    return [refusal(evening.sit, "red", pin="0000").code for _ in range(times)]


def test_the_first_taker_chooses_the_pin_and_everybody_is_told():
    evening = Evening().sit("red", name="Ann", pin="0042")
    (news,) = evening.view()["announcements"]
    assert (news["id"], news["kind"], news["team"], news["name"]) == (1, "seat_taken", "red", "Ann")
    assert refusal(evening.sit, "red", pin="00042").code == "wrong_pin"
    assert (evening.role("red"), evening.view("red")["key"]) == ("spymaster", None)


def test_the_table_can_set_the_pin_of_an_empty_seat():
    evening = Evening().do("host", "set_pin", team="red", pin="4321")
    assert wrong_pin(evening) == ["wrong_pin"]
    assert evening.sit("red", pin="4321").role("red") == "spymaster"
    assert evening.refused("host", "set_pin", team="red", pin="1111") == "not_now"


@pytest.mark.parametrize("name", ["Ann", "ANN", None, "Somebody else"])
def test_the_pin_moves_the_seat_and_signs_the_old_phone_out(evening, name):
    key = evening.view("red")["key"]
    evening.sit("red", name=name)
    assert (evening.view("red")["key"], evening.role("old red"), evening.news[-1]) == (
        key,
        None,
        "seat_moved",
    )
    assert (evening.view()["seats"]["red"]["player"] == evening.player("Ann")["id"]) == (
        name != "Somebody else"
    )


def test_a_seated_players_own_token_shows_no_key(evening):
    assert evening.view("Ann")["key"] is None
    assert evening.refused("Ann", "clue", number=1) == "forbidden"


def test_nobody_holds_two_seats(evening):
    evening.do("host", "empty_seat", team="blue")
    assert {refusal(evening.sit, "blue", who).code for who in ("Ann", "red")} == {"not_now"}


@pytest.mark.parametrize(
    ("who", "kind", "news"),
    [
        ("host", "empty_seat", "seat_emptied"),
        ("blue", "empty_seat", "seat_emptied"),
        ("red", "leave_seat", "seat_left"),
    ],
)
def test_emptying_a_seat_revokes_its_token_and_forgets_its_pin_and_lock(evening, who, kind, news):
    wrong_pin(evening, 5)
    evening.do(who, kind, team="red")
    assert (evening.role("red"), evening.role("Ann"), evening.news[-1]) == (None, "operative", news)
    assert evening.sit("red", "Bo", pin="9999").view("red")["key"]


@pytest.mark.parametrize("latecomer", [False, True])
def test_whoever_has_seen_the_key_cannot_guess_or_point_until_the_next_deal(evening, latecomer):
    who = "Bo" if latecomer else "Ann"
    evening.clue().sit("red", who).do("red", "leave_seat").do(who, "change_team", team="both")
    assert {evening.refused(who, kind, card=0) for kind in ("guess", "point")} == {"forbidden"}
    evening.next_game().start().clue().guess(0, by=who)
    assert evening.game["cards"][0]["covered"]


def test_new_spymasters_empties_both_seats_and_forgets_their_pins(evening):
    evening.next_game(keep=False)
    assert (evening.role("red"), evening.role("blue")) == (None, None)
    assert [seat["has_pin"] for seat in evening.view()["seats"].values()] == [False, False]
    assert [player["name"] for player in evening.view()["players"]] == ["Ann", "Bo"]


def test_a_mode_empties_the_seat_that_it_does_not_use():
    evening = Evening().sit("red").sit("blue").do("blue", "configure", settings={"mode": "coop"})
    assert (evening.role("red"), evening.role("blue"), evening.news[-1]) == (
        "spymaster",
        None,
        "seat_emptied",
    )
    assert refusal(evening.sit, "blue").code == "invalid"


def test_the_fifth_wrong_pin_locks_the_seat_while_the_seated_phone_plays_on(evening):
    wrong_pin(evening, 4)
    assert "seat_locked" not in evening.news
    assert (wrong_pin(evening, 2), evening.news[-1]) == (["wrong_pin", "pin_locked"], "seat_locked")
    assert refusal(evening.wait(29).sit, "red").code == "pin_locked"
    assert evening.clue().sit("blue").moment == ("guess", "red")
    assert evening.wait(1).sit("red").role("red") == "spymaster"


def test_each_further_wrong_pin_doubles_the_lock_up_to_a_quarter_of_an_hour(evening):
    wrong_pin(evening, 4)
    for seconds in (30, 60, 120, 240, 480, 900, 900):
        assert wrong_pin(evening, 3) == ["wrong_pin", "pin_locked", "pin_locked"]
        assert evening.view()["seats"]["red"]["locked_until"] == evening.now + seconds
        evening.wait(seconds)


def test_only_wrong_pins_in_a_row_count(evening):
    wrong_pin(evening, 4)
    assert wrong_pin(evening.sit("red"), 6) == ["wrong_pin"] * 5 + ["pin_locked"]


@pytest.mark.parametrize("pin", ["", "123", "123456789", "12a4", "1234\n", " 1234", "¹²³⁴"])
def test_a_malformed_pin_is_invalid_and_not_counted(evening, pin):
    before = evening.room
    assert refusal(evening.sit, "red", pin=pin).code == "invalid"
    assert evening.room == before


@pytest.mark.parametrize("typed", ["١٣٥٧", "۱۳۵۷", "１３５７", "१३५७"])
def test_a_pin_is_its_digits_in_any_script(typed):
    assert Evening().sit("red", pin=typed).sit("red", pin="1357").sit("red", pin=typed).role("red")


def test_any_player_can_have_a_seat_emptied_in_thirty_seconds(evening):
    assert evening.refused("Bo", "empty_seat", team="red") == "forbidden"
    step = evening.do("Bo", "ask_seat", team="red").view()["step"]
    assert evening.view()["seats"]["red"]["request"] == {
        "name": "Bo",
        "deadline": evening.now + 30,
        "player": evening.id("Bo"),
    }
    assert evening.wait(29).refused("Bo", "ask_seat", team="red") == "not_now"
    assert evening.role("red") == "spymaster"
    assert (evening.wait(1).role("red"), evening.news[-1], evening.view()["step"]) == (
        None,
        "seat_emptied",
        step,
    )


@pytest.mark.parametrize("who", ["red", "blue", "host"])
def test_the_holder_or_the_table_can_refuse_the_request(evening, who):
    evening.do("Bo", "ask_seat", team="red").wait(29)
    assert evening.refused("Bo", "keep_seat", team="red") == "forbidden"
    assert evening.do(who, "keep_seat", team="red").wait(600).role("red") == "spymaster"


def test_a_request_does_not_unseat_the_next_holder(evening):
    evening.do("Bo", "ask_seat", team="red").do("red", "leave_seat").sit("red", "Bo").wait(600)
    assert evening.role("red") == "spymaster"


def test_a_pin_that_the_table_set_and_forgot_can_be_asked_away():
    evening = Evening().join("Bo", "red").do("host", "set_pin", team="red", pin="4321")
    assert evening.do("Bo", "ask_seat", team="red").wait(30).sit("red", "Bo").role("red") == "spymaster"


@pytest.mark.parametrize("mode", ["classic", "coop", "duet"])
@pytest.mark.parametrize("kind", ["clue", "hand_back"])
def test_pass_and_play_revokes_the_token_and_keeps_the_holder_and_the_pin(mode, kind):
    evening = Evening(mode=mode).sit("red", name="Ann", pass_and_play=True).deal().do("red", kind, number=1)
    assert evening.role("red") is None
    assert wrong_pin(evening) == ["wrong_pin"]
    evening.sit("red", "host", name=None, pass_and_play=True)
    assert evening.view()["seats"]["red"]["player"] == evening.player("Ann")["id"]
    assert (len(evening.view("red")["key"]), evening.news[-1]) == (25, "seat_opened")


def test_an_allowed_clue_leaves_neither_seat_open_on_the_one_device():
    evening = Evening().sit("red", pass_and_play=True).sit("blue", pass_and_play=True).deal()
    evening.clue(1, "broken", ask=True).do("blue", "answer", allow=True)
    assert (evening.role("red"), evening.role("blue")) == (None, None)


@pytest.mark.parametrize("own", [None, "8888"])
def test_whoever_set_a_pin_cannot_open_the_key_with_it(own):
    evening = Evening().join("Lead", "red").do("host", "set_pin", team="red", pin="4321")
    assert refusal(evening.sit, "red", pin="4321", new_pin="4321").code == "invalid"
    evening.sit("red", name="Ann", pin="4321", new_pin=own).start()
    assert refusal(evening.sit, "red", "Lead", name=None, pin="4321", pass_and_play=True).code == "wrong_pin"
    assert evening.sit("red", name=None, pin=own or MADE_PIN).view("red")["key"]


@pytest.mark.parametrize("lent", [True, False])
def test_the_table_is_told_on_whose_phone_a_key_opens(evening, lent):
    news = evening.sit("red", "Bo", name=None, pass_and_play=lent).view()["announcements"][-1]
    assert (news["name"], news["by"]) == ("Ann", "Bo")


@pytest.mark.parametrize("typed", ["Ann", "Annie"])
def test_in_duet_nobody_moves_to_the_side_that_they_have_not_seen(typed):
    evening = Evening(mode="duet").join("Ann", "red").sit("red", "Ann").deal().clue()
    evening.do("red", "empty_seat", team="blue").do("Ann", "leave").join(typed, "blue", "Ann")
    assert refusal(evening.sit, "blue", typed).code == "forbidden"
    assert evening.sit("red", typed).view("red")["key"]
    assert evening.next_game(keep=False).sit("blue", typed).role("blue") == "spymaster"


@pytest.mark.parametrize("passing", ["end_turn", "bystander", "undo"])
def test_a_shared_device_closes_its_key_when_the_turn_passes(passing):
    evening = Evening(mode="duet").deal().clue().guess("agent")
    evening.sit("red", "host", name=None, pass_and_play=True).guess("agent")
    assert evening.role("red") == "spymaster"
    {"end_turn": evening.stop, "bystander": lambda: evening.guess("bystander"), "undo": evening.undo}[
        passing
    ]()
    assert (evening.role("red"), evening.role("blue")) == (None, "spymaster")


@pytest.mark.parametrize("kind", ["ask_seat", "ask_lead"])
@pytest.mark.parametrize("ending", ["remove_player", "leave", "take_back"])
def test_a_request_goes_with_its_asker_and_can_be_taken_back(evening, kind, ending):
    evening.do("Bo", kind, team="red")
    if ending == "take_back":
        assert evening.take_back("Bo").news[-1] == "request_withdrawn"
    else:
        evening.do("Bo" if ending == "leave" else "host", ending, player=evening.id("Bo"))
    assert (evening.wait(30).role("red"), evening.view()["lead"]) == ("spymaster", None)


def test_an_undo_that_is_taken_back_lets_the_clock_run():
    evening = Evening(timer={"seconds": 60}).deal().clue().do("red", "undo")
    assert evening.view()["clock"]["deadline"] is None
    assert evening.do("red", "undo", agree=False).view()["clock"]["deadline"] == evening.now + 60
    assert evening.news[-1] == "undo_withdrawn"


def test_a_new_holder_has_not_agreed_to_undo():
    evening = Evening().deal().clue(1).do("red", "undo").do("red", "leave_seat").sit("red")
    assert evening.do("blue", "undo").view()["undo"] == ["blue"]


def test_a_player_for_both_teams_plays_for_both_again_after_a_seat():
    evening = Evening().join("Cleo", "both").sit("red", "Cleo")
    assert evening.player("Cleo")["sides"] == ["red"]
    assert evening.do("red", "leave_seat").player("Cleo")["sides"] == ["red", "blue"]
