"""What a host or a teacher puts right, and what a guest cannot spoil."""

from copy import deepcopy
from random import Random

import pytest

from spyroom.refusal import Refusal
from spyroom.room.people import persons
from spyroom.room.record import tally
from spyroom.room.record.evenings import NIGHT_SECONDS
from spyroom.room.record.state import Evening as PastEvening
from spyroom.room.record.state import PastGame
from tests.support.evening import Evening, refusal
from tests.support.lesson import Lesson
from tests.support.party_game import PartyEvening
from tests.support.reckoning import reckon

WEEK = 14 * NIGHT_SECONDS


def played(evening, words=None):
    """A round in which every clue is found. Those in `words`, by name, are for more cards than the others."""
    words = words or {}
    evening.do("host", "start")
    for name in evening.names:
        evening.write(name, word=words.get(name, "qzx"), number=4 if name in words else 2)
    while evening.phase != "over":
        evening.pick().wait(14)
    return evening


def lost(evening):
    """A team game, up to the lobby."""
    return evening.start().clue(word="qzx").guess("assassin").next_game(keep=False)


def all_time(evening):
    return {each["name"]: each["games"] for each in evening.evenings["all_time"]}


def assert_agrees(evening):
    """Each game with a second reckoning, and each evening with its games counted from nothing."""
    for game in evening.record["games"]:
        if "scores" in game:
            assert game["scores"] == reckon(game)
            assert game["winners"] == [
                who for who, score in game["scores"].items() if score == max(game["scores"].values())
            ]
    for each in [*evening.stored(PastEvening), evening.room.public.tonight]:
        anew = PastEvening()
        for game in (game for game in evening.stored(PastGame) if game.evening == each.number):
            anew = tally.with_details(tally.with_result(anew, game.players), game)
        assert (each.scores, each.clues, each.people.keys()) == (anew.scores, anew.clues, anew.people.keys())
        assert {kind: count for kind, count in each.counts.items() if count} == {
            kind: count for kind, count in anew.counts.items() if count
        }


def test_whoever_takes_the_free_lead_next_week_strikes_nothing():
    evening = played(PartyEvening(rounds=1), {"Ann": "qqbest"})
    ann, before = evening.id("Ann"), evening.record["games"]
    evening.wait(WEEK).join("Zed", None).do("Zed", "lead", player=evening.id("Zed"))
    for _ in ("on the result", "in the lobby"):
        for fields in ({}, {"game": 1}):
            assert evening.refused("Zed", "strike", player=ann, round=1, **fields) == "forbidden"
        evening.attempt("Zed", "next_game", keep_spymasters=True)
    assert evening.record["games"] == before


def test_only_a_host_clears_the_records():
    evening = Evening(mode="coop").deal().clue("unlimited")
    while evening.room.public.phase != "over":
        evening.guess("red")
    assert evening.do("red", "reset_series").view()["records"]["fewest_clues"] == 1
    assert evening.do("host", "reset_series").view()["records"]["fewest_clues"] is None


def test_somebody_who_sits_down_after_a_result_does_not_take_it_back():
    evening = Evening(mode="coop").start().clue().guess("assassin").do("red", "leave_seat")
    assert evening.sit("red", name="Zed").refused("red", "undo") == "not_now"


def test_a_name_gives_nobody_the_photos_and_lists_of_its_device():
    evening = Evening().join("Ben", "red").add_photo("Ben", "Rex").sit("red", "Ben")
    evening.add_photo("red").do("red", "save_list", name="Pets", words=["otter"]).do("red", "leave_seat")
    own, other = deepcopy(evening).do("Ben", "leave").join("Benny", "red", "Ben"), evening.become("Ben")
    other.sit("red", "Ben")
    for who in ("Ben", "red"):
        assert refusal(other.remove_photo, who).code == "forbidden"
    assert other.do("red", "delete_list", name="Pets").lists()["replaced"][0]["words"] == ["otter"]
    own.remove_photo("Benny").remove_photo("Benny").sit("red", "Benny").do("red", "delete_list", name="Pets")
    assert ("Rex" in own.in_store, "otter" in own.in_store) == (False, False)


