import pytest

from tests.support.evening import Evening


def timed(mode="classic", **timer):
    return Evening(mode=mode, timer={"seconds": 60, **timer}).deal()


def reading(evening):
    clock = evening.view()["clock"]
    if clock["deadline"] is None:
        return "stands at", clock["left"]
    return "runs from", clock["deadline"] - evening.now


def test_without_a_timer_there_is_no_clock():
    evening = Evening().deal().wait(86_400)
    assert (evening.view()["clock"], evening.moment) == (None, ("clue", "red"))
    assert evening.refused("red", "pause", paused=True) == "not_now"


def test_the_clock_runs_from_the_deal_of_every_game_until_its_end():
    evening = Evening(timer={"seconds": 60})
    for _ in range(3):
        assert evening.wait(500).view()["clock"] is None
        assert reading(evening.start()) == ("runs from", 60)
        assert evening.clue().guess("assassin").wait(500).view()["clock"] is None
        evening.next_game()


@pytest.mark.parametrize("guesses", [None, [], ["red"]], ids=["no clue", "no guess", "one guess"])
def test_an_enforced_clock_ends_the_turn_guessed_or_not(guesses):
    evening = timed().wait(20)
    if guesses is not None:
        evening.clue(2).guess(*guesses)
    step = evening.wait(39).view()["step"]
    assert evening.game["turn"] == "red"
    assert (evening.wait(1).moment, reading(evening)) == (("clue", "blue"), ("runs from", 60))
    assert (evening.view()["step"], evening.news[-1]) == (step + 1, "time_up")
    assert evening.game["history"][-1]["notes"] == ["timeout"]
    assert evening.refused("host", "guess", card=0, step=step) == "stale"


def test_an_advisory_clock_only_shows():
    evening = timed(enforced=False).clue().wait(600)
    assert (evening.moment, reading(evening)) == (("guess", "red"), ("runs from", -540))
    assert reading(evening.guess("bystander")) == ("runs from", 60)


def test_with_guess_seconds_the_clock_restarts_at_the_clue_and_not_at_a_guess():
    evening = timed(guess_seconds=20).wait(55).clue(2)
    assert reading(evening) == ("runs from", 20)
    assert reading(evening.wait(5).guess("red")) == ("runs from", 15)
    assert (evening.wait(15).moment, reading(evening)) == (("clue", "blue"), ("runs from", 60))


def test_the_table_pauses_the_clock_until_it_resumes_it():
    evening = timed().join("Ann", "red").wait(15)
    assert evening.refused("Ann", "pause", paused=True) == "forbidden"
    assert reading(evening.do("blue", "pause", paused=True).wait(600).clue()) == ("stands at", 45)
    assert reading(evening.guess("bystander").wait(600)) == ("stands at", 60)
    assert reading(evening.do("host", "pause", paused=False)) == ("runs from", 60)


@pytest.mark.parametrize(
    ("who", "kind", "allow"), [("blue", "answer", True), ("blue", "answer", False), ("red", "withdraw", None)]
)
def test_the_clock_stands_while_the_spymasters_confer(who, kind, allow):
    evening = timed().wait(10).clue(1, "broken", ask=True).wait(600)
    evening.do("host", "pause", paused=True).do("host", "pause", paused=False)
    assert reading(evening) == ("stands at", 50)
    assert reading(evening.do(who, kind, allow=allow)) == ("runs from", 50)


def test_the_clock_stands_during_a_penalty():
    evening = timed().wait(10).clue().do("blue", "challenge", ruling="penalty").wait(600)
    assert evening.moment == ("penalty", "blue")
    assert reading(evening.do("blue", "cover", card=None)) == ("runs from", 60)


def test_the_clock_pauses_itself_after_two_turns_without_a_move_and_a_move_wakes_it():
    evening = timed().wait(60).wait(60).wait(600)
    assert (evening.moment, reading(evening)) == (("clue", "red"), ("stands at", 60))
    assert evening.news[-1] == "clock_idle"
    assert reading(evening.clue()) == ("runs from", 60)


@pytest.mark.parametrize("pauses", [[], [True, False]])
def test_a_turn_with_a_move_is_not_one_of_the_two(pauses):
    evening = timed().clue()
    for paused in pauses:
        evening.do("host", "pause", paused=paused)
    assert reading(evening.wait(60).wait(60)) == ("runs from", 60)
    assert reading(evening.wait(60)) == ("stands at", 60)


def test_the_tables_pause_holds_even_if_the_clock_had_just_paused_itself():
    evening = timed().wait(60).wait(60).do("host", "pause", paused=True)
    assert reading(evening.clue()) == ("stands at", 60)


def test_a_deadline_missed_long_ago_ends_that_one_turn():
    evening = timed().wait(86_400)
    assert (evening.moment, reading(evening)) == (("clue", "blue"), ("runs from", 60))


def test_an_undone_timeout_gives_the_turn_back_with_time_to_play_it():
    evening = timed().clue().wait(60).undo().wait(0)
    assert (evening.moment, reading(evening)) == (("guess", "red"), ("runs from", 60))


def test_a_timeout_costs_a_token_in_duet_and_sudden_death_has_no_clock():
    evening = timed("duet")
    for left in range(8, -1, -1):
        assert evening.clue().wait(60).game["tokens_left"] == left
    assert (evening.wait(600).game["sudden_death"], evening.view()["clock"]) == (True, None)


def test_a_timeout_gives_the_rival_its_cover():
    assert Evening(mode="coop", rival=True, timer={"seconds": 5}).start().wait(5).moment == ("penalty", "red")


def test_withdrawing_a_clue_buys_no_time():
    evening = timed(guess_seconds=30).wait(50).clue(1).wait(5)
    assert reading(evening.do("red", "withdraw")) == ("runs from", 10)


def test_an_advisory_clock_that_has_run_out_is_not_wound_up_by_a_withdrawn_clue():
    evening = Evening(timer={"seconds": 60, "guess_seconds": 30, "enforced": False}).deal().wait(100)
    clock = evening.clue().do("red", "withdraw").view()["clock"]
    assert (clock["left"], clock["deadline"]) == (0, evening.now)


def test_the_clock_stands_while_the_seat_in_turn_is_empty():
    evening = Evening(timer={"seconds": 60}).deal().wait(20).do("red", "leave_seat").wait(600)
    assert (evening.moment, evening.view()["clock"]["left"]) == (("clue", "red"), 40)
    assert evening.sit("red").view()["clock"]["deadline"] == evening.now + 40


def test_the_clock_stands_while_an_undo_is_asked_and_the_view_names_the_move():
    evening = Evening(timer={"seconds": 60}).deal().clue()
    card = evening.card("bystander")
    evening.guess(card).wait(50).do("red", "undo").wait(600)
    assert evening.game["last_move"] == {"kind": "guess", "card": card, "hit": False}
    assert evening.do("blue", "undo", agree=False).view()["clock"]["deadline"] == evening.now + 10
