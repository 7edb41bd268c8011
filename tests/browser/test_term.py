"""A teacher who comes back every week."""

import io

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.screens import SMALL_TV, TV, show
from tests.support.term import PUPILS, VOCABULARY, Term, week
from tests.support.waiting import until

CUT_NAMES = """() => [...document.querySelectorAll("main *")]
    .filter((each) => each.textContent.includes("Agent") && getComputedStyle(each).overflowX === "hidden")
    .filter((each) => each.textContent.length < 40 && each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.textContent)"""


def projector_of(device, term, size=TV):
    return show(device(size), term.party.code, "/board", host=term.party.tokens["host"])


def phone_of(device, term, name, who=None):
    player = {"id": who or term.id(name), "token": term.party.tokens[name]}
    return show(device(), term.party.code, "/board?player", player=player)


def teachers_phone(device, term):
    who = term.party.join("Ms Lee", None)["id"]
    term.party.do("host", "lead", player=who)
    return phone_of(device, term, "Ms Lee", who)


def test_the_term_is_read_printed_and_played_at_the_start_of_a_week(device, http, clock):
    term = Term(http, clock, PUPILS[:6]).teach(week(0, 30)).next_week().teach(week(8, 20)).next_week()
    party = term.party
    report = party.get("host", "/report", term=3).json()
    hard = [each["word"] for each in report["words"] if each["progress"] == "hard"]
    projector = projector_of(device, term)
    projector.press("Class", "The term")
    projector.sees("too few lessons to show a trend")
    sheet, paper = projector.locator(".sheet").last, projector.locator(".printout")
    expect(sheet.locator(".report__hard li")).to_have_count(len(hard))
    expect(sheet.locator(".report__pupils .plot")).to_have_count(6)
    for each in (hard[0], report["unplayed"][0]["word"]):
        expect(sheet).to_contain_text(f"{each} {VOCABULARY[each]}")
    assert "Amira" not in projector.content()
    projector.get_by_role("switch", name="Show real names").click()
    expect(paper).to_contain_text("Amira")
    with projector.expect_download() as download:
        projector.press("Spreadsheet")
    assert load_workbook(io.BytesIO(download.value.path().read_bytes()))["Pupils"].max_column == 8

    projector.evaluate(
        "window.print = () => { window.printed = document.querySelector('.printout').textContent }; 0"
    )
    projector.press("Print a sheet to take home")
    printed = until(lambda: projector.evaluate("window.printed"))
    assert all(word + VOCABULARY[word] in printed for word in hard) and "Amira" not in printed

    for name in PUPILS[:6]:
        party.view(name)
    hardest = sheet.locator(".report__hard .report__word").all_inner_texts()[:12]
    projector.press("Play the hard words again")
    expect(projector.cards).to_have_count(25)
    expect(projector.get_by_role("dialog")).to_have_count(0)
    assert set(hardest) <= {card["word"] for card in party.view()["party"]["cards"]}
    assert set(hardest) - set(week(8, 20))


def test_a_class_on_other_laptops_is_itself_again_with_one_tap(device, http, clock):
    term = Term(http, clock, PUPILS[:4])
    teacher = teachers_phone(device, term)
    teacher.sees("Amira Agent ")
    teacher.goto("about:blank")
    party = term.teach(week(0)).next_week().party
    projector = projector_of(device, term)
    teacher.open(f"/r/{party.code}")
    laptops = {name: device(SMALL_TV).open(f"/r/{party.code}") for name in ("Amira", "Newt")}
    for name, laptop in laptops.items():
        laptop.get_by_label("Your name").fill(name)
        laptop.press("Knock")
        teacher.sees(name)
    scanner = device().open(f"/r/{party.code}#{party.invite}")
    scanner.get_by_label("Your name").fill("ben")
    scanner.press("I’m in")
    scanner.sees("your teacher lets you back in")
    scanner.press("Yes, that’s me")
    teacher.sees("3 knocks at the door · Newt, Ben, Amira")
    projector.press("Who is there?")
    expect(projector.get_by_text("Somebody is knocking")).to_have_count(2)
    assert not any(name in projector.content() for name in ("Amira", "Newt", "Ms Lee"))
    teacher.press("Let them all in")
    for screen in (*laptops.values(), scanner):
        expect(screen.locator(".crowd .me")).to_contain_text("Agent ")
    assert [each.membership["player"]["id"] for each in (laptops["Amira"], scanner)] == [
        term.id("Amira"),
        term.id("Ben"),
    ]


def test_a_wrong_name_is_corrected_and_a_classmates_laptop_is_signed_out(device, http, clock):
    term = Term(http, clock, ["Amria", "Ben", "Chloe"])
    teacher, pupil = teachers_phone(device, term), phone_of(device, term, "Amria")
    pupil.press("Wrong name?")
    pupil.get_by_label("Your name").fill("Amira")
    pupil.press("Ask the teacher")
    pupil.sees("Asking your teacher to correct your name")
    teacher.sees("asks to be called Amira")
    teacher.press("Agree")
    expect(teacher.locator(".crowd li").first).to_contain_text("Amira")
    teacher.about("Ben").get_by_label("Name").fill("Benno")
    teacher.press("Save")
    teacher.sees("Benno")
    pupil.press("Wrong name?", "I am not Agent", "Yes")
    expect(pupil.get_by_label("Your name")).to_have_value("")


