"""Rebuild server/spyroom/referee/data from Debian's packages.

apt-get install wordnet-base scowl unicode-cldr-core
python scripts/build_referee_data.py
"""

import lzma
import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from spyroom.referee.affixes import ENDINGS, PREFIXES, SUFFIXES, halves, unprefixed, unsuffixed
from spyroom.referee.english import Link
from spyroom.referee.recognition import trigrams

DATA = Path(__file__).parents[1] / "server/spyroom/referee/data"
WORDNET = Path("/usr/share/wordnet")
SCOWL = Path("/usr/share/dict/scowl")
CLDR = Path("/usr/share/unicode/cldr/common/annotations")

KINDS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
INFLECTS = {"s": "nv", "es": "nv", "ed": "v", "ing": "v", "er": "a", "est": "a"}
PARTICLES = {"by", "go", "in", "on", "up"}
LANGUAGES = (
    "ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu hy id is it ka lt lv mk ml nl no pl pt ro ru "
    "sk sl sq sv sw tr uk"
)
WORD = re.compile("[a-z]+")

# WordNet's pointers. Ties: derived from, pertains to, participle of, value of.
# Neighbours: a kind of, the opposite of, a part of, similar to.
PERTAINS = "\\"
TIES = ("+", PERTAINS, "<", "=")
NEIGHBOURS = ("@", "!", "#p", "&")

# These nearly always mean what they seem to.
PLAIN_AFFIXES = {
    "anti",
    "counter",
    "fore",
    "mega",
    "micro",
    "mid",
    "mini",
    "mis",
    "multi",
    "non",
    "semi",
    "un",
}
PLAIN_AFFIXES |= {"dom", "esque", "fold", "ful", "hood", "less", "like", "ness", "ship", "wise"}

# Tuned on the pairs of tests/referee/pairs.txt that are not held out.
CLOSE = 6
LIKELY_AFFIX = 0.45
LIKELY_COMPOUND = 0.1
LIKELY_PART = 0.15
SURE_PART = 0.3


class Pointer(NamedTuple):
    symbol: str
    target: str
    from_word: int  # counted from 1; 0 when it points from the whole sense
    to_word: int


@dataclass(frozen=True, eq=False)
class Sense:
    kind: str
    words: list[str]
    pointers: list[Pointer]
    definition: str


def records(path: Path) -> Iterator[str]:
    return (line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" "))


def read_senses() -> dict[str, Sense]:
    senses = {}
    for kind, name in KINDS.items():
        for line in records(WORDNET / f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            offset, _, _, count, *fields = head.split()
            end = 2 * int(count, 16)
            words = [word.partition("(")[0] for word in fields[:end:2]]
            quads = (fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4))
            pointers = [
                Pointer(symbol, of.replace("s", "a") + target, int(ends[:2], 16), int(ends[2:], 16))
                for symbol, target, of, ends in quads
            ]
            senses[kind + offset] = Sense(kind, words, pointers, gloss.partition('"')[0])
    return senses


