"""Photos and pictures over HTTP."""

import os
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageDraw

from spyroom.room.cards import photos
from spyroom.service.service import Policy
from tests.support.party import Party, client, refusal
from tests.support.photos import add_photo, opened, photo, saved
from tests.support.servers import ProcessServer


def added(party, who="host", **params):
    response = add_photo(party, who, **params)
    assert response.status_code == 201, response.text
    return response.json()


def change(party, who, method, which, **body):
    path = f"{party.path}/photos/{which['id']}"
    return party.http.request(method, path, headers=party.headers(who), json=body or None)


def listed(party, who="host"):
    return party.get(who, "/photos").json()["photos"]


def test_the_picture_banks_are_listed_in_the_readers_language_and_served(http):
    banks = {
        bank["id"]: bank for bank in http.get("/api/wordbanks", headers={"accept-language": "de"}).json()
    }
    things = banks["things"]
    assert (things["kind"], things["language"], things["name"]) == ("pictures", "", "Dinge")
    assert {bank["id"] for bank in banks.values() if bank["kind"] != "words"} == {"things", "riddles"}
    assert [http.get(path).headers["content-type"] for path in things["pictures"]] == ["image/svg+xml"] * 3
    for path in ("/pictures/things/nothing.svg", "/pictures/CREDITS/cat.svg"):
        assert refusal(http.get(path)) == (404, "not_found")


def test_photos_are_dealt_first_and_a_view_has_only_those_on_the_board(http, party):
    party.join("Ann", "red")
    ours = [added(party, "Ann", caption=" <b>Rex</b> "), added(party), added(party)]
    assert opened(http.get(ours[0]["picture"]).content).size == (400, 280)
    assert party.view()["photos"] == 3
    assert not any(each["id"] in party.get("host").text for each in ours)

    cards = party.start().view()["game"]["cards"]
    words = {card["picture"]: (card["word"], place) for place, card in enumerate(cards) if card["picture"]}
    assert words.keys() == {each["picture"] for each in ours}
    assert words[ours[0]["picture"]][0] == "<b>Rex</b>"
    word, place = words[ours[1]["picture"]]
    assert word == f"{'ABCDE'[place % 5]}{place // 5 + 1}"
    assert refusal(add_photo(party, "Ann")) == (409, "not_now")

    party.do("host", "next_game", keep_spymasters=True)
    party.do("host", "configure", settings={"own_cards": 1})
    party.start()
    assert sum(each["id"] in party.get("red").text for each in ours) == 1


def test_a_photo_has_small_copies_which_go_with_it(http, party):
    added_photo = added(party, data=photo(1, (1500, 2000)))
    for size, pixels in (("phone", (192, 256)), ("tv", (480, 640))):
        answer = http.get(added_photo["picture"], params={"size": size})
        copy = opened(answer.content)
        assert (answer.headers["content-type"], copy.format, copy.size) == ("image/webp", "WEBP", pixels)
    assert refusal(http.get(added_photo["picture"], params={"size": "99999"})) == (422, "invalid")
    change(party, "host", "DELETE", added_photo).raise_for_status()
    assert refusal(http.get(added_photo["picture"], params={"size": "phone"})) == (404, "not_found")


def test_a_photo_is_changed_by_the_table_and_whoever_added_it(http, party):
    party.join("Ann", "red"), party.join("Bo", "red"), party.sit("red")
    first, second = added(party, "Ann"), added(party, "Ann")
    assert refusal(party.get(None, "/photos")) == refusal(add_photo(party, None)) == (403, "private")
    assert refusal(party.get(party.let_watch(), "/photos")) == (403, "forbidden")
    assert [listed(party, who)[0]["may_change"] for who in ("Ann", "Bo", "red")] == [True, False, True]
    assert refusal(change(party, "Bo", "DELETE", first)) == (403, "forbidden")
    assert refusal(change(party, "Bo", "PATCH", first, caption="Mine")) == (403, "forbidden")
    assert change(party, "Ann", "PATCH", first, caption="Rex").json()["photos"][0]["caption"] == "Rex"
    assert refusal(change(Party(http), "host", "DELETE", first)) == (404, "not_found")
    assert http.get(first["picture"]).is_success

    assert [listed(party, who)[0]["may_remove"] for who in ("Ann", "red", "host")] == [True, False, True]
    assert refusal(change(party, "red", "DELETE", second)) == (403, "forbidden")
    for who, which in (("Ann", first), ("host", second)):
        assert change(party, who, "DELETE", which).is_success
        assert refusal(http.get(which["picture"])) == (404, "not_found")
    assert listed(party) == []


def test_under_supervision_only_the_host_and_the_lead_change_photos(party):
    party.join("Ann", "red"), party.sit("red")
    hers = added(party, "Ann")
    party.do("host", "configure", settings={"supervised": True})
    for who in ("Ann", "red"):
        assert (
            refusal(add_photo(party, who))
            == refusal(change(party, who, "DELETE", hers))
            == (403, "forbidden")
        )
    party.do("host", "lead", player=party.join("Lea", "red")["id"])
    assert added(party, "Lea") and change(party, "Lea", "PATCH", hers, aside=True).is_success


