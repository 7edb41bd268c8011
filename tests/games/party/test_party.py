"""The party game: its hands, its answers, and who sees what."""

import pytest

from spyroom.games.party.round_views import clues_view
from tests.support.evening import WORDS, refusal
from tests.support.party_game import PartyEvening


@pytest.fixture
def evening():
    return PartyEvening(words=list(WORDS)).start()


def test_it_takes_three_phones_and_a_guest_has_no_hand():
    evening = PartyEvening(2).do("host", "add_guest", name="Gran")
    assert evening.refused("host", "start") == "not_now"
    view = evening.join("Cy", None).start().view("host")
    assert (view["phase"], view["game"], view["hand"], view["party"]["rounds"]) == ("write", None, None, 2)
    assert set(evening.scores) == {"Ann", "Bo", "Cy"}


@pytest.mark.parametrize(("board", "agents", "assassins"), [("5x5", 6, 2), ("5x4", 5, 1), ("4x4", 4, 0)])
def test_a_hand_goes_with_the_board(board, agents, assassins):
    hand = PartyEvening(board=board).start().hand("Ann")
    assert (len(hand["agents"]), len({*hand["agents"], *hand["assassins"]})) == (agents, agents + assassins)


@pytest.mark.parametrize(
    ("size", "circles"), [(8, [8]), (9, [4, 5]), (13, [4, 4, 5]), (64, [5, 5] + [6] * 9)]
)
def test_circles(size, circles):
    assert sorted(len(each["players"]) for each in PartyEvening(size).start().party["circles"]) == circles


def test_an_answer_is_replaced_and_a_wrong_one_loses_nothing(evening):
    step, hand = evening.view()["step"], evening.write("Ann", word="qzy").write("Ann", number=3).hand("Ann")
    assert (hand["word"], hand["meant"], evening.view()["step"]) == ("qzx", hand["agents"][:3], step)
    for meant in ([], hand["assassins"][:1], hand["agents"][:5], hand["agents"][:1] * 2):
        assert evening.refused("Ann", "write", word="qzw", meant=meant) == "invalid"
    assert (evening.refused("Ann", "pick", cards=[0]), evening.hand("Ann")) == ("not_now", hand)

    picker = evening.write().pickers[0]
    evening.pick(picker, cards=[0]).pick(picker, cards=[1, 2])
    assert evening.refused(picker, "write", word="qzw", meant=[0], step=step) == "stale"
    assert [evening.refused(picker, "pick", cards=cards) for cards in ([0, 1, 2], [3, 3])] == ["invalid"] * 2
    assert evening.refused(evening.giver, "pick", cards=[0]) == "forbidden"
    assert evening.hand(picker)["picks"] == [1, 2]


@pytest.mark.parametrize(
    ("word", "phrases", "passes"),
    [
        ("horse", False, False),
        ("horses", False, False),
        ("two words", False, False),
        ("two words", True, True),
        ("?!", False, False),
        ("B3", False, False),
        ("3b", False, False),
        ("a1c4", False, False),
        ("see b 3", True, False),
        ("R2D2", False, True),
        ("B12", False, True),
    ],
)
def test_the_referee_is_firm(word, phrases, passes):
    evening = PartyEvening(words=list(WORDS), phrases=phrases).start()
    code = evening.attempt("Ann", "write", word=word, meant=evening.hand("Ann")["agents"][:1])
    assert code == (None if passes else "clue_illegal")


def test_whoever_is_stuck_changes_their_hand_once_a_round_and_their_clue_goes_with_it(evening):
    old = evening.write("Ann").hand("Ann")
    new = evening.do("Ann", "new_hand").hand("Ann")
    assert set(old["agents"]).isdisjoint(new["agents"] + new["assassins"])
    assert (len(new["agents"]), new["word"], new["changed"], evening.party["answered"]) == (6, None, True, [])
    assert (evening.refused("Ann", "new_hand"), evening.hand("Ann")) == ("not_now", new)
    assert evening.write().refused("Bo", "new_hand") == "not_now"
    assert evening.to_the_next_round().do("Ann", "new_hand").hand("Ann")["changed"]


