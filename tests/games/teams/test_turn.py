"""What happens within a turn: hunches, bets, the hourglass, and rules that change in mid-game."""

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


def test_a_bet_is_a_second_set_that_closes_at_the_first_guess_and_ends_with_the_turn():
    evening = table().do("Bo", "hunch", cards=[24])
    meant = keyed_board(evening.room).agents("red")[:2]
    evening.clue(2, meant=meant).do("Bo", "hunch", cards=meant)
    assert (evening.view("Bo")["hunch"], evening.player("Bo")["hunch"]) == (meant, [24])
    evening.guess(meant[0]).undo().do("Bo", "hunch", cards=meant[:1]).guess(meant[0]).stop()
    assert (evening.view("Bo")["hunch"], evening.player("Bo")["hunch"]) == (None, [24])
    assert evening.refused("Bo", "hunch", cards=meant[1:], bet=True) == "stale"

    history = evening.clue().guess("assassin").do("host", "show_key").game["history"]
    assert [turn["hunches"] for turn in history] == [{evening.id("Bo"): meant}, {}]
    awards = evening.do("host", "end_evening").view()["show"]["awards"]
    assert ("interceptor", "Bo", 2) in [(each["kind"], each["name"], each["count"]) for each in awards]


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
