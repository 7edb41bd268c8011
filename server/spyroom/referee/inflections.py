"""Inflections in the languages that simplemma knows, and compounds in German and Dutch."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from spyroom.referee.kinship import Kinship
from spyroom.spelling import fold

# A look-up is slow, and a table of phrases can hold hundreds of words.
_MOST_LOOKED_UP = 25

# What may stand between the parts of a compound: Sonne-n-blume.
_JOINTS = {"de": ("s", "n", "en", "er", "es"), "nl": ("s", "e", "en")}
_SHORTEST_PART, _LONGEST_PART = 3, 14
_SUFFIXES_THAT_ARE_WORDS = frozenset({"schaft", "haft", "ion", "ling", "tum", "schap", "dom", "ing"})


class Inflections:
    def __init__(self, code: str, dictionary: Mapping[str, str]) -> None:
        self._code = code
        self._dictionary = dictionary
        self.lemmas = lru_cache(maxsize=8192)(self._lemmas)

    def kin(self, clue: Collection[str], table: Collection[str]) -> Iterator[tuple[Kinship, str]]:
        lemmas = set(clue).union(*map(self.lemmas, clue))
        yield from ((Kinship.FORM, word) for word in table if word in lemmas)

        initials = {lemma[0] for lemma in lemmas}
        for word in sorted(table, key=lambda word: word[0] not in initials)[:_MOST_LOOKED_UP]:
            if lemmas & (theirs := self.lemmas(word)):
                # A card with two readings may be meant in the other: REISE is a journey, or "I travel".
                yield Kinship.FORM if len(theirs) == 1 else Kinship.GUESSED, word

        if self._code in _JOINTS:
            longest = sorted(lemmas, key=lambda lemma: (-len(lemma), lemma))[:4]
            for lemma in longest:
                yield from ((Kinship.GUESSED, word) for word in self._sharing_a_part(lemma, table))

    def _lemmas(self, word: str) -> frozenset[str]:
        """What the word is a form of, itself included if it is a headword. Nothing if it is unknown."""
        found = set()
        for spelling in self._spellings(word):
            if lemma := self._dictionary.get(spelling):
                found.add(fold(lemma, turkish=self._code == "tr"))
                # Only in German is a capital more than the mark of a name.
                if self._code != "de":
                    break
        return frozenset(found)

    def _spellings(self, word: str) -> list[str]:
        """The ways the dictionary may spell a word that folding has robbed of its capital, ß or ς."""
        words = [word[:-1] + "ς" if word.endswith("σ") else word]
        if self._code == "de" and "ss" in word:
            words.append(word.replace("ss", "ß"))
        dotted = self._code == "tr" and word.startswith("i")
        return words + ["İ" + word[1:] if dotted else word.capitalize() for word in words]

    def _sharing_a_part(self, clue: str, table: Collection[str]) -> Iterator[str]:
        """Words that begin or end with the same word as the clue. Spelling picks the few to look up."""
        first = last = list(table)
        for size in range(_SHORTEST_PART, min(len(clue), _LONGEST_PART) + 1):
            head, tail = clue[:size], clue[-size:]
            first = [word for word in first if word.startswith(head)]
            last = [word for word in last if word.endswith(tail)]
            if first and self._begins_with(clue, head):
                yield from (word for word in first[:3] if self._begins_with(word, head))
            if last and self._ends_with(clue, tail):
                yield from (word for word in last[:3] if self._ends_with(word, tail))
            if not first and not last:
                return

    def _begins_with(self, word: str, part: str) -> bool:
        rest = word.removeprefix(part)
        if rest in ("", "e"):  # Schule gives Schulbus
            return self._is_part(word)
        rests = (rest.removeprefix(joint) for joint in ("", *_JOINTS[self._code]))
        return any(map(self._is_part, rests)) and (self._is_part(part) or self._is_part(part + "e"))

    def _ends_with(self, word: str, part: str) -> bool:
        rest = word.removesuffix(part)
        rests = (rest.removesuffix(joint) for joint in ("", *_JOINTS[self._code]))
        return self._is_part(part) and (not rest or any(map(self._is_part, rests)))

    def _is_part(self, word: str) -> bool:
        return len(word) >= _SHORTEST_PART and word not in _SUFFIXES_THAT_ARE_WORDS and bool(self.lemmas(word))
