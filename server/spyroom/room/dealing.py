"""Which cards a room plays with: its banks, its own list, and the deck that draws from them."""

from random import Random

from spyroom.game.cards import Card
from spyroom.referee import languages_of
from spyroom.refusal import Refusal
from spyroom.room.public import OwnList, Public
from spyroom.spelling import distinct, tidy
from spyroom.words.banks import Bank, Banks
from spyroom.words.deck import Deck, Pile, keys_of
from spyroom.words.reader import MAX_LENGTH, MAX_WORDS


def own_list(typed: list[str]) -> OwnList:
    if len(typed) > MAX_WORDS:
        raise Refusal("invalid", "lobby.too_many_words", count=len(typed), most=MAX_WORDS)
    for word in typed:
        # The first test spares the work of tidying an endless word.
        if len(word) > 10 * MAX_LENGTH or len(tidy(word)) > MAX_LENGTH:
            raise Refusal("invalid", "lobby.long_word", start=tidy(word[:20]), longest=MAX_LENGTH)
    words = distinct(typed)
    return OwnList(words, keys_of(words), languages_of(words) if words else ())


def own_share(room: Public) -> int:
    """How many cards of a board are the table's own, as long as the banks can fill the rest."""
    settings, size = room.settings, room.settings.layout.size
    if not settings.banks:
        return size
    wanted = size * 4 // 5 if settings.own_cards is None else settings.own_cards
    return min(wanted, size, len(room.own_list.words))


def expect_enough(room: Public, banks: Banks) -> None:
    _shares(room, banks)


def draw(room: Public, deck: Deck, banks: Banks, chance: Random) -> tuple[tuple[Card, ...], Deck]:
    words, deck = deck.deal(_shares(room, banks), chance)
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


def _shares(room: Public, banks: Banks) -> list[tuple[Pile, int]]:
    own = dict(zip(room.own_list.keys, room.own_list.words, strict=True))
    others = {key: word for bank in _chosen(room, banks) for key, word in bank.pile.items() if key not in own}
    size = room.settings.layout.size
    if len(own) + len(others) < size:
        raise Refusal("invalid", "lobby.too_few_words", count=len(own) + len(others), needed=size)
    from_banks = min(size - own_share(room), len(others))
    return [(own, size - from_banks), (others, from_banks)]
