"""The verdict on a clue. Only what is certain is illegal; what is guessed is doubtful."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from spyroom.referee.english import English
from spyroom.referee.kinship import Kinship
from spyroom.referee.languages import Known, fetch, in_memory
from spyroom.referee.stems import sharing_a_stem
from spyroom.referee.writing import Writing, is_turkish, is_wordless, overlap, read, undecorated
from spyroom.sentences import Sentence
from spyroom.spelling import fold

# Two phrases may share these: LORD OF THE RINGS allows Wizard of Oz.
_LITTLE_WORDS = frozenset(
    {"a", "an", "and", "at", "for", "in", "of", "on", "the", "to"}
    | {"das", "dem", "den", "der", "des", "die", "im", "und", "von", "het", "van"}
    | {"de", "del", "el", "en", "la", "las", "los", "y", "à", "au", "du", "et", "le", "les"}
    | {"da", "di", "do", "e", "il", "o"}
)
_ARTICLES = frozenset({"ein", "eine", "un", "une", "una", "uno", "um", "uma", "een", "lo", "gli", "os", "as"})
_ENDINGS = frozenset({"s", "es", "e", "n", "en", "er", "x", "ed", "ing"})
_ELIDED = re.compile(r"(?i)^\s*l['’]")
_BETWEEN_MEANINGS = re.compile("[,;/，；、،؛]")
_REMARK = re.compile(r"[(（\[][^][()（）]*[])）]|\b(?:n|v|vt|vi|adj|adv)\.")


@dataclass(frozen=True, slots=True)
class Verdict:
    verdict: Literal["legal", "doubtful", "illegal"]
    reason: Sentence
    visible: bool = False  # the clue is a visible word itself, which nobody may allow


class Referee:
    """Making one may take seconds, to load its languages. It then holds them, and never loads or waits."""

    def __init__(self, languages: Sequence[str] = ()) -> None:
        self._languages = fetch(languages)

    @staticmethod
    def at_once(languages: Sequence[str]) -> "Referee | None":
        """None if a language would have to be loaded."""
        if (known := in_memory(languages)) is None:
            return None
        referee = Referee()
        referee._languages = known
        return referee

    def judge(self, clue: str, visible: Mapping[str, str], *, phrases: bool = False) -> Verdict:
        """`visible` has each word with its back, which may be empty."""
        verdict = _judge(clue, list(visible), self._languages, phrases=phrases)
        said = _heart(clue)
        if verdict.verdict == "illegal" or not said:
            return verdict
        meanings = {meaning: card for card, back in visible.items() for meaning in _meanings(back)}
        if said in meanings:
            return Verdict("illegal", Sentence("referee.back", card=meanings[said]))
        if verdict.verdict == "legal" and any(_differ_in_ending(said, meaning) for meaning in meanings):
            return Verdict("doubtful", Sentence("referee.near_back"))
        return verdict

    def judge_firmly(
        self, clue: str, visible: Mapping[str, str], places: Sequence[str], *, phrases: bool
    ) -> Verdict:
        """Where nobody has the last word, nothing is doubtful."""
        verdict = self.judge(clue, visible, phrases=phrases)
        said = read(clue, False)
        if verdict.verdict == "illegal":
            return verdict
        named = {name for place in map(str.lower, places) for name in (place, place[::-1])}
        if any(named.issuperset(run) for run in _as_places(clue)):
            return Verdict("illegal", Sentence("referee.place"))
        if (len(said.words) > 1 and not phrases) or is_wordless(clue):
            return Verdict("illegal", Sentence("referee.several_words"))
        return Verdict("legal", Sentence("referee.legal"))


def judge(clue: str, visible: Sequence[str], languages: Sequence[str], *, phrases: bool = False) -> Verdict:
    """Judge a clue against the uncovered words. `phrases` is the house rule that allows several words."""
    return Referee(languages).judge(clue, dict.fromkeys(visible, ""), phrases=phrases)


def _judge(clue: str, visible: Sequence[str], languages: Known, *, phrases: bool) -> Verdict:
    turkish = is_turkish(visible, list(languages))
    said = read(clue, turkish)
    cards = {card: read(card, turkish) for card in visible}

    for card, written in cards.items():
        # On a mixed table an I may be the capital of either i or ı.
        if written.words == said.words or (
            "ı" in clue + card and read(card, True).words == read(clue, True).words
        ):
            return Verdict("illegal", Sentence("referee.visible", card=card), visible=True)

    several = len(said.words) > 1
    kinship, card = min(_kin(clue, said, cards, languages), default=(None, ""))
    if kinship is Kinship.GUESSED:
        return Verdict("doubtful", Sentence("referee.guessed", card=card))
    if kinship is not None:
        return Verdict("illegal", Sentence(_reason(kinship, said, cards[card]), card=card))

    for card, written in cards.items() if said.characters else ():
        if shared := set(said.characters).intersection(written.characters):
            return Verdict("doubtful", Sentence("referee.character", card=card, character=min(shared)))
    if (several and not phrases) or is_wordless(clue):
        return Verdict("doubtful", Sentence("referee.several_words"))
    return Verdict("legal", Sentence("referee.legal"))


def _meanings(back: str) -> Iterator[str]:
    pieces = (back, *_BETWEEN_MEANINGS.split(_REMARK.sub(" ", back)), *_BETWEEN_MEANINGS.split(back))
    return map(_heart, pieces if back else ())


def _differ_in_ending(one: str, other: str) -> bool:
    """A back's language is not known, so this is all that can be said of its forms."""
    short, long = sorted((one, other), key=len)
    return len(short) >= 3 and long.removeprefix(short) in _ENDINGS


