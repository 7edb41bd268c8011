from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from spyroom.words.deck import Deck, keys_of


def pool(size, start=0):
    return [f"Word{number}" for number in range(start, start + size)]


def boards(*pools, seed=0):
    """One board from each pool in turn, out of one deck."""
    deck, chance, dealt = Deck(), Random(seed), []
    for words in pools:
        board, deck = deck.deal([(dict(zip(keys_of(words), words, strict=True)), 25)], chance)
        assert len(set(board)) == 25
        assert set(board) <= set(words)
        dealt.append(board)
    return dealt


def seen(dealt):
    return {word for board in dealt for word in board}


def test_400_words_last_for_16_games_and_then_for_16_more():
    dealt = boards(*[pool(400)] * 32)
    assert seen(dealt[:16]) == seen(dealt[16:]) == set(pool(400))


@settings(max_examples=50)
@given(size=st.integers(25, 130), seed=st.integers())
def test_a_reshuffle_uses_up_the_pool_first_and_keeps_out_the_last_board_where_it_can(size, seed):
    dealt = boards(*[pool(size)] * 12, seed=seed)
    for games in range(1, 12):
        assert len(seen(dealt[:games])) == min(size, 25 * games)
        assert len(set(dealt[games]) & set(dealt[games - 1])) == max(0, 50 - size)


def test_exactly_25_words_are_the_board_in_a_new_order():
    assert len(set(boards(*[pool(25)] * 3))) == 3


def test_a_grown_pool_deals_its_new_words_first():
    assert seen(boards(pool(50), pool(50), pool(75))[2:]) == set(pool(25, start=50))


def test_a_pool_is_remembered_across_games_with_another():
    first, _, _, second = boards(pool(50), pool(25, start=100), pool(25, start=100), pool(50))
    assert seen([first, second]) == set(pool(50))


def test_a_word_in_two_banks_is_one_word_whatever_its_case():
    dealt = boards(*[pool(50) + [word.upper() for word in pool(50)]] * 2)
    assert len({word.lower() for word in seen(dealt)}) == 50
