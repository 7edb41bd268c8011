"""A party game's scores and report, worked out a second time: from `/games` alone."""

from collections import Counter
from fractions import Fraction
from itertools import product


def reckon(game):
    scores = dict.fromkeys(game["scores"], Fraction(0))
    for circle in (circle for played in game["rounds"] if played["scored"] for circle in played["circles"]):
        for clue in circle["clues"]:
            for picker, picks in (clue["picks"] or {}).items():
                points = len([card for card in picks if card in clue["meant"]])
                if points >= 2 and points == len(clue["meant"]):
                    points += 1
                if any(card in clue["assassins"] for card in picks):
                    points = 0
                to_pick = {*(each["giver"] for each in circle["clues"]), *circle["unplayed"]} - {picker}
                scores[picker] += points * Fraction(420, len(to_pick))
                scores[clue["giver"]] += points * Fraction(420, len(clue["picks"]))
    return scores


def reckon_report(games):
    """By word and by id, `[chances, found]`; who gave how many clues; and what was picked instead of what."""
    words, players, clues, instead = {}, {}, Counter(), Counter()
    for played in (played for game in games for played in game["rounds"]):
        name = [card["word"] for card in played["cards"]]
        for clue in (clue for circle in played["circles"] for clue in circle["clues"] if clue["meant"]):
            clues[clue["giver"]] += 1
            for (picker, picks), card in product(clue["picks"].items(), clue["meant"]):
                for tally in (words.setdefault(name[card], [0, 0]), players.setdefault(picker, [0, 0])):
                    tally[0] += 1
                    tally[1] += card in picks
                if card not in picks:
                    instead.update((name[card], name[wrong]) for wrong in set(picks) - set(clue["meant"]))
    return words, players, clues, instead
