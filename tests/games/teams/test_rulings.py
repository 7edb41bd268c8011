import pytest

from tests.support.evening import Evening


@pytest.fixture
def evening():
    return Evening().join("Ann", "red").deal()


@pytest.mark.parametrize(
    ("word", "code"),
    [(" HORSE ", "clue_illegal"), ("broken", "clue_illegal"), ("George Washington", "clue_doubtful")],
)
def test_a_clue_that_is_not_legal_is_refused(evening, word, code):
    assert evening.refused("red", "clue", word=word, number=1) == code


def test_a_covered_word_is_a_legal_clue(evening):
    card = evening.card("bystander")
    word = evening.game["cards"][card]["word"]
    assert evening.clue().guess(card).clue(1, word).game["clue"]["word"] == word


def test_house_rule_clues_of_several_words():
    assert Evening(phrases=True).deal().clue(1, "George Washington").moment == ("guess", "red")


def test_the_public_learns_only_that_the_spymasters_confer(evening):
    evening.clue(2, "broken", ask=True)
    assert (evening.moment, evening.game["conferring"]) == (("clue", "red"), True)
    for who in ("red", "blue"):
        assert evening.view(who)["asked"] == {"word": "broken", "number": 2}
    for who in (None, "Ann", "host"):
        assert b"broken" not in evening.sent(who)


@pytest.mark.parametrize("word", ["broken", "ocean"])
def test_an_allowed_clue_is_given(evening, word):
    evening.clue(2, word, ask=True)
    assert evening.refused("red", "answer", allow=True) == "forbidden"
    assert evening.refused("red", "clue", number=1) == "not_now"
    evening.do("blue", "answer", allow=True)
    assert (evening.game["clue"], evening.game["guesses_left"]) == ({"word": word, "number": 2}, 3)
    assert (evening.game["history"][-1]["notes"], evening.news[-1]) == (["allowed"], "clue_allowed")


@pytest.mark.parametrize(("who", "kind"), [("blue", "answer"), ("red", "withdraw")])
def test_an_ask_that_is_turned_down_or_withdrawn_leaves_no_trace_of_the_word(evening, who, kind):
    evening.clue(2, "broken", ask=True).do(who, kind, allow=False)
    assert b"broken" not in evening.sent() + evening.sent("blue")
    assert evening.refused("blue", "answer", allow=True) == "not_now"
    assert evening.clue(1, "ocean").moment == ("guess", "red")


def test_an_ask_does_not_outlive_its_game(evening):
    evening.clue(2, "broken", ask=True).next_game().start()
    assert (evening.view("blue")["asked"], evening.game["conferring"]) == (None, False)


@pytest.mark.parametrize("mode", ["classic", "coop", "duet"])
def test_nobody_may_allow_a_visible_word(mode):
    assert (
        Evening(mode=mode).deal().refused("red", "clue", word="Horse", number=1, ask=True) == "clue_illegal"
    )


@pytest.mark.parametrize("mode", ["coop", "duet"])
def test_with_no_opposing_spymaster_an_asked_clue_is_given(mode):
    assert Evening(mode=mode).deal().clue(1, "broken", ask=True).moment == ("guess", "red")


@pytest.mark.parametrize(
    ("who", "kind", "note"), [("blue", "challenge", "redo"), ("red", "withdraw", "withdrawn")]
)
def test_after_a_struck_clue_the_same_team_gives_another(evening, who, kind, note):
    evening.clue(2, "ocean").do(who, kind, ruling="redo")
    assert (evening.moment, evening.game["clue"]) == (("clue", "red"), None)
    assert (evening.game["history"][-1]["notes"], evening.news[-1]) == ([note], f"clue_{note}")


def test_only_the_giver_withdraws_and_only_the_other_spymaster_challenges(evening):
    evening.clue()
    assert evening.refused("blue", "withdraw") == "forbidden"
    assert {evening.refused(who, "challenge", ruling="redo") for who in ("red", "host", "Ann")} == {
        "forbidden"
    }


