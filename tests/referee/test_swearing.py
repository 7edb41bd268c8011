import pytest

from spyroom import bundled
from spyroom.referee.swearing import swears
from spyroom.words.banks import bundled_banks

RUDE = {
    "en": "wanker fucker dickhead cunts f*ck Wankers FUCKED shitting dickheads arses twatted f**k f*** "
    "sh!t a$$ b1tch fuuuck f.u.c.k f_ck mother-fucker shit! 5hit phuck retards",
    "de": "Arschlöcher fickt Schlampen Sche*ße Hurensöhne fuck",
    "es": "putas cabrones mierdas jodido",
    "fr": "connards salopes enculés",
    "pl": "kurwo chujem dupę",
    "ru": "суки жопу долбоеб",
    "ja": "fucking",
}
HARMLESS = {
    "en": "Scunthorpe cockpit cocktail cocker butter buttered assassin assess classes Essex therapist "
    "titan spices scatter grapes rapper Dickens shiitake analysis wow! C# R2D2 H2O c*t 4x4 50% escorted zzzz",
    "de": "Vögel dick Marsch Schifffahrt",
    "es": "martillo computadora disputas",
    "fr": "bande cône concours",
    "it": "pesce regina tromba chiavi monte",
    "nl": "vinger pijp",
    "pt": "comer como",
    "ru": "гол",
}


def cases(words):
    return [(language, word) for language in words for word in words[language].split()]


def test_listed_words_their_forms_compounds_and_disguises_are_rude():
    assert [each for each in cases(RUDE) if not swears(each[1], [each[0]], [])] == []


def test_no_part_of_a_word_is_matched_and_no_ending_makes_an_everyday_word_rude():
    assert [each for each in cases(HARMLESS) if swears(each[1], [each[0]], [])] == []
    for bank in bundled_banks(bundled.WORDBANKS).values():
        assert [word for word in bank.words if swears(word, [bank.language], [])] == []


@pytest.mark.parametrize(("clue", "rude"), [("penis", False), ("penises", False), ("penis wanker", True)])
def test_a_teachers_own_word_passes_in_any_form_and_spares_no_other(clue, rude):
    assert swears(clue, ["en"], ["the Penis"]) == rude
