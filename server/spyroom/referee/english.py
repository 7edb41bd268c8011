"""English words and what they are made from, by a table worked out from WordNet ahead of time."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from spyroom.referee.affixes import ENDINGS, SUFFIXES, halves, unprefixed, unsuffixed
from spyroom.referee.bundled_data import lines
from spyroom.referee.kinship import Kinship


class Link(StrEnum):
    """A line of the table is a word and its sources, each behind one of these marks: `icy +ice`."""

    FORM = "="  # broken, of break
    HOMOGRAPH = "~"  # ground, of grind, though it is also a word of its own
    BUILT = "+"  # snowman, on snow
    GUESSED = "?"  # butterfly, on butter


_TRACED = Link.FORM + Link.BUILT + Link.GUESSED
_SUFFIXES = ENDINGS | SUFFIXES
_LONGEST_GUESS = 24


class Family(NamedTuple):
    """Thousands are cached, and the garbage collector need not visit tuples of strings."""

    lemmas: tuple[str, ...]  # the word, and what it is a form of
    homographs: tuple[str, ...]
    parts: tuple[str, ...]  # what it is certainly built on
    roots: tuple[str, ...]  # its lemmas, and all that it may be built on, however remotely


class English:
    def __init__(self) -> None:
        # Links stay strings until they are needed, so the garbage collector has nothing here to visit.
        self._links = dict(line.partition(" ")[::2] for line in lines("english"))
        self.family = lru_cache(maxsize=4096)(self._family)

    def knows(self, word: str) -> bool:
        return word in self._links

    def kin(self, clue: Collection[str], table: Collection[str]) -> Iterator[tuple[Kinship, str]]:
        families = zip(*map(self.family, clue), strict=True)
        lemmas, homographs, parts, roots = (set(chain(*field)) for field in families)
        forms = lemmas | homographs
        for word in table:
            card = self.family(word)
            if not forms.isdisjoint(card.lemmas):
                yield Kinship.FORM, word
            elif not parts.isdisjoint(card.lemmas):
                yield Kinship.BUILT_ON, word
            elif not lemmas.isdisjoint(card.parts):
                yield Kinship.PART, word
            elif not (roots.isdisjoint(card.roots) and lemmas.isdisjoint(card.homographs)):
                yield Kinship.GUESSED, word

    def _family(self, word: str) -> Family:
        if word not in self._links:
            return Family((word,), (), (), (word, *self._traced(self._guesses(word))))
        lemmas = (word, *self._sources(word, Link.FORM))
        parts = tuple(part for lemma in lemmas for part in self._sources(lemma, Link.BUILT))
        return Family(lemmas, self._sources(word, Link.HOMOGRAPH), parts, self._traced([word]))

    def _sources(self, word: str, marks: str) -> tuple[str, ...]:
        return tuple(link[1:] for link in self._links.get(word, "").split() if link[0] in marks)

    def _traced(self, words: list[str]) -> tuple[str, ...]:
        """The words, their sources, and theirs. Never through a homograph: sawdust is no kin of see."""
        for word in words:
            words += (source for source in self._sources(word, _TRACED) if source not in words)
        return tuple(words)

    def _guesses(self, word: str) -> list[str]:
        """The known words in a word that no dictionary has, such as unsnowmanlike."""
        if len(word) > _LONGEST_GUESS:
            return []
        known = self._links
        stems = [word] + [stem for _, stem in unsuffixed(word, _SUFFIXES)]
        stems += [bare for stem in stems for _, bare in unprefixed(stem)]
        found = [stem for stem in stems if len(stem) > 2 and stem in known]
        for stem in [word] if found else stems:
            for first, last in halves(stem):
                if first in known and last in known:
                    found += first, last
        return found