def read_meanings(senses: dict[str, Sense]) -> dict[str, list[Sense]]:
    """The senses of each single word, the most used first."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for line in records(WORDNET / "cntlist.rev"):
        key, position, count = line.split()
        word, _, place = key.partition("%")
        uses[word, " nvara"[int(place[0])], int(position)] = int(count)
    ranked = defaultdict(list)
    for kind, name in KINDS.items():
        for line in records(WORDNET / f"index.{name}"):
            word, _, count, *fields = line.split()
            for number, offset in enumerate(fields[-int(count) :], 1):
                ranked[word].append((-uses[word, kind, number], number, "nvar".index(kind), kind + offset))
    return {
        word: [senses[rank[-1]] for rank in sorted(ranks)]
        for word, ranks in ranked.items()
        if WORD.fullmatch(word)
    }


def read_irregulars() -> dict[str, dict[str, str]]:
    """For each irregular form, its lemmas and the kind of word that each is."""
    irregulars: dict[str, dict[str, str]] = defaultdict(dict)
    for kind, name in KINDS.items():
        for form, *lemmas in map(str.split, records(WORDNET / f"{name}.exc")):
            if WORD.fullmatch(form):
                irregulars[form] |= dict.fromkeys(filter(WORD.fullmatch, lemmas), kind)
    return dict(irregulars)


def read_scowl(lists: str, largest: int) -> set[str]:
    """SCOWL numbers its lists from 10, the commonest words, to 95."""
    return {
        word
        for spelling in ("english", "american", "british")
        for path in SCOWL.glob(f"{spelling}-{lists}.*")
        if int(path.suffix[1:]) <= largest
        for word in path.read_text(encoding="utf-8").lower().split()
        if WORD.fullmatch(word)
    }


class Dictionary:
    """What WordNet and SCOWL say about a word."""

    def __init__(self) -> None:
        self.senses = read_senses()
        self.meanings = read_meanings(self.senses)
        self.irregulars = read_irregulars()
        self.everyday = read_scowl("words", 35)
        self.ordinary = read_scowl("words", 60)
        self.words = self.ordinary | read_scowl("upper", 50) | set(self.meanings)
        self.lemmas = cache(self._lemmas)
        self.mentions = cache(self._mentions)
        self.topics = cache(self._topics)
        self.spread = Counter(word for sense in self.senses.values() for word in self.mentions(sense))

    def is_a(self, word: str, kinds: str) -> bool:
        return any(sense.kind in kinds and word in sense.words for sense in self.meanings.get(word, ()))

    def is_name(self, word: str) -> bool:
        return word not in self.ordinary and not self.is_a(word, "nvar")

    def regular_lemmas(self, word: str) -> set[str]:
        if word in self.irregulars:
            return {stem for _, stem in unsuffixed(word, frozenset("s")) if self.is_a(stem, "nv")}
        stems = list(unsuffixed(word, ENDINGS))
        found = {stem for ending, stem in stems if self.is_a(stem, INFLECTS[ending])}
        if found or word in self.meanings:
            return found
        return {stem for ending, stem in stems if ending in ("s", "es") and stem in self.words}

    def _lemmas(self, word: str) -> set[str]:
        return {word, *self.irregulars.get(word, ()), *self.regular_lemmas(word)}

    def _mentions(self, sense: Sense) -> set[str]:
        """The words of a sense's definition, its synonyms, its opposites and what it is a kind or part of."""
        near = (self.senses[to.target] for to in sense.pointers if to.symbol in NEIGHBOURS)
        text = " ".join([sense.definition, *sense.words, *(word for other in near for word in other.words)])
        return {lemma for word in WORD.findall(text.lower()) for lemma in self.lemmas(word)}

    def _topics(self, word: str) -> set[str]:
        return {topic for sense in self.meanings.get(word, ())[:6] for topic in self.mentions(sense)} - {word}

    def defined_with(self, word: str) -> set[str]:
        """The lemmas of the other words in the definition of the word's main sense."""
        definition = self.meanings[word][0].definition if word in self.meanings else ""
        return {lemma for other in WORD.findall(definition) if other != word for lemma in self.lemmas(other)}

    def evidence(self, word: str, source: str) -> Link | None:
        """A word that is explained with its apparent source is built on it: a snowman is made of snow."""
        lemmas = {source} if self.is_a(source, "nva") else self.lemmas(source)
        for rank, sense in enumerate(self.meanings.get(word, ())[:4]):
            if lemmas & self.mentions(sense):
                return Link.GUESSED if rank else Link.BUILT
        return None

    def closeness(self, word: str, source: str) -> float:
        """How much the two words' explanations have in common, with rare words counting for more."""
        shared = self.topics(word) & self.topics(source)
        return math.fsum(max(0, math.log(1000 / self.spread[topic])) for topic in shared)


