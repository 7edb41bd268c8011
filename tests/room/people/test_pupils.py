"""Who knows the pupils' names, and how a class gets in week after week."""

from copy import deepcopy

import pytest

from spyroom.room.people.attendance import AWAY_SECONDS
from spyroom.room.record.state import Register
from tests.support.evening import refusal
from tests.support.lesson import Lesson
from tests.support.party_game import NAMES


def played(lesson):
    pupils = [name for name in lesson.names if name != "Ms Lee"]
    lesson.start().write(*pupils).pick_in_every_circle()
    return lesson.do("host", "finish").next_game()


def next_week(size=4):
    return played(Lesson(size).with_teacher()).wait(AWAY_SECONDS).look("host", "Ms Lee")


def let_all_in(lesson, who="Ms Lee"):
    view = lesson.view(who)
    return lesson.do(who, "let_in", requests=[each["id"] for each in view["knocks"] + view["comebacks"]])


def test_the_teachers_phone_knows_the_players_the_knocks_and_the_comebacks():
    lesson = Lesson().with_teacher().knock("Zed").knock("bo").come_back("Cy")
    view = lesson.view("Ms Lee")
    names = {player["id"]: player["name"] for player in view["players"]}
    ann, bo, cy = map(lesson.id, ("Ann", "Bo", "Cy"))
    assert view["pupils"][ann] == {"name": "Ann", "code_name": names[ann]}
    assert [(each["name"], each.get("player")) for each in view["knocks"]] == [("Zed", None), ("bo", bo)]
    assert [(each["player"], each["name"]) for each in view["comebacks"]] == [(cy, names[cy])]


def test_a_teacher_leads_again_next_week_but_not_once_she_has_left():
    lesson = next_week()
    assert "pupils" in lesson.view("Ms Lee")
    assert lesson.do("Ms Lee", "leave").view()["lead"] is None


@pytest.mark.parametrize("who", ["Ms Lee", "host"])
def test_a_class_knocks_from_one_address_and_one_tap_makes_each_themselves_again(who):
    lesson = next_week(60)
    before = {name: lesson.id(name) for name in NAMES[:60]}
    for name in (*before, "New"):
        lesson.knock(name.upper())
    let_all_in(lesson, who)
    for name in (*before, "New"):
        lesson.join(name, None, showing=f"door {name.upper()}", invite=None)
    assert {name: lesson.id(name) for name in before} == before
    assert lesson.id("New") not in before.values()


def test_a_class_that_scans_on_other_phones_is_let_back_with_one_tap():
    lesson = next_week(28)
    for name in NAMES[:28]:
        lesson.come_back(name)
    let_all_in(lesson)
    assert [lesson.name(lesson.id(f"new {name}")) for name in NAMES[:28]] == NAMES[:28]


def test_one_tap_lets_in_only_those_who_were_on_the_screen():
    lesson = next_week().knock("Zed").knock("Yan")
    seen = [each["id"] for each in lesson.view("Ms Lee")["knocks"]]
    lesson.knock("Late").take_back("door Yan").do("Ms Lee", "let_in", requests=seen)
    assert [lesson.role(f"door {name}") for name in ("Zed", "Yan", "Late")] == ["watcher", None, None]
    assert lesson.refused("Ann", "let_in", requests=seen) == "forbidden"


@pytest.mark.parametrize("name", ["Ms Lee", "Ann"])
def test_one_tap_hands_over_neither_the_teachers_place_nor_a_pupil_who_is_playing(name):
    lesson = next_week().look("Ann")
    lesson.online.add("Ann")
    let_all_in(lesson.knock(name), "host")
    assert refusal(lesson.join, name, None, showing=f"door {name}").code == "name_taken"
    assert refusal(let_all_in, lesson.come_back(name), "host").code == "not_now"
    assert lesson.role(name) == "operative"
    assert bool(lesson.view("host")["comebacks"][0]["player"]) == (name == "Ms Lee")


def test_being_let_in_under_one_name_is_no_way_to_be_another_pupil():
    lesson = next_week()
    code_name = lesson.room.public.people[lesson.id("Ann")].name
    let_all_in(lesson.knock(code_name))
    door = f"door {code_name}"
    assert refusal(lesson.become, code_name, showing=door).code == "forbidden"
    assert refusal(lesson.join, "Ann", None, showing=door).code == "name_taken"


def test_a_pupil_asks_for_another_name_and_the_old_one_leaves_the_store():
    lesson = next_week().do("Ann", "ask_name", name="Anne")
    ann = lesson.id("Ann")
    (asked,) = lesson.view("Ms Lee")["name_requests"]
    assert (asked["player"], asked["name"], lesson.you("Ann")["asking"]) == (ann, "Anne", asked["id"])
    refused = deepcopy(lesson).do("Ms Lee", "correct_name", player=ann, name="Ann")
    lesson.do("Ms Lee", "correct_name", player=ann, name="Anne")
    assert [each.view("Ms Lee")["name_requests"] for each in (refused, lesson)] == [[], []]
    assert ('"Anne"' in refused.in_store, '"Ann"' in lesson.in_store) == (False, False)
    assert lesson.stored(Register)[0].typed[ann] == lesson.name(ann) == "Anne"
    taken = refusal(lesson.do, "Ms Lee", "correct_name", player=ann, name="bo")
    assert (taken.code, taken.sentence.details["player"]) == ("name_taken", lesson.id("Bo"))
    assert lesson.refused("Ann", "correct_name", player=ann, name="Zed") == "forbidden"


def test_without_a_teachers_phone_a_pupil_is_told_to_speak_up():
    assert Lesson().refused("Ann", "ask_name", name="Anne") == "not_now"


def test_a_teacher_makes_one_pupil_of_two_who_keeps_one_typed_name():
    lesson = played(next_week().look("Bo", "Cy").join("Anm", None)).do("host", "end_evening")
    ann = lesson.room.public.people[
        next(who for who, name in lesson.room.secret.typed.items() if name == "Ann")
    ]
    lesson.do("Ms Lee", "merge", player=lesson.id("Anm"), into=ann.id)
    assert (lesson.id("Anm"), '"Anm"' in lesson.in_store) == (ann.id, False)


def test_a_device_that_is_signed_out_while_it_asks_for_a_name_is_out():
    lesson = Lesson().with_teacher().do("Ann", "ask_name", name="Anne")
    assert lesson.come_back("Ann").answer_comeback("host").role("Ann") is None


def test_a_pupil_is_never_merged_with_the_teacher():
    lesson = Lesson().with_teacher()
    both = [lesson.id("Ann"), lesson.id("Ms Lee")]
    for player, into in (both, both[::-1]):
        assert lesson.refused("host", "merge", player=player, into=into) == "invalid"
