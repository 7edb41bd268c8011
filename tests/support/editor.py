"""Steps in the editor of a table's own list."""

from playwright.sync_api import expect


def editor(screen, opener="Your own words"):
    screen.press("Settings", "Cards", opener)
    return screen


def choose(screen, name, content):
    screen.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def lists(screen, words):
    expect(screen.locator(".entry:not(.entry--out)")).to_have_text(list(words))


def switch(screen, name):
    screen.get_by_role("switch", name=name).click()
