"""The lobby: the game, then its cards, and who gives the clues."""

from playwright.sync_api import expect

from tests.support.inspection import resize
from tests.support.photos import add_photo, photo
from tests.support.screens import TV, show
from tests.support.waiting import until


def choose(screen, *tiles):
    for tile in tiles:
        screen.press(tile)
        expect(screen.button(tile)).to_have_attribute("aria-pressed", "true")


def test_choosing_a_game_keeps_the_cards(hosting):
    party, tv = hosting(TV, words=["otter"], banks=["classic"])
    tv.press("Your own")
    tv.get_by_role("switch", name="Deal your own words").click()
    tv.press("Done")
    choose(tv, "Co-op")
    assert party.view()["settings"]["use_words"] is False

    choose(tv, "Pictures", "Party")
    assert party.view()["settings"]["banks"] == ["riddles"]
    choose(tv, "Words")
    assert (party.view()["settings"]["mode"], party.view()["deal"]["own"]) == ("party", 0)


def test_a_board_of_photos_stays_for_duet_and_gives_a_room_like_it(hosting, http):
    party, tv = hosting(TV, words=[f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"])
    for number in range(25):
        add_photo(party, "host", photo(number, (64, 48)))
    party.do("host", "configure", settings={"use_words": False})
    choose(tv, "Duet")
    assert (party.view()["settings"]["banks"], party.view()["deal"]["own"]) == ([], 25)

    tv.press("Menu", "The room", "A new room like this one")
    tv.sees("The players and the photos stay here")
    tv.press("Yes, do it")
    tv.wait_for_url(lambda url: party.code not in url)
    settings = http.get(f"/api/rooms/{tv.code}").json()["settings"]
    assert (settings["mode"], settings["banks"]) == ("duet", ["classic"])


def test_a_game_is_offered_with_its_length_once_there_are_the_people(hosting, device):
    party, tv = hosting(TV)
    expect(tv.button("Party about 10 min")).to_be_enabled()
    for name in ("Ana", "Ben"):
        party.join(name, None)
    expect(tv.button("Party needs 3 phones")).to_be_disabled()
    tv.sees("Two of you? Try Duet")
    expect(tv.button("Duet about 20 min")).to_be_enabled()
    tablet = show(device(), party.code, "/board", host=party.tokens["host"], passAndPlay=True)
    expect(tablet.locator(".games .tile b")).to_have_text(["Classic", "Co-op", "Duet"])
    party.join("Cleo", None)
    choose(tv, "Party")


def test_the_lobby_says_who_gives_the_clues_and_a_tap_changes_that(hosting, device):
    party, tv = hosting(TV)
    for name in ("Ana", "Ben", "Cleo"):
        party.join(name, None)
    party.do("host", "lead", player=party.view()["players"][0]["id"])
    dev = device().join(party.code, "Dev")
    expect(tv.locator(".team__seat")).to_have_text(["Ana gives the clues", "Ben gives the clues"])
    expect(tv.locator(".team__players li")).to_have_text(["Cleo", "Dev"])

    tv.press("Ana gives the clues", "Cleo")
    dev.press("Ben gives the clues")
    expect(dev.get_by_role("dialog").get_by_role("button")).to_have_count(2)
    dev.press("I’ll give the clues")
    expect(tv.locator(".team__players li")).to_have_text(["Ana", "Ben"])
    tv.press("Start the game Cleo and Dev give the clues")
    dev.has_key()


def test_a_knock_leaves_the_sheet_of_cards_open(hosting):
    party, tv = hosting(TV)
    party.do("host", "close_room", closed=True)
    tv.press("Your own")
    party.post(None, "/knocks", {"name": "Zed"})
    expect(tv.locator(".lobby--asking")).to_be_attached()
    expect(tv.button("Your own words")).to_be_visible()


def test_guests_fill_the_teams_evenly(hosting):
    party, tv = hosting(TV)
    tv.press("Menu", "Players")
    for name in ("Ana", "Ben", "Cleo", "Dev"):
        tv.press("Add a guest")
        tv.get_by_label("Name", exact=True).fill(name)
        tv.press("Save")
        expect(tv.locator(".people")).to_contain_text(name)
    assert [player["team"] for player in party.view()["players"]] == ["red", "blue"] * 2


CUT = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"


def test_short_names_and_a_teams_name_are_whole_and_each_face_has_its_name(evening):
    game = evening(mode="duet", tokens=11, team_names={"red": "Foxes & Hounds"})
    phone = game.phones["red"]
    resize(phone, (320, 568))
    game.party.join("Kim", "red")
    phone.sees("Kim")
    until(lambda: phone.locator(".team bdi, .team li, .team .fit__text").evaluate_all(CUT) == [])
    game.start()
    for size in ((320, 568), (568, 270)):
        resize(phone, size)
        assert phone.locator(".who bdi").evaluate_all(CUT) == []

    game.party.do("host", "next_game", keep_spymasters=True)
    game.party.do("host", "configure", settings={"mode": "classic"})
    game.start().tv.sees("0 wins")
    until(lambda: game.tv.locator(".score__name > .fit__text").evaluate_all(CUT) == [])
    people = game.tv.locator(".roster--red span:has(> .face) > bdi")
    expect(people).to_have_text(["Ana", "Kim"])
