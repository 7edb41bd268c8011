"""A party game of more than eight: its circles, its tables and its stage."""

import pytest

from tests.support.party_game import NAMES, PartyEvening


def at_tables(*sizes, standing=0, **settings):
    evening, names = PartyEvening(sum(sizes) + standing, tables=len(sizes), **settings), iter(NAMES)
    for table, size in enumerate(sizes, 1):
        for _ in range(size):
            evening.do(next(names), "sit_at", table=table)
    return evening


def tables_of_circles(evening):
    table = {player["id"]: str(player["table"] or "-") for player in evening.view()["players"]}
    return sorted("".join(sorted(map(table.get, each["players"]))) for each in evening.party["circles"])


def on_stage(evening):
    """After a round of which only each circle's first clue was picked."""
    return evening.start().write().pick_in_every_circle().to_the_next_round()


@pytest.mark.parametrize(
    ("sizes", "standing", "circles"),
    [
        ((3, 8), 0, ["111", "22222222"]),
        ((9, 3), 0, ["1111", "11111", "222"]),
        ((4, 2, 1), 0, ["1111", "223"]),
        ((4, 3, 2), 0, ["1111", "22233"]),
        ((5, 3), 1, ["-222", "11111"]),
        ((1, 1), 2, ["--12"]),
    ],
)
def test_a_table_is_a_circle(sizes, standing, circles):
    assert tables_of_circles(at_tables(*sizes, standing=standing).start()) == circles


def test_one_sits_between_games_at_a_table_that_is_there():
    assert PartyEvening().refused("Ann", "sit_at", table=1) == "not_now"
    evening = at_tables(1, 1, 1)
    assert evening.refused("Ann", "sit_at", table=4) == "invalid"
    evening.do("host", "configure", settings={"tables": 2})
    assert [player["table"] for player in evening.view()["players"]] == [1, 2, None]
    assert evening.start().refused("Cy", "sit_at", table=1) == "not_now"


def test_a_tables_score_is_its_average_before_the_stage_and_the_best_table_wins():
    evening = on_stage(at_tables(5, 3, standing=1))
    own = [evening.scores[name] for name in NAMES[:8]]
    tables = {"1": sum(own[:5]) / 5, "2": sum(own[5:]) / 3}
    assert evening.party["tables"] == pytest.approx(tables, abs=0.5)
    leaders = map(evening.name, evening.party["stage"])
    party = evening.write(*leaders).pick().to_the_end().party
    assert party["tables"] == pytest.approx(tables, abs=0.5)
    assert party["winning_tables"] == [int(max(tables, key=tables.get))]


def test_several_circles_cannot_be_held_and_the_tv_gets_their_best_read_clues():
    evening = PartyEvening(28).start().write()
    assert evening.view()["read_best"] == []
    assert evening.pick_in_every_circle().refused("Ann", "hold") == "not_now"
    assert [each["points"] for each in evening.view()["read_best"]] == [1500] * 3
    assert evening.refused(evening.giver, "move_on") == "forbidden"


def test_on_the_stage_only_the_three_leaders_write_and_the_whole_room_picks():
    evening = on_stage(PartyEvening(18))
    before, leaders = evening.scores, [evening.name(who) for who in evening.party["stage"]]
    assert [before[name] for name in leaders] == sorted(before.values())[-3:] == [1500] * 3
    assert (evening.party["worth"], len(evening.party["circles"])) == (600, 1)
    evening.join("Late", None).wait(0)
    assert {name for name in evening.names if evening.hand(name)} == set(leaders)
    assert evening.refused("Late", "new_hand") == "forbidden"

    giver = evening.write(*leaders).giver
    evening.pick().do("Late", "bravo")
    gains = {evening.name(who): gain for who, gain in evening.party["gains"].items()}
    assert gains == dict.fromkeys(evening.names, 600) | dict.fromkeys(leaders, 900) | {giver: 1800}
    assert evening.to_the_end().party["best"]["bravos"] == [evening.id("Late")]


def test_ties_for_the_stage_are_drawn():
    evenings = (PartyEvening(9, seed).start().to_the_next_round() for seed in range(20))
    assert {each.name(who) for each in evenings for who in each.party["stage"]} == set(NAMES[:9])


def test_a_latecomer_joins_the_smallest_circle():
    evening = at_tables(5, 3, 4).start().join("Late", None).wait(0)
    assert tables_of_circles(evening) == ["-222", "11111", "3333"]
