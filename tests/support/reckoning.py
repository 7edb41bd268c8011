"""A party game's scores and report, worked out a second time: from `/games` alone."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import floor
from statistics import mean


def points_of(clue, picks):
    if any(card in clue["assassins"] for card in picks):
        return 0
    points = len([card for card in picks if card in clue["meant"]])
    return points + 1 if points >= 2 and points == len(clue["meant"]) else points


def reckon_round(played):
    def rounded(gain):
        return floor(Fraction(gain) / played["rounding"] + Fraction(1, 2)) * played["rounding"]

    scores, advantages = Counter(), []
    for circle in played["circles"]:
        writers = [*(each["giver"] for each in circle["clues"]), *circle["unplayed"]]
        for clue in (clue for clue in circle["clues"] if clue["meant"]):
            points = {picker: points_of(clue, picks) for picker, picks in clue["picks"].items()}
            gains = {}
            for picker in points:
                # A latecomer's points are worth what a writer's are.
                to_pick = len(writers) - 1 if picker in (*writers, *circle["late"]) else len(writers)
                gains[picker] = rounded(Fraction(points[picker] * played["worth"], to_pick or 1))
            earned = rounded(Fraction(sum(points.values()) * played["worth"], len(points) or 1))
            advantages.append(earned - Fraction(sum(gains.values()), len(gains) or 1))
            scores.update(gains)
            scores[clue["giver"]] += earned + (0 if played["stage"] else 200 * len(clue["bravos"]))
    for circle in played["circles"] if advantages else ():
        scores.update(dict.fromkeys(circle["unplayed"], max(0, rounded(mean(advantages)))))
    return scores


def reckon(game, stage=True):
    rounds = [played for played in game["rounds"] if played["scored"] and (stage or not played["stage"])]
    scores = sum(map(reckon_round, rounds), Counter())
    return {who: scores[who] for who in game["scores"]}


def reckon_tables(game):
    scores, tables = reckon(game, stage=False), {}
    for who, table in game["seating"].items():
        tables.setdefault(str(table), []).append(Fraction(scores[who]))
    return {table: floor(mean(each) + Fraction(1, 2)) for table, each in tables.items()}


def reckon_report(games, listed=None):
    """By word and by id, `[chances, found]`; who gave how many clues; and what was picked instead of what.

    With a list, only its words count."""
    words, players, clues, instead = {}, {}, Counter(), Counter()
    for played in (played for game in games for played in game["rounds"]):
        name = [card["word"] for card in played["cards"]]
        own = {card for card, word in enumerate(name) if listed is None or word in listed}
        for clue in (clue for circle in played["circles"] for clue in circle["clues"] if clue["meant"]):
            clues[clue["giver"]] += 1
            for (picker, picks), card in product(clue["picks"].items(), own.intersection(clue["meant"])):
                for tally in (words.setdefault(name[card], [0, 0]), players.setdefault(picker, [0, 0])):
                    tally[0] += 1
                    tally[1] += card in picks
                if card not in picks:
                    instead.update(
                        (name[card], name[wrong]) for wrong in own.intersection(picks) - set(clue["meant"])
                    )
    return words, players, clues, instead
