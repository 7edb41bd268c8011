"""Duet's missions, their progress, and a room that lasts."""

import pytest

from spyroom.games.teams.rules.missions import FIRST_MISSION, MISSIONS
from spyroom.games.teams.state import keyed_board
from tests.support.evening import OTHER, Evening, refusal


def on_mission(name=FIRST_MISSION):
    return Evening(mode="duet", mission=name)


def win(evening):
    evening.start()
    while evening.board.phase != "over":
        giver = evening.clue().board.turn
        evening.guess(*keyed_board(evening.room).agents(giver))
        evening.attempt("host", "end_turn")
    return evening


def lose(evening):
    return evening.start().clue().guess("assassin")


def progress(evening):
    return evening.view()["campaign"]


def configured(evening, **settings):
    settings = evening.do("host", "configure", settings=settings).view()["settings"]
    return settings["mission"], settings["tokens"], settings["mistakes"]


def test_the_map_is_varied_and_every_mission_can_be_reached():
    numbers = {(mission.tokens, mission.mistakes) for mission in MISSIONS.values()}
    assert len(numbers) == len(MISSIONS) == len({mission.place for mission in MISSIONS.values()}) >= 20
    assert {(11, 11), (9, 9), (11, 0), (6, 6)} <= numbers
    reached = {FIRST_MISSION}
    for _ in MISSIONS:
        reached = reached.union(*(MISSIONS[name].opens for name in reached))
    assert reached == set(MISSIONS)


def test_mistakes_past_the_allowed_ones_cost_two_tokens_or_the_last():
    evening, left = Evening(mode="duet", tokens=6, mistakes=1).deal(), []
    evening.clue().guess("agent").stop()
    for _ in range(3):
        game = evening.clue().guess("bystander").game
        left.append((game["tokens_left"], game["mistakes_left"]))
    assert (left, evening.game["sudden_death"]) == ([(4, 0), (2, 0), (0, 0)], True)
    evening = Evening(mode="duet", tokens=7, mistakes=0).deal()
    assert [evening.clue().guess("bystander").game["tokens_left"] for _ in range(4)] == [5, 3, 1, 0]


def test_a_mission_sets_its_numbers_and_other_numbers_are_free_play():
    evening = on_mission()
    assert configured(evening, note="Hello") == (FIRST_MISSION, 11, 11)
    assert configured(evening, tokens=7) == (None, 7, 7)
    assert evening.refused("host", "configure", settings={"mistakes": 8}) == "invalid"
    assert (
        configured(on_mission(), mission=None) == configured(on_mission(), mode="classic") == (None, 9, None)
    )


@pytest.mark.parametrize(
    "settings", [{"mission": "bridge"}, {"mission": "moon"}, {"mode": "coop", "mission": FIRST_MISSION}]
)
def test_only_an_open_mission_can_be_chosen_and_only_in_duet(settings):
    assert refusal(Evening, **{"mode": "duet"} | settings).code == "invalid"


def test_a_win_opens_the_neighbours_and_an_undo_takes_it_back():
    evening = win(on_mission())
    assert progress(evening)["won"] == [FIRST_MISSION]
    assert set(progress(evening)["open"]) == {FIRST_MISSION, *MISSIONS[FIRST_MISSION].opens}
    assert progress(evening.undo().next_game()) == {
        "won": [],
        "open": [FIRST_MISSION],
        "opened": [],
        "next": None,
        "streak": 0,
        "attempts": {},
    }


def test_a_win_says_what_it_has_opened_and_the_next_mission_is_one_command_away():
    def onward(evening):
        return progress(evening)["opened"], progress(evening)["next"]

    assert onward(lose(on_mission())) == ([], None)
    evening = win(on_mission())
    assert onward(evening) == (["cafe", "market"], "cafe")
    assert evening.refused("red", "play_again", mission="bridge") == "invalid"
    assert onward(evening.do("red", "replay")) == (["cafe", "market"], "cafe")
    view = evening.do("red", "play_again", mission="cafe").view()
    assert (view["phase"], view["settings"]["mission"], view["game"]["tokens_left"]) == ("clue", "cafe", 10)
    assert onward(win(evening.next_game())) == (["ferry"], "ferry")
    assert onward(win(evening.next_game())) == ([], "market")


def test_each_mission_remembers_its_tries_and_best_win_and_the_room_its_streak():
    evening = win(lose(on_mission()).next_game()).do("red", "show_key").next_game()
    win(evening.do("host", "configure", settings={"mission": "cafe"})).next_game().do("host", "end_evening")
    attempts = {FIRST_MISSION: {"tries": 2, "best": 2}, "cafe": {"tries": 1, "best": 2}}
    assert (progress(evening)["attempts"], progress(evening)["streak"]) == (attempts, 2)
    assert (progress(lose(evening))["streak"], progress(evening)["won"]) == (0, [FIRST_MISSION, "cafe"])


@pytest.mark.parametrize("seat", OTHER)
def test_either_seat_may_give_the_first_clue_and_then_they_alternate(seat):
    evening = Evening(mode="duet").deal()
    assert evening.game["waiting"] == {"task": "clue", "teams": ["red", "blue"]}
    assert evening.view(seat)["desk"]["highest_number"] == 9
    evening.do(seat, "clue", number=1, meant=keyed_board(evening.room).agents(seat)[:1])
    assert (evening.game["starter"], evening.game["guessers"]) == (seat, [OTHER[seat]])
    assert evening.guess("bystander").refused(seat, "clue", number=1) == "forbidden"


def test_a_side_that_is_finished_by_the_other_sides_clue_is_announced():
    evening = Evening(mode="duet").deal()
    red, blue = (set(keyed_board(evening.room).agents(seat)) for seat in OTHER)
    evening.clue().guess(*red - blue).stop().clue().guess(*red & blue)
    assert (evening.view()["announcements"][-1]["team"], evening.news[-1]) == ("red", "side_finished")
    assert evening.guess(min(blue - red)).news.count("side_finished") == 1