@pytest.mark.parametrize("mode", ["classic", "party"])
def test_a_photo_that_is_aside_is_shown_nowhere_and_comes_back_everywhere(mode):
    evening = (PartyEvening() if mode == "party" else Evening()).add_photo(caption="Rex")
    evening.start().write().pick().do("host", "finish") if mode == "party" else lost(evening).start()

    def shown():
        return f"{evening.view('host')} {evening.record}"

    assert (shown().count("Rex") > 1, "Rex" in evening.put_aside("host").in_store) == (True, True)
    assert "Rex" not in shown() and "/photos/" not in shown()
    assert "Rex" not in str(deepcopy(evening).next_game().start().put_aside("host", aside=False).view())
    assert b"Rex" in evening.put_aside("host", aside=False).sent()
    assert "Rex" in str(evening.record)
    assert "Rex" not in evening.remove_photo().in_store


def test_nobody_flushes_out_a_list_that_another_made():
    evening = Evening(words=["host's", "first"], banks=["classic"]).sit("red")
    evening.do("host", "configure", settings={"words": ["host's second"], "banks": ["classic"]})
    for number in range(30):
        evening.do("host", "save_list", name=f"Week {number}", words=[f"word {number}"])
        evening.do("red", "delete_list", name=f"Week {number}")
        evening.do("red", "configure", settings={"words": [f"junk {number}"], "banks": ["classic"]})
    evening.do("host", "configure", settings={"words": []})
    kept = [each["words"][0] for each in evening.lists()["replaced"]]
    assert {"host's", "host's second", *(f"word {number}" for number in range(30))} <= set(kept)
    assert sum(word.startswith("junk") for word in kept) == 21


def test_a_full_shelf_refuses_and_the_host_makes_space(monkeypatch):
    monkeypatch.setattr("spyroom.room.cards.shelf.MAX_REPLACED", 1)
    evening = Evening().sit("red")
    for name in "AB":
        evening.do("host", "save_list", name=name, words=[f"qq{name}"])
    assert evening.do("red", "delete_list", name="A").refused("red", "delete_list", name="B") == "room_full"
    (aside,) = evening.lists("red")["replaced"]
    assert (aside["may_remove"], evening.refused("red", "delete_replaced", id=aside["id"])) == (
        False,
        "forbidden",
    )
    assert (
        "qqA"
        not in evening.do("host", "delete_replaced", id=aside["id"])
        .do("red", "delete_list", name="B")
        .in_store
    )


def test_an_insult_is_announced_and_the_host_takes_it_off_the_record():
    evening = lost(Evening().join("Ben", "red"))
    ben = evening.id("Ben")
    evening.wait(WEEK).join("Ben", "red").do("Ben", "rename", name="Stinker")
    assert evening.view()["announcements"][-1].items() >= {"was": "Ben", "name": "Stinker"}.items()
    lost(evening).do("Ben", "leave").sit("red")
    assert evening.refused("red", "rename", player=ben, name="Benny") == "invalid"
    evening.do("host", "rename", player=ben, name="Ben")
    assert (all_time(evening)["Ben"], "Stinker" in evening.in_store) == (2, False)


def test_a_new_name_that_comes_with_a_seat_is_announced_too():
    evening = Evening().join("Ben", "red").sit("red", "Ben", name="Stinker")
    assert evening.view()["announcements"][0]["was"] == "Ben"


def test_a_mistyped_name_that_is_corrected_asks_and_keeps_the_phone_the_seat_and_the_lead():
    evening = lost(Evening().join("Ben", "red"))
    ben = evening.id("Ben")
    evening.wait(WEEK).join("Bne", "blue").do("Bne", "lead", player=evening.id("Bne")).sit("blue", "Bne")
    asked = refusal(evening.do, "blue", "rename", name="ben")
    assert (asked.code, asked.sentence.details["player"]) == ("name_taken", ben)
    assert deepcopy(evening).start().refused("blue", "that_is_me", player=ben) == "not_now"
    view = evening.do("blue", "that_is_me", player=ben).view()
    assert (evening.names, view["lead"], view["seats"]["blue"]["player"]) == (["Ben"], ben, ben)
    assert (evening.you("Bne")["player"], evening.role("blue"), evening.role("Ben")) == (
        ben,
        "spymaster",
        None,
    )
    assert evening.room.public.named("Bne") is None


