"""Which words were hard, and how each pupil did, from an evening's party games."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from typing_extensions import TypedDict

from spyroom.games.party.story import PartyStory
from spyroom.room.record.state import PastGame
from spyroom.room.state.room import Room
from spyroom.sentences import Sentence, decimal_sign
from spyroom.spelling import fold

_FORMULA_SIGNS = tuple("=+-@")


class Confusion(TypedDict):
    word: str
    count: int


class WordReport(TypedDict):
    """A chance is one meant card for one picker who answered."""

    word: str
    chances: int
    found: int
    confused_with: list[Confusion]


class PlayerReport(TypedDict):
    id: str
    name: str
    code_name: str | None
    clues: int
    chances: int
    found: int


class Report(TypedDict):
    """The hardest words come first."""

    evening: int
    words: list[WordReport]
    players: list[PlayerReport]


def report(room: Room, evening: int, games: Iterable[PastGame], typed: Mapping[str, str]) -> Report:
    chances, found, clues, own_chances, own_finds = (Counter[str]() for _ in range(5))
    instead = defaultdict[str, Counter[str]](Counter)
    names = dict[str, str]()
    for game in games:
        if not isinstance(game.story, PartyStory):
            continue
        names |= {who: room.public.people.get(who, then).name for who, then in game.people.items()}
        for played in game.story.party.without_pictures(room.public.aside).played:
            words = [card.word for card in played.cards]
            for clue, reveal in played.revealed:
                clues[clue.giver] += 1
                for picker, picks in reveal.picks.items():
                    wrong = [words[card] for card in picks if card not in reveal.meant]
                    for card in reveal.meant:
                        chances[words[card]] += 1
                        own_chances[picker] += 1
                        found[words[card]] += card in picks
                        own_finds[picker] += card in picks
                        instead[words[card]].update(() if card in picks else wrong)
    by_word: list[WordReport] = [
        {
            "word": word,
            "chances": chances[word],
            "found": found[word],
            "confused_with": [
                {"word": other, "count": count} for other, count in instead[word].most_common()
            ],
        }
        for word in sorted(chances, key=lambda word: (found[word] / chances[word], -chances[word], word))
    ]
    by_player: list[PlayerReport] = [
        {
            "id": who,
            "name": typed.get(who, name),
            "code_name": name if who in typed else None,
            "clues": clues[who],
            "chances": own_chances[who],
            "found": own_finds[who],
        }
        # Not by what they typed: the order would give it away on a projector.
        for who, name in sorted(names.items(), key=lambda each: fold(each[1]))
    ]
    return {"evening": evening, "words": by_word, "players": by_player}


def as_csv(told: Report, language: str) -> bytes:
    """Two tables. A spreadsheet that writes 0,5 expects semicolons, and any needs the mark of UTF-8."""

    def headings(*names: str) -> list[str]:
        return [Sentence(f"report.{name}").say(language) for name in names]

    rows: list[list[str | int]] = [[*headings("word", "found", "chances", "confused_with")]]
    for word in told["words"]:
        confused = " / ".join(f"{each['word']} ({each['count']})" for each in word["confused_with"])
        rows.append([_text(word["word"]), word["found"], word["chances"], _text(confused)])
    rows += [[], [*headings("name", "code_name", "clues", "found", "chances")]]
    for each in sorted(told["players"], key=lambda each: fold(each["name"])):
        rows.append(
            [
                _text(each["name"]),
                _text(each["code_name"] or ""),
                each["clues"],
                each["found"],
                each["chances"],
            ]
        )
    sheet = io.StringIO()
    delimiter = ";" if decimal_sign(language) == "," else ","
    csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return sheet.getvalue().encode("utf-8-sig")


def _text(typed: str) -> str:
    """Also after a comma or a semicolon, at which a spreadsheet of another country would cut the cell."""
    pieces = re.split("(?<=[,;])", typed)
    return "".join(
        f"'{piece}" if fold(piece).lstrip('" ').startswith(_FORMULA_SIGNS) else piece for piece in pieces
    )
