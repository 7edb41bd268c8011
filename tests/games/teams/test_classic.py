from collections import Counter

import pytest

from tests.support.evening import OTHER, Evening

KEY = """
    R R R R R
    R R R R B
    B B B B B
    B B . . .
    . . . . X
"""
KEY_WITH_DOUBLE_AGENT = KEY.replace("R", "D", 1)


def classic(**house_rules):
    return Evening(**house_rules).deal(KEY_WITH_DOUBLE_AGENT if house_rules.get("double_agent") else KEY)


def result(evening):
    assert evening.view()["phase"] == "over"
    return evening.game["result"]["winner"], evening.game["result"]["reason"]


def test_the_starter_is_drawn_and_has_nine_agents():
    starters = set()
    for seed in range(10):
        evening = Evening(seed).start()
        starter = evening.game["turn"]
        starters.add(starter)
        key = evening.view("red")["key"]
        assert Counter(key) == {starter: 9, OTHER[starter]: 8, "bystander": 7, "assassin": 1}
        assert evening.view("blue")["key"] == key
        assert evening.game["remaining"] == {starter: 9, OTHER[starter]: 8}
        assert len({card["word"] for card in evening.game["cards"]}) == 25
    assert starters == {"red", "blue"}


@pytest.mark.parametrize(
    ("word", "number", "guesses", "stop", "then"),
    [
        ("Animals", 2, ["red", "red"], True, ("clue", "blue")),
        ("Fruit", 2, ["red", "red", "bystander"], False, ("clue", "blue")),
        ("Water", 1, ["red", "red"], False, ("clue", "blue")),
        ("Ocean", 3, ["red", "red", "assassin"], False, ("over", "red")),
        ("Feathers", 0, ["red", "red", "red", "red"], False, ("guess", "red")),
    ],
)
def test_the_rulebooks_examples(word, number, guesses, stop, then):
    evening = classic().clue(number, word)
    assert evening.game["clue"] == {"word": word, "number": number}
    evening.guess(*guesses)
    if stop:
        evening.stop()
    assert evening.moment == then
    assert evening.game["remaining"] == {"red": 9 - guesses.count("red"), "blue": 8}


@pytest.mark.parametrize(
    ("number", "before", "after"),
    [(1, 2, 1), (9, 10, 9), (0, "unlimited", "unlimited"), ("unlimited", "unlimited", "unlimited")],
)
def test_a_team_may_guess_once_more_than_the_number(number, before, after):
    evening = classic()
    assert evening.game["guesses_left"] is None
    assert evening.clue(number).game["guesses_left"] == before
    assert evening.guess("red").game["guesses_left"] == after
    assert evening.stop().game["guesses_left"] is None


def test_the_other_teams_agent_is_covered_for_them_and_ends_the_turn():
    evening = classic().clue(3).guess(9)
    assert evening.game["cards"][9]["covered"] == "blue"
    assert evening.game["remaining"] == {"red": 9, "blue": 7}
    assert evening.moment == ("clue", "blue")


def test_a_number_above_the_remaining_agents_is_refused():
    evening = classic().clue().guess("blue")
    assert evening.refused("blue", "clue", number=8) == "clue_too_high"
    assert evening.clue(7).moment == ("guess", "blue")


def test_a_covered_card_cannot_be_guessed():
    assert classic().clue(2).guess(0).refused("host", "guess", card=0) == "card_covered"


@pytest.mark.parametrize("number", [0, 1, "unlimited"])
def test_a_team_must_guess_before_it_stops(number):
    assert classic().clue(number).refused("host", "end_turn") == "must_guess"


def test_the_last_agent_wins():
    assert result(classic().clue(9).guess(*["red"] * 9)) == ("red", "agents")


def test_the_last_agent_wins_for_its_team_whoever_covers_it():
    evening = classic().clue(8).guess(*["red"] * 8).stop()
    assert result(evening.clue().guess("red")) == ("red", "agents")