def test_after_the_first_guess_the_clue_stands(evening):
    evening.clue(2).guess("red")
    assert evening.refused("blue", "challenge", ruling="penalty") == "not_now"
    assert evening.refused("red", "withdraw") == "not_now"


def test_a_penalty_lets_the_challenger_cover_an_own_word_before_their_clue(evening):
    evening.clue().do("blue", "challenge", ruling="penalty")
    assert evening.moment == ("penalty", "blue")
    assert evening.refused("red", "cover", card=evening.card("red")) == "forbidden"
    assert evening.refused("blue", "clue", number=1) == "not_now"
    for identity in ("red", "bystander", "assassin"):
        assert evening.refused("blue", "cover", card=evening.card(identity)) == "invalid"
    evening.do("blue", "cover", card=evening.card("blue"))
    assert (evening.moment, evening.game["remaining"]) == (("clue", "blue"), {"red": 9, "blue": 7})


def test_the_cover_can_be_declined(evening):
    evening.clue().do("blue", "challenge", ruling="penalty").do("blue", "cover", card=None)
    assert (evening.moment, evening.game["remaining"]) == (("clue", "blue"), {"red": 9, "blue": 8})


def test_the_cover_can_win_the_game(evening):
    evening.clue(8).guess(*["red"] * 8).stop().clue().do("red", "challenge", ruling="penalty")
    assert evening.refused("red", "cover", card=evening.view("red")["key"].index("red")) == "card_covered"
    evening.do("red", "cover", card=evening.card("red"))
    assert (evening.game["result"]["winner"], evening.view()["series"]) == ("red", {"red": 1, "blue": 0})


def test_undo_takes_both_spymasters_and_puts_back_the_card_the_turn_and_the_series(evening):
    before = evening.clue(2).guess("red").game
    step = evening.guess("assassin").view()["step"]
    evening.do("red", "undo").do("red", "undo")
    assert (evening.view()["phase"], evening.view()["undo"]) == ("over", ["red"])
    evening.do("blue", "undo")
    assert (evening.game, evening.view()["series"]) == (before | {"last_move": None}, {"red": 0, "blue": 0})
    assert (evening.view()["step"], evening.news[-2:]) == (step + 1, ["undo_asked", "undone"])


def test_only_the_last_move_can_be_undone(evening):
    assert evening.refused("red", "undo") == "not_now"
    assert evening.clue(2).guess("red", "red").undo().refused("red", "undo") == "not_now"
    assert evening.game["remaining"]["red"] == 8


def test_the_next_move_cancels_a_request_to_undo(evening):
    evening.clue(3).guess("red").do("red", "undo").guess("red").do("blue", "undo")
    assert (evening.game["remaining"]["red"], evening.view()["undo"]) == (7, ["blue"])


def test_a_request_to_undo_can_be_turned_down(evening):
    evening.clue().guess("blue").do("red", "undo").do("blue", "undo", agree=False)
    assert (evening.view()["undo"], evening.news[-1], evening.moment) == (
        [],
        "undo_refused",
        ("clue", "blue"),
    )


@pytest.mark.parametrize("kind", ["show_key", "next_game"])
def test_there_is_no_undo_once_the_table_has_moved_on(evening, kind):
    evening.clue().guess("assassin").do("red", kind, keep_spymasters=True)
    assert evening.refused("red", "undo") == "not_now"


def test_undo_does_not_bring_back_a_series_that_was_reset(evening):
    evening.clue().guess("assassin").next_game().start().clue().do("host", "reset_series").undo()
    assert evening.view()["series"] == {"red": 0, "blue": 0}


def test_a_clue_that_was_allowed_stands(evening):
    evening.clue(1, "broken", ask=True).do("blue", "answer", allow=True)
    assert {evening.refused("blue", "challenge", ruling=ruling) for ruling in ("redo", "penalty")} == {
        "not_now"
    }
    assert evening.view("blue")["desk"]["rulings"] == []


def test_nobody_points_at_anything_after_an_undo(evening):
    evening.clue(2).guess("red").do("Ann", "point", card=evening.card("assassin")).undo()
    assert evening.player("Ann")["pointing"] is None
