"""How a table's own words and the banks share a board."""

from collections import Counter
from random import Random

import pytest

from spyroom import spelling
from tests.support.evening import BANKS, Evening, refusal


def own(count):
    return [f"Ours {number}" for number in range(count)]


def boards(evening, games):
    evening.sit("red").sit("blue")
    dealt = []
    for _ in range(games):
        dealt.append([card["word"] for card in evening.do("host", "start").game["cards"]])
        evening.do("host", "next_game", keep_spymasters=True)
    return dealt


def test_a_short_list_is_on_every_board_in_new_places_and_the_bank_repeats_nothing():
    dealt = boards(Evening(words=own(18), banks=["classic"]), 30)
    assert all(set(own(18)) < set(board) for board in dealt)
    assert len({board.index("Ours 0") for board in dealt}) > 12
    assert len({word for board in dealt for word in board}) == 18 + 7 * 30


def test_a_longer_list_takes_turns():
    dealt = boards(Evening(words=own(60), banks=["classic"]), 6)
    assert Counter(word for board in dealt for word in board if word in own(60)) == dict.fromkeys(own(60), 2)


@pytest.mark.parametrize(
    ("words", "own_cards", "expected"), [(60, None, 20), (60, 5, 5), (60, 25, 25), (60, 0, 0), (3, 10, 3)]
)
def test_the_view_says_how_many_own_words_are_dealt(words, own_cards, expected):
    evening = Evening(words=own(words), banks=["classic"], own_cards=own_cards)
    deal = evening.view()["deal"]
    assert (deal["own"], deal["banks"], deal["mix_with"]) == (expected, 25 - expected, ["classic"])
    assert [len(set(board) & set(own(words))) for board in boards(evening, 3)] == [expected] * 3


@pytest.mark.parametrize("own_cards", [-1, 26, "5", True])
def test_a_share_that_no_board_has_is_invalid(http, own_cards):
    assert http.post("/api/rooms", json={"settings": {"own_cards": own_cards}}).status_code == 422


def test_without_a_bank_every_card_is_the_tables_own():
    assert set(boards(Evening(words=own(25), own_cards=5), 1)[0]) == set(own(25))
    assert refusal(Evening, words=own(24), own_cards=5).code == "invalid"


def test_a_word_that_is_in_the_bank_too_is_dealt_once_as_the_table_spelt_it():
    words = [word.upper() for word in BANKS["voyage"].words[:-3]]
    for board in boards(Evening(words=words, banks=["voyage"]), 3):
        assert (len({word.lower() for word in board}), len(set(board) & set(words))) == (25, 22)


@pytest.mark.parametrize("banks", [["spanish"], ["kitchen", "voyage"]])
def test_the_banks_from_before_come_back(banks):
    evening = Evening(banks=banks)
    for words in (own(25), own(30)):
        evening.do("host", "configure", settings={"words": words})
        assert (evening.view()["settings"]["banks"], evening.view()["deal"]["mix_with"]) == ([], banks)
    assert evening.do("host", "configure", settings={"words": []}).view()["settings"]["banks"] == banks


def test_a_deal_from_a_long_list_folds_no_word_and_draws_only_for_its_cards(monkeypatch):
    class Counting(Random):
        draws = 0

        def getrandbits(self, bits):
            self.draws += 1
            return super().getrandbits(bits)

    evening = Evening(words=[f"Слово {number}" for number in range(1000)])
    boards(evening, 39)
    evening.chance, folded = Counting(1), []
    monkeypatch.setattr(spelling, "fold", folded.append)
    evening.do("host", "start")
    assert (folded, evening.chance.draws < 200) == ([], True)


def test_a_number_that_was_chosen_for_one_list_stays_when_it_is_mended_and_goes_with_it():
    evening = Evening(words=own(30), banks=["classic"], own_cards=5)
    evening.do("host", "configure", settings={"words": [*own(28), "fig"], "banks": ["classic"]})
    assert evening.view()["deal"]["own"] == 5
    evening.do("host", "configure", settings={"words": own(50)[40:], "banks": ["classic"]})
    assert evening.view()["deal"]["own"] == 10


def test_a_list_that_is_used_alone_leaves_the_photos_out_until_they_are_asked_for():
    evening = Evening()
    for _ in range(3):
        evening.add_photo(caption="Rex")
    evening.do("host", "configure", settings={"words": own(25)})
    for preset in ("family", "classic"):
        evening.do("host", "configure", settings={"preset": preset})
    assert [set(board) for board in boards(evening, 2)] == [set(own(25))] * 2
    assert evening.view()["photos"] == 3

    evening.do("host", "configure", settings={"words": own(2), "banks": ["classic"]})
    assert evening.view()["deal"]["own"] == 5
    evening.do("host", "configure", settings={"use_photos": False})
    assert evening.view()["deal"]["own"] == 2
    evening.add_photo()
    assert evening.view()["deal"]["own"] == 6
