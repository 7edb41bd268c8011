"""English words and what they are made from, by a table worked out from WordNet ahead of time."""

import lzma
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from spyroom.referee.affixes import ENDINGS, SUFFIXES, halves, unprefixed, unsuffixed
from spyroom.referee.kinship import Kinship

_SUFFIXES = ENDINGS | SUFFIXES
_LONGEST_GUESS = 24


class Link(StrEnum):
    """A line of the table is a word and its sources, each behind one of these marks: `icy +ice`."""

    FORM = "="  # broken, of break
    HOMOGRAPH = "~"  # ground, of grind, though it is also a word of its own
    BUILT = "+"  # snowman, on snow
    GUESSED = "?"  # butterfly, on butter


class Family(NamedTuple):
    lemmas: frozenset[str]  # the word, and what it is a form of
    homographs: frozenset[str]
    parts: frozenset[str]  # what it is certainly built on
    roots: frozenset[str]  # its lemmas, and all that it may be built on, however remotely


class English:
    def __init__(self) -> None:
        table = files("spyroom.referee").joinpath("data/english.txt.xz")
        # Line by line, so that no one call keeps other threads waiting; strings spare the garbage collector.
        with table.open("rb") as packed, lzma.open(packed, "rt", encoding="utf-8") as lines:
            self._links = dict(line.rstrip().partition(" ")[::2] for line in lines)
        self.family = lru_cache(maxsize=4096)(self._family)

    def kin(self, clue: Collection[str], table: Collection[str]) -> Iterator[tuple[Kinship, str]]:
        families = [self.family(word) for word in clue]
        lemmas, homographs, parts, roots = (frozenset().union(*sets) for sets in zip(*families, strict=True))
        forms = lemmas | homographs
        for word in table:
            card = self.family(word)
            if forms & card.lemmas:
                yield Kinship.FORM, word
            elif parts & card.lemmas:
                yield Kinship.BUILT_ON, word
            elif lemmas & card.parts:
                yield Kinship.PART, word
            elif roots & card.roots or lemmas & card.homographs:
                yield Kinship.GUESSED, word

    def _family(self, word: str) -> Family:
        lemmas = frozenset({word, *self._sources(word, Link.FORM)})
        parts = frozenset(part for lemma in lemmas for part in self._sources(lemma, Link.BUILT))
        roots = {word} if word in self._links else {word, *self._guesses(word)}
        untraced = list(roots)
        while untraced:
            found = set(self._sources(untraced.pop(), Link.FORM, Link.BUILT, Link.GUESSED)) - roots
            roots |= found
            untraced += found
        return Family(lemmas, frozenset(self._sources(word, Link.HOMOGRAPH)), parts, frozenset(roots))

    def _sources(self, word: str, *kinds: Link) -> list[str]:
        return [link[1:] for link in self._links.get(word, "").split() if link[0] in kinds]

    def _guesses(self, word: str) -> set[str]:
        """The known words in a word that no dictionary has, such as unsnowmanlike."""
        if len(word) > _LONGEST_GUESS:
            return set()
        known = self._links
        stems = {word, *(stem for _, stem in unsuffixed(word, _SUFFIXES))}
        stems |= {bare for stem in stems for _, bare in unprefixed(stem)}
        if found := {stem for stem in stems if len(stem) > 2 and stem in known}:
            stems = {word}
        return found.union(
            *(pair for stem in stems for pair in halves(stem) if pair[0] in known and pair[1] in known)
        )
