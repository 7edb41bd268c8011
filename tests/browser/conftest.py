from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tests.support.party import Party
from tests.support.programs import need
from tests.support.screens import CHROMIUMS, HOST, LAUNCH_FLAGS, PATIENCE_MS, PHONE, Evening, Screen, show

# Each device still gets a process of its own, but no spare one is started for it.
# Not --in-process-gpu: its thread calls setenv while others read the environment, which can crash the start.
FEWER_PROCESSES = [
    "--renderer-process-limit=1",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
]


# Not for the whole session: Playwright keeps an event loop running, which other tests' loops cannot share.
@pytest.fixture(scope="module")
def browser():
    chromium = need(*CHROMIUMS, package="chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS + FEWER_PROCESSES)


@pytest.fixture
def device(browser, server):
    """Makes devices, each with a storage of its own. A script error on any of them fails the test."""
    contexts, faults = [], []

    def device(size=PHONE, base=None, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB"} | options
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return Screen(page, base or f"http://{HOST}:{server.port}")

    device.server = server
    yield device
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def evening(device, http):
    """Call it with the room's settings."""
    return partial(Evening, device, http)


@pytest.fixture
def hosting(device, http):
    """Call it with a room's settings, for the room and its host's screen."""

    def hosting(size=PHONE, **settings):
        party = Party(http, **settings)
        return party, show(device(size), party.code, "/board", host=party.tokens["host"])

    return hosting
