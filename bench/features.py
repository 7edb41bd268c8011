"""Features through the pages, for a whole class at once on a weak Wi-Fi."""

import io
from functools import partial
from random import Random

from PIL import Image

from bench import link, table
from bench.crowd import Crowd, crowd_in
from bench.generator import Generator, loading
from bench.processes import Contender
from bench.table import Figures
from tests.support.party import Party, client
from tests.support.photos import add_photo
from tests.support.screens import show

GAMES_IN_AN_EVENING = 15
SCORES = {
    "Scores": ("Scores", ".sheet .saved"),
    "All time": ("All time", ".sheet .people li"),
    "Earlier": ("Earlier", ".sheet__body > [aria-haspopup]"),
}


def first_evening(contender: Contender, phones: int, photos: int) -> Figures:
    with link.wifi(), loading(contender) as load, client(load.server.url) as http:
        party = Party(http, mode="party")
        others = [party.join(f"Pupil {number}", None) for number in range(1, phones)]
        party.do("host", "lead", player=others[0]["id"])
        with crowd_in(load, party.code, [party.tokens[each["name"]] for each in others]) as crowd:
            page = crowd.page
            crowd.time("a scan, up to the name form", lambda: page.open(f"/r/{party.code}"), "input")
            page.get_by_label("Your name").fill("Ada")
            crowd.time("joining, up to the lobby", lambda: page.press("I’m in"), ".lobby")
            _deal(crowd, party, "a board of words")
            _deal(crowd, party, "a board of pictures", banks=["things"])
            _add_photos(party, range(photos))
            _deal(crowd, party, "a board of photos, dealt at once", use_photos=True, own_cards=photos)
            _add_photos(party, range(photos, 2 * photos))
            party.do("host", "configure", settings={"use_photos": True, "own_cards": photos})
            _deal(crowd, party, "a board of photos, after a wait in the lobby")
            party.do("host", "start")
            crowd.time_restart()
            return crowd.figures


def after_lessons(contender: Contender, phones: int, lessons: int) -> Figures:
    with link.wifi(), loading(contender) as load:
        seats = load.order("teach", lessons=lessons, phones=phones)["seats"]
        tokens = [seat["token"] for seat in seats]
        return _record(load, seats[0]["code"], tokens, f"after {lessons} lessons")


def after_games(contender: Contender, phones: int, games: int) -> Figures:
    with link.wifi(), loading(contender) as load, client(load.server.url) as http:
        party = Party(http)
        for number in range(phones):
            party.join(f"Pupil {number + 1}", None)
        party.sit("red", who="Pupil 1")
        party.sit("blue", who="Pupil 2")
        for number in range(1, games + 1):
            party.start().lose().do("host", "next_game", keep_spymasters=True)
            if number < games and number % min(GAMES_IN_AN_EVENING, games - 1) == 0:
                party.do("host", "end_evening")
                party.do("host", "stop_show")
        tokens = [party.tokens[f"Pupil {number + 1}"] for number in range(2, phones)]
        return _record(load, party.code, tokens, f"after {games:,} games")


def _record(load: Generator, code: str, tokens: list[str], when: str) -> Figures:
    with crowd_in(load, code, tokens[1:]) as crowd:
        page = crowd.page
        show(page, code, "/board?player", player={"token": tokens[0]}).press("Menu")
        asked = []
        for name, (button, shown) in SCORES.items():
            asked += crowd.time(f"{name} {when}", partial(page.press, button), shown)
        page.press("Tonight")
        asked += crowd.time(f"a replay {when}", lambda: page.press("Replay game"), ".theatre .card")
    # After a restart the server has nothing of this room at hand.
    load.server.restart()
    load.order("grow", total=1)
    load.order("age", game=3)
    load.order("bystand")
    waits = [table.longest_wait(load, "ask", path=path) for path in asked if path.startswith("/api/")]
    return crowd.figures | {f"another room's longest wait during all that {when}, ms": max(waits)}


def _deal(crowd: Crowd, party: Party, what: str, **settings: object) -> None:
    def start() -> None:
        party.do("host", "configure", settings=settings)
        party.do("host", "start")

    crowd.time(what, start, ".card")
    party.do("host", "next_game", keep_spymasters=True)
    party.do("host", "configure", settings={"use_photos": False})
    crowd.page.locator(".lobby").wait_for()


def _add_photos(party: Party, seeds: range) -> None:
    for seed in seeds:
        add_photo(party, "host", _photo(seed)).raise_for_status()
        party.do("host", "configure", settings={"use_photos": False})


def _photo(seed: int) -> bytes:
    """Blotches of every size, which are as hard to compress as a camera's picture."""
    chance = Random(seed)
    picture = Image.new("RGB", (1024, 768))
    for layer, side in enumerate((4, 16, 64, 256, 512)):
        noise = Image.frombytes("RGB", (side, side), chance.randbytes(3 * side * side))
        picture = Image.blend(picture, noise.resize(picture.size), 1 / (1 + 1.3 * layer))
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=90)
    return file.getvalue()
