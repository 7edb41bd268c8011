"""Where the team decides. Nobody's phone is connected in these tests, since no vote depends on that."""

import pytest

from tests.support.evening import Evening


def voting(size, **settings):
    """The voters are called "0", "1" and so on."""
    evening = Evening(vote=True, **settings).join("Bo", "blue")
    for number in range(size):
        evening.join(str(number), "red")
    return evening.deal("R R R R R R R R R B B B B B B B B . . . . . . . X").clue(3)


def vote(evening, *choices):
    """One for each voter in turn, where None does not vote."""
    for number, choice in enumerate(choices):
        if choice == "stop":
            evening.do(str(number), "end_turn")
        elif choice is not None:
            evening.guess(choice, by=str(number))
    return evening


def guessed(evening):
    return [guess["card"] for guess in evening.game["history"][0]["guesses"]]


def deadline(evening):
    return evening.game["vote"]["deadline"]


@pytest.mark.parametrize(("size", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3), (6, 4), (13, 7)])
def test_more_than_half_of_the_team_turn_a_card_at_once(size, needed):
    evening = voting(size)
    assert evening.game["vote"]["needed"] == needed
    assert guessed(vote(evening, *[0] * (needed - 1))) == []
    assert (guessed(vote(evening, *[0] * needed)), evening.game["votes"]) == ([0], {})
    assert evening.game["history"][0]["guesses"][0]["by"] is None
    assert vote(evening, *["stop"] * needed).moment == ("clue", "blue")


def test_the_view_says_who_votes_before_the_clue_is_given():
    evening = vote(voting(2), 17, 17)
    assert evening.game["vote"] == {"needed": 1, "voters": [evening.id("Bo")], "deadline": None}


@pytest.mark.parametrize("size", [2, 6, 13])
def test_one_vote_turns_nothing_however_long_the_others_sleep(size):
    evening = voting(size)
    evening.online = {"0"}
    vote(evening.wait(600), 24).wait(600)
    assert (guessed(vote(evening, 24)), deadline(evening), evening.moment) == ([], None, ("guess", "red"))


@pytest.mark.parametrize(("size", "half"), [(2, 2), (3, 2), (4, 2), (5, 3), (6, 3), (13, 7)])
def test_the_countdown_starts_once_half_have_voted_and_at_least_two(size, half):
    evening = voting(size)
    assert deadline(vote(evening, *range(half - 1))) is None
    assert deadline(vote(evening, *range(half))) == evening.now + 30


@pytest.mark.parametrize(
    ("choices", "turned"),
    [
        ((0, 0, 0, 1, 1), [0]),
        ((0, 1, 1), [1]),
        ((0, 1, 2), []),
        ((0, 0, 1, 1, 2), []),
        ((0, 0, 0, 1, 1, 1), []),
    ],
)
def test_at_its_end_the_most_votes_win_if_they_are_two_and_have_no_equal(choices, turned):
    evening = vote(voting(6), *choices)
    assert (guessed(evening.wait(29)), evening.moment) == ([], ("guess", "red"))
    assert guessed(evening.wait(1)) == turned
    assert (evening.moment, evening.news[-1] == "no_majority") == (
        (("guess", "red"), False) if turned else (("clue", "blue"), True)
    )


def test_stopping_can_win_the_countdown_and_a_changed_vote_does_not_restart_it():
    evening = vote(vote(voting(6), 0, 0, 0, 0), "stop", 1, 2).wait(20)
    assert vote(evening, None, "stop").wait(10).moment == ("clue", "blue")
    assert (evening.game["last_move"]["kind"], "no_majority" in evening.news) == ("end_turn", False)


@pytest.mark.parametrize(
    ("hold", "release"),
    [
        (("host", "pause", {"paused": True}), ("host", "pause", {"paused": False})),
        (("red", "undo", {}), ("red", "undo", {"agree": False})),
    ],
)
def test_a_pause_or_an_asked_undo_stops_the_countdown(hold, release):
    evening = vote(voting(4, timer={"seconds": 3600}), 0, 0).wait(20)
    assert deadline(evening.do(*hold[:2], **hold[2])) is None
    assert guessed(evening.wait(600)) == []
    assert deadline(evening.do(*release[:2], **release[2])) == evening.now + 30


def test_sudden_death_has_no_countdown():
    evening = Evening(mode="duet", vote=True, tokens=6)
    for number in range(4):
        evening.join(str(number), "red")
    evening.deal()
    while not evening.game["sudden_death"]:
        evening.clue().guess("bystander")
    card = evening.board.guessable("red")[0]
    assert (deadline(vote(evening, card, card)), evening.wait(600).game["result"]) == (None, None)


def test_somebody_who_leaves_takes_their_vote_along_and_turns_no_card():
    evening = vote(voting(3), 24, 1).do("1", "leave").do("2", "leave")
    assert (guessed(evening.wait(600)), list(evening.game["votes"].values())) == ([], [24])
    assert guessed(vote(evening, 0)) == [0]


@pytest.mark.parametrize("who", ["host", "red"])
def test_whoever_could_enter_a_guess_still_can(who):
    assert guessed(voting(4).guess(0, by=who)) == [0]


def test_a_guest_has_no_vote_and_a_class_may_vote():
    evening = Evening(vote=True, supervised=True).join("Ann", "red")
    evening.do("host", "add_guest", name="Gran", team="red").deal().clue()
    assert len(guessed(evening.guess("red", by="Ann"))) == 1


def test_in_sudden_death_each_sides_votes_stand():
    evening = Evening(mode="duet", vote=True, tokens=6, mistakes=0)
    for name, team in (("Ann", "red"), ("Bo", "blue"), ("Cy", "red"), ("Di", "blue")):
        evening.join(name, team)
    evening.deal()
    while not evening.game["sudden_death"]:
        evening.clue().guess("bystander")
    ann, bo = evening.id("Ann"), evening.id("Bo")
    sides = list(zip(evening.key["red"], evening.key["blue"], strict=True))
    for_red = next(card for card in evening.board.guessable("red") if sides[card] == ("assassin", "agent"))
    for_blue = sides.index(("agent", "assassin"))
    evening.do("Ann", "guess", card=for_red).do("Bo", "guess", card=for_blue)
    assert evening.game["votes"] == {ann: for_red, bo: for_blue}
    assert evening.game["vote"]["sides"]["red"]["votes"] == {ann: for_red}
    assert evening.do("Cy", "guess", card=for_red).game["votes"] == {bo: for_blue}
    assert evening.do("Di", "guess", card=for_blue).game["remaining"] == {"agent": 13}
