"""Which cards a room plays with: its banks, its own list, and the deck that draws from them."""

from functools import partial
from random import Random

from spyroom.game.cards import Card
from spyroom.referee import languages_of
from spyroom.refusal import Refusal
from spyroom.room.public import OwnList, Public
from spyroom.spelling import distinct, dotless_words, tidy, word_key
from spyroom.words.banks import Bank, Banks
from spyroom.words.deck import Deck, WordKey, count_up_to
from spyroom.words.reader import MAX_LENGTH, MAX_WORDS


def own_list(typed: list[str]) -> OwnList:
    if len(typed) > MAX_WORDS:
        raise Refusal("invalid", "lobby.too_many_words", count=len(typed), most=MAX_WORDS)
    for word in typed:
        # The first test spares the work of tidying an endless word.
        if len(word) > 10 * MAX_LENGTH or len(tidy(word)) > MAX_LENGTH:
            raise Refusal("invalid", "lobby.long_word", start=tidy(word[:20]), longest=MAX_LENGTH)
    words = distinct(typed)
    return OwnList(words, languages_of(words) if words else ())


def expect_enough(room: Public, banks: Banks) -> None:
    _pool(room, banks)


def draw(room: Public, deck: Deck, banks: Banks, chance: Random) -> tuple[tuple[Card, ...], Deck]:
    pool, key = _pool(room, banks)
    words, deck = deck.deal(pool, room.settings.layout.size, chance, key)
    known = {
        word: bank.language for bank in _chosen(room, banks) for word in set(words).intersection(bank.words)
    }
    own = next(iter(room.own_list.languages), "")
    return tuple(Card(word, known.get(word, own)) for word in words), deck


def _chosen(room: Public, banks: Banks) -> list[Bank]:
    for name in room.settings.banks:
        if name not in banks:
            raise Refusal("invalid", "lobby.no_bank", bank=tidy(name[:40]), banks=", ".join(banks))
    return [banks[name] for name in room.settings.banks]


def _pool(room: Public, banks: Banks) -> tuple[tuple[str, ...], WordKey]:
    lists = [room.own_list.words, *(bank.words for bank in _chosen(room, banks))]
    pool, needed = sum(lists, ()), room.settings.layout.size
    key = partial(word_key, dotless=set().union(*map(dotless_words, lists)))
    if (count := count_up_to(needed, pool, key)) < needed:
        raise Refusal("invalid", "lobby.too_few_words", count=count, needed=needed)
    return pool, key
