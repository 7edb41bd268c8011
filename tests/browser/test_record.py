"""A room that remembers its evenings."""

import re

from PIL import Image
from playwright.sync_api import expect

from spyroom.service.expiry import DAY
from tests.support.party import classroom, other
from tests.support.screens import show
from tests.support.waiting import until


def play(party, finder):
    """The starting team finds three agents with one clue, and then the assassin."""
    team = party.turn
    party.do(team, "clue", word="qwertz", number=3)
    for card in (*party.cards(team)[:3], party.cards("assassin")[0]):
        party.do(finder, "guess", card=card)
    return other(team)


def test_a_picture_goes_home_and_next_friday_the_room_remembers(evening, device, clock, tmp_path):
    game = evening()
    party, tv = game.party, game.tv
    cleo = device().join(game.code, "Cleo", "both")
    party.tokens["Cleo"] = cleo.membership["player"]["token"]
    winner = {"red": "Ana", "blue": "Ben"}[play(game.start().party, "Cleo")]
    cleo.press("Menu", "Scores")
    cleo.sees("joins the record once")
    party.do("host", "end_evening")

    cleo.press("Save a picture")
    with cleo.expect_download() as download:
        cleo.locator("a[download]").click()
    download.value.save_as(tmp_path / "evening.png")
    picture = Image.open(tmp_path / "evening.png").convert("RGB")
    assert picture.size == (1080, 1350)
    assert len(picture.crop((400, 280, 680, 560)).getcolors(100_000)) > 50, "a face"
    assert [picture.getpixel((x, 1040)) for x in (220, 540, 860)] == [(0xF4, 0xEC, 0xD9)] * 3, "three cards"
    cleo.press("Close", "Done")
    cleo.reload()
    dev = device().join(game.code, "Dev")
    for phone in (cleo, dev):
        expect(phone.button("Change team")).to_be_visible()
        expect(phone.locator(".podium")).to_have_count(0)
    dev.press("How to play", "Watch a sample turn")
    tv.sees("1 of 8")

    for screen in (*game.screens, cleo, dev):
        screen.goto("about:blank")
    clock.advance(7 * DAY)
    tv.open(f"/r/{game.code}/board")
    expect(tv.locator(".greeting")).to_have_text(
        f"Evening 2The crown: {winner}To beat: QWERTZ found 3 agents"
    )
    new = device().open(f"/r/{game.code}#{party.invite}")
    new.press("Cleo")
    expect(new.locator(".team .me").first).to_contain_text("Cleo")
    new.press("Menu", "Scores", "Earlier", "Evening 1 · ")
    expect(new.button("Replay game 1")).to_contain_text(winner)
    new.press("Close", "All time")
    new.sees("3 of 4 right")
    new.press("QWERTZ found 3 agents")
    expect(new.locator(".theatre .band")).to_contain_text("QWERTZ 3")


def test_a_lost_duet_earns_no_step_and_the_table_says_who_has_gone(evening):
    game = evening(mode="duet").start()
    game.party.join("Cleo", "red")
    game.tv.about("Cleo").press("Has gone home")
    game.phones["red"].sees("Cleo has gone home")
    game.party.lose().do("host", "end_evening")
    expect(game.tv.locator(".podium .portraits li")).to_have_count(2)
    expect(game.tv.locator(".podium .step")).to_have_count(0)


def test_next_friday_starts_in_one_tap_although_nobody_ended_the_evening_and_its_spymasters_stay_home(
    evening, device, clock
):
    game = evening()
    party, tv = game.party, game.tv
    cleo = device().join(game.code, "Cleo", "red")
    for name in ("Dev", "Eve", "Finn"):
        party.join(name, "red")
    game.start().party.lose()
    for screen in (*game.screens, cleo):
        screen.goto("about:blank")
    clock.advance(7 * DAY)
    tv.open(f"/r/{game.code}/board").sees("Evening 2")
    expect(tv.locator(".qr")).to_be_visible()
    cleo.open(f"/r/{game.code}")
    until(lambda: party.view()["lead"] == cleo.membership["player"]["id"])
    for name in ("Dev", "Eve", "Finn"):
        party.view(name)
    expect(cleo.button("Start the game")).to_contain_text("Cleo and Dev give the clues")
    cleo.press("Start the game")
    expect(tv.cards).to_have_count(25)
    assert [each["team"] for each in party.view()["players"]] == ["red", "blue", "red", "blue"]
    tv.press("Menu", "Scores")
    tv.sees("Dev gives the clues for Blue!")
    expect(tv.get_by_text("key is open on")).to_have_count(0)


def test_only_the_lead_takes_the_podium_from_the_other_screens(evening, device):
    game = evening()
    game.party.do("host", "lead", player=game.party.join("Cleo", "both")["id"])
    game.start().party.lose().do("host", "end_evening")
    game.phones["red"].press("Done")
    expect(game.phones["red"].locator(".podium")).to_have_count(0)
    assert game.party.view()["show"]["kind"] == "podium"


def test_a_regular_who_comes_in_mid_game_is_back_in_one_tap(party, device, clock):
    party.join("Cleo", "red")
    party.start().lose().do("host", "next_game", keep_spymasters=True)
    clock.advance(7 * DAY)
    party.start()
    phone = device().open(f"/r/{party.code}#{party.invite}")
    phone.press("Cleo")
    expect(phone.locator(".who")).to_contain_text("Cleo")


def test_a_spymaster_of_last_weeks_unfinished_game_is_in_once_it_is_ended(party, device, clock):
    party.start().lose().do("host", "next_game", keep_spymasters=True)
    party.start()
    clock.advance(7 * DAY)
    phone = device().open(f"/r/{party.code}#{party.invite}")
    phone.press("red spymaster", "Yes, that’s me")
    expect(phone.button("I’m red spymaster")).to_be_visible()
    party.do("host", "next_game", keep_spymasters=True)
    phone.press("red spymaster")
    expect(phone.locator(".me")).to_have_text("red spymaster")


def test_scores_has_every_lesson_ten_at_a_time_and_all_time_only_this_class(http, device):
    party = classroom(http, 13)
    phone = show(device(), party.code, "/board?player", player={"token": party.tokens["Pupil 0"]})
    phone.press("Menu", "Scores")
    expect(phone.locator(".saved")).to_have_count(1)
    phone.press("All time")
    expect(phone.locator(".sheet .people li")).to_have_count(3)
    phone.press("Earlier")
    evenings = phone.get_by_role("button", name=re.compile(r"^Evening \d"))
    expect(evenings).to_have_count(10)
    phone.button("Show more").press("Enter")
    expect(phone.button("Evening 2 ")).to_be_focused()
    expect(evenings).to_have_text([re.compile(rf"^Evening {number} ") for number in range(12, 0, -1)])
    expect(phone.button("Show more")).to_have_count(0)
    phone.press("Evening 1 ", "Replay game 1")
    expect(phone.locator(".theatre .card")).to_have_count(25)


def test_a_long_evenings_games_come_ten_at_a_time(party, device):
    for _ in range(12):
        party.start().lose().do("host", "next_game", keep_spymasters=True)
    phone = show(device(), party.code, "/board", host=party.tokens["host"])
    phone.press("Menu", "Scores")
    expect(phone.locator(".saved")).to_have_count(10)
    phone.button("Show more").press("Enter")
    expect(phone.button("Replay game 2 ")).to_be_focused()
    expect(phone.locator(".saved")).to_have_text(
        [re.compile(f"game {number} ") for number in range(12, 0, -1)]
    )
