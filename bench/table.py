"""What a table feels: a neighbour that does something heavy, and a slow TV."""

import sqlite3
import statistics
from contextlib import closing

from playwright.sync_api import expect, sync_playwright

from bench import vocabulary
from bench.generator import Generator, loading
from bench.processes import STORE, Contender, program, serving
from tests.support.party import Party, client
from tests.support.screens import CHROMIUMS, LAUNCH_FLAGS, TV

Figures = dict[str, float]
"""Each is named as the report prints it, with its unit."""

BOARD = 25
LAST_DEALS = 4
SLOWED = 6


def stalls(contender: Contender, count: int, expiring: int) -> Figures:
    words = vocabulary.english(count, seed=2)
    with loading(contender) as load:
        load.order("grow", total=1)
        load.order("deal", words=words, times=count // BOARD - LAST_DEALS)
        load.order("bystand")
        waits = {
            "a quiet second": longest_wait(load, "rest", seconds=1),
            f"a {count:,}-row list": longest_wait(load, "list", words=words),
            "deals from a nearly spent deck": longest_wait(load, "deal", times=LAST_DEALS + 1),
        }
        if expiring:
            waits[f"the expiry of {expiring:,} rooms"] = _longest_wait_in_expiry(load, expiring)
    return {f"another room's longest wait during {what}, ms": ms for what, ms in waits.items()}


def slow_tv(contender: Contender, settling_seconds: float) -> Figures:
    with serving(contender) as server, client(server.url) as http, sync_playwright() as playwright:
        party = Party(http).start()
        team = party.turn
        party.do(team, "clue", number=9)
        browser = playwright.chromium.launch(executable_path=program(*CHROMIUMS), args=LAUNCH_FLAGS)
        page = browser.new_page(viewport={"width": TV[0], "height": TV[1]})
        page.goto(f"{server.url}/r/{party.code}/board")
        expect(page.locator(".card")).to_have_count(BOARD)
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})

        def busy_ms() -> float:
            page.wait_for_timeout(1000 * settling_seconds)
            metrics = {
                each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
            }
            return 1000 * float(
                sum(metrics[f"{work}Duration"] for work in ("Script", "RecalcStyle", "Layout"))
            )

        costs = []
        before = busy_ms()
        for card in party.cards(team)[:5]:
            party.do("host", "guess", card=card)
            after = busy_ms()
            costs.append(after - before)
            before = after
        expect(page.locator(".card--covered")).to_have_count(len(costs))
    return {
        f"script, style and layout for a guess on a TV slowed {SLOWED} times, ms": statistics.median(costs)
    }


def longest_wait(load: Generator, order: str, **options: object) -> float:
    load.order("longest")
    load.order(order, **options)
    return float(load.order("longest")["ms"])


def _longest_wait_in_expiry(load: Generator, count: int) -> float:
    """Plants expired copies of a room in the store, and watches the server's next sweep."""
    with closing(sqlite3.connect(load.server.folder / STORE, timeout=30)) as db:
        (model,) = db.execute("SELECT code FROM rooms ORDER BY revision DESC LIMIT 1").fetchone()
        codes = [(f"OLD{number}",) for number in range(count)]
        load.order("stand_still")
        with db:
            db.executemany("INSERT INTO rooms VALUES (?, 1, 0, 1, NULL)", codes)
            parts = f"SELECT ?, name, 1, body FROM parts WHERE code = '{model}' AND length(body) < 20000"
            db.executemany(f"INSERT INTO parts {parts}", codes)
        load.order("bystand")
        longest = 0.0
        left = count
        while left:
            load.order("rest", seconds=0.2)
            (left,) = db.execute("SELECT count(*) FROM rooms WHERE used = 0").fetchone()
            waited = load.order("longest")["ms"]
            longest = max(longest, waited) if left < count else waited
        return max(longest, longest_wait(load, "rest", seconds=0.2))
