"""Small boards, whole games in one tap, and dealing pictures."""

from collections import Counter

import pytest

from spyroom.pictures.banks import captions
from spyroom.spelling import word_key
from tests.support.evening import OTHER, WORDS, Evening, refusal


def choose(evening, **settings):
    return evening.do("host", "configure", settings=settings).view()


def dealt(evening):
    cards = evening.start().game["cards"]
    evening.next_game()
    return cards


@pytest.mark.parametrize("mode", ["classic", "coop"])
@pytest.mark.parametrize(
    ("board", "counts"), [("5x5", (9, 8, 7, 1)), ("5x4", (8, 7, 4, 1)), ("4x4", (6, 5, 5, 0))]
)
def test_each_board_has_its_key(mode, board, counts):
    evening = Evening(mode=mode, board=board).start()
    game, key = evening.game, Counter(evening.key["red"])
    assert "{columns}x{rows}".format(**game["layout"]) == board
    assert (key[game["starter"]], key[OTHER[game["starter"]]], key["bystander"], key["assassin"]) == counts
    assert tuple(evening.view()["deal"]["counts"].values()) == counts


def test_duet_takes_the_full_board():
    evening = Evening(board="4x4")
    assert choose(evening, mode="duet")["settings"]["board"] == "5x5"
    assert refusal(choose, evening, board="5x4").sentence.key == "lobby.no_such_board"


def with_photos_alone(evening):
    for _ in range(25):
        evening.add_photo()
    choose(evening, banks=[])


@pytest.mark.parametrize(
    ("prepare", "kind"),
    [
        (lambda evening: choose(evening, words=["ours"], banks=["classic"], use_words=False), "words"),
        (with_photos_alone, None),
        (lambda evening: choose(evening, cards="riddles"), "riddles"),
        (lambda evening: choose(evening, cards="things"), "things"),
    ],
)
def test_choosing_a_game_keeps_the_cards_and_their_board(prepare, kind):
    evening = Evening()
    prepare(evening)
    before = evening.view()
    for mode in ("coop", "duet", "party", "classic"):
        view = choose(evening, mode=mode)
        assert (view["deal"]["cards"], view["deal"]["own"]) == (kind, before["deal"]["own"])
    assert view["settings"] == before["settings"]


@pytest.mark.parametrize("mode", ["classic", "coop", "duet", "party"])
def test_choosing_cards_keeps_the_game_and_the_words_from_before(mode):
    evening = Evening(mode=mode, words=["ours"], banks=["german"], use_words=False)
    before = evening.view()["settings"]
    for cards, board in (("things", "4x4"), ("riddles", "5x4")):
        settings = choose(evening, cards=cards)["settings"]
        assert (settings["mode"], settings["banks"]) == (mode, [cards])
        assert settings["board"] == ("5x5" if mode == "duet" else board)
    assert choose(evening, cards="words")["settings"] == before


def test_the_lobby_says_for_which_games_there_are_the_people():
    evening = Evening()
    modes = [evening.join(name, None).view()["lineup"]["modes"] for name in ("Ann", "Bo", "Cy")]
    assert modes == [["coop"], ["classic", "coop", "duet"], ["classic", "coop", "duet", "party"]]


def test_a_board_does_not_outgrow_its_words():
    evening = Evening(board="4x4", words=list(WORDS[:16]))
    assert refusal(choose, evening, board="5x4").sentence.details == {"count": 16, "needed": 20}


def test_each_board_has_records_of_its_own():
    evening = Evening(mode="coop", board="4x4").start().clue("unlimited").guess(*["red"] * 6).next_game()
    assert [choose(evening, board=board)["records"]["fewest_clues"] for board in ("5x5", "4x4")] == [None, 1]


@pytest.mark.parametrize(("preset", "size", "bank"), [("pictures", 20, "riddles"), ("family", 16, "things")])
def test_a_game_of_pictures_deals_nothing_else_and_repeats_nothing(preset, size, bank):
    evening = Evening(mode="duet", words=list(WORDS))
    assert choose(evening, preset=preset)["preset"] == preset
    names = captions(bank, "en")
    cards = [card for _ in range(len(names) // size) for card in dealt(evening)]
    assert len({card["picture"] for card in cards}) == len(names) // size * size
    assert all(card["word"] == names[card["picture"]] for card in cards)


@pytest.mark.parametrize(
    "before",
    [{"banks": ["german"]}, {"words": list(WORDS)}, {"words": ["ours"], "banks": ["french", "kitchen"]}],
)
def test_the_words_from_before_come_back_after_pictures(before):
    evening = Evening(**before)
    settings = evening.view()["settings"]
    for preset in ("family", "pictures", "duet", "classic"):
        assert choose(evening, preset=preset)["preset"] == preset
    assert evening.view()["settings"] == settings


def test_a_game_of_words_brings_a_bank_only_when_none_of_its_boards_fits_the_list():
    evening = Evening(banks=["german"])
    choose(evening, board="4x4", words=list(WORDS[:16]))
    kept = choose(evening, preset="classic")["settings"]
    assert (kept["banks"], kept["board"]) == ([], "4x4")
    assert choose(evening, preset="duet")["settings"]["banks"] == ["classic"], "in the list's language"


def test_a_list_joins_the_pictures_when_it_is_asked_to():
    evening = Evening(words=["ours", "yours"], banks=["classic"])
    assert choose(evening, preset="family")["deal"]["own"] == 0
    choose(evening, use_words=True)
    assert {card["word"] for card in dealt(evening) if card["picture"] is None} == {"ours", "yours"}


def test_a_mixed_deck_has_no_picture_of_one_of_its_words():
    evening = Evening(banks=["german", "things"])
    cards = [card for _ in range(36) for card in dealt(evening)]
    german = captions("things", "de")
    names = [word_key(german.get(card.get("picture"), card["word"])) for card in cards]
    assert 100 < sum(bool(card.get("picture")) for card in cards) < 400
    assert len(set(names)) == len(names)


def test_the_referee_judges_words_and_lets_a_picture_be_named():
    evening = Evening(banks=["things"], words=["zeppelin"]).start()
    name = next(card["word"] for card in evening.game["cards"] if card["picture"] and card["word"].isalpha())
    assert refusal(evening.clue, 1, "zeppelin").code == "clue_illegal"
    assert evening.clue(1, name).game["clue"]["word"] == name


def test_a_covered_picture_is_refused_without_its_english_name():
    evening = Evening(preset="family").start()
    team = evening.game["turn"]
    card = evening.view(team)["key"].index(team)
    refused = refusal(evening.clue(2).guess(card).do, "host", "guess", card=card)
    assert refused.code == "card_covered"
    assert refused.sentence.say("de") == "Dieses Bild steht nicht mehr zur Wahl. Wähle eine andere Karte."
