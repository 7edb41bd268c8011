from collections import Counter

import pytest

from tests.support.evening import Evening, drawn

# Red's side, then blue's. Red gives the first clue.
KEY = """
    AA AA AA AX XA
    A. A. A. A. A.
    .A .A .A .A .A
    .. .. .. .. ..
    .. .. .X X. XX
"""
SHARED = [0, 1, 2]
ONLY_REDS = [3, 5, 6, 7, 8, 9]
ONLY_BLUES = [4, 10, 11, 12, 13, 14]


def duet(**settings):
    return Evening(mode="duet", **settings).join("Ann", "red").join("Bo", "blue").deal(KEY)


def spend(evening, turns):
    for _ in range(turns):
        evening.clue(0).guess("agent").stop()
    return evening


def sudden_death():
    """Nine agents are found. Left: 7, 8 and 9 on red's side, and 12, 13 and 14 on blue's."""
    evening = duet()
    for card in (0, 4, 1, 10, 3, 11, 5, 2, 6):
        evening.clue().guess(card).stop()
    return evening


def test_the_key_follows_the_table_and_the_first_giver_is_drawn():
    givers = set()
    for seed in range(10):
        evening = Evening(seed, mode="duet").start()
        givers.add(evening.game["turn"])
        pairs = Counter(zip(evening.view("red")["key"], evening.view("blue")["key"], strict=True))
        kinds = ("agent", "bystander", "assassin")
        assert [[pairs[red, blue] for blue in kinds] for red in kinds] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]
        assert (evening.game["remaining"], evening.game["tokens_left"]) == ({"agent": 15}, 9)
    assert givers == {"red", "blue"}


def test_each_seat_has_its_own_side_until_the_key_is_shown():
    sides = {seat: list(side) for seat, side in drawn(KEY).items()}
    evening = duet().clue().guess("assassin")
    for who in ("red", "blue", "Ann", "host", None):
        assert (evening.view(who)["key"], evening.view(who)["sides"]) == (sides.get(who), None)
    evening.do("red", "show_key")
    for who in ("red", "blue", "Ann", "host", None):
        assert evening.view(who)["sides"] == sides
        assert len(evening.view(who)["key"]) == 25


def test_the_other_side_guesses_and_ends_the_turn():
    evening = duet().clue()
    for who in ("red", "Ann"):
        assert evening.refused(who, "guess", card=0) == "forbidden"
        assert evening.refused(who, "end_turn") == "forbidden"
    assert evening.refused("blue", "end_turn") == "must_guess"
    evening.guess(0, by="blue").guess(1, by="Bo").do("blue", "end_turn")
    assert (evening.moment, evening.game["tokens_left"]) == (("clue", "blue"), 8)


def test_agents_on_the_givers_side_are_guessed_without_limit():
    evening = duet().clue(1).guess(0, 3, 5, 6)
    assert (evening.moment, evening.game["guesses_left"]) == (("guess", "red"), "unlimited")
    assert evening.game["remaining"] == {"agent": 11}
    assert evening.game["cards"][3]["covered"] == "agent"


def test_a_bystander_is_marked_for_one_direction_only():
    evening = duet().clue().guess(10)
    assert (evening.moment, evening.game["tokens_left"]) == (("clue", "blue"), 8)
    assert evening.game["cards"][10]["covered"] is None
    assert [(mark["card"], mark["side"]) for mark in evening.game["marks"]] == [(10, "blue")]
    evening.clue().guess(10)
    assert (evening.game["cards"][10]["covered"], evening.game["marks"]) == ("agent", [])


def test_a_side_cannot_try_its_marked_card_again_and_the_word_is_still_no_clue():
    evening = duet().clue().guess(15).clue().guess(0).stop()
    assert evening.refused("red", "clue", word="button", number=1, ask=True) == "clue_illegal"
    assert evening.clue().refused("blue", "guess", card=15) == "card_covered"


def test_a_card_marked_both_ways_is_covered():
    evening = duet().clue().guess(15).clue().guess(15)
    assert (evening.game["cards"][15]["covered"], evening.game["marks"]) == ("bystander", [])


def test_the_givers_assassin_loses_even_where_the_guesser_sees_an_agent():
    evening = duet().clue().guess(4)
    assert evening.game["result"] == {"winner": "none", "reason": "assassin", "score": None}