def test_the_clues_so_far_are_those_that_have_been_revealed(evening):
    def so_far():
        return [
            (clue["round"], clue["word"], clue["points"]) for clue in clues_view(evening.room.public)["clues"]
        ]

    assert (evening.write(word="qzx").phase, so_far()) == ("pick", [])
    evening.pick().move_on()
    assert (evening.phase, so_far()) == ("pick", [(1, "qzx", 900)])
    evening.to_the_next_round().write(word="qzy").pick()
    assert (so_far()[0], len(so_far())) == ((2, "qzy", 1800), 5)


def test_nobody_gets_at_a_hand_by_its_owners_name(evening):
    evening.online |= {"host", "Ann"}
    assert refusal(evening.become, "Ann").code == "forbidden"
    assert evening.come_back("Ann").wait(31).role("Ann") == "operative"
    hand = evening.hand("Ann")
    assert evening.answer_comeback("host").hand("new Ann") == hand
    assert evening.do("Bo", "leave").join("Bo", None).hand("Bo") is None


def test_a_clue_is_struck_before_while_and_after_it_is_played(evening):
    evening.write("Ann", word="qqrude").do("host", "strike", player=evening.id("Ann"), round=1)
    assert (
        evening.refused("Ann", "write", word="qqrude", meant=evening.hand("Ann")["agents"][:1]) == "not_now"
    )
    assert (evening.news[-1], evening.view()["announcements"][-1]["name"]) == ("clue_struck", "Ann")
    first = evening.write("Bo", "Cy", "Di", word="qzx").giver
    evening.pick(evening.pickers[0]).do("host", "strike", player=evening.id(first), round=1)
    assert (evening.phase, evening.party["answered"], evening.giver != first) == ("pick", [], True)

    second = evening.giver
    evening.pick().to_the_end()
    assert evening.scores[second] > 0
    assert {each["wins"] for each in evening.record["standings"]} == {0, 1}
    evening.next_game().do("host", "strike", player=evening.id(second), round=1)
    (game,) = evening.record["games"]
    assert set(game["scores"].values()) == {0}
    assert game["rounds"][0]["circles"][0]["clues"][0]["clue"] is None
    assert {(each["games"], each["wins"]) for each in evening.record["standings"]} == {(1, 0)}
    assert evening.refused("host", "strike", player=evening.id(second), round=1) == "invalid"


def test_only_a_supervising_lead_sees_the_clues_as_they_come():
    evening = PartyEvening(supervised=True)
    evening.do("host", "lead", player=evening.id("Ann")).start().write("Bo")
    assert (evening.hand("Ann"), evening.view("Ann")["written"]) == (None, {evening.id("Bo"): "qzx"})
    assert not any(b"qzx" in evening.sent(who) for who in (None, "host", "Cy"))
    assert evening.do("Ann", "move_on").phase == "pick"


def test_it_counts_in_the_standings_and_awards_and_is_replayed_and_played_again(evening):
    giver = evening.write(word="qzx").giver
    evening.pick().to_the_end()
    assert [evening.name(who) for who in evening.party["winners"]] == [giver]
    assert evening.do("host", "replay", line=99).view()["show"] == {"kind": "replay", "game": 1, "line": 3}
    podium = evening.do("host", "play_again").next_game().do("host", "end_evening").view()["show"]
    assert (podium["standings"][0]["name"], podium["standings"][0]["wins"]) == (giver, 1)
    assert podium["awards"][0] | {"kind": "best_clue", "name": giver, "count": 2} == podium["awards"][0]


def test_a_removed_photo_leaves_the_board_and_the_game_goes_on():
    evening = PartyEvening(words=list(WORDS)).add_photo(caption="Rex")
    evening.do("host", "configure", settings={"words": list(WORDS[:24])}).start()
    assert b"Rex" in evening.sent()
    evening.remove_photo()
    assert evening.do("host", "move_on").party["round"] == 2
    assert b"Rex" not in evening.sent()


def test_a_clue_is_played_although_its_writer_has_left_and_joined_again():
    evening = PartyEvening().start().write("Bo").do("Bo", "leave").join("Bo", None)
    assert evening.write("Ann", "Cy", "Di").party["turns"] == 4


def test_trying_it_loses_no_seat():
    evening = (
        PartyEvening()
        .do("host", "configure", settings={"mode": "classic"})
        .sit("red", "Ann")
        .sit("blue", "Bo")
    )
    for mode in ("party", "classic"):
        evening.do("host", "configure", settings={"mode": mode})
    assert [evening.name(seat["player"]) for seat in evening.view()["seats"].values()] == ["Ann", "Bo"]
