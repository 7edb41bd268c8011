"""What happens within a turn: hunches, bets, the hourglass, votes, and rules that change in mid-game."""

import pytest

from tests.support.evening import Evening

REDS = ["Ann", "Cy", "Ed", "Gil"]


def table(**settings):
    evening = Evening(**settings).join("Bo", "blue")
    for name in REDS:
        evening.join(name, "red")
    evening.online |= {*REDS}
    return evening.deal()


def test_a_hunch_is_on_every_screen_until_it_is_replaced_or_covered():
    evening = table()
    first, second = evening.room.game.agents("red")[:2]
    evening.do("Ann", "hunch", cards=[first, second]).clue(2).guess(first).stop().clue().guess("bystander")
    assert evening.player("Ann")["hunch"] == [second]
    assert evening.refused("Ann", "hunch", cards=[first]) == "card_covered"
    assert evening.do("Ann", "hunch", cards=[]).player("Ann")["hunch"] == []


def test_a_bet_is_a_second_set_that_closes_at_the_first_guess_and_ends_with_the_turn():
    evening = table().do("Bo", "hunch", cards=[24])
    meant = evening.room.game.agents("red")[:2]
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
    meant = evening.room.game.agents("red")[:2]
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


@pytest.fixture
def voting():
    return table(vote=True).clue(3)


def vote(evening, card, *names):
    for name in names:
        evening.guess(card, by=name)
    return evening


def guessed(evening):
    return [guess["card"] for guess in evening.game["history"][0]["guesses"]]


def test_a_card_turns_when_more_than_half_have_chosen_it(voting):
    card, assassin = voting.card("red"), voting.card("assassin")
    vote(vote(voting, assassin, "Ann"), card, "Cy", "Ed", "Ed")
    assert (guessed(voting), voting.game["vote"]["needed"], len(voting.game["votes"])) == ([], 3, 3)
    assert (guessed(vote(voting, card, "Ann")), voting.game["votes"]) == ([card], {})
    assert voting.game["history"][0]["guesses"][0]["by"] is None
    for name in REDS[:3]:
        assert voting.moment == ("guess", "red")
        voting.do(name, "end_turn")
    assert voting.moment == ("clue", "blue")


@pytest.mark.parametrize("who", ["host", "red"])
def test_whoever_could_enter_a_guess_still_can(voting, who):
    assert len(guessed(voting.guess("red", by=who))) == 1


def test_a_tie_ends_the_turn_after_thirty_seconds(voting):
    vote(vote(voting, 0, "Ann", "Cy"), 1, "Ed")
    assert voting.wait(600).game["vote"]["deadline"] is None
    assert vote(voting, 1, "Gil").wait(29).moment == ("guess", "red")
    assert (voting.wait(1).moment, voting.news[-1], guessed(voting)) == (("clue", "blue"), "no_majority", [])


@pytest.mark.parametrize("how", ["sleeps", "leaves"])
def test_somebody_who_goes_turns_no_card_and_holds_none_up(voting, how):
    card = voting.card("red")
    vote(voting, card, "Ann", "Cy")
    if how == "leaves":
        voting.do("Gil", "leave").wait(0)
    else:
        voting.online.remove("Gil")
        assert guessed(vote(voting.wait(59), card, "Ann")) == []
        voting.wait(1)
    assert (guessed(voting.wait(600)), voting.game["vote"]["needed"]) == ([], 2)
    assert guessed(vote(voting, card, "Ann")) == [card]


def test_a_tie_that_a_sleeper_would_have_broken_ends_too(voting):
    vote(vote(vote(voting, 0, "Ann"), 1, "Cy"), 2, "Ed").online.remove("Gil")
    assert voting.wait(60).wait(30).moment == ("clue", "blue")


def test_a_guest_has_no_vote_and_a_class_may_vote():
    evening = Evening(vote=True, supervised=True).join("Ann", "red")
    evening.do("host", "add_guest", name="Gran", team="red").deal().clue()
    assert len(guessed(evening.guess("red", by="Ann"))) == 1
