from collections import Counter

import pytest

from tests.support.evening import Evening


def coop(**settings):
    return Evening(mode="coop", **settings).start()


def win(evening, clues):
    for _ in range(clues - 1):
        evening.clue().guess("red").stop()
        if evening.view()["phase"] == "penalty":
            evening.do("red", "cover", card=evening.card("blue"))
    return evening.clue("unlimited").guess(*["red"] * (10 - clues))


def test_red_starts_every_game_with_the_classic_key():
    evening = Evening(mode="coop")
    for _ in range(3):
        assert evening.start().moment == ("clue", "red")
        assert Counter(evening.view("red")["key"]) == {"red": 9, "blue": 8, "bystander": 7, "assassin": 1}
        evening.next_game()


@pytest.mark.parametrize("miss", ["bystander", "blue"])
def test_a_miss_costs_one_turn(miss):
    evening = coop().clue(2).guess("red", miss)
    assert (evening.moment, evening.game["clues_given"]) == (("clue", "red"), 1)


def test_a_win_scores_the_clues_given_and_leaves_the_series_alone():
    evening = win(coop(), clues=3)
    assert evening.game["result"] == {"winner": "all", "reason": "agents", "score": 3}
    assert evening.view()["series"] == {"red": 0, "blue": 0}


def test_a_withdrawn_clue_is_not_counted():
    assert win(coop().clue().do("red", "withdraw"), clues=1).game["result"]["score"] == 1


def test_the_assassin_loses():
    evening = coop().clue().guess("assassin")
    assert evening.game["result"] == {"winner": "none", "reason": "assassin", "score": None}
    assert evening.view()["records"] == {"fewest_clues": None, "best_score": None}


def test_the_last_blue_agent_loses():
    evening = coop()
    for _ in range(8):
        evening.clue().guess("blue")
    assert evening.game["result"]["winner"] == "none"


def test_the_room_keeps_the_fewest_clues():
    evening, records = Evening(mode="coop"), []
    for clues in (4, 6, 2):
        records.append(win(evening.start(), clues).next_game().view()["records"]["fewest_clues"])
    assert records == [4, 4, 2]


def test_the_one_spymaster_undoes_a_win_and_its_record():
    evening = win(coop(), clues=1).do("red", "undo")
    assert (evening.moment, evening.view()["records"]["fewest_clues"]) == (("guess", "red"), None)


def test_every_operative_plays_for_red():
    assert coop().join("Bo", "blue").clue().guess("red", by="Bo").game["remaining"]["red"] == 8


def test_nobody_challenges_a_clue():
    assert coop().clue().refused("red", "challenge", ruling="penalty") == "forbidden"


def test_the_two_swap_roles_between_games():
    evening = Evening(mode="coop").join("Ann", "red").join("Bo", "red").sit("red", "Ann")
    win(evening.start(), clues=1).next_game(keep=False)
    assert evening.view()["seats"]["red"]["suggested"] == evening.player("Bo")["id"]
    evening.sit("red", "Bo").start().clue().guess("red", by="Ann")
    assert evening.refused("Bo", "guess", card=evening.card("red")) == "forbidden"


def test_after_each_turn_the_spymaster_must_cover_an_agent_for_the_rival():
    evening = coop(rival=True).clue().guess("red").stop()
    assert evening.moment == ("penalty", "red")
    assert evening.refused("red", "clue", number=1) == "not_now"
    for card in (None, evening.card("red"), evening.card("bystander"), evening.card("assassin")):
        assert evening.refused("red", "cover", card=card) == "invalid"
    evening.do("red", "cover", card=evening.card("blue"))
    assert (evening.moment, evening.game["remaining"]) == (("clue", "red"), {"red": 8, "blue": 7})


def test_a_win_against_the_rival_scores_its_agents_left_and_the_room_keeps_the_best():
    evening, scores = Evening(mode="coop", rival=True), []
    for clues in (4, 8, 1):
        win(evening.start(), clues)
        scores.append((evening.game["result"]["score"], evening.view()["records"]["best_score"]))
        evening.next_game()
    assert scores == [(5, 5), (1, 5), (8, 8)]
    assert evening.view()["records"]["fewest_clues"] is None


def test_the_rival_wins_by_its_last_cover():
    evening = coop(rival=True)
    for _ in range(4):
        evening.clue().guess("blue").do("red", "cover", card=evening.card("blue"))
    assert evening.game["result"] == {"winner": "none", "reason": "rival", "score": None}
