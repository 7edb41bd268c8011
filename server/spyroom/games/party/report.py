"""Which words are hard, and how each pupil is getting on, from the party games of a lesson or of a term."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

from spyroom.cards import Card
from spyroom.games.party.rules.rounds import Reveal
from spyroom.games.party.story import PartyStory
from spyroom.room.cards.state import PHOTOS
from spyroom.room.record.state import Evening, PastGame
from spyroom.room.state.public import Public
from spyroom.spelling import fold, word_key

FEW_CHANCES = 10
HARD_SHARE = 0.6

Progress = Literal["hard", "learnt", "unsure"]


class Share(TypedDict):
    """A chance is one meant card for one picker who answered."""

    chances: int
    found: int


class EveningShare(Share):
    evening: int


class Finds(Share):
    """`by_evening` has the evenings on which there were any chances, the oldest first."""

    by_evening: list[EveningShare]


class Confusion(TypedDict):
    word: str
    count: int


class ListedWord(TypedDict):
    word: str
    back: str | None


class WordReport(ListedWord, Finds):
    """`lately` adds up its newest evenings until they have ten chances, and decides its `progress`."""

    confused_with: list[Confusion]
    lately: Share
    progress: Progress


class PlayerReport(Finds):
    id: str
    name: str
    code_name: str | None
    clues: int


class LessonReport(EveningShare):
    began: float | None


class Report(TypedDict):
    """The hardest words come first. `unplayed` are those of the teacher's list that had no chance."""

    evening: int
    lessons: list[LessonReport]
    words: list[WordReport]
    unplayed: list[ListedWord]
    players: list[PlayerReport]


def term_of(public: Public, evening: Evening, evenings: Iterable[Evening]) -> list[Evening]:
    """Before tonight's first game, its pupils are those whom the room remembers."""
    is_to_come = evening.number == public.tonight.number and not evening.games
    pupils = (public.people if is_to_come else evening.people).keys() - {public.teacher}
    return [each for each in evenings if each.number == evening.number or not pupils.isdisjoint(each.people)]


def report(
    public: Public,
    number: int,
    evenings: Sequence[Evening],
    games: Iterable[PastGame],
    typed: Mapping[str, str],
) -> Report:
    """The evenings and their games come oldest first."""
    stories = [(game, game.story) for game in games if isinstance(game.story, PartyStory)]
    has_list = any(story.listed for _, story in stories)
    count = _Count()
    for game, story in stories:
        count.names |= {who: public.people.get(who, then).name for who, then in game.people.items()}
        only_own = has_list and story.listed is not None
        count.add_game(game.evening, story.without_pictures(public.aside), only_own=only_own)

    words: list[WordReport] = [
        {
            **count.listed[key],
            **_total(marks.shares),
            "by_evening": marks.shares,
            "confused_with": [
                {"word": count.listed[other]["word"], "count": times}
                for other, times in count.instead[key].most_common()
            ],
            "lately": (lately := _lately(marks.shares)),
            "progress": _progress(lately),
        }
        for key, marks in count.words.items()
    ]
    players: list[PlayerReport] = [
        {
            "id": who,
            "name": typed.get(who, name),
            "code_name": name if who in typed else None,
            "clues": count.clues[who],
            **_total(count.pupils[who].shares),
            "by_evening": count.pupils[who].shares,
        }
        # Not by what they typed: the order would give it away on a projector.
        for who, name in sorted(count.names.items(), key=lambda each: fold(each[1]))
    ]
    began = {evening.number: evening.began for evening in evenings}
    return {
        "evening": number,
        "lessons": [{**each, "began": began.get(each["evening"])} for each in count.everybody.shares],
        "words": sorted(
            words, key=lambda each: (each["found"] / each["chances"], -each["chances"], each["word"])
        ),
        "unplayed": [
            word for key, word in count.listed.items() if key in count.taught and key not in count.words
        ],
        "players": players,
    }


def in_one_cell(confusions: Iterable[Confusion]) -> str:
    return " / ".join(f"{each['word']} ({each['count']})" for each in confusions)


def by_real_name(told: Report) -> list[PlayerReport]:
    """For a spreadsheet, which is not projected."""
    return sorted(told["players"], key=lambda each: fold(each["name"]))


class _Marks:
    def __init__(self) -> None:
        self.shares: list[EveningShare] = []

    def add(self, evening: int, *, found: bool) -> None:
        if not self.shares or self.shares[-1]["evening"] != evening:
            self.shares.append({"evening": evening, "chances": 0, "found": 0})
        self.shares[-1]["chances"] += 1
        self.shares[-1]["found"] += found


class _Count:
    """Words go by their keys, so that a list which is typed again in capitals has the same ones."""

    def __init__(self) -> None:
        self.everybody = _Marks()
        self.words = defaultdict[str, _Marks](_Marks)
        self.pupils = defaultdict[str, _Marks](_Marks)
        self.instead = defaultdict[str, Counter[str]](Counter)
        self.clues = Counter[str]()
        self.names = dict[str, str]()
        self.listed = dict[str, ListedWord]()
        self.taught = set[str]()

    def add_game(self, evening: int, story: PartyStory, *, only_own: bool) -> None:
        listed = {self._noted(Card(word, back=back)) for word, back in (story.listed or {}).items()}
        self.taught |= listed
        own = listed.union(map(word_key, story.party.practised))

        def is_filler(card: Card) -> bool:
            return only_own and word_key(card.word) not in own and not (card.picture or "").startswith(PHOTOS)

        for played in story.party.played:
            keys = {
                place: self._noted(card) for place, card in enumerate(played.cards) if not is_filler(card)
            }
            for clue, reveal in played.revealed:
                self.clues[clue.giver] += 1
                self._add_picks(evening, reveal, keys)

    def _add_picks(self, evening: int, reveal: Reveal, keys: Mapping[int, str]) -> None:
        for picker, picks in reveal.picks.items():
            wrong = [keys[card] for card in picks if card in keys and card not in reveal.meant]
            for card in filter(keys.__contains__, reveal.meant):
                for marks in (self.everybody, self.words[keys[card]], self.pupils[picker]):
                    marks.add(evening, found=card in picks)
                if card not in picks:
                    self.instead[keys[card]].update(wrong)

    def _noted(self, card: Card) -> str:
        """Its key. The newest spelling counts, and the newest back that it had."""
        key = word_key(card.word)
        before = self.listed[key]["back"] if key in self.listed else None
        self.listed[key] = {"word": card.word, "back": card.back or before}
        return key


def _total(shares: Sequence[Share]) -> Share:
    return {
        "chances": sum(each["chances"] for each in shares),
        "found": sum(each["found"] for each in shares),
    }


def _lately(shares: Sequence[Share]) -> Share:
    """So that a word which has been learnt is not held back by its first lessons."""
    sums = (_total(shares[first:]) for first in reversed(range(len(shares))))
    return next((each for each in sums if each["chances"] >= FEW_CHANCES), _total(shares))


def _progress(lately: Share) -> Progress:
    """A few misses are reason enough to practise, but a few finds prove nothing."""
    if lately["found"] < HARD_SHARE * lately["chances"]:
        return "hard"
    return "learnt" if lately["chances"] >= FEW_CHANCES else "unsure"
