"""The end of an evening: the podium, and the picture of it."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support.party import Party
from tests.support.screens import show

NOTING_TEXTS = """window.written = [];
const fill = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    window.written.push([text, x]);
    fill.call(this, text, x, y);
}"""


def ended(http, phone):
    """Ana and Ben have each given the best clue, and share the win. The phone is Cleo's."""
    party = Party(http, mode="party", rounds=1)
    names = {party.join(name, None)["id"]: name for name in ("Ana", "Ben", "Cleo")}
    party.do("host", "start")
    party.write("Ana", "qwertz", 3), party.write("Ben", "asdfgh", 3)
    party.play_round(names, SimpleNamespace(random=lambda: 0))
    party.do("host", "move_on")
    party.do("host", "end_evening")
    phone.add_init_script(NOTING_TEXTS)
    show(phone, party.code, "/board?player", player={"id": [*names][-1], "token": party.tokens["Cleo"]})
    return party


def written(phone):
    expect(phone.locator(".souvenir")).to_be_visible()
    return dict(phone.evaluate("window.written"))


def test_a_shared_best_clue_has_both_names_and_the_picture_outlasts_the_podium(http, device):
    party = ended(http, phone := device())
    phone.press("Save a picture")
    lines = written(phone)
    for word, name in (("QWERTZ", "Ana"), ("ASDFGH", "Ben")):
        assert any(word in line and name in line for line in lines)
    party.do("host", "stop_show")
    expect(phone.locator(".podium")).to_have_count(0)
    with phone.expect_download():
        phone.locator("a[download]").click()


def test_in_arabic_the_picture_goes_from_right_to_left(http, device):
    places = {}
    for language in ("en", "ar"):
        ended(http, phone := device(locale=language))
        phone.locator(".theatre [aria-haspopup=dialog]").click()
        lines = written(phone)
        assert all(line.startswith("\u202b") == (language == "ar") for line in lines)
        places[language] = [x for line, x in lines.items() if line.strip("\u202b\u202c") in ("Ana", "Ben")]
    assert places["en"][0] < places["en"][1]
    assert places["ar"] == places["en"][::-1]


def test_a_phone_on_its_side_shows_the_winners_whatever_the_awards(http, device):
    phone = device((568, 270))
    ended(http, phone)
    expect(phone.locator(".award").first).to_be_attached()
    # No short game earns all five.
    phone.locator(".podium__awards").evaluate(
        "(list) => { while (list.children.length < 5) list.append(list.lastChild.cloneNode(true)); }"
    )
    for name in ("Ana", "Ben"):
        winner = phone.locator(".step--1").get_by_text(name)
        expect(winner).to_be_in_viewport(ratio=0.99)
        assert winner.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 12
