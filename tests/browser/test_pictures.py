"""Games of pictures and photos, through the screens."""

import re
from math import prod
from mimetypes import guess_type
from urllib.parse import urlsplit

from PIL import ExifTags, Image, ImageChops, ImageDraw
from playwright.sync_api import expect

from spyroom.pictures.banks import captions
from tests.support.party import Party
from tests.support.photos import add_photo, opened, photo, saved
from tests.support.remote import Remote
from tests.support.screens import TV, show
from tests.support.waiting import until


def operative(game, device, name, **options):
    player = {"id": game.party.join(name, "both")["id"], "token": game.party.tokens[name]}
    return game.show(device(**options), "/board?player", player=player)


def names(party, bank, language):
    return [captions(bank, language)[card["picture"]] for card in party.view()["game"]["cards"]]


def shows_pictures(screen, count):
    loaded = "[...document.querySelectorAll('.card img')].filter((image) => image.naturalWidth).length"
    screen.wait_for_function(f"() => {loaded} === {count}")


def choose_files(screen, files):
    with screen.expect_file_chooser() as chooser:
        screen.press("Add photos")
    chooser.value.set_files(
        [{"name": name, "mimeType": guess_type(name)[0] or "", "buffer": files[name]} for name in files]
    )


def test_family_to_a_win_with_each_phone_in_its_own_language(evening, device):
    game = evening()
    party, tv = game.party, game.tv
    oma, nino = operative(game, device, "Oma", locale="de"), operative(game, device, "Niño", locale="es")
    tv.press("Easy pictures")
    oma.sees("Karten: Dinge")
    asked = []
    oma.on("request", lambda request: asked.append(urlsplit(request.url).path))
    tv.press("Start the game")
    shows_pictures(oma, 16)
    for screen, language in ((tv, "en"), (oma, "de"), (nino, "es")):
        expect(screen.locator(".card__caption")).to_have_text(names(party, "things", language))
    dealt = {card["picture"] for card in party.view()["game"]["cards"]}
    assert set() < {path for path in asked if path.startswith("/pictures/")} <= dealt

    nino.press("Menú", "Este dispositivo")
    nino.get_by_role("switch", name="Rótulos").click()
    nino.reload()
    shows_pictures(nino, 16)
    expect(nino.cards.first).to_have_attribute("aria-label", names(party, "things", "es")[0])
    expect(nino.locator(".card__caption")).to_have_count(0)
    expect(oma.locator(".card__caption")).to_have_count(16)

    team = party.turn
    first, *others, last = party.cards(team)
    game.phones[team].give_clue(next(name for name in names(party, "things", "en") if name.isalpha()), 6)
    oma.sees("Karte wählen")
    oma.guess(first, f"{names(party, 'things', 'de')[first].upper()} raten")
    for card in others:
        party.do("Oma", "guess", card=card)
    expect(nino.locator(".card--covered")).to_have_count(5)
    nino.guess(last, f"Elegir {names(party, 'things', 'es')[last].upper()}")
    tv.sees(f"Victory for {team.title()}")


def test_pictures_to_a_win_by_phone_and_remote(evening, device):
    game = evening()
    party, tv, remote = game.party, game.tv, Remote(game.tv)
    lea = operative(game, device, "Léa", locale="fr", has_touch=True)
    game.phones["red"].press("Pictures", "Start the game")
    shows_pictures(lea, 20)
    french, team = names(party, "riddles", "fr"), party.turn
    expect(lea.cards.first).to_have_attribute("aria-label", f"A1, {french[0]}")
    expect(tv.locator(".card__place")).to_have_text(
        [f"{column}{row}" for row in "1234" for column in "ABCDE"]
    )
    expect(lea.locator(".card__caption")).to_have_count(0)

    game.phones[team].press("Key as a list")
    expect(game.phones[team].locator(".key-list img")).to_have_count(20)
    game.phones[team].give_clue("qwerty", 8)
    first, second, *rest = party.cards(team)
    lea.sees("Choisis une carte")
    lea.cards.first.dispatch_event("touchstart")
    expect(lea.get_by_role("dialog").get_by_role("status")).to_have_text(french[0].upper())
    lea.press("Précédente")
    expect(lea.get_by_role("dialog").get_by_role("status")).to_have_text(french[-1].upper())
    lea.close_sheets()
    lea.guess(first, "Tenter celle-ci")

    tv.press("Menu", "This device")
    tv.get_by_role("switch", name="Play on this screen").click()
    tv.close_sheets()
    assert remote.out_of_reach() == []
    remote.guess(tv.cards.nth(second))
    for card in rest:
        party.do("Léa", "guess", card=card)
    tv.sees(f"Victory for {team.title()}")
    game.phones[team].press("Menu")
    game.phones[team].get_by_role("dialog").get_by_role("button", name="Scores").click()
    expect(game.phones[team].get_by_role("dialog").last.locator(".history__guess img")).to_have_count(8)


