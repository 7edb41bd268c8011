"""Inflections in the languages that simplemma knows, and compounds in German and Dutch."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache, partial

from spyroom.referee.kinship import Kinship
from spyroom.spelling import fold

# A look-up is slow, and a table of phrases can hold hundreds of words.
_MOST_LOOKED_UP = 25

# What may stand between the parts of a compound: Sonne-n-blume.
_JOINTS = {"de": ("", "s", "n", "en", "er", "es"), "nl": ("", "s", "e", "en")}
_PLURALS_IN_S = ("ca", "es", "fr", "gl", "pt")
_LONGEST_PART = 14
_SUFFIXES_THAT_ARE_WORDS = frozenset({"schaft", "haft", "ion", "ling", "tum", "schap", "dom", "ing"})


class Inflections:
    def __init__(self, code: str, dictionary: Mapping[str, str]) -> None:
        self._code = code
        self.forms = len(dictionary)
        # A cached method would make a cycle, and keep the dictionary until the collector's rare full round.
        self.lemmas = lru_cache(maxsize=4096)(partial(_lemmas, code, dictionary))

    def kin(self, clue: Collection[str], table: Collection[str]) -> Iterator[tuple[Kinship, str]]:
        lemmas = set(clue).union(*(self.lemmas(word, names=True) for word in clue))
        yield from ((Kinship.FORM, word) for word in table if word in lemmas)

        initials = {lemma[0] for lemma in lemmas}
        for word in sorted(table, key=lambda word: word[0] not in initials)[:_MOST_LOOKED_UP]:
            if not lemmas.isdisjoint(theirs := self.lemmas(word)):
                # A card may be meant as a word of its own: REISE is a journey or "I travel", ÉTÉ is summer
                # or "been". It is certain only as a headword, or as one with an ending.
                certain = len(theirs) == 1 and (word in theirs or len(word) > len(theirs[0]))
                yield Kinship.FORM if certain else Kinship.GUESSED, word

        if self._code in _PLURALS_IN_S:
            # The dictionary has one reading of each form, and takes "flores" for a verb.
            singulars = {word.removesuffix(ending) for word in clue for ending in ("s", "es")}
            yield from ((Kinship.GUESSED, word) for word in table if word in singulars)

        if self._code == "ru":
            # Most people type е for ё, and the dictionary has the two as different words.
            yield from ((Kinship.GUESSED, word) for word in table if word.replace("ё", "е") in lemmas)

        if self._code in _JOINTS:
            longest = sorted(lemmas, key=lambda lemma: (-len(lemma), lemma))[:4]
            for lemma in longest:
                yield from ((Kinship.GUESSED, word) for word in self._sharing_a_part(lemma, table))

    def _sharing_a_part(self, clue: str, table: Collection[str]) -> Iterator[str]:
        """Words that begin or end with the same word as the clue. Spelling picks the few to look up."""
        first = last = list(table)
        for size in range(3, min(len(clue), _LONGEST_PART) + 1):
            head = clue[:size]
            tail = clue[-size:]
            first = [word for word in first if word.startswith(head)]
            last = [word for word in last if word.endswith(tail)]
            if not first and not last:
                return
            for words, part, has in (first, head, self._begins_with), (last, tail, self._ends_with):
                # Three letters are shared by accident, unless they are all of the card or all of the clue.
                likely = [word for word in words if size > 3 or part in (word, clue)]
                if likely and has(clue, part):
                    yield from (word for word in likely[:3] if has(word, part))

    def _begins_with(self, word: str, part: str) -> bool:
        rest = word.removeprefix(part)
        if not rest or (rest == "e" and len(part) > 4):  # Schule gives Schulbus
            return self._is_part(word)
        rests = (rest.removeprefix(joint) for joint in _JOINTS[self._code])
        return self._is_part(part) and any(map(self._is_part, rests))

    def _ends_with(self, word: str, part: str) -> bool:
        rest = word.removesuffix(part)
        rests = (rest.removesuffix(joint) for joint in _JOINTS[self._code])
        return self._is_part(part) and (not rest or any(map(self._is_part, rests)))

    def _is_part(self, word: str) -> bool:
        if len(word) < 3 or word in _SUFFIXES_THAT_ARE_WORDS:
            return False
        lemmas = self.lemmas(word)
        return word in lemmas or (len(word) > 4 and bool(lemmas))


def _lemmas(code: str, dictionary: Mapping[str, str], word: str, *, names: bool = False) -> tuple[str, ...]:
    """What the word is a form of, itself included if it is a headword. Nothing if it is unknown."""
    # Folding took the word's capital, ß and ς, which the dictionary keeps.
    spellings = [word[:-1] + "ς" if word.endswith("σ") else word]
    if code == "de":
        spellings += [word.replace("ss", "ß")] if "ss" in word else []
        spellings += [spelling.capitalize() for spelling in spellings]
    found = set(filter(None, map(dictionary.get, spellings)))
    turkish = code == "tr"
    if names and not found:
        name = "İ" + word[1:] if turkish and word.startswith("i") else spellings[0].capitalize()
        found = set(filter(None, [dictionary.get(name)]))
    return tuple({fold(lemma, turkish=turkish) for lemma in found})