def test_the_assassin_loses_at_once_and_nothing_more_is_played():
    evening = classic().clue().guess("assassin")
    assert result(evening) == ("blue", "assassin")
    for who in ("red", "blue"):
        assert evening.refused(who, "guess", card=0) == "not_now"
        assert evening.refused(who, "clue", number=1) == "not_now"
        assert evening.refused(who, "end_turn") == "not_now"


def test_the_key_stays_hidden_until_the_table_shows_it_after_the_game():
    evening = classic().clue()
    assert evening.refused("red", "show_key") == "not_now"
    assert evening.guess("assassin").view()["key"] is None
    assert evening.join("Cy", "red").refused("Cy", "show_key") == "forbidden"
    assert evening.do("blue", "show_key").view()["key"] == evening.view("red")["key"]
    assert evening.next_game().view("red")["key"] is None
    assert evening.start().view()["key"] is None


def test_the_series_counts_wins_and_the_starter_alternates():
    evening, starters = Evening(), []
    for _ in range(5):
        starters.append(evening.start().game["turn"])
        evening.clue().guess("assassin").next_game()
    first, second = starters[0], OTHER[starters[0]]
    assert starters == [first, second, first, second, first]
    assert evening.view()["series"] == {first: 2, second: 3}
    assert evening.do("red", "reset_series").view()["series"] == {"red": 0, "blue": 0}


@pytest.mark.parametrize("between", ["coop", "duet"])
def test_a_game_in_another_mode_does_not_disturb_the_alternation(between):
    evening, starters = Evening(), []
    for _ in range(6):
        starters.append(evening.do("host", "configure", settings={"mode": "classic"}).start().game["turn"])
        evening.next_game().do("host", "configure", settings={"mode": between}).start().next_game()
    assert starters == [starters[0], OTHER[starters[0]]] * 3


def test_an_abandoned_game_counts_for_nobody():
    evening = classic().clue(8).guess(*["red"] * 8).next_game()
    assert evening.view()["series"] == {"red": 0, "blue": 0}
    assert (evening.view()["phase"], evening.game, evening.news[-1]) == ("lobby", None, "game_abandoned")


def test_a_third_player_guesses_for_both_teams():
    evening = classic().join("Cy", "both")
    evening.clue().guess("red", "red", by="Cy").clue().guess("blue", by="Cy").do("Cy", "end_turn")
    assert evening.game["remaining"] == {"red": 7, "blue": 7}


def test_house_rule_zero_allows_one_guess():
    evening = classic(zero="one_guess").clue(0)
    assert evening.game["guesses_left"] == 1
    assert evening.guess("red").moment == ("clue", "blue")
    assert evening.clue("unlimited").game["guesses_left"] == "unlimited"


def test_house_rule_stopping_without_a_guess():
    evening = classic(must_guess=False)
    assert evening.refused("host", "end_turn") == "not_now"
    assert evening.clue().stop().moment == ("clue", "blue")


def test_the_double_agent_is_one_of_the_starters_nine_and_in_both_counts():
    evening = Evening(double_agent=True).deal()
    key = evening.view("red")["key"]
    assert Counter(key) == {"red": 8, "double": 1, "blue": 8, "bystander": 7, "assassin": 1}
    assert evening.game["remaining"] == {"red": 9, "blue": 9}


def test_the_double_agent_is_right_for_whoever_names_it_and_leaves_both_counts():
    evening = classic(double_agent=True).clue().guess("bystander").clue(9).guess("double")
    assert evening.moment == ("guess", "blue")
    assert evening.game["remaining"] == {"red": 8, "blue": 8}


@pytest.mark.parametrize(("blues_found", "winner"), [(8, "blue"), (7, "red")])
def test_the_double_agent_as_the_last_agent(blues_found, winner):
    evening = classic(double_agent=True).clue(8).guess(*["red"] * 8).stop()
    evening.clue(9).guess(*["blue"] * blues_found, "double")
    assert result(evening) == (winner, "agents")
