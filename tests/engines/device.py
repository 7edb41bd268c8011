"""A TV or a phone on one of the engines, used with real clicks and keys."""

import json
import subprocess
from functools import cache
from pathlib import Path

from tests.engines.browsers import FOLDER
from tests.support.programs import need_node_modules
from tests.support.waiting import until

PICTURES = FOLDER / "screens"
INSIDE = Path(__file__).with_name("inside.js").read_text()


@cache
def layout_check():
    need_node_modules()
    source = Path(__file__).parents[1] / "support" / "layout.js"
    command = [FOLDER.parent / "node_modules/.bin/esbuild", "--target=chrome68"]
    return subprocess.check_output(
        command, input=f"window.layout = (0, {source.read_text()[:-2]})", text=True
    )


class Device:
    def __init__(self, name, browser, url, size, margin=0):
        self.name, self.browser, self.url, self.margin, self.faults = name, browser, url, margin, []
        self.open("/")
        self.resize(size)

    def ask(self, expression):
        return self.browser.run(f"(() => {{ {INSIDE}; return {expression} }})()")

    def wait(self, expression):
        try:
            return until(lambda: self.ask(expression))
        except AssertionError:
            self.browser.picture(PICTURES / f"stuck-{self.name}.png")
            raise AssertionError(f"{self.name}: {expression}, {self.browser.errors()}") from None

    def open(self, path):
        self.browser.open(self.url + path)
        self.wait("document.querySelector('#app main') !== null")

    def resize(self, size):
        self.browser.resize(*size)
        self.wait(f"innerWidth === {size[0]} && innerHeight === {size[1]}")

    def sees(self, text):
        self.wait(f"document.body.innerText.toLowerCase().includes({json.dumps(text.lower())})")

    def has(self, selector, count):
        self.wait(f"drawn({json.dumps(selector)}).length === {count}")

    def tap(self, selector, place=0):
        self.browser.click(*self.wait(f"reach(drawn({json.dumps(selector)})[{place}])"))

    def press(self, name):
        self.browser.click(*self.wait(f"reach(named({json.dumps(name)}))"))

    def type(self, text):
        self.tap("input", "drawn('input').length - 1")
        self.browser.type(text)

    def look(self, scene):
        """Takes a picture, and notes what is wrong with the layout."""
        self.wait("isStill()")
        least = max(8, self.ask("innerWidth") / 100)
        limits = json.dumps({"smallestText": {"word": least, "other": least}, "margin": self.margin})
        # Chromium 69 does not tell of every movement, so a fault counts only if it stays.
        for _ in range(20):
            start = (
                f"layout({limits}).then((found) => (window.seen = found), (e) => (window.seen = [String(e)]))"
            )
            self.ask(f"(() => {{ {layout_check()}; window.seen = null; {start} }})()")
            found = self.wait("window.seen && { faults: seen }")["faults"]
            if not found:
                break
        self.faults += [f"{scene} on the {self.name}: {fault}" for fault in found]
        self.browser.picture(PICTURES / f"{scene}-{self.name}.png")