def forms(dictionary: Dictionary, word: str) -> Iterator[tuple[Link, str]]:
    """What the word is an inflection of. That is less sure when it is also a word of its own: news, rose."""
    for lemma, kind in dictionary.irregulars.get(word, {}).items():
        if not dictionary.is_a(word, "nv") or lemma in dictionary.defined_with(word):
            yield Link.FORM, lemma
        else:
            regular = word.startswith(lemma + lemma[-1])
            yield Link.HOMOGRAPH if kind == "v" and not regular else Link.GUESSED, lemma
    lemmas = dictionary.regular_lemmas(word)
    confirmed = lemmas & dictionary.defined_with(word)
    plain = len(lemmas) == 1 and word in dictionary.ordinary and not dictionary.is_a(word, "nvar")
    for lemma in confirmed or lemmas:
        plural = word == lemma + "s" and lemma in dictionary.everyday and dictionary.is_a(lemma, "n")
        if confirmed or plain or (plural and not dictionary.is_name(word)):
            yield Link.FORM, lemma
        elif len(lemma) > 2 and not dictionary.is_name(word):
            yield Link.GUESSED, lemma


def relatives(dictionary: Dictionary, word: str) -> set[str]:
    """The words that WordNet ties this one to, however the spelling changed: strength, strong."""
    defining = dictionary.defined_with(word)
    tied = {other for other in defining if len(other) > 6 and word.startswith(other[:-2])}
    places = set()
    # A rare sense does not count: a shower is seldom one who shows.
    for sense in dictionary.meanings.get(word, ())[:3]:
        position = [other.lower() for other in sense.words].index(word) + 1
        for pointer in sense.pointers:
            if pointer.symbol in TIES and pointer.from_word in (0, position):
                other = dictionary.senses[pointer.target].words[max(pointer.to_word - 1, 0)]
                alike = 1 if pointer.symbol == "+" or word.endswith("th") else 3
                if other.lower()[:alike] == word[:alike]:
                    tied.add(other.lower())
                if pointer.symbol == PERTAINS and other[0] == word[0].upper():  # French, France
                    places.add(other.lower())
    # Ties run both ways, and the shorter word is taken for the source.
    shorter = {other for other in tied if (len(other), other) < (len(word), word)}
    return (shorter | places) & dictionary.words


class Tally:
    """For each way of making words, the share of the words that seem so made which WordNet confirms."""

    def __init__(self) -> None:
        self.seen: Counter[Hashable] = Counter()
        self.confirmed: Counter[Hashable] = Counter()

    def add(self, way: Hashable, confirmed: bool) -> None:
        self.seen[way] += 1
        self.confirmed[way] += confirmed

    def share(self, way: Hashable, prior: float) -> float:
        return (self.confirmed[way] + 2 * prior) / (self.seen[way] + 2)


