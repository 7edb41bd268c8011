"""A lesson for 28, from an empty server to the report and the second class."""

import io
import re
from collections import Counter
from random import Random

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.party import Party, refusal
from tests.support.reckoning import reckon_report
from tests.support.scenes import SHORT_WORDS, WORDS
from tests.support.screens import TV, read_qr
from tests.support.waiting import until


def test_a_lesson_and_the_next(device, http, clock, caplog, tmp_path):
    caplog.set_level("INFO", "spyroom")
    projector = device(TV).open()
    projector.press("Start a room", "Class", "Paste or choose")
    projector.locator("textarea").fill("\n".join(f"{WORDS} {SHORT_WORDS}".split()))
    projector.press("Use only these", "10", "Done")
    party = Party(http, projector.code)
    party.tokens["host"] = projector.membership["host"]

    teacher, pupil = device().join(party.code, "Ms Lee"), device().join(party.code, "Zelda")
    pupils = {party.join(f"Pupil {number}", None)["id"]: f"Pupil {number}" for number in range(27)}
    pupils[pupil.membership["player"]["id"]] = "Zelda"
    party.tokens["Zelda"] = pupil.membership["player"]["token"]
    code_name = teacher.locator(".crowd .me").inner_text().strip()
    assert code_name.startswith("Agent ")
    projector.about(code_name).press("Hand over the lead")
    expect(projector.get_by_role("dialog")).to_have_count(2)
    projector.close_sheets()
    twin = device().open(f"/r/{party.code}")
    twin.get_by_label("Your name").fill("zelda")
    twin.press("I’m in", "Yes, that’s me")
    projector.sees("A pupil asks to come back")
    teacher.sees("Somebody asks to come back as Zelda (Agent ")
    twin.sees("Asking your teacher to let you back in.")
    teacher.press("Refuse")
    projector.sees(f"{code_name} has not let that phone come back")
    teacher.press("Start the game")

    pupil.locator(".card.fill--agent").first.click()
    pupil.get_by_label("Your clue").fill("shit")
    pupil.sees("not for the classroom")
    pupil.get_by_label("Your clue").fill("qqrude")
    pupil.press("Give clue")
    teacher.press("qqrude", "Yes, do it")
    pupil.sees("Your clue has been struck")
    party.play_round(pupils, Random(0))
    clock.advance(600)
    projector.press("Report")

    report = party.get("host", "/report").json()
    words, players, clues, instead = reckon_report(party.get("host", "/games").json()["games"])
    assert {each["word"]: [each["chances"], each["found"]] for each in report["words"]} == words
    assert {each["id"]: [each["chances"], each["found"]] for each in report["players"]} == players
    assert Counter({each["id"]: each["clues"] for each in report["players"]}) == clues
    assert {
        (w["word"], c["word"]): c["count"] for w in report["words"] for c in w["confused_with"]
    } == instead
    assert {each["id"]: each["name"] for each in report["players"]} == pupils
    assert refusal(party.get("Zelda", "/report")) == (403, "forbidden")
    hardest = report["words"][0]
    projector.sees("too few to mean much")
    expect(projector.locator(".sheet tbody tr").first).to_contain_text(
        f"{hardest['word'].upper()}{hardest['found']} of {hardest['chances']}"
    )
    assert not any(
        typed in projector.content() + caplog.text for typed in ("Zelda", "Pupil 1", "Ms Lee", "qqrude")
    )
    assert "joined by 'Agent" in caplog.text

    projector.get_by_role("switch", name="Show real names").click()
    expect(projector.locator(".printout")).to_contain_text("Zelda")
    assert projector.pdf(path=tmp_path / "report.pdf", format="A4").count(b"/Type /Page\n") == 1
    with projector.expect_download() as download:
        projector.press("Spreadsheet")
    assert download.value.suggested_filename == f"Spyroom {party.code} Lesson 1.xlsx"
    assert load_workbook(io.BytesIO(download.value.path().read_bytes()))["Pupils"]["A29"].value == "Zelda"

    projector.press("Play the hard words again")
    expect(pupil.locator(".card", has_text=hardest["word"])).to_have_count(1)
    expect(projector.get_by_role("dialog")).to_have_count(0)
    party.play_round(pupils, Random(1))
    party.do("host", "finish")
    report = party.get("host", "/report").json()
    projector.press("Next class", "Use this room for other pupils")
    assert len(party.view()["players"]) == 29
    projector.press("Yes, do it")
    pupil.sees("no longer signed in to the room. Join again to play.")
    pupil.sees("This room is private")
    invitation = read_qr(projector)
    pupil.goto("about:blank")
    pupil.goto(invitation)
    pupil.get_by_label("Your name").fill("Zelda")
    pupil.press("I’m in")
    expect(projector.locator(".crowd li")).to_have_count(2)
    expect(projector.locator(".house-rules")).to_contain_text("Minutes: 10")
    assert party.get("host", "/report").json()["players"] == []
    assert party.get("host", "/report", evening=1).json()["words"] == report["words"]
    projector.press("Menu", "Scores", "Earlier", "Evening 1", "Report")
    projector.get_by_role("switch", name="Show real names").click()
    projector.sees("Pupil 26")


