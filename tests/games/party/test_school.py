"""A class: code names, checked clues, the bell and the report."""

from collections import Counter
from copy import deepcopy

import pytest

from tests.support.evening import WORDS, refusal
from tests.support.lesson import Lesson
from tests.support.party_game import NAMES, PartyEvening
from tests.support.reckoning import reckon


def test_only_the_host_makes_a_room_a_class():
    evening = PartyEvening()
    evening.do("host", "lead", player=evening.id("Ann"))
    assert evening.refused("Ann", "configure", settings={"preset": "class"}) == "forbidden"
    view = evening.do("host", "configure", settings={"preset": "class"}).view()
    assert (view["preset"], view["lead"], view["settings"]["vote"]) == ("class", None, True)


def test_sixty_four_pupils_each_get_a_face_and_its_name_in_the_rooms_language_for_good():
    lesson = Lesson(64, language="de")
    by_face = {player["face"]: player["name"] for player in lesson.view()["players"]}
    assert (len(set(by_face.values())), by_face[0], by_face[33]) == (64, "Agent Fuchs", "Agent Otter")
    for kind, fields in (("rename", {"name": "Ann"}), ("set_face", {"face": 0})):
        assert lesson.refused("host", kind, player=lesson.id("Ann"), **fields) == "not_now"


def test_typing_a_name_that_is_there_asks_the_teacher_and_shows_nobodys_face():
    lesson = Lesson()
    taken, who = refusal(lesson.join, "ann", None), lesson.id("Ann")
    assert (taken.code, taken.sentence.details) == ("name_taken", {})
    asks = [deepcopy(lesson).come_back(name) for name in ("Ann", "Bo")]
    assert asks[0].sent("host") == asks[1].sent("host")
    assert asks[0].wait(50).answer_comeback("host").id("new Ann") == who


def test_a_removed_pupils_name_and_clues_leave_every_screen_and_their_phone_needs_letting_in():
    lesson = Lesson(rounds=1).start()
    lesson.write("Ann", word="qqrude").write("Bo", "Cy", "Di")
    while lesson.phase != "over":
        lesson.pick().wait(12)
    code_name = lesson.room.public.people[lesson.id("Ann")].name
    lesson.do("host", "end_evening").do("host", "remove_player", player=lesson.id("Ann"))
    shown = f"{lesson.view('host')} {lesson.record} {lesson.evenings}"
    assert code_name not in shown and "qqrude" not in shown and "qzx" in shown
    assert refusal(lesson.join, "Ann", None, showing="Ann").code == "forbidden"
    assert "Ann" in lesson.knock("Ann").answer_knock("host").join("Ann", None, showing="door Ann").names


def test_a_pupil_who_is_removed_in_mid_game_takes_their_clue_off_the_screen():
    lesson = Lesson().start().write()
    giver = lesson.id(lesson.giver)
    lesson.do("host", "remove_player", player=giver)
    assert (lesson.phase, giver in str(lesson.view("host"))) == ("pick", False)


@pytest.mark.parametrize(
    ("word", "passes"),
    [
        ("Shit", False),
        ("SCHEIßE", False),
        ("holy shit", False),
        ("Scunthorpe", True),
        ("merde", True),
        ("penis", True),
        ("Penisse", True),
        ("cunts", False),
        ("Arschlöcher", False),
    ],
)
def test_swear_words_are_refused_by_whole_words_in_the_rooms_languages_but_not_the_teachers_own(word, passes):
    words = [*WORDS, *(f"qzz{letter}" for letter in "abc"), "Penis"]
    lesson = Lesson(language="de", words=words, phrases=True, banks=["classic"], own_cards=0).start()
    code = lesson.attempt("Ann", "write", word=word, meant=lesson.hand("Ann")["agents"][:1])
    assert code == (None if passes else "clue_illegal")


def test_a_team_game_in_a_class_is_checked_too_and_played_by_vote():
    lesson = Lesson(6).do("host", "configure", settings={"preset": "classic"}).start()
    assert lesson.refused(lesson.board.turn, "clue", word="shit", number=1, ask=True) == "clue_illegal"
    assert lesson.game["vote"] is not None


@pytest.mark.parametrize(("count", "spread"), [(25, 3), (30, 9), (75, 4)])
def test_each_of_the_teachers_words_is_somebodys_agent_about_equally_often(count, spread):
    """Of 30 words, five must miss the last board, and so lag by about a round's seven."""
    words, agents = [f"word{number}" for number in range(count)], Counter()
    lesson = Lesson(28, words=words, rounds=3).start()
    for _ in range(3):
        cards = lesson.party["cards"]
        agents.update(
            cards[card]["word"] for hand in lesson.room.secret.play.hands.values() for card in hand.agents
        )
        lesson.do("host", "move_on")
    assert set(agents) == set(words)
    assert max(agents.values()) - min(agents.values()) <= spread


