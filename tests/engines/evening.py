"""Run by scripts/test-engines. The file's name keeps it out of the usual suite."""

import shutil

import pytest

from tests.engines.browsers import Chromium69, WebKit
from tests.engines.device import PICTURES, Device
from tests.support.party import Party
from tests.support.servers import ThreadServer
from tests.support.waiting import until

TV, STICK = (1920, 1080), (960, 476)
# An iPhone's, less Safari's bars.
PHONE, PHONE_ON_ITS_SIDE = (390, 664), (750, 340)


@pytest.fixture
def server(tmp_path):
    with ThreadServer(tmp_path / "rooms.sqlite3", public_url="http://party.test:8000") as server:
        yield server


@pytest.fixture
def devices(server, tmp_path):
    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir()
    # Loopback, in a form that is no secure context, as at home. The TV's engine allows no socket to it.
    url = f"http://[::ffff:7f00:1]:{server.port}"
    with Chromium69() as tv, WebKit(tmp_path / "ana") as ana, WebKit(tmp_path / "cleo") as cleo:
        yield (
            Device("tv", tv, server.url, TV, margin=0.05),
            Device("spymaster", ana, url, PHONE),
            Device("operative", cleo, url, PHONE),
        )


def look(scene, *devices):
    for device in devices:
        device.look(scene)


def sockets_on_patches(server, party):
    """All three, or None while a device polls."""
    screens = set(server.service.hub._screens[party.code])
    return screens if [screen.takes_patches for screen in screens] == [True] * 3 else None


def guess(phone, card):
    phone.tap(".card", card)
    phone.press("Guess ")
    phone.has(".card[aria-pressed=true]", 0)


def party_round(party, tv, ana, cleo):
    party.do("host", "configure", settings={"mode": "party", "rounds": 1})
    party.join("Dev", None)
    ana.press("Start the game")
    for phone in (ana, cleo):
        phone.has(".card.fill--agent", 6)
        phone.tap(".card.fill--agent", 0)
        phone.type("qwerty")
    look("12-write", tv, ana)
    for phone in (ana, cleo):
        phone.press("Give clue")
    (meant,) = party.write("Dev", number=1)["hand"]["meant"]
    for turn in (1, 2, 3):
        for device in (tv, ana, cleo):
            device.sees(f"{turn} of 3")
        party.send("Dev", "pick", cards=[0])
        for phone in (ana, cleo):
            if phone.ask("document.querySelector('.party__pick') !== null"):
                phone.tap(".card", meant)
                phone.press("Lock in")
        tv.has(".card.fill--agent", 1)
        look(f"13-reveal-{turn}", tv, ana)
    tv.has(".ending--done", 1)
    until(lambda: tv.ask("getComputedStyle(document.querySelector('.ending__clue')).opacity === '1'"))
    look("14-scores", tv, ana)


@pytest.mark.timeout(600)
def test_from_the_home_page_to_the_replay(devices, http, server):
    tv, ana, cleo = devices
    assert "Chrome/69." in tv.ask("navigator.userAgent")
    assert not ana.ask("isSecureContext")
    look("01-home", tv, cleo)
    tv.browser.key("Return")
    tv.wait("document.querySelector('.qr') && document.querySelector('.qr').naturalWidth > 0")
    party = Party(http, tv.ask("location.pathname").split("/")[2])
    look("02-lobby", tv)

    for phone, name in ((ana, "Ana"), (cleo, "Cleo")):
        phone.open(f"/r/{party.code}")
        phone.type(name)
    look("03-join", cleo)
    ana.press("I’m in")
    tv.sees("Ana")
    party.sit("blue", "Ben")
    cleo.press("I’m in")
    ana.sees("Cleo")
    for device in devices:
        device.sees("Ben")
    look("05-ready", *devices)

    ana.press("Start the game")
    for device in devices:
        device.has(".card", 25)
    ana.has(".card--known", 25)
    tv.has(".card--known", 0)
    sockets = until(lambda: sockets_on_patches(server, party))
    if blue_began := party.turn == "blue":
        party.do("blue", "clue", word=None, number=1)
        guess(cleo, party.cards("bystander", "blue")[0])
    agents = party.cards("red", "blue")
    ana.has(".clue-form", 1)
    for card in agents[:3]:
        ana.tap(".card", card)
    ana.type("qwerty")
    look("06-clue", *devices)
    ana.press("Give clue")
    tv.sees("QWERTY 3")
    guess(cleo, agents[0])
    # Until then the TV draws the card larger, as it turns.
    tv.has(".card--covered", 1 + blue_began)
    cleo.tap(".card", agents[1])
    tv.has(".card--pointed", 1)
    look("07-guess", *devices)
    # A page that could not apply a patch would have dialled again.
    assert sockets_on_patches(server, party) == sockets

    tv.resize(STICK)
    cleo.resize(PHONE_ON_ITS_SIDE)
    look("08-small", tv, cleo)
    tv.resize(TV)
    cleo.resize(PHONE)
    tv.press("Menu")
    tv.has(".card", 0)
    cleo.press("Menu")
    look("09-menu", tv, cleo)
    tv.browser.key("Escape")
    cleo.ask("history.back()")
    tv.has(".card", 25)
    cleo.has(".card", 25)

    cleo.press("Guess ")
    cleo.has(".card[aria-pressed=true]", 0)
    guess(cleo, party.cards("bystander", "blue")[0])
    party.do("blue", "clue", word=None, number=1)
    tv.sees("Spoken clue: 1")
    guess(cleo, party.cards("assassin", "blue")[0])
    tv.has(".moment--win", 1)
    tv.sees("Victory for Red!")
    look("10-over", *devices)

    ana.press("Replay")
    if blue_began:
        ana.sees("what did you mean?")
        ana.press("Next clue")
    for device in devices:
        device.sees("Ana meant")
        device.has(".card--meant", 3)
    look("11-replay", *devices)

    party.tokens["host"] = tv.ask(f"JSON.parse(localStorage['spyroom.room.{party.code}']).host")
    party.do("host", "next_game", keep_spymasters=True)
    party_round(party, *devices)

    faults = [fault for device in devices for fault in device.faults + device.browser.errors()]
    assert not faults, "\n".join(faults)
