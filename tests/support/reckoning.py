"""A party game's scores, worked out a second time: from `/games` alone, and in fractions."""

from fractions import Fraction


def reckon(game):
    scores = dict.fromkeys(game["scores"], Fraction(0))
    for circle in (circle for played in game["rounds"] for circle in played["circles"]):
        for clue in circle["clues"]:
            for picker, picks in (clue["picks"] or {}).items():
                points = len([card for card in picks if card in clue["meant"]])
                if points >= 2 and points == len(clue["meant"]):
                    points += 1
                if any(card in clue["assassins"] for card in picks):
                    points = 0
                to_pick = [each for each in circle["clues"] if each["giver"] != picker]
                scores[picker] += points * Fraction(420, len(to_pick))
                scores[clue["giver"]] += points * Fraction(420, len(clue["picks"]))
    return scores
