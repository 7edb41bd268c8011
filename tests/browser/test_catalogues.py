"""A page loads one language, and a new language is one new file."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spyroom.sentences import catalogue
from tests.support.inspection import TIGHTEST, assert_faultless, faults, findings
from tests.support.party import Party, client
from tests.support.scenes import Tour
from tests.support.screens import HOST, TV, show
from tests.support.servers import ProcessServer

ROOT = Path(__file__).parents[2]
MADE_UP = {
    "name": "Qaalish",
    "bank": "kitchen",
    "pages": {"home.start": "Qa rumo", "wins_one": "{{count}} vik", "wins_other": "{{count}} viki"},
    "server": {"door.no_room": "Nix rumo."},
}


def test_a_page_loads_only_its_own_language_and_counts_in_it(device, party):
    party.start()
    tv, loaded = device(TV, locale="fr-CA"), []
    tv.on(
        "request",
        lambda request: re.search(r"/\w\w\.json$", request.url) and loaded.append(Path(request.url).name),
    )
    expect(tv.open(f"/r/{party.code}/board").get_by_text("0 victoire", exact=True)).to_have_count(2)
    assert loaded == ["fr.json"]
    tv.press("Menu", "Cet appareil", "English")
    expect(tv.get_by_text("0 wins", exact=True)).to_have_count(2)
    assert loaded == ["fr.json", "en.json"]


# German, which the other tours speak, has the longest texts, and Russian the widest.
@pytest.mark.parametrize("language", ["ar", "ja", "ru"])
def test_other_scripts_fit_and_pass_axe(device, http, language):
    found = []
    for name, screen in Tour(device, http, crowded=False, language=language).highlights():
        found += [(name, size, faults(screen, size)) for size in TIGHTEST]
        found.append((name, findings(screen)))
    assert_faultless(found)


def test_arabic_mirrors_the_page_but_not_the_board(device, party):
    tv = show(device(TV, locale="ar-EG"), party.start().code, "/board")

    def order(*parts):
        expect(parts[0]).to_be_visible()
        return sorted(range(len(parts)), key=lambda place: parts[place].bounding_box()["x"])

    parts = (tv.cards.nth(0), tv.cards.nth(4), tv.locator(".stage__rail"))
    assert order(*parts) == [2, 0, 1]
    tv.press(*(catalogue("ar").pages[key] for key in ("menu", "menu.device")), "English")
    tv.close_sheets()
    assert order(*parts) == [0, 1, 2]


def test_an_address_in_numbers_reads_from_left_to_right_in_arabic(device, party, server):
    tv = device(TV, base=server.url, locale="ar").open(f"/r/{party.code}/board")
    address = tv.locator(".invite__address")
    expect(address).to_contain_text(f"127.0.0.1:{server.port}/r/{party.code}")
    lefts = """(box) => {
      const text = document.createTreeWalker(box, NodeFilter.SHOW_TEXT).nextNode();
      return [...text.data].map((_, at) => {
        const letter = new Range();
        letter.setStart(text, at);
        letter.setEnd(text, at + 1);
        return letter.getBoundingClientRect().left;
      });
    }"""
    places = address.evaluate(lefts)
    assert places == sorted(places)


def test_a_made_up_language_works_by_adding_one_file(device, tmp_path, monkeypatch):
    for folder in ("server", "clients/static", "wordbanks", "languages", "pictures"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "languages/qaa.json").write_text(json.dumps(MADE_UP))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "server"))
    server = ProcessServer(tmp_path / "own.sqlite3", "--allow-host", HOST, log=tmp_path / "log")
    with server, client(server.url) as http:
        tv = device(TV, f"http://{HOST}:{server.port}").open()
        tv.press("Language", "Qaalish", "Close", "Qa rumo")
        tv.sees("Scan to join")
        party = Party(http, tv.code).start()
        assert party.view()["settings"]["banks"] == ["kitchen"]
        tv.sees("0 viki")
        tv.open("/r/AAAA").sees("Nix rumo.")
        refused = http.post(
            f"{party.path}/seats/red", json={"pin": "0000"}, headers={"accept-language": "qaa"}
        )
        assert refused.json()["error"]["message"].endswith("4 more tries.")