def test_the_number_is_held_against_the_givers_own_side():
    evening = duet().clue(9).guess(0, 1, 5).stop()
    assert evening.refused("blue", "clue", number=8) == "clue_too_high"
    assert evening.clue(7).moment == ("guess", "blue")


def test_once_a_side_is_finished_the_other_seat_gives_every_clue_up_to_the_win():
    evening = duet().clue(9).guess(*SHARED, *ONLY_REDS)
    assert (evening.moment, evening.game["finished"]) == (("guess", "red"), ["red"])
    assert spend(evening.stop(), 2).moment == ("clue", "blue")
    evening.clue().guess(*ONLY_BLUES[2:])
    assert evening.game["result"] == {"winner": "all", "reason": "agents", "score": None}
    assert evening.view()["series"] == {"red": 0, "blue": 0}


def test_a_side_can_be_finished_by_its_own_guess_of_a_shared_agent():
    evening = duet().clue().guess(*ONLY_REDS).stop().clue().guess(*SHARED).stop()
    assert evening.moment == ("clue", "blue")


def test_duet_has_no_redo():
    evening = duet().clue(2, "music")
    assert evening.view("blue")["desk"]["rulings"] == [{"ruling": "penalty", "outcome": "token"}]
    assert (evening.refused("blue", "challenge", ruling="redo"), evening.game["tokens_left"]) == (
        "invalid",
        9,
    )


def test_an_invalid_clue_costs_one_more_token_and_play_goes_on():
    evening = duet().clue(2, "music")
    assert evening.refused("red", "challenge", ruling="penalty") == "forbidden"
    evening.do("blue", "challenge", ruling="penalty")
    assert (evening.game["tokens_left"], evening.game["clue"]["word"]) == (8, "music")
    assert evening.refused("blue", "challenge", ruling="penalty") == "not_now"
    assert evening.guess(0).stop().game["tokens_left"] == 7


def test_a_penalty_on_the_last_token_leads_to_sudden_death_after_the_turn():
    evening = spend(duet(), 8).clue().do("blue", "challenge", ruling="penalty")
    assert (evening.game["tokens_left"], evening.game["sudden_death"]) == (0, False)
    evening.guess("agent").stop()
    assert (evening.game["tokens_left"], evening.game["sudden_death"]) == (0, True)


@pytest.mark.parametrize("tokens", [9, 10, 11])
def test_there_are_as_many_turns_as_tokens(tokens):
    evening = spend(duet(tokens=tokens), tokens - 1)
    assert (evening.view()["phase"], evening.game["tokens_left"]) == ("clue", 1)
    spend(evening, 1)
    assert (evening.view()["phase"], evening.game["clue"], evening.game["tokens_left"]) == ("guess", None, 0)


def test_in_sudden_death_either_side_guesses_in_any_order():
    evening = sudden_death().guess(7, by="Bo").guess(12, by="red").guess(8, 9, by="blue")
    assert evening.game["guessers"] == ["red"]
    assert evening.guess(13, 14, by="Ann").game["result"]["winner"] == "all"


def test_sudden_death_has_no_clues_and_no_turns():
    evening = sudden_death()
    assert evening.refused(evening.game["turn"], "clue", number=1) == "not_now"
    assert {evening.refused(who, "end_turn") for who in ("red", "blue", "host")} == {"not_now"}


@pytest.mark.parametrize(("card", "reason"), [(7, "sudden_death"), (15, "sudden_death"), (22, "assassin")])
def test_any_miss_loses_sudden_death(card, reason):
    result = sudden_death().guess(card, by="Ann").game["result"]
    assert (result["winner"], result["reason"]) == ("none", reason)


@pytest.mark.parametrize("who", ["host", "Cy"])
def test_whoever_plays_for_both_sides_names_the_side_in_sudden_death(who):
    evening = sudden_death().join("Cy", "both")
    assert evening.refused(who, "guess", card=7) == "invalid"
    assert evening.refused("Ann", "guess", card=7, side="blue") == "forbidden"
    evening.do(who, "guess", card=7, side="blue").do(who, "guess", card=12, side="red")
    assert evening.game["remaining"] == {"agent": 4}
