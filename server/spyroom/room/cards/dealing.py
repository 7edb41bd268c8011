"""Which cards a room plays with: its banks, its own list and photos, and the deck that draws from them."""

from collections.abc import Iterable, Mapping
from random import Random

from spyroom.cards import Card
from spyroom.layout import MOST_CARDS
from spyroom.pictures.banks import PictureBank
from spyroom.referee import language_of, languages_of
from spyroom.refusal import Refusal
from spyroom.room.cards.state import Cards, OwnList
from spyroom.room.settings.state import Settings
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.room.state.rulebook import Rulebook
from spyroom.spelling import distinct, tidy, word_key
from spyroom.values import replace
from spyroom.words.banks import Bank, Banks
from spyroom.words.deck import Deck, keys_of
from spyroom.words.reader import MAX_BACK, MAX_LENGTH, MAX_WORDS

_Pile = dict[str, str | Card]
_NO_LIST = OwnList()


def own_list(typed: list[str], backs: Mapping[str, str]) -> OwnList:
    if len(typed) > MAX_WORDS:
        raise Refusal("invalid", "lobby.too_many_words", count=len(typed), most=MAX_WORDS)
    for word in typed:
        # The first test spares the work of tidying an endless word.
        if len(word) > 10 * MAX_LENGTH or len(tidy(word)) > MAX_LENGTH:
            raise Refusal("invalid", "lobby.long_word", start=tidy(word[:20]), longest=MAX_LENGTH)
    words = distinct(typed)
    listed = OwnList(words, keys_of(words), languages_of(words) if words else (), backs=_backs(words, backs))
    return replace(listed, language=language_of(words)) if len(words) < MOST_CARDS else listed


def _backs(words: tuple[str, ...], typed: Mapping[str, str]) -> dict[str, str]:
    """By the words as the list spells them."""
    spelt = {word_key(word): word for word in words} | {word: word for word in words} if typed else {}
    backs: dict[str, str] = {}
    for word, back in typed.items():
        name = tidy(word[: 10 * MAX_LENGTH])
        if not (own := spelt.get(name) or spelt.get(word_key(name))):
            raise Refusal("invalid", "lobby.stray_back", word=name[:MAX_LENGTH])
        if len(back) > 10 * MAX_BACK or len(tidy(back)) > MAX_BACK:
            raise Refusal("invalid", "lobby.long_back", word=own, longest=MAX_BACK)
        if back := tidy(back):
            backs.setdefault(own, back)
    return backs


def own_words(room: Room) -> OwnList:
    return room.secret.own_list if room.public.settings.cards.use_words else _NO_LIST


def own_share(public: Public) -> int:
    """How many cards of a board are the table's own, as long as the banks can fill the rest."""
    cards = public.settings.cards
    size = public.settings.layout.size
    if not cards.use_banks:
        return size
    wanted = size * 4 // 5 if cards.own is None else cards.own
    photos = public.photos - len(public.aside)
    return min(wanted, size, public.own_words * cards.use_words + photos * cards.use_photos)


def sources(settings: Settings) -> tuple[object, ...]:
    """The settings that decide whether there are enough cards."""
    return settings.cards.dealt_banks, settings.cards.use_words, settings.cards.use_photos, settings.layout


def filler(room: Room, mode: type[Rulebook], banks: Banks) -> list[str]:
    """The banks that a list needs, if it is dealt alone and no board of this mode is small enough."""
    cards = room.public.settings.cards
    listed = own_words(room)
    count = len(listed.words) + cards.use_photos * (room.public.photos - len(room.public.aside))
    if cards.use_banks or not listed.words or any(layout.size <= count for layout in mode.layouts.values()):
        return []
    fitting = [name for name, bank in banks.items() if bank.language == listed.language]
    before = list(cards.of_words.banks)
    return (
        [name for name in before if name in fitting]
        or sorted(fitting, key=lambda name: name not in Cards().banks)[:1]
        or before
    )


def expect_enough(room: Room, banks: Banks) -> None:
    _shares(room, banks)


def draw(room: Room, banks: Banks, chance: Random) -> tuple[tuple[Card, ...], Deck]:
    settings = room.public.settings
    drawn, deck = room.secret.deck.deal(_shares(room, banks), chance)
    known = {
        word: bank.language
        for bank in _chosen(settings, banks)
        if not isinstance(bank, PictureBank)
        for word in set(drawn).intersection(bank.words)
    }
    own = next(iter(room.secret.own_list.languages), "")
    backs = own_words(room).backs

    def laid(place: int, card: str | Card) -> Card:
        if isinstance(card, str):
            return Card(card, own if card in backs else known.get(card, own), back=backs.get(card))
        return Card(card.word or settings.layout.name_of(place), picture=card.picture)

    return tuple(laid(place, card) for place, card in enumerate(drawn)), deck


def languages(room: Room, cards: Iterable[Card]) -> tuple[str, ...]:
    """Those in which clues to these cards are judged."""
    return tuple(sorted({*(card.language for card in cards), *own_words(room).languages} - {""}))


def _chosen(settings: Settings, banks: Banks) -> list[Bank]:
    for name in settings.cards.dealt_banks:
        if name not in banks:
            raise Refusal("invalid", "lobby.no_bank", bank=tidy(name[:40]), banks=", ".join(banks))
    return [banks[name] for name in settings.cards.dealt_banks]


def _shares(room: Room, banks: Banks) -> list[tuple[_Pile, int]]:
    listed = own_words(room)
    chosen = _chosen(room.public.settings, banks)
    own: _Pile = dict(zip(listed.keys, listed.words, strict=True))
    if room.public.settings.cards.use_photos:
        photos = (photo for photo in room.secret.photos if photo.picture not in room.public.aside)
        own |= _by_key(Card(photo.caption, picture=photo.picture) for photo in photos)
    others: _Pile = {}
    for bank in chosen:
        if not isinstance(bank, PictureBank):
            others |= bank.pile
    for key in own.keys() & others.keys():
        del others[key]
    for bank in chosen:
        if isinstance(bank, PictureBank):
            # The word CAT and a picture of one would be the same card twice.
            words = {*own, *others}
            others |= _by_key(card for card, names in bank.cards.items() if names.isdisjoint(words))
    size = room.public.settings.layout.size
    if len(own) + len(others) < size:
        raise Refusal("invalid", "lobby.too_few_words", count=len(own) + len(others), needed=size)
    from_banks = min(size - own_share(room.public), len(others))
    return [(own, size - from_banks), (others, from_banks)]


def _by_key(pictures: Iterable[Card]) -> _Pile:
    # No word's key has a capital.
    return {f"P{card.picture}": card for card in pictures}