def test_nobody_becomes_a_spymaster_by_correcting_their_name():
    evening = Evening().join("Zed", "red").start()
    assert evening.refused("Zed", "that_is_me", player=evening.id("red spymaster")) == "forbidden"


@pytest.mark.parametrize("forgotten", [None, "Ben", "Ben 2"])
def test_a_host_joins_what_has_been_split(forgotten):
    evening = played(PartyEvening(3, rounds=1).join("Ben", None), {"Ben": "qqone"}).next_game()
    ids = {"Ben": evening.id("Ben")}
    evening.do("Ben", "leave").join("Ben 2", None)
    ids["Ben 2"] = evening.id("Ben 2")
    played(evening, {"Ben 2": "qqtwo"}).do("host", "end_evening").do("host", "stop_show")
    lost(evening.do("host", "configure", settings={"mode": "classic"}))
    if forgotten:
        evening.attempt(forgotten, "leave")
        evening.room = persons.forget(evening.room, [ids[forgotten]])
    assert evening.refused("host", "merge", player=ids["Ben"], into=evening.id("Ann")) == "invalid"
    assert evening.refused("host", "merge", player=ids["Ben"], into=ids["Ben"]) == "invalid"
    assert (
        deepcopy(evening).start().refused("host", "merge", player=ids["Ben 2"], into=ids["Ben"]) == "not_now"
    )

    evening.do("host", "merge", player=ids["Ben 2"], into=ids["Ben"])
    assert (all_time(evening)["Ben"], evening.news[-1]) == (3, "players_merged")
    assert {each["giver"]["name"] for each in evening.evenings["best_clues"][:2]} == {"Ben"}
    assert "Ben 2" not in evening.in_store
    assert forgotten == "Ben 2" or evening.you("Ben 2")["player"] == ids["Ben"]
    assert_agrees(evening)


def test_of_two_phones_that_are_merged_the_one_in_use_stays():
    for in_use in ("Ben", "Benny"):
        evening = Evening().join("Ben", "red").join("Benny", "blue")
        ben, evening.online = evening.id("Ben"), {in_use}
        evening.do("host", "merge", player=evening.id("Benny"), into=ben)
        assert [who for who in ("Ben", "Benny") if evening.role(who)] == [in_use]
        assert (evening.names, evening.you(in_use)["player"]) == (["Ben"], ben)


def test_a_club_forgets_its_visitors_before_its_regulars(monkeypatch):
    monkeypatch.setattr(persons, "MAX_PEOPLE", 20)
    evening, regulars = Evening(), [f"Regular {number}" for number in range(8)]
    for week in range(12):
        for name in [f"Visitor {week} {each}" for each in "ab"] + regulars:
            evening.join(name, None)
        lost(evening).wait(WEEK)
    assert {all_time(evening)[name] for name in regulars} == {12}
    assert sum(each["name"] in regulars for each in evening.evenings["all_time"]) == len(regulars)


@pytest.mark.parametrize("ending", ["result", "podium", "running"])
def test_a_room_turns_private_a_night_after_its_last_game_although_its_tv_is_on(ending):
    evening = Evening().wait(NIGHT_SECONDS / 2).start()
    if ending != "running":
        evening.clue().guess("assassin")
    if ending == "podium":
        evening.do("host", "end_evening")
    privacy = [evening.look("host").wait(NIGHT_SECONDS / 4).view()["private"] for _ in range(4)]
    assert privacy == [False, False, False, True]