def test_a_strike_outlasts_the_step_and_the_report_the_night(device, hosting, clock):
    party, projector = hosting(preset="class")
    teacher = device().join(party.code, "Ms Lee")
    party.do("host", "lead", player=teacher.membership["player"]["id"])
    ids = [party.join(name, None)["id"] for name in ("Ana", "Ben", "Cleo")]
    party.do("host", "start")
    party.write("Ana", "qqfine")
    party.write("Ben", "qqrude")
    expect(teacher.locator(".written button").first).to_contain_text("qqrude")
    teacher.press("qqrude")
    party.write("Cleo", "qqlast")
    teacher.sees("1 of 3")
    teacher.press("Yes, do it")
    teacher.sees("1 of 2")
    expect(teacher.locator(".written button").first).to_contain_text("qqlast")
    assert party.view()["party"]["circles"][0]["giver"] == ids[0]

    party.do("Ben", "pick", cards=party.view("Ana")["hand"]["meant"][:1])
    party.do("host", "finish")
    clock.advance(20 * 3600)
    projector.reload()
    projector.sees("Scan to join")
    projector.press("Menu", "Scores", "Earlier", "Evening 1", "Report")
    projector.sees("0 of 1")
    expect(projector.locator(".printout h1")).to_contain_text("Lesson 1")


def test_a_look_at_the_class_tile_can_be_taken_back(hosting):
    party, tv = hosting(TV, mode="party")
    party.join("Ana", None)
    before = party.view()["settings"]
    tv.press("Class")
    expect(tv.locator(".crowd li")).to_contain_text("Agent ")
    tv.press("Not a class after all")
    expect(tv.button("Party")).to_have_attribute("aria-pressed", "true")
    assert party.view()["settings"] == before
    expect(tv.locator(".crowd li")).to_have_text("Ana")


def kept_on(device):
    return device.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state])")


def test_however_a_pupil_gets_in_their_tablet_keeps_no_name_for_the_next(device, hosting, server):
    """Looked for after every step, from the moment that a page can know of the code names."""
    party, projector = hosting(TV)
    early = device().join(party.code, "Quentin")
    projector.press("Class", "Done")
    expect(early.locator(".crowd .me")).to_contain_text("Agent ")
    expect(projector.get_by_text("Quentin")).to_have_count(0)
    tablets = [early, *(device().open(f"/r/{party.code}") for _ in range(3))]
    plain, twin, late = tablets[1:]

    def is_in(tablet):
        expect(tablet.locator(".crowd .me")).to_contain_text("Agent ")

    def lose_the_answer(route):
        party.post(None, "/players", route.request.post_data_json)
        route.abort()

    def answer(kind, asked, **fields):
        (request,) = until(lambda: party.view("host")[f"{asked}s"])
        party.do("host", kind, **{asked: request["id"]}, **fields)

    plain.route("**/players", lose_the_answer, times=1)
    steps = [
        lambda: plain.get_by_label("Your name").fill("Quilla"),
        lambda: (plain.press("I’m in"), plain.sees("The server did not answer")),
        lambda: (plain.press("I’m in"), is_in(plain)),
        lambda: twin.get_by_label("Your name").fill("Quilla"),
        lambda: (twin.press("I’m in"), twin.sees("Is that you?")),
        lambda: (twin.press("Yes, that’s me"), projector.sees("A pupil asks")),
        lambda: (answer("answer_comeback", "comeback", agree=True), is_in(twin)),
        lambda: (party.do("host", "close_room", closed=True), late.get_by_label("Your name").fill("Quirin")),
        lambda: (late.press("Knock"), until(lambda: party.view("host")["knocks"])),
        lambda: (answer("answer_knock", "knock", admit=True), is_in(late)),
        lambda: (party.do("host", "next_class"), late.sees("This room is private")),
        lambda: (
            late.get_by_label("Your name").fill("Quasimodo"),
            late.press("Knock"),
            answer("answer_knock", "knock", admit=True),
            is_in(late),
        ),
        lambda: (party.do("host", "next_class"), late.sees("This room is private")),
    ]
    for step in steps:
        step()
        for tablet in tablets:
            until(lambda tablet=tablet: not re.search("Quentin|Quilla|Quirin|Quasimodo", kept_on(tablet)))
    assert "spyroom.room" in kept_on(early)
    for tablet in tablets:
        expect(tablet.get_by_text("Agent")).to_have_count(0)
        expect(tablet.reload() and tablet.get_by_label("Your name")).to_have_value("")


def test_a_teacher_who_hosts_on_her_phone_starts_the_next_class_after_a_night(hosting, clock):
    party, phone = hosting()
    phone.press("Join as a player")
    phone.get_by_label("Your name").fill("Ms Lee")
    phone.press("I’m in", "Class", "Done")
    pupils = {party.join(name, None)["id"]: name for name in ("Ana", "Ben", "Cleo")}
    party.do("host", "start")
    party.play_round(pupils, Random(1))
    party.do("host", "finish")
    expect(phone.button("Next class")).to_be_visible()
    phone.goto("about:blank")
    clock.advance(20 * 3600)
    phone.open(f"/r/{party.code}").press("Class")
    party.join("Dev", None)
    phone.press("Next class", "Use this room", "Yes")
    until(lambda: [each["name"] for each in party.view()["players"]] == ["Ms Lee"])
