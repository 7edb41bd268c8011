"""A device that was in a game under a release's pages keeps its role under today's."""

import pytest
from playwright.sync_api import expect

from tests.released.frozen import ONLY_SINCE_3, RELEASES
from tests.support.party import PINS, Party
from tests.support.screens import HOST
from tests.support.servers import ThreadServer
from tests.support.waiting import Clock, until


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture
def server(release, tmp_path):
    store = release.copy_to(tmp_path / "rooms.sqlite3")
    with ThreadServer(store, clock=Clock(release.now), allow_hosts=(HOST,)) as server:
        yield server


@pytest.fixture
def restore(release, server, http, device):
    """Gives the device with its entries, at its old address unless another is named, and its room."""

    def restore(name, address=None):
        was = release.devices[name]
        entries = [{"name": key, "value": value} for key, value in was["storage"].items()]
        origin = {"origin": f"http://{HOST}:{server.port}", "localStorage": entries}
        screen = device(was["size"], storage_state={"cookies": [], "origins": [origin]})
        room = next(room for room, frozen in release.rooms.items() if frozen["code"] == was["code"])
        return screen.open(address or was["address"]), release.party(http, room)

    return restore


def give_turn_to(party, team):
    if party.turn != team:
        party.do(party.turn, "clue", word=None, number=1)
        party.do("host", "guess", card=party.cards("bystander")[0])


def expect_no_key(screen):
    expect(screen.cards).to_have_count(25)
    expect(screen.locator(".card--known:not(.card--covered)")).to_have_count(0)


def expect_to_guess(screen, party):
    expect_no_key(screen)
    card = party.cards(party.turn)[0]
    screen.guess(card)
    until(lambda: party.view()["game"]["cards"][card]["covered"])


@pytest.mark.parametrize(
    ("name", "team"), [("spymaster who joined first", "red"), ("spymaster with only a seat", "blue")]
)
def test_a_spymaster_sees_the_key_and_gives_a_clue(restore, name, team):
    phone, party = restore(name)
    expect(phone.locator(".card--known")).to_have_count(25)
    # Today's pages may have rewritten the entries, which must then serve as well.
    phone.reload()
    expect(phone.locator(".card--known")).to_have_count(25)
    players = [player["id"] for player in party.view()["players"]]
    give_turn_to(party, team)
    phone.give_clue("qwerty", 2)
    clue = until(lambda: party.view()["game"]["clue"])
    assert (clue["word"], clue["number"]) == ("qwerty", 2)
    assert [player["id"] for player in party.view()["players"]] == players


def test_an_operative_guesses(restore):
    phone, party = restore("operative")
    expect_no_key(phone)
    phone.reload()
    give_turn_to(party, "red")
    party.do("red", "clue", word="qwerty", number=2)
    phone.sees("QWERTY 2")
    expect_to_guess(phone, party)


def test_the_tv_runs_the_table(restore):
    tv, party = restore("tv")
    expect_no_key(tv)
    step = party.view()["step"]
    tv.press("Menu", "End this game", "Yes, do it", "Start the game")
    until(lambda: party.view()["step"] == step + 2)
    expect_no_key(tv)


def test_a_tv_that_entered_guesses_still_does(restore):
    expect_to_guess(*restore("tv that enters guesses"))


def test_one_device_opens_the_key_by_pin_and_goes_back_to_the_guessers(restore):
    tablet, party = restore("one device")
    expect_no_key(tablet)
    team = party.turn
    tablet.press("Spymaster")
    tablet.enter_pin(PINS[team])
    expect(tablet.locator(".card--known")).to_have_count(25)
    tablet.give_clue("qwerty", 2)
    tablet.sees("QWERTY 2")
    expect_no_key(tablet)
    tablet.guess(0)
    until(lambda: party.view()["game"]["cards"][0]["covered"])


@ONLY_SINCE_3
def test_one_device_whose_spymasters_have_no_pin_yet_lets_them_choose_it_once(restore):
    tablet, _ = restore("one device without pins yet")
    for pin, opens in (("1111", True), ("0000", False)):
        tablet.press("Spymaster")
        tablet.enter_pin(pin)
        tablet.press("Hide the key and hand back") if opens else tablet.sees("That is not this seat’s PIN")


@ONLY_SINCE_3
def test_a_party_draft_and_a_knock_carry_on(restore):
    phone, _ = restore("phone with a party draft")
    expect(phone.get_by_label("Your clue")).to_have_value("qwertz")
    phone, party = restore("knocking phone")
    phone.sees("Knock, knock!")
    party.do("host", "answer_knock", knock=party.view("host")["knocks"][0]["id"], admit=True)
    expect(phone.locator(".me")).to_have_text("Zoe")


def test_a_phone_keeps_its_language(restore):
    phone, _ = restore("german operative")
    expect(phone.button("Menü")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("lang", "de")
    expect_no_key(phone)


def test_a_watching_screen_stays_silent(restore):
    screen, party = restore("muted watcher")
    if party.invite:
        screen.sees("This room is private")
        screen.open(f"/r/{party.code}/board#{party.invite}")
    expect_no_key(screen)
    screen.press("Menu", "This device")
    expect(screen.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_a_phone_remembers_its_last_room_and_its_name(restore, http):
    phone, party = restore("spymaster who joined first", "/")
    phone.press(f"Back to {party.code}")
    expect(phone.locator(".card--known")).to_have_count(25)
    expect(phone.open(f"/r/{Party(http).code}").get_by_label("Your name")).to_have_value("Ana")
