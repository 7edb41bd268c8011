"""What clues meant, the record of the evening, and the shows."""

import pytest

from spyroom.games.teams.state import keyed_board
from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.room.people.state import FACES
from tests.support.evening import Evening


def table(**settings):
    evening = Evening(**settings).join("Ann", "red").join("Bo", "blue").join("Cy", "red").join("Di", "blue")
    return (
        evening.sit("red", "Ann")
        if settings.get("mode") == "coop"
        else evening.sit("red", "Ann").sit("blue", "Bo")
    )


@pytest.fixture
def evening():
    return table().deal()


def standings(evening):
    return [(each["name"], each["wins"], each["games"]) for each in evening.record["standings"]]


def agents(evening, count):
    return keyed_board(evening.room).agents(evening.board.turn)[:count]


def meant(evening, who):
    return [turn["meant"] for turn in evening.view(who)["game"]["history"]]


@pytest.mark.parametrize("mode", ["classic", "duet"])
def test_what_a_clue_meant_is_its_givers_secret_until_the_key_is_shown(mode):
    evening = table(mode=mode).deal()
    cards = agents(evening, 2)
    evening.clue(2, meant=cards).guess("bystander").clue().guess("assassin")
    assert meant(evening, "red") == [cards, None]
    assert [meant(evening, who) for who in (None, "host", "Ann", "blue")] == [[None, None]] * 4
    assert evening.record["games"] == []
    evening.do("host", "show_key")
    assert meant(evening, None) == meant(evening, "blue") == [cards, None]
    assert [turn["meant"] for turn in evening.record["games"][0]["history"]] == [cards, None]


def test_only_uncovered_agents_of_the_giver_can_be_meant(evening):
    (found,) = agents(evening, 1)
    evening.clue().guess(found).stop().clue().guess("bystander")
    for cards in ([found], [evening.card("blue")], [evening.card("assassin")], agents(evening, 1) * 2):
        assert evening.refused("red", "clue", number=1, meant=cards) == "invalid"


def test_marks_follow_an_asked_clue_and_go_with_one_that_is_undone_or_turned_down(evening):
    cards = agents(evening, 2)
    assert meant(evening.clue(meant=cards).undo().clue(), "red") == [None]
    evening.undo().clue(meant=cards, ask=True).do("blue", "answer", allow=False)
    assert meant(evening.clue(), "red") == [None]
    evening.undo().clue(meant=cards, ask=True).do("blue", "answer", allow=True)
    assert (meant(evening, "red"), meant(evening, "blue")) == ([cards], [None])


def test_marks_stay_with_their_clue_when_the_history_drops_its_oldest(evening):
    for turn in range(70):
        evening.clue(meant=agents(evening, 1 + turn % 3)).do("red", "withdraw")
    assert [len(cards) for cards in meant(evening, "red")] == [1 + turn % 3 for turn in range(10, 70)]
    assert len(evening.room.secret.play.meant) <= 61


def test_standings_follow_persons_and_an_undo_takes_a_result_back(evening):
    evening.clue().guess("assassin")
    assert standings(evening) == [("Bo", 1, 1), ("Di", 1, 1), ("Ann", 0, 1), ("Cy", 0, 1)]
    assert standings(evening.undo()) == []
    evening.guess("assassin").do("Cy", "change_team", team="blue").next_game().deal().clue().guess("assassin")
    assert standings(evening.do("red", "show_key").next_game()) == [
        ("Bo", 2, 2),
        ("Di", 2, 2),
        ("Cy", 1, 2),
        ("Ann", 0, 2),
    ]


def test_an_abandoned_game_is_not_kept_and_a_joint_win_is_everybodys():
    evening = table(mode="coop").deal().clue().next_game().deal().clue(9).guess(*["red"] * 9).next_game()
    (game,) = evening.record["games"]
    assert (game["number"], game["mode"], game["result"]["winner"], len(game["key"])) == (
        1,
        "coop",
        "all",
        25,
    )
    assert {wins for _, wins, _ in standings(evening)} == {1}