def test_a_removed_photo_leaves_the_board_its_undo_and_past_games(http):
    party = Party(http, mode="coop")
    gone, later, kept = (added(party, caption=caption) for caption in ("Gone", "Later", "Kept"))
    party.start().do("red", "clue", word=None, number=1)
    change(party, "host", "DELETE", gone)
    assert party.do("red", "undo")["phase"] == "clue"
    assert gone["id"] not in party.get().text and "Gone" not in party.get().text
    party.do("red", "clue", word=None, number=1)
    party.do("host", "guess", card=party.cards("assassin")[0])
    party.do("host", "next_game", keep_spymasters=True)
    change(party, "host", "DELETE", later)
    cards = party.get("host", "/games").json()["games"][0]["cards"]
    assert [card["picture"] for card in cards if card["picture"]] == [kept["picture"]]
    assert all(card["word"] for card in cards)


@pytest.mark.parametrize(
    ("data", "params", "expected"),
    [
        (b"<html>", {}, (422, "invalid")),
        (bytes(2_000_000), {}, (413, "too_large")),
        (photo(), {"caption": "x" * 41}, (422, "invalid")),
    ],
    ids=["no picture", "too many bytes", "long caption"],
)
def test_a_bad_upload_adds_nothing(party, data, params, expected):
    assert refusal(add_photo(party, "host", data, **params)) == expected
    assert listed(party) == []


def test_a_room_and_a_server_hold_only_so_many(own_server, monkeypatch):
    monkeypatch.setattr(photos, "MAX_PHOTOS", 2)
    http = own_server(policy=Policy(max_photos=3))
    full, other = Party(http), Party(http)
    first = [added(full), added(full), added(other)][0]
    assert "A room holds 2" in add_photo(full, "host").json()["error"]["message"]
    assert "This server" in add_photo(other, "host").json()["error"]["message"]
    change(full, "host", "DELETE", first)
    assert added(other)


def test_the_same_picture_makes_one_card_also_when_another_phone_has_shrunk_it(party):
    party.join("Ann", "red")
    camera = opened(photo(5, (1600, 1200)))
    first = added(party, data=saved(camera), caption="Rex")
    assert not first["already"]
    for again in (saved(camera), saved(camera.resize((1024, 768)), quality=70), saved(camera, "PNG")):
        assert added(party, "Ann", data=again) == first | {"already": True}
    assert [each["caption"] for each in listed(party)] == ["Rex"]

    change(party, "host", "DELETE", first)
    assert not added(party, data=saved(camera))["already"]


def test_pictures_that_are_only_alike_are_two_cards(party):
    with_a_visitor = opened(photo())
    ImageDraw.Draw(with_a_visitor).rectangle((40, 180, 52, 205), "black")
    notes = [Image.new("RGB", (900, 600), "white") for _ in range(2)]
    for note, word in zip(notes, ("cat", "car"), strict=True):
        ImageDraw.Draw(note).text((400, 300), word, "black")
    for data in (photo(), saved(with_a_visitor), *map(saved, notes)):
        assert not added(party, data=data)["already"]


def test_the_same_picture_from_several_phones_at_once_makes_one_card(party):
    with ThreadPoolExecutor() as phones:
        answers = list(phones.map(lambda _: added(party, data=photo()), range(4)))
    assert sorted(answer["already"] for answer in answers) == [False, True, True, True]
    assert {answer["id"] for answer in answers} == {each["id"] for each in listed(party)}


def test_only_a_heic_may_be_larger_than_other_bodies(party):
    def sent(megabytes, kind):
        heic = saved(opened(photo()), "HEIF")
        padding = struct.pack(">I4s", megabytes * 2**20, b"free").ljust(megabytes * 2**20, b"\0")
        headers = party.headers("host") | {"content-type": kind}
        return party.http.post(f"{party.path}/photos", content=heic + padding, headers=headers)

    assert sent(3, "image/heic").status_code == 201
    assert "Send 6 MB at most" in sent(6, "image/heic").text
    assert "Send 1 MB at most" in sent(1, "image/jpeg").text


@pytest.mark.parametrize("broken", ["pillow_heif", "_pillow_heif"])
def test_a_heic_library_that_cannot_load_costs_only_heic_files(tmp_path, monkeypatch, broken):
    (tmp_path / f"{broken}.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with ProcessServer(tmp_path / "rooms", log=tmp_path / "log") as server, client(server.url) as http:
        party = Party(http)
        heic = add_photo(party, "host", saved(Image.new("RGB", (64, 64)), "HEIF"))
        assert (refusal(heic), "cannot read HEIC" in heic.text) == ((422, "invalid"), True)
        assert add_photo(party, "host").is_success
