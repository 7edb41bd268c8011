"""Films the README's animation from real games: python -m scripts.screenshots"""

import io
import tempfile
import time
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.support.party import Party, client
from tests.support.programs import need
from tests.support.screens import CHROMIUMS, HOST, LAUNCH_FLAGS, PHONE, TV, Screen, show
from tests.support.servers import ThreadServer

FILM = Path(__file__).parents[1] / "docs" / "game.webp"
HEIGHT = 480
MARGIN = 16
FRAME_MS = 100

# The key is drawn at random, so the game is dealt again until these clues fit it.
CLUES = {
    "ocean": ["whale", "anchor", "shell", "crab", "harbour", "pearl", "sail", "coral"],
    "music": ["drum", "organ", "piano", "record", "trumpet", "chord", "band", "flute"],
    "winter": ["scarf", "sledge", "frost", "skate", "glove", "penguin", "igloo", "ski", "fireplace"],
}
WORDS = [word for words in CLUES.values() for word in words]
FRIENDS = ("Ana", "Ben", "Cleo", "Dev")

# A screenshot takes longer than a frame lasts, so the pages' time stands still and is wound on by hand.
WIND_ON = """ms => document.getAnimations().forEach((each) => {
    each.pause();
    each.currentTime += ms;
    if (each.currentTime >= each.effect.getComputedTiming().endTime) each.finish();
})"""