def test_a_reset_or_a_night_starts_the_standings_afresh_and_keeps_the_games(evening):
    evening.clue().guess("assassin").do("host", "reset_series").next_game()
    assert (standings(evening), len(evening.record["games"])) == ([], 1)
    evening.deal().clue().guess("assassin").next_game()
    assert (len(standings(evening)), standings(evening.wait(AWAY_SECONDS))) == (4, [])


def test_a_replay_shows_the_key_and_every_screen_follows_the_table(evening):
    assert evening.clue().guess("bystander").refused("red", "replay") == "not_now"
    view = evening.clue().guess("assassin").do("host", "replay").view()
    assert (view["show"], view["key_shown"]) == ({"kind": "replay", "game": 1, "line": 0}, True)
    assert evening.do("blue", "replay", game=1, line=9).view()["show"]["line"] == 1
    assert {evening.refused("Cy", kind) for kind in ("replay", "stop_show")} == {"forbidden"}
    assert evening.next_game().view()["show"] is None
    assert evening.refused("red", "replay", game=2) == "invalid"
    assert evening.do("red", "replay", game=1).start().view()["show"] is None
    assert evening.refused("red", "replay", game=1) == "not_now"


def test_the_podium_has_the_awards_that_the_record_supports(evening):
    cards = agents(evening, 3)
    evening.clue(3, "qzx", meant=cards).guess(*cards, by="Cy").stop().clue().guess("assassin", by="Di")
    view = evening.do("red", "end_evening").view()
    assert view["phase"] == "lobby"
    assert [each["name"] for each in view["show"]["standings"]] == ["Ann", "Cy", "Bo", "Di"]
    assert [(each["kind"], each["name"], each["count"], each["clue"]) for each in view["show"]["awards"]] == [
        ("best_clue", "Ann", 3, "qzx"),
        ("mind_reader", "Ann", 1, None),
        ("sharp_eye", "Cy", 3, None),
        ("danger_magnet", "Di", 1, None),
    ]
    assert (view["series"], standings(evening), len(evening.record["games"])) == (
        {"red": 0, "blue": 0},
        [],
        1,
    )
    evening.deal().clue().guess("assassin", by="red").next_game()
    assert evening.do("red", "end_evening").view()["show"]["awards"] == []


def test_any_player_starts_and_skips_the_lesson_in_the_lobby():
    evening = table().do("Cy", "lesson")
    lesson = {"kind": "lesson", "since": evening.now, "by": evening.id("Cy"), "also": []}
    assert evening.view()["show"] == lesson
    assert evening.wait(9).do("Di", "lesson").view()["show"] == lesson | {"also": [evening.id("Di")]}
    assert evening.do("Di", "stop_show").view()["show"] is None
    assert evening.start().refused("Cy", "lesson") == "not_now"


def test_everybody_gets_a_face_of_their_own_and_can_change_it():
    evening = Evening()
    for number in range(FACES):
        evening.join(f"P{number}", "red")
    assert {player["face"] for player in evening.view()["players"]} == set(range(FACES))
    assert evening.do("P0", "set_face", face=7).player("P0")["face"] == 7
    assert evening.refused("P1", "set_face", face=8, player=evening.id("P0")) == "forbidden"
    assert evening.do("host", "set_face", face=8, player=evening.id("P0")).player("P0")["face"] == 8


def test_a_lesson_ends_when_all_who_asked_for_it_have_skipped_it():
    evening = table().do("Cy", "lesson").do("Di", "lesson").do("Cy", "skip_lesson")
    assert (evening.view()["show"]["by"], evening.view()["show"]["also"]) == (evening.id("Di"), [])
    assert evening.do("Cy", "lesson").view()["show"]["also"] == [evening.id("Cy")]
    assert evening.do("Cy", "skip_lesson").do("Di", "skip_lesson").view()["show"] is None
    assert evening.do("host", "lesson").do("Cy", "lesson").do("Cy", "skip_lesson").view()["show"]