def _heart(text: str) -> str:
    """Without an article or the "to" of a verb, so that "the apple" is "apple"."""
    words = read(_ELIDED.sub("", text), False).words
    return "".join(words[1:] if words[1:] and words[0] in _LITTLE_WORDS | _ARTICLES else words)


def _as_places(clue: str) -> Iterator[list[str]]:
    """Each word, and each two, cut into pairs of signs, so that B3, “b 3” and B3C4 are all seen."""
    words = re.findall(r"[^\W_]+", fold(clue))
    for text in (*words, *map("".join, pairwise(words))):
        yield [text[at : at + 2] for at in range(0, len(text), 2)]


def _kin(
    clue: str, said: Writing, cards: dict[str, Writing], languages: Known
) -> Iterator[tuple[Kinship, str]]:
    """Every card that is akin to the clue, by spelling alone or in one of the languages."""
    yield from ((Kinship.FORM, card) for card, written in cards.items() if written.joined == said.joined)

    if said.sounds:
        yield from ((Kinship.GUESSED, card) for card, written in cards.items() if overlap(said, written))

    words, table = _words(said, cards)
    yield from ((Kinship.FORM, table[word]) for word in words if word in table)

    for code, known in languages.items() if words else ():
        yield from ((Kinship.GUESSED, table[word]) for word in sharing_a_stem(code, words, table))
        if known:
            ours = words
            theirs = table
            if code == "tr":
                ours, theirs = _words(read(clue, True), {card: read(card, True) for card in cards})
            if isinstance(known, English) and len(languages) > 1:
                # Cut into English words, any two Spanish ones would look akin.
                theirs = {word: card for word, card in table.items() if known.knows(word)}
            yield from ((kinship, theirs[word]) for kinship, word in known.kin(ours, theirs))


def _words(said: Writing, cards: dict[str, Writing]) -> tuple[set[str], dict[str, str]]:
    """The clue's words that count, and the card that each word of the table is on."""
    table = {word: card for card, written in cards.items() for word in written.pieces}
    pieces = {*said.pieces, *map(undecorated, said.pieces)}
    if len(said.words) < 2:
        return pieces, table
    alone = {written.joined for written in cards.values()}
    return pieces - (_LITTLE_WORDS - alone), table


def _reason(kinship: Kinship, said: Writing, card: Writing) -> str:
    if said.joined == card.joined:
        return "referee.form"
    if len(card.words) > 1:
        return "referee.shares"
    if len(said.words) > 1 or undecorated(said.joined) == card.joined:
        return "referee.shares" if kinship is Kinship.PART else "referee.contains"
    return f"referee.{kinship.name.lower()}"
