"""A class's lessons, added up."""

from collections import Counter

import pytest

from spyroom.games.party.report import _lately, _progress
from tests.support.party import refusal
from tests.support.reckoning import reckon_report
from tests.support.term import PUPILS, VOCABULARY, Term, week


def reckon_term(term, number):
    """From `/games` and the lists alone."""
    evenings = {}
    for game in reversed(term.party.get("host", "/games").json()["games"]):
        evenings.setdefault(game["evening"], []).append(game)
    pupils = {each: {who for game in games for who in game["scores"]} for each, games in evenings.items()}
    words, players, clues, instead, backs = {}, {}, Counter(), Counter(), {}
    for evening in (each for each in evenings if pupils[each] & pupils[number]):
        by_word, by_player, given, confused = reckon_report(evenings[evening], term.lists[evening])
        for so_far, shares in ((words, by_word), (players, by_player)):
            for key, (chances, found) in shares.items():
                so_far.setdefault(key, []).append({"evening": evening, "chances": chances, "found": found})
        clues, instead, backs = clues + given, instead + confused, backs | term.lists[evening]
    return words, players, clues, instead, backs


def assert_agrees(term, number):
    report = term.party.get("host", "/report", term=number).json()
    words, players, clues, instead, backs = reckon_term(term, number)
    assert {each["word"]: each["by_evening"] for each in report["words"]} == words
    assert {each["id"]: each["by_evening"] for each in report["players"] if each["chances"]} == players
    for each in (*report["words"], *report["players"]):
        for figure in ("chances", "found"):
            assert each[figure] == sum(share[figure] for share in each["by_evening"])
    for lesson in report["lessons"]:
        shares = [share for each in words.values() for share in each if share["evening"] == lesson["evening"]]
        assert lesson["found"] == sum(share["found"] for share in shares)
    assert +Counter({each["id"]: each["clues"] for each in report["players"]}) == clues
    confused = {(w["word"], c["word"]): c["count"] for w in report["words"] for c in w["confused_with"]}
    assert confused == instead
    assert {each["word"]: each["back"] for each in (*report["words"], *report["unplayed"])} == backs
    assert {each["word"] for each in report["unplayed"]} == backs.keys() - words.keys()
    assert all(each["name"] == term.names[each["id"]] for each in report["players"])
    return report


def lessons_of(report):
    return [each["evening"] for each in report["lessons"]]


@pytest.mark.parametrize("seed", range(2))
def test_the_term_equals_a_plain_reckoning_through_removals_merges_and_a_deleted_lesson(http, clock, seed):
    term = Term(http, clock, PUPILS[:5], seed)
    party = term.party
    term.teach(week(0, 30)).teach(week(0, 30)).next_week().teach(week(1, 14), absent=["Dev"], rounds=2)
    term.next_week().enrol(["Bne"])
    term.teach(week(2), absent=["Ben"])
    assert lessons_of(assert_agrees(term, 3)) == [1, 2, 3]
    assert assert_agrees(term, 1)["unplayed"]

    party.do("host", "merge", player=term.id("Bne"), into=term.id("Ben"))
    del term.names[term.id("Bne")]
    ben = next(each for each in assert_agrees(term, 3)["players"] if each["name"] == "Ben")
    assert [each["evening"] for each in ben["by_evening"]] == [1, 2, 3]

    party.do("host", "remove_player", player=term.id("Chloe"))
    party.do("host", "strike", player=term.id("Amira"), round=1, game=1)
    party.do("host", "correct_name", player=term.id("Elif"), name="Elif K")
    term.names[term.id("Elif")] = "Elif K"
    assert "Chloe" not in str(assert_agrees(term, 2))

    http.delete(f"{party.path}/evenings/2", headers=party.headers("host")).raise_for_status()
    assert lessons_of(assert_agrees(term, 1)) == [1, 3]
    assert refusal(party.get("host", "/report", term=2)) == (404, "not_found")

    party.do("host", "next_class")
    term.enrol(PUPILS[5:9])
    term.teach(week(3), absent=[*PUPILS[:5], "Elif K"])
    assert [lessons_of(assert_agrees(term, number)) for number in (1, 3, 4)] == [[1, 3], [1, 3], [4]]


def test_a_lesson_lists_what_was_not_played_and_leaves_the_filler_out(http, clock):
    term = Term(http, clock, PUPILS[:3]).teach(week(0, 18))
    filler = {card["word"] for card in term.party.view()["party"]["cards"]} - VOCABULARY.keys()
    term.party.do("host", "next_game", keep_spymasters=True)
    # Next week's list changes nothing.
    term.party.do("host", "configure", settings={"words": week(10)})
    report = term.party.get("host", "/report").json()
    assert report == assert_agrees(term, 1)
    assert len(filler) == 7 and len(report["unplayed"]) >= 12
    assert not any(f"'{word}'" in str(report) for word in filler)


def test_before_this_weeks_game_the_term_is_there_and_its_words_come_back_with_their_backs(http, clock):
    term = Term(http, clock, PUPILS[:3]).teach(week(0)).next_week().teach(week(10)).next_week()
    party = term.party
    assert lessons_of(party.get("host", "/report", term=3).json()) == [1, 2]
    assert refusal(party.get("host", "/report", term=3, evening=1))[1] == "invalid"
    for name in PUPILS[:3]:
        party.view(name)
    party.do("host", "next_game", keep_spymasters=True)
    party.do("host", "configure", settings={"rounds": 2})
    old = [card["word"] for card in party.get("host", "/games", number=1).json()["games"][0]["cards"][:12]]
    view = party.do("host", "practise", words=old)
    for number in (1, 2):
        while view["party"]["round"] < number:
            view = party.do("host", "move_on")
        backs = {card["word"]: card["back"] for card in view["party"]["cards"]}
        assert [backs[word] for word in old] == [VOCABULARY[word] for word in old]


@pytest.mark.parametrize(
    ("lessons", "progress"),
    [
        ([(0, 40), (9, 12)], "learnt"),
        ([(40, 40), (5, 12)], "hard"),
        ([(0, 40), (4, 4)], "hard"),
        ([(0, 40), (5, 6), (4, 4)], "learnt"),
        ([(6, 10)], "learnt"),
        ([(9, 9)], "unsure"),
        ([(1, 4)], "hard"),
    ],
)
def test_a_word_goes_by_its_newest_ten_chances(lessons, progress):
    assert (
        _progress(_lately([{"found": found, "chances": chances} for found, chances in lessons])) == progress
    )


def test_no_route_but_the_report_tells_a_host_what_was_typed(http, clock):
    term = Term(http, clock, ["Qq one", "Qq two", "Qq three"]).teach(week(0)).next_week()
    party = term.party
    for name in ("Qq let in", "Qq waits"):
        party.post(None, "/knocks", {"name": name})
    party.do("host", "let_in", requests=[party.view("host")["knocks"][0]["id"]])
    described = http.get("/openapi.json").json()["paths"]
    routes = [
        path.partition("{code}")[2] for path in described if "get" in described[path] and "/rooms/{" in path
    ]
    asked = {"/report": {"term": 1}}
    telling = {
        who: [route for route in routes if "Qq" in party.get(who, route, **asked.get(route, {})).text]
        for who in ("host", "Qq one", party.let_watch())
    }
    assert {"", "/screens", "/people", "/games"} < set(routes)
    assert telling == {"host": ["/report"], "Qq one": [], "watcher": []}
