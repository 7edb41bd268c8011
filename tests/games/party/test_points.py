"""What a party game's clues and bravos earn, and how it ends."""

import pytest

from tests.support.evening import WORDS
from tests.support.party_game import PartyEvening
from tests.support.reckoning import reckon


@pytest.fixture
def evening():
    return PartyEvening(words=list(WORDS)).start()


def test_the_points_of_one_clue_and_the_sums_that_explain_them(evening):
    hand = evening.write().hand(giver := evening.giver)
    all_found, half, caught = evening.pickers
    evening.pick(all_found).pick(half, cards=hand["meant"][:1])
    evening.pick(caught, cards=[hand["meant"][0], hand["assassins"][0]])
    assert evening.scores == {all_found: 300, half: 100, caught: 0, giver: 400}
    assert evening.party["gains"] == evening.party["scores"]
    assert evening.view(all_found)["sum"] == {"cards": 2, "bonuses": 1, "each": 100, "bravos": 0}
    assert (
        evening.party["sum"]
        == evening.view(giver)["sum"]
        == {"cards": 3, "bonuses": 1, "each": 100, "bravos": 0}
    )


def test_an_absence_costs_the_others_nothing(evening):
    evening.write("Ann", "Bo").wait(45)
    picker = "Bo" if evening.giver == "Ann" else "Ann"
    assert evening.pick(picker).move_on().scores == {"Ann": 900, "Bo": 900, "Cy": 0, "Di": 0}


def test_a_gain_is_rounded_to_ten_with_halves_up():
    evening = PartyEvening(6).start().write("Ann", "Bo", "Cy", "Di", "Ed", number=1).move_on()
    picker = next(name for name in evening.pickers if name != "Flo")
    assert evening.pick(picker).move_on().scores[picker] == 130  # 500 / 4


@pytest.mark.parametrize(("rounds", "worths"), [(1, [300]), (2, [300, 600]), (3, [300, 300, 600])])
def test_the_last_of_two_or_more_rounds_counts_double(rounds, worths):
    evening = PartyEvening(rounds=rounds).start()
    for worth in worths:
        assert (evening.party["worth"], evening.party["final"]) == (worth, worth == 600)
        evening.write().pick().to_the_next_round()
    assert evening.phase == "over"


def test_against_the_clock_the_final_is_the_round_after_which_no_other_would_fit():
    evening, finals = PartyEvening(minutes=10).start(), []
    while evening.phase != "over":
        finals.append(evening.party["final"])
        evening.wait(170).write().pick().to_the_next_round()
    assert (finals, evening.party["ended_by"]) == ([False, False, True], None)


def test_a_bravo_is_200_for_somebody_elses_clue_once_a_round_and_during_its_reveal(evening):
    giver, (fan, *_) = evening.write().giver, evening.pickers
    assert evening.refused(fan, "bravo") == "not_now"
    assert evening.pick().refused(giver, "bravo") == "forbidden"
    assert evening.do(fan, "bravo").scores[giver] == 900 + 200
    assert (evening.circle(fan)["bravos"], evening.view(fan)["has_bravo"]) == ([evening.id(fan)], False)
    while evening.move_on().move_on().giver == fan:
        pass
    assert evening.refused(fan, "bravo") == "not_now"
    assert evening.to_the_next_round().write().pick().view(fan)["has_bravo"]


def test_the_best_clue_has_most_bravos_and_then_most_points(evening):
    first = evening.write(word="qzx").giver
    second = evening.pick().move_on().giver
    assert evening.move_on().to_the_next_round().party["best"]["giver"] == evening.id(first) != second
    board, giver = evening.party["cards"], evening.write(word="qzy").giver
    best = evening.move_on().do(evening.pickers[0], "bravo").to_the_end().party["best"]
    assert (evening.name(best["giver"]), best["clue"]["word"], best["cards"]) == (giver, "qzy", board)


def test_when_time_runs_out_in_round_2_the_scores_stay_and_unplayed_clues_are_made_up_for():
    evening = PartyEvening(minutes=10).start().write().pick().to_the_next_round().write()
    giver = evening.giver
    shown = evening.pick().do("host", "pause", paused=True).scores
    assert evening.wait(600).party["ended_by"] == "time"
    assert evening.scores == {name: score + (name != giver) * (900 - 300) for name, score in shown.items()}
    assert evening.party["made_up"] == {evening.id(name): 600 for name in shown if name != giver}
    (game,) = evening.record["games"]
    assert game["scores"] == reckon(game)


def test_a_round_of_which_no_clue_was_played_scores_nothing(evening):
    shown = evening.write().pick().to_the_next_round().write().scores
    assert (evening.do("host", "finish").scores, evening.party["made_up"]) == (shown, {})
    assert (evening.party["ended_by"], evening.news[-1]) == ("table", "game_finished")


def test_picks_that_were_made_count_when_the_game_is_ended(evening):
    picker = evening.write().pickers[0]
    evening.pick(picker).do("host", "finish")
    assert sorted(evening.scores.values()) == [600, 600, 900, 900]


@pytest.mark.parametrize("early", [True, False])
def test_a_game_in_which_nobody_scores_is_abandoned(evening, early):
    evening.write().do("host", "finish") if early else evening.write().to_the_end()
    assert (evening.phase, evening.news[-1], evening.record["games"]) == ("lobby", "nobody_scored", [])


def test_a_standings_finds_are_ones_own_and_those_from_ones_clues(evening):
    giver, (picker, *others) = evening.write().giver, evening.pickers
    evening.pick(picker).move_on().to_the_end()
    finds = {each["name"]: each["finds"] for each in evening.record["standings"]}
    assert finds == {giver: 2, picker: 2} | dict.fromkeys(others, 0)


def test_the_podium_goes_by_wins_and_then_by_finds_and_has_no_award_for_four():
    evening = PartyEvening(6, rounds=1).start().write()
    giver, (*four, half) = evening.giver, evening.pickers
    evening.pick(*four).pick(half, cards=evening.hand(giver)["meant"][:1]).to_the_end()
    podium = evening.do("host", "end_evening").view()["show"]
    names = [each["name"] for each in podium["standings"]]
    assert (names[0], set(names[1:5]), names[5]) == (giver, set(four), half)
    assert "sharp_eye" not in [award["kind"] for award in podium["awards"]]
    assert "sharp_eye" in [award["kind"] for award in evening.evenings["evenings"][0]["awards"]]
