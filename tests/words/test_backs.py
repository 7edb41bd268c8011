"""Cards with a back, in the room and in every game."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

import pytest

from spyroom.words.reader import MAX_BACK, MAX_WORDS
from tests.support.evening import Evening, refusal
from tests.support.party import Party
from tests.words.reader.samples import FILES, GERMAN, SINGLE

BACKS = dict(zip(GERMAN[:25], SINGLE, strict=False))
LIST = {"words": list(BACKS), "backs": BACKS}


def party_of_three(**settings):
    evening = Evening(mode="party", **LIST, **settings)
    for name in "ABC":
        evening.join(name, None)
    return evening.do("host", "start")


def shown(cards):
    return {place for place, card in enumerate(cards) if card["back"]}


@pytest.mark.parametrize("mode", ["classic", "coop", "duet"])
def test_a_card_has_its_back_and_that_is_no_clue_until_it_is_covered(mode):
    evening = Evening(mode=mode, **LIST).start()
    assert {card["word"]: card["back"] for card in evening.game["cards"]} == BACKS
    place = evening.card("agent" if mode == "duet" else evening.board.turn)
    card = evening.game["cards"][place]
    refused = refusal(evening.clue, 1, card["back"].upper())
    assert (refused.code, refused.sentence.say()) == ("clue_illegal", f"That is what {card['word']} means.")
    evening.clue(1).guess(place, by="host").stop()
    while evening.board.phase == "cover":
        evening.do(
            "red",
            "cover",
            card=next(at for at in evening.board.uncovered if evening.key["red"][at] == "blue"),
        )
    assert evening.clue(1, card["back"]).game["clue"]["word"] == card["back"]


def test_without_peeking_a_back_is_in_no_view_until_its_card_is_covered():
    evening = Evening(peek=False, **LIST).start()
    for who in (None, "host", "red", "blue"):
        assert not any(f'"{back}"'.encode() in evening.sent(who) for back in BACKS.values())
    place = evening.card(evening.board.turn)
    assert shown(evening.clue(1).guess(place).game["cards"]) == {place}
    evening.guess("assassin").do("host", "show_key")
    assert len(shown(evening.game["cards"])) == len(shown(evening.record["games"][0]["cards"])) == 25


def test_without_peeking_a_party_shows_the_backs_of_what_was_meant():
    evening = party_of_three(peek=False)
    for name in "ABC":
        evening.do(name, "write", word=f"qwertz{name}", meant=evening.view(name)["hand"]["agents"][:2])
    assert shown(evening.view()["party"]["cards"]) == set()
    giver = evening.view()["party"]["circles"][0]["giver"]
    meant = next(evening.view(name)["hand"]["meant"] for name in "ABC" if evening.id(name) == giver)
    for name in (name for name in "ABC" if evening.id(name) != giver):
        evening.do(name, "pick", cards=meant)
    assert shown(evening.view()["party"]["cards"]) == set(meant)


def test_in_a_party_a_back_is_no_clue():
    evening = party_of_three()
    meant = evening.view("A")["hand"]["agents"][:1]
    assert refusal(evening.do, "A", "write", word="otter", meant=meant).sentence.key == "referee.back"


def test_without_peeking_the_referee_names_no_card():
    evening = party_of_three(peek=False)
    refused = refusal(evening.do, "A", "write", word="otter", meant=evening.view("A")["hand"]["agents"][:1])
    assert refused.sentence.say() == "That is on the back of a card."


@pytest.mark.parametrize("change", [{"mode": "duet"}, {"preset": "duet"}])
def test_a_list_that_fits_no_board_of_the_next_game_gets_filler_in_its_language(change):
    evening = Evening(words=list(GERMAN[:18]), board="4x4")
    assert evening.do("host", "configure", settings={"mode": "party"}).view()["settings"]["banks"] == []
    assert evening.do("host", "configure", settings=change).view()["settings"]["banks"] == ["german"]


def test_words_that_are_practised_keep_their_backs():
    backs = dict(zip(GERMAN, SINGLE, strict=True))
    evening = Evening(mode="party", words=list(backs), backs=backs, board="4x4")
    for name in "ABC":
        evening.join(name, None)
    cards = evening.do("host", "practise", words=list(GERMAN[:16])).view()["party"]["cards"]
    assert {card["word"]: card["back"] for card in cards} == dict(list(backs.items())[:16])


def test_filler_has_no_back():
    evening = Evening(words=["Fass"], backs={"FASS ": " barrel"}, banks=["german"]).start()
    assert {card["word"]: card["back"] for card in evening.game["cards"] if card["back"]} == {
        "Fass": "barrel"
    }


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"backs": {"Fass": "barrel"}}, "“Fass” has a back, but is not among the words."),
        (LIST | {"backs": {"Drachen": "kite"}}, "“Drachen” has a back, but is not among the words."),
        (
            LIST | {"backs": {"Fass": "a" * (MAX_BACK + 1)}},
            "The back of “Fass” is longer than 120 characters.",
        ),
    ],
)
def test_a_back_that_cannot_be_kept_is_refused_by_its_word(http, settings, cause):
    party = Party(http, **LIST)
    for answer in (
        party.send("host", "configure", settings=settings),
        http.post("/api/rooms", json={"settings": settings}),
    ):
        assert (answer.status_code, answer.json()["error"]["message"][: len(cause)]) == (422, cause)
    assert party.get("host", "/words").json() == LIST


def test_the_longest_list_may_have_a_back_for_every_word(http):
    backs = {f"word {number}": f"meaning {number}" for number in range(MAX_WORDS)}
    party = Party(http, words=list(backs), backs=backs)
    assert (party.get("host", "/words").json()["backs"], party.view()["own_backs"]) == (backs, MAX_WORDS)


def test_backs_are_saved_and_a_list_that_loses_one_is_kept():
    evening = Evening(**LIST).do("host", "save_list", name="Ours", words=["Fass"])
    evening.do("host", "save_list", name="Ours", words=["Fass"], backs={"Fass": "barrel"}, replace=True)
    assert ([each["backs"] for each in evening.lists()["lists"]], evening.lists()["replaced"]) == (
        [{"Fass": "barrel"}],
        [],
    )
    evening.do("host", "configure", settings={"words": LIST["words"]}).do("host", "delete_list", name="Ours")
    assert [each["backs"] for each in evening.lists()["replaced"]] == [BACKS]
    assert crc32(b"Ours\nFass\tbarrel") in evening.lists()["gone"]


def test_a_preview_gives_the_backs(http):
    answer = http.post(
        "/api/wordlists/preview?part=German&back=1", content=(FILES / "pairs.xls").read_bytes()
    )
    assert answer.json()["backs"] == dict(zip(GERMAN, SINGLE, strict=True))


def test_a_small_workbook_that_asks_for_gigabytes_ends_only_its_reader(http):
    file = BytesIO()
    with ZipFile(FILES / "pairs.ods") as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            content = source.read(name)
            content = content.replace(
                b"<table:table-row ", b'<table:table-row table:number-rows-repeated="1000000" ', 1
            )
            content = content.replace(
                b"<table:table-cell ", b'<table:table-cell table:number-columns-repeated="90" ', 1
            )
            target.writestr(name, content)
    refused = http.post("/api/wordlists/preview", content=file.getvalue()).json()["error"]
    assert refused["message"].startswith("The server could not finish reading that.")
    assert http.post("/api/wordlists/preview", content=b"otter").json()["words"] == ["otter"]
