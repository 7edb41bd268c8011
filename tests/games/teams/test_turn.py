"""What happens within a turn: hunches, bets, the hourglass, and rules that change in mid-game."""

import pytest

from spyroom.games.teams.state import keyed_board
from tests.support.evening import Evening

REDS = ["Ann", "Cy", "Ed", "Gil"]


def table(**settings):
    evening = Evening(**settings).join("Bo", "blue")
    for name in REDS:
        evening.join(name, "red")
    return evening.deal()


def test_a_hunch_is_on_every_screen_until_it_is_replaced_or_covered():
    evening = table()
    first, second = keyed_board(evening.room).agents("red")[:2]
    evening.do("Ann", "hunch", cards=[first, second]).clue(2).guess(first).stop().clue().guess("bystander")
    assert evening.player("Ann")["hunch"] == [second]
    assert evening.refused("Ann", "hunch", cards=[first]) == "card_covered"
    assert evening.do("Ann", "hunch", cards=[]).player("Ann")["hunch"] == []


def test_a_bet_is_a_second_set_that_closes_at_the_first_guess_and_later_marks_are_hunches():
    evening = table().do("Bo", "hunch", cards=[24])
    meant = keyed_board(evening.room).agents("red")[:2]
    evening.clue(2, meant=meant).do("Bo", "hunch", cards=meant)
    assert (evening.view("Bo")["hunch"], evening.player("Bo")["hunch"]) == (meant, [24])
    assert not evening.guess(meant[0]).undo().game["takes_bets"]
    assert evening.refused("Bo", "hunch", cards=meant[1:], bet=True) == "stale"
    evening.do("Bo", "hunch", cards=[23]).guess(meant[0]).stop()
    assert (evening.view("Bo")["hunch"], evening.player("Bo")["hunch"]) == (None, [23])

    history = evening.clue().guess("assassin").do("host", "show_key").game["history"]
    assert [turn["hunches"] for turn in history] == [{evening.id("Bo"): meant}, {}]
    awards = evening.do("host", "end_evening").view()["show"]["awards"]
    assert ("interceptor", "Bo", 2) in [(each["kind"], each["name"], each["count"]) for each in awards]


def with_a_right_bet(**settings):
    evening = table(**settings)
    meant = keyed_board(evening.room).agents("red")[:2]
    return evening.clue(2, meant=meant).do("Bo", "hunch", cards=meant), meant


def intercepted(evening):
    if evening.board.phase == "penalty":
        evening.do("blue", "cover", card=None)
    history = evening.clue().guess("assassin").do("host", "show_key").game["history"]
    return history[0].get("intercepted", [])


STRIKING = [
    ("red", "withdraw", {}),
    ("blue", "challenge", {"ruling": "redo"}),
    ("blue", "challenge", {"ruling": "penalty"}),
]


@pytest.mark.parametrize(("who", "kind", "fields"), STRIKING)
def test_a_bet_goes_with_a_struck_clue_and_comes_back_with_it(who, kind, fields):
    evening, meant = with_a_right_bet()
    assert evening.do(who, kind, **fields).view("Bo")["hunch"] is None
    assert (evening.undo().view("Bo")["hunch"], evening.game["takes_bets"]) == (meant, True)
    assert intercepted(evening.guess("bystander")) == [evening.id("Bo")]
    assert intercepted(with_a_right_bet()[0].do(who, kind, **fields)) == []


def test_a_right_bet_counts_when_the_turn_ends_without_a_guess():
    evening, meant = with_a_right_bet(timer={"seconds": 60})
    assert evening.wait(60).undo().view("Bo")["hunch"] == meant
    assert intercepted(evening.wait(60)) == [evening.id("Bo")]
    evening, _ = with_a_right_bet(must_guess=False)
    assert intercepted(evening.stop()) == [evening.id("Bo")]


def test_a_clue_that_is_undone_takes_its_bets_with_it():
    evening, meant = with_a_right_bet()
    assert evening.undo().clue(2, meant=meant).view("Bo")["hunch"] is None
    assert intercepted(evening.guess("bystander")) == []


def test_betting_on_everything_earns_no_award():
    evening = table()
    meant = keyed_board(evening.room).agents("red")[:2]
    others = [card for card in range(25) if card not in meant]
    evening.clue(2, meant=meant).do("Bo", "hunch", cards=meant + others[:7]).guess("assassin")
    assert "interceptor" not in [
        each["kind"] for each in evening.do("host", "end_evening").view()["show"]["awards"]
    ]


def test_the_hourglass_is_turned_once_a_turn_and_ends_nothing():
    evening = table().do("Bo", "hourglass")
    assert (evening.game["hourglass"], evening.view()["announcements"][-1]["by"]) == (evening.now + 60, "Bo")
    assert evening.wait(600).moment == ("clue", "red")
    assert (evening.clue().game["hourglass"], evening.refused("Ann", "hourglass")) == (None, "not_now")
    assert evening.guess("bystander").do("Ann", "hourglass").game["hourglass"]


def test_the_clock_and_the_vote_change_from_the_next_turn_and_nothing_else_does():
    evening = table().clue(2).do("red", "configure", settings={"timer": {"seconds": 30}, "vote": True})
    assert evening.refused("red", "configure", settings={"vote": False, "phrases": True}) == "not_now"
    assert evening.guess("red", by="Ann").wait(100).view()["clock"] is None
    assert evening.stop().view()["clock"]["deadline"] == evening.now + 30
    evening.do("red", "configure", settings={"adjust_timer": {"enforced": False}})
    assert evening.wait(30).moment == ("clue", "red")
    assert evening.wait(300).moment == ("clue", "red")
    assert evening.clue().guess("red", by="Ann").game["votes"]