def test_another_round_is_dealt_only_if_it_fits():
    lesson = Lesson(minutes=10, rounds=1).start().play_round(240)
    assert (lesson.party["round"], lesson.play_round(240).phase) == (2, "over")


@pytest.mark.parametrize("end", ["bell", "finish", "next_class"])
def test_however_round_2_is_cut_short_both_rounds_are_in_the_report(end):
    lesson = Lesson(minutes=10).start().write().pick().to_the_next_round().write().pick()
    lesson.do("host", "pause", paused=True).wait(600) if end == "bell" else lesson.do("host", end)
    (game,) = lesson.record["games"]
    assert (game["scores"], len(game["rounds"])) == (reckon(game), 2)
    told = lesson.report()
    assert sum(word["chances"] for word in told["words"]) == 2 * 3 * 2


def test_a_class_has_no_stage_since_its_report_needs_everybodys_clues():
    lesson = Lesson(12, minutes=None, rounds=2).start().to_the_next_round()
    assert (lesson.party["final"], lesson.party["stage"], lesson.party["worth"]) == (True, [], 1000)
    assert all(lesson.hand(name)["agents"] for name in lesson.names)


def test_a_teacher_gets_the_longest_time_to_check_the_clue_that_was_written_last():
    lesson = Lesson(6, rounds=1)
    lesson.do("host", "lead", player=lesson.id("Ann")).start().write("Bo", "Flo", "Di", "Cy", "Bo", "Ed")
    givers = []
    while lesson.phase == "pick":
        givers.append(lesson.giver)
        lesson.do("host", "move_on").do("host", "move_on")
    assert givers == ["Flo", "Di", "Cy", "Bo", "Ed"]


def test_a_removed_pupil_is_not_in_the_report():
    lesson = Lesson(rounds=1).start().write().pick().do("host", "finish").do("host", "play_again")
    lesson.do("host", "remove_player", player=lesson.id("Bo"))
    told = lesson.report()
    assert {each["name"] for each in told["players"]} == {"Ann", "Cy", "Di"}


def test_a_hard_picture_comes_back_as_a_picture():
    lesson = Lesson(banks=["things"]).start()
    hard = lesson.party["cards"][:12]
    lesson.write().pick().do("host", "finish").do("host", "practise", words=[card["word"] for card in hard])
    assert all(card["picture"] and card in lesson.party["cards"] for card in hard)


def test_the_next_class_starts_afresh():
    lesson = Lesson(words=list(WORDS), minutes=15)
    lesson.do("host", "lead", player=lesson.id("Ann")).start()
    before, old = lesson.view("host")["settings"], lesson.id("Bo")
    lesson.do("host", "finish").do("host", "next_class")
    assert (lesson.names, lesson.role("Bo"), lesson.view("host")["settings"]) == (["Ann"], None, before)
    assert refusal(lesson.join, "Bo", None, invite=None).code == "private"
    assert lesson.join("Bo", None).id("Bo") != old


def test_only_a_lead_whom_the_host_has_named_reads_the_report():
    evening = PartyEvening(code_names=True)
    first, second = (evening.you(name)["player"] for name in NAMES[:2])
    assert "read_report" not in evening.do("Ann", "lead", player=first).you("Ann")["may"]
    assert "read_report" in evening.do("host", "lead", player=first).you("Ann")["may"]
    assert "read_report" not in evening.do("Ann", "lead", player=second).you("Bo")["may"]


@pytest.mark.parametrize("supervised", [True, False])
def test_a_class_strikes_a_clue_of_a_running_team_game_and_no_undo_brings_it_back(supervised):
    lesson = Lesson(6).do("host", "configure", settings={"preset": "classic", "supervised": supervised})
    giver = lesson.start().room.public.seats[lesson.board.turn].holder
    lesson.clue(2, "qqrude").guess("bystander")
    assert lesson.game["givers"] == [giver] * supervised
    assert lesson.attempt("host", "strike", player=giver, round=1) == (None if supervised else "not_now")
    assert ("qqrude" in lesson.in_store) != supervised


def test_a_game_without_the_teachers_list_adds_none_of_its_cards_to_her_words():
    lesson = Lesson(words=list(WORDS)).start().write().pick().do("host", "finish").next_game()
    hers = lesson.report()["words"]
    lesson.do("host", "configure", settings={"cards": "riddles"}).start().write().pick().do("host", "finish")
    assert hers and lesson.report()["words"] == hers
