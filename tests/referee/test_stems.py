import random

import pytest

from spyroom import bundled
from spyroom.referee import Referee, judge
from spyroom.words.banks import bundled_banks
from tests.referee.labelled import relatives

CODES = sorted({code for code, _, _ in relatives("derived")})
BANKS = [bank for bank in bundled_banks(bundled.WORDBANKS).values() if bank.language != "en"]


def verdicts(code, kind):
    return {
        (card, clue): judge(clue, [card], [code]).verdict
        for its, card, clue in relatives(kind)
        if its == code
    }


@pytest.mark.parametrize("code", CODES)
def test_relatives_are_stopped_and_look_alikes_pass(code):
    for kind in ("inflected", "derived"):
        assert [pair for pair, verdict in verdicts(code, kind).items() if verdict == "legal"] == []
    assert [pair for pair, verdict in verdicts(code, "unrelated").items() if verdict != "legal"] == []


@pytest.mark.parametrize(("card", "clue"), [("ZAPATO", "zapatero"), ("ZAPATERO", "zapato")])
def test_a_shared_stem_is_only_doubtful_either_way_round(card, clue):
    found = judge(clue, ["LUNA", card], ["es"])
    assert (found.verdict, found.reason.say()) == ("doubtful", f"That may share a root with {card}.")


def test_english_is_not_cut_by_another_languages_suffixes():
    assert judge("carpet", ["CARP"], ["en"]).verdict == "legal"


@pytest.mark.parametrize("bank", BANKS, ids=lambda bank: bank.id)
def test_ordinary_clues_are_seldom_interrupted_on_a_full_board(bank):
    chance, referee, found = random.Random(1), Referee([bank.language]), []
    for _ in range(50):
        words = chance.sample(bank.words, 45)
        found += [referee.judge(clue, dict.fromkeys(words[:25], ""), phrases=True) for clue in words[25:]]
    alarms = [each for each in found if each.verdict != "legal" and each.reason.key != "referee.character"]
    assert len(alarms) <= 0.02 * len(found)