class Camera:
    def __init__(self) -> None:
        self.screens: tuple[Any, ...] = ()
        self.frames: list[Image.Image] = []
        self.lengths: list[int] = []

    def point_at(self, tv: Any, phone: Any) -> None:
        self.screens = (tv, phone)
        for screen in self.screens:
            screen.wait_for_load_state("networkidle")
        # The first touch is what lets a page make sound, and takes its request for one away.
        tv.keyboard.press("Shift")
        for screen in self.screens:
            screen.clock.pause_at(time.time() + 2)
        self.skip(1500)

    def skip(self, ms: int) -> None:
        for screen in self.screens:
            screen.wait_for_timeout(200)
            screen.clock.run_for(ms)
            screen.evaluate(WIND_ON, ms)

    def film(self, moving_ms: int, then_still_ms: int) -> None:
        for length in [FRAME_MS] * (moving_ms // FRAME_MS) + [then_still_ms]:
            left, right = (self._shot(screen, length) for screen in self.screens)
            frame = Image.new("RGBA", (left.width + MARGIN + right.width, HEIGHT))
            frame.paste(left, (0, 0))
            frame.paste(right, (left.width + MARGIN, 0))
            self.frames.append(frame)
            self.lengths.append(length)

    def save(self) -> None:
        first, *rest = self.frames
        first.save(FILM, save_all=True, append_images=rest, duration=self.lengths, loop=0, quality=70)

    def _shot(self, screen: Any, length: int) -> Image.Image:
        screen.evaluate(WIND_ON, 0)
        shot = Image.open(io.BytesIO(screen.screenshot(type="jpeg", quality=95)))
        screen.evaluate(WIND_ON, length)
        screen.clock.run_for(length)
        return shot.resize((shot.width * HEIGHT // shot.height, HEIGHT), Image.Resampling.LANCZOS)


def fitting(party: Any, team: str, clue: str) -> list[int]:
    cards = party.view()["game"]["cards"]
    return [card for card in party.cards(team) if cards[card]["word"] in CLUES[clue]]


def deal(party: Any) -> None:
    while (
        party.start().turn != "red"
        or min(len(fitting(party, "red", "ocean")), len(fitting(party, "blue", "music"))) < 3
    ):
        party.do("host", "next_game", keep_spymasters=True)


def play_classic(party: Any, camera: Camera) -> None:
    _, phone = camera.screens
    meant = fitting(party, "red", "ocean")[:3]
    camera.film(0, 900)
    for card in meant:
        phone.cards.nth(card).dispatch_event("click")
        camera.film(0, 450)
    phone.get_by_label("Your clue").fill("ocean")
    camera.film(0, 700)
    party.do("red", "clue", word="ocean", number=3, meant=meant)
    camera.film(500, 900)
    for card in (*meant[:2], party.cards("bystander")[0]):
        party.do("Cleo", "point", card=card)
        camera.film(0, 400)
        party.do("Cleo", "guess", card=card)
        camera.film(1200, 500)
    party.do("blue", "clue", word="music", number=3, meant=fitting(party, "blue", "music")[:3])
    camera.film(500, 900)
    party.do("Dev", "guess", card=party.cards("assassin")[0])
    camera.film(2500, 600)


def best_clue(party: Any, name: str) -> tuple[str, list[int]]:
    view = party.view(name)
    words = [card["word"] for card in view["party"]["cards"]]
    fits = {clue: [card for card in view["hand"]["agents"] if words[card] in CLUES[clue]] for clue in CLUES}
    clue = max(fits, key=lambda each: len(fits[each]))
    return clue, fits[clue][:3]


def pick(party: Any, names: dict[str, str]) -> str:
    """One finds all that was meant, and the others stray to cards that fit as well. Gives the giver."""
    view = party.view()["party"]
    (circle,) = view["circles"]
    giver = names[circle["giver"]]
    hand = party.view(giver)["hand"]
    strays = [
        place
        for place, card in enumerate(view["cards"])
        if card["word"] in CLUES[hand["word"]] and place not in hand["meant"] + hand["assassins"]
    ]
    for place, name in enumerate(name for name in FRIENDS if name != giver):
        wrong = strays[place - 1 : place]
        party.do(name, "pick", cards=hand["meant"][len(wrong) :] + wrong)
    return giver


def play_party(party: Any, names: dict[str, str], camera: Camera) -> None:
    _, phone = camera.screens
    word, meant = best_clue(party, "Ana")
    camera.film(0, 900)
    for card in meant:
        phone.cards.nth(card).dispatch_event("click")
        camera.film(0, 400)
    phone.get_by_label("Your clue").fill(word)
    camera.film(0, 700)
    for name in FRIENDS:
        word, meant = best_clue(party, name)
        party.do(name, "write", word=word, meant=meant)
    camera.film(500, 1000)
    giver = pick(party, names)
    camera.film(4000, 1200)
    party.do(next(name for name in FRIENDS if name != giver), "bravo")
    camera.film(1200, 600)
    while party.do("host", "move_on")["phase"] != "over":
        pick(party, names)
        camera.skip(6000)
    camera.film(9500, 3000)


def screen(browser: Browser, size: tuple[int, int], port: int) -> Screen:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.clock.install()
    return Screen(page, f"http://{HOST}:{port}")


def main(folder: Path) -> None:
    camera = Camera()
    with (
        ThreadServer(folder / "rooms.sqlite3", allow_hosts=(HOST,), rate_limits=False) as server,
        sync_playwright() as playwright,
    ):
        chromium = need(*CHROMIUMS, package="chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS)

        def point_at(party: Any, page: str, **membership: object) -> None:
            camera.point_at(
                show(screen(browser, TV, server.port), party.code, "/board", host=party.tokens["host"]),
                show(screen(browser, PHONE, server.port), party.code, page, **membership),
            )

        party = Party(client(server.url), words=WORDS)
        for team, spymaster, operative in (("red", "Ana", "Cleo"), ("blue", "Ben", "Dev")):
            party.sit(team, spymaster)
            party.join(operative, team)
        deal(party)
        point_at(party, "/spymaster", seats={"red": party.tokens["red"]})
        play_classic(party, camera)

        # By hand, since the server's countdowns would not wait for the camera.
        party = Party(client(server.url), words=WORDS, mode="party", rounds=1, pace="host")
        names = {party.join(name, None)["id"]: name for name in FRIENDS}
        party.do("host", "start")
        point_at(party, "/board?player", player={"id": next(iter(names)), "token": party.tokens["Ana"]})
        play_party(party, names, camera)
    camera.save()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
