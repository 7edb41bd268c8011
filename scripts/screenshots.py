"""Retakes the README's pictures from a real game: python -m scripts.screenshots"""

import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.party import Party, client, other
from tests.support.programs import need
from tests.support.screens import CHROMIUMS, HOST, LAUNCH_FLAGS, PHONE, TV, Screen, show
from tests.support.servers import ThreadServer

PICTURE = Path(__file__).parents[1] / "docs" / "screens.png"
MARGIN = 40

# The key is drawn at random, so the game is dealt again until these clues fit it.
CLUES = {
    "ocean": ["whale", "anchor", "shell", "crab", "harbour", "pearl", "sail", "coral"],
    "music": ["drum", "organ", "piano", "record", "trumpet", "chord", "band", "flute"],
    "winter": ["scarf", "sledge", "frost", "skate", "glove", "penguin", "igloo", "ski", "fireplace"],
}
WORDS = [word for words in CLUES.values() for word in words]


def fitting(party: Any, team: str, clue: str) -> list[int]:
    cards = party.view()["game"]["cards"]
    return [card for card in party.cards(team) if cards[card]["word"] in CLUES[clue]]


def play_into_the_third_turn(party: Any) -> str:
    """Gives the team whose turn it is."""
    while True:
        first = party.start().turn
        turns = list(zip((first, other(first), first), CLUES, strict=True))
        if all(len(fitting(party, team, clue)) >= 3 for team, clue in turns):
            break
        party.do("host", "next_game", keep_spymasters=True)
    for team, clue in turns:
        party.do(team, "clue", word=clue, number=3)
        for card in fitting(party, team, clue)[: 1 if clue == "winter" else 2]:
            party.do(team, "guess", card=card)
        if clue == "ocean":
            party.do(team, "end_turn")
        if clue == "music":
            party.do(team, "guess", card=party.cards("bystander")[0])
    party.do("Cleo", "point", card=fitting(party, first, "winter")[0])
    return str(first)


def main(folder: Path) -> None:
    with (
        ThreadServer(folder / "rooms.sqlite3", allow_hosts=(HOST,)) as server,
        sync_playwright() as playwright,
    ):
        party = Party(client(server.url), words=WORDS, timer={"seconds": 120})
        party.sit("red", "Ana")
        party.sit("blue", "Ben")
        party.join("Cleo", "both")
        team = play_into_the_third_turn(party)

        chromium = need(*CHROMIUMS, package="chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS)
        devices: list[tuple[tuple[int, int], float, str, dict[str, object]]] = [
            (TV, 1, "/board", {"host": party.tokens["host"]}),
            (PHONE, TV[1] / PHONE[1], "/spymaster", {"seats": {team: party.tokens[team]}}),
        ]
        for (width, height), scale, path, membership in devices:
            page = browser.new_page(
                viewport={"width": width, "height": height},
                device_scale_factor=scale,
                reduced_motion="reduce",
            )
            show(Screen(page, f"http://{HOST}:{server.port}"), party.code, path, **membership).sees("Cleo")
            page.wait_for_load_state("networkidle")
            page.screenshot(path=folder / f"{path[1:]}.png")

    tv, phone = Image.open(folder / "board.png"), Image.open(folder / "spymaster.png")
    both = Image.new("RGBA", (tv.width + MARGIN + phone.width, tv.height))
    both.paste(tv, (0, 0))
    both.paste(phone, (tv.width + MARGIN, 0))
    both.quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