def test_a_hosts_large_screen_shows_no_typed_name_even_with_the_teacher_playing_on_it(device, http, clock):
    term = Term(http, clock, PUPILS[:3])
    party = term.party
    player = {"id": party.join("Ms Lee", None)["id"], "token": party.tokens["Ms Lee"]}
    party.do("host", "lead", player=player["id"])
    laptop = show(device(TV), party.code, "/board?player", player=player, host=party.tokens["host"])
    party.post(None, "/knocks", {"name": "Newt"})
    laptop.sees("Somebody is knocking")
    laptop.press("Menu", "Players")
    expect(laptop.locator(".people li")).to_have_count(4)
    assert not any(name in laptop.content() for name in ("Amira", "Newt"))


def test_each_class_gets_a_room_and_is_found_by_its_name(device, http, clock):
    term = Term(http, clock, PUPILS[:3]).teach(week(0))
    projector = projector_of(device, term)
    projector.press("Next class")
    projector.get_by_label("This class’s name").fill("7B")
    projector.get_by_label("A new class’s name").fill("8A")
    until(lambda: term.party.view()["kept"] == "7B")
    projector.press("Open a room for it")
    expect(projector.locator(".brand")).to_have_text("8A")
    expect(projector.locator(".house-rules")).to_contain_text("25 of your own")
    other = projector.code
    projector.press("Class", "Next class", "7B")
    projector.press("Next class")
    projector.get_by_label("A new class’s name").fill("8 a")
    projector.press("Open a room for it")
    projector.wait_for_url(f"**/{other}/board")
    projector.press("Class", "Next class", "7B")
    projector.sees("Victory for")
    assert (projector.code, len(term.party.view()["players"])) == (term.party.code, 3)


def test_a_clue_leaves_the_projector_with_one_tap_and_is_not_shown_again(device, http, clock):
    term = Term(http, clock, PUPILS[:3])
    party, projector = term.party, projector_of(device, term)
    party.do("host", "start")
    for name in PUPILS[:3]:
        party.write(name, "qqrude" if name == PUPILS[0] else "qqfine")
    while party.view()["party"]["circles"][0]["giver"] != term.id(PUPILS[0]):
        party.do("host", "move_on")
    projector.sees("QQRUDE")
    projector.press("Menu", "Strike a clue", party.view(PUPILS[0])["players"][0]["name"])
    expect(projector.get_by_role("dialog")).to_have_count(3)
    assert not any("qqrude" in each.lower() for each in projector.get_by_role("dialog").all_inner_texts())
    projector.close_sheets()
    projector.press("Strike this clue at once")
    projector.sees("has struck a clue")
    assert "qqrude" not in projector.content().lower()


def test_the_projector_shows_28_whole_code_names_and_strikes_a_quoted_clue(device, http, clock):
    term = Term(http, clock, PUPILS)
    party, projector = term.party, projector_of(device, term)
    term.write(party.do("host", "start"))
    term.pick(party.view())
    expect(projector.locator(".ranks__gain")).to_have_count(5)
    until(lambda: projector.evaluate(CUT_NAMES) == [])
    giver = party.view("host")["read_best"][0]["giver"]
    projector.locator(".strike-now").first.click()
    until(lambda: giver not in [each["giver"] for each in party.view("host")["read_best"]])
    party.do("host", "finish")
    expect(projector.locator(".ending--done")).to_be_visible()
    until(lambda: projector.evaluate(CUT_NAMES) == [])


def test_a_partys_settings_say_nothing_of_pupils(hosting):
    _, tv = hosting(TV, mode="party")
    tv.press("Settings")
    expect(tv.get_by_role("dialog")).to_contain_text("Done")
    assert not any(word in tv.get_by_role("dialog").inner_text() for word in ("Supervised", "pupil"))


def test_a_team_game_in_a_class_has_whole_names_and_strikes_its_clues(device, http, clock):
    term = Term(http, clock, PUPILS)
    party, projector, teacher = term.party, projector_of(device, term), teachers_phone(device, term)
    party.do("host", "configure", settings={"mode": "classic", "language": "en"})
    expect(teacher.locator(".teams:has(.fill--red)")).to_contain_text("Chloe (Agent ")
    expect(projector.locator(".team")).to_have_count(2)
    until(lambda: projector.evaluate(CUT_NAMES) == [])
    party.start()
    for word in ("qqearly", "qqlate"):
        party.do(party.turn, "clue", word=word, number=1)
        if word == "qqearly":
            party.do("host", "guess", card=party.cards("bystander")[0])
    expect(projector.locator(".band")).to_contain_text("QQLATE")
    projector.press("Strike this clue at once")
    expect(projector.get_by_text("QQLATE")).to_have_count(0)
    teacher.press("Menu", "Scores", "Strike a clue")
    teacher.get_by_role("button", name="qqearly").click()
    teacher.press("Yes")
    expect(projector.get_by_text("QQEARLY")).to_have_count(0)