def test_photos_are_added_and_played_through_a_restart(evening, device, server, http):
    game = evening(mode="coop", board="4x4")
    party, tv, cleo = game.party, game.tv, operative(game, device, "Cleo")
    sideways = Image.Exif()
    sideways[ExifTags.Base.Orientation] = 6
    camera = photo(1, (1600, 1200), exif=sideways) + bytes(2**20)
    cleo.press("Photos")
    cleo.sees("Photos make the room private")
    cleo.route(
        "**/photos", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    choose_files(cleo, {"rex.jpg": camera, "beach.jpg": photo(2)})
    cleo.sees(re.compile(r"These were not added: \W?\w+\.jpg\W?, \W?\w+\.jpg\W?\. The server did not answer"))
    cleo.unroute("**/photos")
    cleo.press("Try again")
    cleo.sees("2 photos")
    choose_files(cleo, {"rex.jpg": camera, "notes.jpg": b"no picture", "oops.jpg": photo(3)})
    cleo.sees("“notes.jpg” was not added. This browser cannot open such a file")
    cleo.sees("Already there: rex.jpg")
    cleo.press("Photo 3", "Remove this photo")
    assert party.view()["photos"] == 3
    cleo.press("Yes")
    expect(cleo.locator(".photos li")).to_have_count(2)
    cleo.press("Photo 1")
    cleo.get_by_label("Caption").fill("<b>Rex</b>")
    cleo.press("Save", "Done")
    tv.sees("2 photos")
    rex, beach = party.get("host", "/photos").json()["photos"]
    assert opened(http.get(rex["picture"]).content).size == (768, 1024)

    party.start().do("red", "clue", word=None, number="unlimited")
    server.stop()
    server.start()
    late = game.show(device(), f"/board?watch#{party.invite}")
    shows_pictures(late, 2)
    late.sees("<b>Rex</b>")
    game.phones["red"].press("Menu", "The room", "Photos", "Photo 2")
    game.phones["red"].sees("Only a host, or the device that added it")
    game.phones["red"].press("Put this photo aside")
    shows_pictures(late, 1)
    game.phones["red"].press("Photo 2", "Bring this photo back")
    shows_pictures(late, 2)
    cleo.press("Menu", "The room", "Photos", "Photo 2", "Remove this photo", "Yes")
    shows_pictures(late, 1)
    expect(cleo.get_by_role("dialog")).to_have_count(3)
    cleo.close_sheets()
    expect(late.locator(".card__word", has_text=re.compile("^[A-D][1-4]$"))).to_have_count(1)
    assert http.get(beach["picture"]).status_code == 404
    *others, last = party.cards("red")
    for card in others:
        party.do("Cleo", "guess", card=card)
    expect(cleo.locator(".card--covered")).to_have_count(5)
    cleo.guess(last)
    tv.sees("You did it!")


def test_photos_come_in_the_lobby_at_each_screens_size_and_a_close_up_is_whole(evening):
    game = evening()
    party, phone, tv = game.party, game.phones["red"], game.tv
    tv.set_viewport_size({"width": TV[0], "height": TV[1]})
    came = {phone: [], tv: []}
    for screen, addresses in came.items():
        screen.on("requestfinished", lambda request, addresses=addresses: addresses.append(request.url))
    paths = [add_photo(party, "host", photo(number, (1024, 768))).json()["picture"] for number in (1, 2)]
    for screen, size in ((phone, "phone"), (tv, "tv")):
        wanted = {f"{screen.base}{path}?size={size}" for path in paths}
        until(lambda screen=screen, wanted=wanted: screen.evaluate("true") and wanted <= set(came[screen]))

    game.start()
    for screen, width in ((phone, 256), (tv, 640)):
        shows_pictures(screen, 2)
        assert screen.locator(".card img").first.evaluate("(image) => image.naturalWidth") == width
    phone.locator(".card:has(img)").first.dispatch_event("contextmenu")
    phone.wait_for_function("() => document.querySelector('.close-up img')?.naturalWidth === 1024")
    shown = phone.locator(".close-up img").get_attribute("src").removesuffix(".jpg")
    party.http.patch(
        party.path + shown, json={"aside": True}, headers=party.headers("host")
    ).raise_for_status()
    expect(phone.locator(".close-up")).to_have_count(0)


def test_a_picture_that_did_not_come_is_named_and_tried_again(http, device):
    party = Party(http, preset="family").start()
    phone = device()
    phone.clock.install()
    phone.route("**/pictures/**", lambda route: route.abort())
    show(phone, party.code, "/board?watch")
    expect(phone.locator(".card__stand-in")).to_have_text(names(party, "things", "en"))
    phone.unroute("**/pictures/**")
    phone.clock.run_for(60_000)
    shows_pictures(phone, 16)


def test_a_heic_a_pale_shape_and_a_tiny_drawing_become_cards(hosting, http):
    party, phone = hosting()
    pale = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(pale).circle((100, 100), 60, "white")
    dot = b'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><circle r="9"/></svg>'
    phone.press("Settings", "Cards", "Your own photos")
    heic = saved(opened(photo()), "HEIF") + b"\0\x20\0\0free".ljust(2**21, b"\0")
    choose_files(phone, {"IMG_1.HEIC": heic, "moon.png": saved(pale, "PNG"), "dot.svg": dot})
    phone.sees("3 photos")
    kept = [
        opened(http.get(each["picture"]).content) for each in party.get("host", "/photos").json()["photos"]
    ]
    assert [picture.size for picture in kept] == [(400, 300), (200, 200), (1024, 512)]
    assert max(kept[1].getpixel((2, 2))) < 150 < min(kept[1].getpixel((100, 100)))


def bright_box(card):
    """Around what is pure green on the card, and the card's own size."""
    shot = opened(card.screenshot(animations="disabled")).convert("RGB")
    red, green, _ = shot.split()
    left, top, right, bottom = ImageChops.subtract(green, red).point(lambda level: level > 230).getbbox()
    return (right - left, bottom - top), shot.size


def test_a_photo_is_large_on_the_tv_however_few_its_pixels_and_leaves_the_key_its_colour(evening):
    game = evening()
    for caption, size in (("Grandma Rose", (600, 800)), ("Tiny", (30, 48))):
        add_photo(game.party, "host", saved(Image.new("RGB", size, "lime")), caption=caption)
    tv, phone = game.start().tv, game.phones["red"]
    tv.set_viewport_size({"width": 1920, "height": 1080})
    for screen in (tv, phone):
        shows_pictures(screen, 2)
    for caption in ("Grandma Rose", "Tiny"):
        (_, height), _ = bright_box(tv.locator(".card", has_text=caption))
        assert height >= 130
        photo_size, card_size = bright_box(phone.locator(".card", has_text=caption))
        assert card_size[0] - photo_size[0] >= 14
        assert prod(photo_size) < prod(card_size) * 0.6


def test_two_photos_with_one_caption_are_told_apart_by_their_places(hosting):
    party, tv = hosting(TV)
    for number, caption in enumerate(("Rex", "Rex", "Mum")):
        add_photo(party, "host", photo(number), caption=caption)
    party.start()
    expect(tv.locator(".card__caption", has_text="Rex")).to_have_text([re.compile(r"^Rex [A-E][1-5]$")] * 2)
    expect(tv.locator(".card__caption", has_text="Mum")).to_have_text("Mum")
