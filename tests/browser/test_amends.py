"""Putting names, clues, lists and evenings right, through the pages."""

from random import Random

from playwright.sync_api import expect

from spyroom.service.expiry import DAY
from tests.support.editor import editor, lists
from tests.support.party import Party
from tests.support.photos import add_photo
from tests.support.screens import TV, show
from tests.support.waiting import until


def standings(party):
    return {each["name"]: each["games"] for each in party.get("host", "/evenings").json()["all_time"]}


def a_week_after_a_game(hosting, clock, size=TV):
    party, screen = hosting(size)
    party.join("Ben", "red"), party.join("Cleo", "blue")
    party.start().lose().do("host", "next_game", keep_spymasters=False)
    clock.advance(7 * DAY)
    return party, screen


def scanning(device, party, name):
    phone = device().open(f"/r/{party.code}#{party.invite}")
    phone.get_by_label("Your name").fill(name)
    phone.press("I’m in")
    expect(phone.locator(".me").first).to_contain_text(name)
    return phone


def rename(screen, name):
    screen.get_by_role("dialog").last.get_by_role("textbox").fill(name)
    screen.press("Save")


def test_a_mistyped_name_is_corrected_to_ones_own(hosting, device, clock):
    party, tv = a_week_after_a_game(hosting, clock)
    phone = scanning(device, party, "Bne")
    until(lambda: party.view()["lead"])
    phone.press("Menu", "This device", "Name and face")
    rename(phone, "ben")
    phone.press("No, somebody else")
    phone.sees("Choose another name")
    phone.press("Save", "Yes, that’s me")
    tv.sees("Bne is now called Ben")
    phone.reload()
    expect(phone.locator(".me").first).to_contain_text("Ben")
    assert phone.evaluate("localStorage['spyroom.name']") == '"Ben"'
    party.join("Cleo", "blue")
    party.start().lose()
    assert (standings(party)["Ben"], "Bne" in standings(party)) == (2, False)


def test_a_host_who_plays_undoes_an_insult_and_joins_what_it_has_split(hosting, device, clock):
    party, phone = a_week_after_a_game(hosting, clock, size=(390, 844))
    party.join("Ben", None)
    party.do("Ben", "rename", name="Stinker")
    phone.sees("Ben is now called Stinker")
    party.do("Ben", "leave")
    party.join("Ben", None)
    phone.press("Join as a player")
    phone.get_by_label("Your name").fill("Hal")
    phone.press("I’m in")
    expect(phone.locator(".me").first).to_contain_text("Hal")
    party.start().lose().do("host", "next_game", keep_spymasters=False)

    phone.press("Menu", "Scores", "All time", "Stinker")
    rename(phone, "Ben")
    phone.sees("Stinker and Ben become one person")
    phone.press("Yes, do it")
    expect(phone.button("Ben")).to_contain_text("of 2 games")
    expect(phone.get_by_text("Stinker")).to_have_count(0)
    assert party.get("Ben").is_success


def test_a_teacher_takes_a_clue_a_pupil_and_an_evening_off_the_record(hosting, device):
    party, projector = hosting(TV, preset="class", rounds=1)
    pupils = {party.join(name, None)["id"]: name for name in ("Ana", "Ben", "Cleo")}
    party.do("host", "start")
    party.write("Ana", "qqrude"), party.write("Ben", "qqworse")
    party.play_round(pupils, Random(0))
    party.do("host", "finish")
    agents = {pupils[each["id"]]: each["name"] for each in party.view()["players"]}
    party.do("host", "next_class")
    teacher = scanning_as_teacher(device, party)

    teacher.press(
        "Menu", "Scores", "Earlier", "Evening 1", "Strike a clue", f"{agents['Ana']}: qqrude", "Yes"
    )
    expect(teacher.get_by_role("dialog")).to_have_count(3)
    assert "qqrude" not in party.get("host", "/games").text
    teacher.press(agents["Ben"], "Remove")
    teacher.sees("leaves the room and its record for good")
    teacher.press("Yes")
    expect(teacher.locator(".people li")).to_have_count(2)
    assert "qqworse" not in party.get("host", "/games").text
    expect(teacher.button("Delete this evening")).to_have_count(0)

    projector.press("Menu", "Scores", "Earlier", "Evening 1", "Delete this evening", "Yes")
    for screen in (projector, teacher):
        expect(screen.get_by_text("Evening 1")).to_have_count(0)
    projector.sees("has deleted an evening")


def scanning_as_teacher(device, party):
    player = {"id": party.join("Ms Lee", None)["id"], "token": party.tokens["Ms Lee"]}
    party.do("host", "lead", player=player["id"])
    return show(device(), party.code, "/board?player", player=player)


def test_a_list_that_is_corrected_or_deleted_elsewhere_does_not_come_back_from_this_phone(hosting, http):
    party, phone = hosting()
    for name, words in (("Tiere 寿司", "otter\nvoel"), ("Trees", "oak\nelm")):
        editor(phone) if name != "Trees" else phone.press("Start afresh", "Yes")
        phone.locator("textarea").fill(words)
        lists(phone, words.split())
        phone.press("Save or download")
        phone.get_by_label("Name of the list").fill(name)
        phone.press("Save the list")
        phone.sees(f"“{name}” is in your saved lists")
    party.do("host", "save_list", name="Tiere 寿司", words=["otter", "vole"], replace=True)
    party.do("host", "delete_list", name="Trees")

    phone.press("Mix with banks")
    until(lambda: party.view()["own_words"])
    assert [each["name"] for each in party.get("host", "/lists").json()["lists"]] == ["Tiere 寿司"]
    another = Party(http)
    editor(show(phone, another.code, "/board", host=another.tokens["host"])).press("Saved lists")
    expect(phone.locator(".saved")).to_have_count(1)
    phone.press("Tiere")
    lists(phone, ["otter", "vole"])


def test_a_guest_with_a_seat_only_puts_a_list_aside_and_the_host_deletes_it(evening):
    game = evening()
    game.party.do("host", "save_list", name="Animals", words=["otter"])
    phone = editor(game.phones["red"])
    phone.press("Saved lists", "Delete")
    phone.sees("was made on another device")
    phone.press("Yes")
    phone.sees("Replaced lists")
    expect(phone.button("Delete")).to_have_count(0)
    editor(game.tv).press("Saved lists", "Delete", "Yes")
    expect(phone.get_by_text("Replaced lists")).to_have_count(0)
    until(lambda: "otter" not in game.party.get("host", "/lists").text)


def test_a_phone_that_is_no_longer_a_host_stops_acting_as_one(hosting, server):
    party, phone = hosting()
    phone.press("Join as a player")
    phone.get_by_label("Your name").fill("Hal")
    phone.press("I’m in", "Menu", "Players")
    expect(phone.button("Not here")).to_be_visible()
    party.tokens["host"] = server.run(server.service.add_screen(party.code, host=True))
    party.do("host", "remove_screen", screen="host")
    expect(phone.button("Not here")).to_have_count(0)


def test_a_caption_that_the_table_has_changed_is_one_tap_away(evening):
    game = evening()
    photo = add_photo(game.party, "host", caption="Rex").json()["id"]
    game.party.http.patch(
        f"{game.party.path}/photos/{photo}", json={"caption": ""}, headers=game.party.headers("red")
    )
    game.tv.sees("Ana has changed the caption")
    game.phones["blue"].press(
        "Photos", "Photo 1", "Go back to its own caption", "Rex", "Put this photo aside"
    )
    game.tv.sees("Ben has put a photo aside")
    expect(game.tv.locator(".house-rules")).not_to_contain_text("photo")