def test_whoever_joined_before_class_gets_a_code_name_until_it_is_no_class():
    evening = PartyEvening().join("Ms Lee", None).do("Di", "leave")
    evening.do("Ann", "lead", player=evening.id("Ann")).do("host", "lead", player=evening.id("Ms Lee"))
    before = evening.view()["players"]
    shown = evening.do("host", "configure", settings={"preset": "class"}).sent("host").decode()
    assert [name for name in ("Ann", "Bo", "Cy", "Di", "Ms Lee") if f'"{name}"' in shown] == ["Ms Lee"]
    assert len({player["face"] for player in evening.view()["players"]}) == 4
    evening.join("Zelda", None).do("host", "configure", settings={"code_names": False})
    assert all(player in evening.view()["players"] for player in before)
    assert "Zelda" not in evening.names


def test_which_agent_a_classmate_is_changes_no_byte_and_no_refusal():
    """Two classes in which the same agents typed each other's names."""
    refused = set()
    for seed in range(40):
        chance, heard = Random(seed), []
        script = [(chance.randrange(4), chance.random(), chance.random()) for _ in range(12)]
        for typed in (["Alice", "Boris", "Chen"], ["Boris", "Chen", "Alice"]):
            lesson = Lesson(0, seed=seed, mode=["party", "classic"][seed % 2]).join("Mole", None)
            for name in typed:
                lesson.join(name, None)
            agents = lesson.view()["players"]
            if seed % 2:
                lesson.sit("red", "host", name="Zed").do(
                    "host", "offer_seat", team="blue", player=agents[seed // 2 % 4]["id"]
                )
                lesson.sit("blue", ["Mole", *typed][seed // 2 % 4], name=None)
            lesson.do("host", "start")
            claims = ["Alice", "Boris", *(agent[field] for agent in agents for field in ("id", "name"))]
            heard.append(
                [snoop(lesson, way, claims[int(at * len(claims))], own < 0.5) for way, at, own in script]
            )
        assert heard[0] == heard[1]
        refused |= {said[0] for said in heard[0]}
    assert len(refused) > 4


def snoop(lesson, way, claim, on_own_phone):
    showing, said = "Mole" if on_own_phone else None, None
    try:
        if way < 2:
            lesson.come_back(claim, showing)
        elif way == 2:
            deepcopy(lesson).become(claim, showing)
        else:
            deepcopy(lesson).join(claim, None, showing, if_new=True)
    except Refusal as refused:
        said = f"{refused.code} {refused.sentence.say()} {refused.sentence.details.get('player')}"
    return said, lesson.sent("Mole"), lesson.sent(), lesson.you("Mole")


@pytest.mark.parametrize("later", ["left", "lobby", "two lessons", "next class"])
def test_a_teacher_removes_a_rude_pupil_or_their_clue_whenever_it_is_noticed(later):
    lesson = played(Lesson(5, rounds=1), {"Ann": "qqrude"})
    ann, code_name = lesson.id("Ann"), lesson.view()["players"][0]["name"]
    lesson.do("Ann", "leave") if later == "left" else lesson.next_game()
    if later in ("two lessons", "next class"):
        lesson.do("host", "next_class" if later == "next class" else "end_evening")
        for name in ("Xan", "Yan", "Zed"):
            lesson.join(name, None)
        for _ in range(2):
            played(lesson).do("host", "end_evening")
        assert lesson.view()["evening"]["to_beat"]["word"] == "qqrude"
    lesson.join("Ms Lee", None).do("host", "lead", player=lesson.id("Ms Lee"))

    struck = deepcopy(lesson).do("Ms Lee", "strike", player=ann, round=1, game=1)
    lesson.do("Ms Lee", "remove_player", player=ann)
    for each in (struck, lesson):
        assert "qqrude" not in each.in_store
        assert_agrees(each)
    first = lesson.record["games"][-1]
    assert ('"Ann"' in lesson.in_store, '"Ann"' in struck.in_store) == (False, True)
    assert (len(first["scores"]), len(first["winners"]), code_name in str(first)) == (4, 4, False)
    told = lesson.report()
    assert sum(each["chances"] for each in told["words"]) == sum(each["chances"] for each in told["players"])
    assert later != "left" or lesson.party["winners"] == first["winners"]


def test_a_removed_pupil_stays_out_of_the_report_however_many_follow():
    lesson = played(Lesson(rounds=1)).next_game()
    lesson.do("host", "remove_player", player=lesson.id("Ann"))
    for number in range(210):
        lesson.join(f"Pest {number}", None).do("host", "remove_player", player=lesson.id(f"Pest {number}"))
    told = lesson.report()
    assert (sorted(each["name"] for each in told["players"]), "Pest" in lesson.in_store) == (
        ["Bo", "Cy", "Di"],
        False,
    )


def test_a_team_games_clue_is_struck_or_goes_with_its_pupil_and_the_result_stays():
    evening = Evening(supervised=True).deal().clue(word="qqfine").guess("bystander").clue().guess("bystander")
    evening.clue(2, "qqrude").guess("red", "red", "assassin").do("host", "show_key")
    giver, result = evening.id("red spymaster"), evening.game["result"]
    struck = deepcopy(evening).do("host", "strike", player=giver, round=2, game=1)
    assert ("qqfine" in struck.in_store, "qqrude" in struck.in_store) == (True, False)
    assert struck.refused("host", "strike", player=giver, round=3, game=1) == "invalid"
    evening.do("host", "remove_player", player=giver)
    assert not [word for word in ("qqfine", "qqrude", "red spymaster") if word in evening.in_store]
    for each in (struck, evening):
        assert each.game["result"] == each.record["games"][0]["result"] == result
        assert_agrees(each)


def test_a_guest_who_removes_somebody_with_a_code_name_erases_nothing():
    lesson = played(Lesson(rounds=1)).next_game().do("host", "configure", settings={"supervised": False})
    before = lesson.record["games"]
    lesson.do("Bo", "lead", player=lesson.id("Bo")).do("Bo", "remove_player", player=lesson.id("Ann"))
    assert lesson.record["games"] == before


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_deleted_evening_takes_its_games_and_whoever_was_in_no_other(number):
    lesson = Lesson(3, rounds=1)
    for each in (1, 2, 3):
        played(lesson.join(f"Once{each}", None), {f"Once{each}": f"qqword{'abc'[each - 1]}"})
        if each < 3:
            lesson.do(f"Once{each}", "leave").do("host", "end_evening")
    assert refusal(lesson.delete_evening, number, "Ann").code == "forbidden"
    others = [each for each in (3, 2, 1) if each != number]
    lesson.delete_evening(number)
    assert [each["number"] for each in lesson.evenings["evenings"]] == others
    assert [each["number"] for each in lesson.record["games"]] == others
    assert [each for each in (3, 2, 1) if f"Once{each}" in lesson.in_store] == others
    assert f"qqword{'abc'[number - 1]}" not in lesson.in_store and '"Ann"' in lesson.in_store
    assert refusal(lesson.delete_evening, number).code == "not_found"
    assert lesson.refused("host", "replay", game=number) == "invalid"

    lesson.attempt("host", "end_evening")
    lesson.do("Once3", "leave")
    played(lesson)
    assert (lesson.record["games"][0]["number"], lesson.evenings["evenings"][0]["number"]) == (4, 4)
    assert_agrees(lesson)


def test_pupils_who_are_back_for_another_lesson_keep_their_names_when_the_last_is_deleted():
    lesson = played(Lesson(rounds=1)).wait(WEEK).look("Ann").delete_evening(1)
    assert [*lesson.room.secret.typed.values()] == ["Ann"]


def test_a_visitor_is_forgotten_with_their_evening_also_during_a_game():
    evening = lost(Evening().join("Zebedee", "red").join("Ann", "both")).do("Zebedee", "leave")
    evening.do("host", "end_evening").start().clue().guess("bystander", by="Ann").do("Ann", "leave")
    assert "Zebedee" not in evening.delete_evening(1).in_store
    assert [*evening.game["departed"].values()] == ["Ann"]
