"""Rebuild server/spyroom/referee/data from Debian's packages.

apt-get install wordnet-base scowl unicode-cldr-core
python scripts/build_referee_data.py
"""

import lzma
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from spyroom.referee.affixes import (
    ENDINGS,
    PLAIN_PREFIXES,
    PLAIN_SUFFIXES,
    PREFIXES,
    SUFFIXES,
    halves,
    unprefixed,
    unsuffixed,
)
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
        key, number, count = line.split()
        word, _, place = key.partition("%")
        uses[word, " nvara"[int(place[0])], int(number)] = int(count)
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
        near = (self.senses[to.target] for to in sense.pointers if to.symbol in ("@", "!", "#p", "&"))
        text = " ".join([sense.definition, *sense.words, *(word for other in near for word in other.words)])
        return {lemma for word in WORD.findall(text.lower()) for lemma in self.lemmas(word)}

    def _topics(self, word: str) -> set[str]:
        return {topic for sense in self.meanings.get(word, ())[:6] for topic in self.mentions(sense)} - {word}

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
    headword = dictionary.is_a(word, "nvar")
    for lemma, kind in dictionary.irregulars.get(word, {}).items():
        doubled = word.startswith(lemma + lemma[-1])
        if not dictionary.is_a(word, "nv") or word in dictionary.meanings and explained(dictionary, word, lemma):
            yield Link.FORM, lemma
        else:
            yield Link.HOMOGRAPH if kind == "v" and not doubled else Link.GUESSED, lemma
    lemmas = dictionary.regular_lemmas(word)
    confirmed = {lemma for lemma in lemmas if explained(dictionary, word, lemma)}
    for lemma in confirmed or lemmas:
        if confirmed and word.endswith(("er", "est")) and not dictionary.is_a(word, "a"):
            yield Link.BUILT, lemma
        elif confirmed or (not headword and word in dictionary.ordinary and len(lemmas) == 1):
            yield Link.FORM, lemma
        elif len(lemma) > 2 and not dictionary.is_name(word):
            yield Link.GUESSED, lemma


def explained(dictionary: Dictionary, word: str, lemma: str) -> bool:
    """Whether WordNet ties the word's main sense to the lemma by more than the word's own spelling."""
    if (Link.BUILT, lemma) in derivations(dictionary, word):
        return True
    return any(
        lemma in dictionary.lemmas(other)
        for sense in dictionary.meanings.get(word, ())[:1]
        for other in WORD.findall(sense.definition)
        if other != word
    )


def derivations(dictionary: Dictionary, word: str) -> Iterator[tuple[Link, str]]:
    """WordNet's own links, from the longer word to the shorter. A rare sense (shower, one who shows) has none."""
    for rank, sense in enumerate(dictionary.meanings.get(word, ())[:3]):
        place = [other.lower() for other in sense.words].index(word) + 1
        for pointer in sense.pointers:
            if pointer.symbol in ("+", "\\", "<", "=") and pointer.from_word in (0, place):
                source = dictionary.senses[pointer.target].words[max(pointer.to_word - 1, 0)].lower()
                alike = len(commonprefix([word, source]))
                if alike and source in dictionary.words and (len(source), source) < (len(word), word):
                    if alike >= max(3, len(source) - 1):
                        yield Link.GUESSED if rank else Link.BUILT, source
                    elif alike >= 3 or pointer.symbol == "+" or word.endswith("th"):
                        yield Link.GUESSED, source


def affixed(dictionary: Dictionary, word: str) -> Iterator[tuple[Link, str]]:
    candidates = [(prefix in PLAIN_PREFIXES, stem) for prefix, stem in unprefixed(word)]
    candidates += [(suffix in PLAIN_SUFFIXES, stem) for suffix, stem in unsuffixed(word, SUFFIXES)]
    for plain, stem in candidates:
        if len(stem) < 3 or stem == word or stem not in dictionary.ordinary:
            continue
        if link := dictionary.evidence(word, stem):
            yield link if dictionary.is_a(stem, "nva") else Link.GUESSED, stem
        elif dictionary.is_name(word):
            continue
        elif plain or word not in dictionary.meanings or dictionary.closeness(word, stem) >= CLOSE:
            yield Link.GUESSED, stem


class Compounds:
    """Tells snow + man from spar + row, by WordNet's definitions and by the company that each part keeps."""

    def __init__(self, dictionary: Dictionary, headwords: Iterable[str]) -> None:
        self.dictionary = dictionary
        self.seen: Counter[tuple[int, str]] = Counter()
        self.confirmed: Counter[tuple[int, str]] = Counter()
        for word in headwords:
            if word in dictionary.meanings and not dictionary.is_name(word):
                for parts in self.splits(word):
                    self.seen.update(enumerate(parts))
                    if any(dictionary.evidence(word, part) for part in parts if len(part) > 2):
                        self.confirmed.update(enumerate(parts))

    def splits(self, word: str) -> Iterator[tuple[str, str]]:
        for parts in halves(word, shortest=2):
            if all(part in PARTICLES or (len(part) > 2 and part in self.dictionary.ordinary) for part in parts):
                yield parts

    def share(self, place: int, part: str) -> float:
        """How many of the words that seem to have this part in this place are confirmed compounds."""
        prior = 0.1 if len(part) < 4 or part not in self.dictionary.everyday else 0.45
        return (self.confirmed[place, part] + 2 * prior) / (self.seen[place, part] + 2)

    def parts(self, word: str) -> Iterator[tuple[Link, str]]:
        dictionary = self.dictionary
        for first, last in self.splits(word):
            links = [len(part) > 2 and dictionary.evidence(word, part) for part in (first, last)]
            if (first in PREFIXES and not links[0]) or (last in SUFFIXES and not links[1]):
                continue
            shares = self.share(0, first), self.share(1, last)
            close = max(dictionary.closeness(word, part) for part in (first, last)) >= CLOSE
            likely = math.prod(shares) >= (LIKELY / 3 if close or word not in dictionary.meanings else LIKELY)
            if any(links) or (likely and not dictionary.is_name(word)):
                for link, part, share in zip(links, (first, last), shares, strict=True):
                    if link:
                        yield link if min(shares) >= 0.3 else Link.GUESSED, part
                    elif share >= 0.2:
                        yield Link.GUESSED, part


CLOSE = 6
LIKELY = 0.15


def english() -> Iterator[str]:
    dictionary = Dictionary()
    words = sorted(dictionary.words | set(dictionary.irregulars))
    inflected = {word for word in words if word not in dictionary.meanings and any(forms(dictionary, word))}
    compounds = Compounds(dictionary, (word for word in words if word not in inflected))
    for word in words:
        links = list(forms(dictionary, word))
        if word not in inflected:
            links += [*derivations(dictionary, word), *affixed(dictionary, word), *compounds.parts(word)]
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