class Affixes:
    """Tells rock + y from corn + er."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.tally = Tally()
        for word in dictionary.ordinary & dictionary.meanings.keys():
            for affix, stem in self.cuts(word):
                confirmed = bool(dictionary.evidence(word, stem)) or stem in relatives(dictionary, word)
                self.tally.add(self.way(word, affix, stem), confirmed)

    def cuts(self, word: str) -> Iterator[tuple[str, str]]:
        for affix, stem in (*unprefixed(word), *unsuffixed(word, SUFFIXES)):
            if len(stem) > 2 and stem != word and stem in self.dictionary.ordinary:
                yield affix, stem

    def way(self, word: str, affix: str, stem: str) -> Hashable:
        """Long stems are seldom accidents, and -y makes adjectives: party is a worse bet than touchy."""
        return affix, word.startswith(affix), min(len(stem), 5), self.dictionary.meanings[word][0].kind

    def is_likely(self, word: str, affix: str, stem: str) -> bool:
        if word not in self.dictionary.meanings or self.dictionary.closeness(word, stem) >= CLOSE:
            return True
        if len(stem) >= (4 if affix in PLAIN_AFFIXES else 6):
            return True
        # WordNet seldom forgets to tie a noun to a short stem, so its silence on flower counts.
        if self.dictionary.meanings[word][0].kind == "n" and word.endswith(affix):
            return False
        return self.tally.share(self.way(word, affix, stem), prior=0.2) >= LIKELY_AFFIX

    def stems(self, word: str) -> Iterator[tuple[Link, str]]:
        for affix, stem in self.cuts(word):
            if link := self.dictionary.evidence(word, stem):
                yield link if self.dictionary.is_a(stem, "nva") else Link.GUESSED, stem
            elif not self.dictionary.is_name(word) and self.is_likely(word, affix, stem):
                yield Link.GUESSED, stem


class Compounds:
    """Tells snow + man from spar + row."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.tally = Tally()
        for word in dictionary.meanings:
            for parts in () if dictionary.is_name(word) else self.cuts(word):
                for way in enumerate(parts):
                    self.tally.add(way, any(self.evidence(word, parts)))

    def cuts(self, word: str) -> Iterator[tuple[str, str]]:
        for parts in halves(word, shortest=2):
            if all(
                part in PARTICLES or (len(part) > 2 and part in self.dictionary.ordinary) for part in parts
            ):
                first, last = self.evidence(word, parts)
                # Friendship has no ship in it, though spaceship has.
                if (first or parts[0] not in PREFIXES) and (last or parts[1] not in SUFFIXES):
                    yield parts

    def evidence(self, word: str, parts: tuple[str, str]) -> list[Link | None]:
        return [None if part in PARTICLES else self.dictionary.evidence(word, part) for part in parts]

    def shares(self, parts: tuple[str, str]) -> list[float]:
        return [self.tally.share((place, part), self.prior(part)) for place, part in enumerate(parts)]

    def prior(self, part: str) -> float:
        """The shorter and the rarer a word, the likelier it is to turn up inside another by accident."""
        if len(part) > 5:
            return 0.7
        return 0.5 if len(part) > 3 and part in self.dictionary.everyday else 0.1

    def parts(self, word: str, *, derived: bool) -> Iterator[tuple[Link, str]]:
        dictionary = self.dictionary
        # Rebellion comes from rebel, so it takes more than that to find a lion in it.
        cuts = [parts for parts in self.cuts(word) if not derived or all(self.evidence(word, parts))]
        if not cuts:
            return
        # Only the best cut counts: sea + shell, not seas + hell.
        parts = max(
            cuts, key=lambda cut: (sum(map(bool, self.evidence(word, cut))), math.prod(self.shares(cut)))
        )
        links = self.evidence(word, parts)
        shares = self.shares(parts)
        hinted = word not in dictionary.meanings or any(dictionary.closeness(word, x) >= CLOSE for x in parts)
        likely = math.prod(shares) * (3 if hinted else 1) >= LIKELY_COMPOUND and not dictionary.is_name(word)
        for link, part, share in zip(links, parts, shares, strict=True):
            if link:
                yield link if all(links) or min(shares) >= SURE_PART else Link.GUESSED, part
            elif likely or (any(links) and share >= LIKELY_PART):
                yield Link.GUESSED, part


def english() -> Iterator[str]:
    dictionary = Dictionary()
    affixes = Affixes(dictionary)
    compounds = Compounds(dictionary)
    for word in sorted(dictionary.words | dictionary.irregulars.keys()):
        links = set(forms(dictionary, word))
        if word in dictionary.meanings or not links:
            kin = relatives(dictionary, word)
            derived = bool(links) or any(len(other) > len(word) / 2 for other in kin)
            links |= {(Link.GUESSED, other) for other in kin}
            links |= {*affixes.stems(word), *compounds.parts(word, derived=derived)}
        surest = {source: link for link in reversed(Link) for found, source in links if found is link}
        yield " ".join([word, *(surest[source] + source for source in sorted(surest) if source != word)])


def letters() -> Iterator[str]:
    """How often each trigram occurs in a language's names for emoji: everyday things, like those on cards."""
    for code in LANGUAGES.split():
        notes = ElementTree.parse(CLDR / f"{code}.xml").iter("annotation")
        words = {word for note in notes for word in re.split(r"[\s|]+", note.text or "")}
        counts = Counter(trigram for word in words for trigram in trigrams(word))
        yield " ".join([code, *(f"{trigram} {counts[trigram]}" for trigram in sorted(counts))])


def write(name: str, lines: Iterable[str]) -> None:
    (DATA / name).write_bytes(lzma.compress("".join(f"{line}\n" for line in lines).encode()))


if __name__ == "__main__":
    write("english.txt.xz", english())
    write("trigrams.txt.xz", letters())
