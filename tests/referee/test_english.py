import pytest

from spyroom.referee import judge
from tests.referee.labelled import labelled, verdicts


def verdict(card, clue):
    return judge(clue, [card], ["en"]).verdict


def pairs(text):
    return [tuple(pair.split("/")) for pair in text.split()]


@pytest.mark.parametrize("clue", ["break", "broke", "broken"])
def test_a_visible_word_and_its_forms_are_illegal(clue):
    assert verdict("BREAK", clue) == "illegal"


@pytest.mark.parametrize(
    ("card", "clue"),
    pairs(
        "BREAK/breakage BREAK/breakdown HORSESHOE/horse HORSESHOE/shoe HORSESHOE/unhorsed HORSESHOE/snowshoe"
    ),
)
def test_derived_words_and_compounds_are_stopped(card, clue):
    assert verdict(card, clue) != "legal"


@pytest.mark.parametrize("clue", ["sparrow", "x", "eight", "8", "greenhouse", "Washington", "O'Brien"])
def test_accidents_letters_numbers_names_and_compounds_are_legal(clue):
    assert judge(clue, ["ROW", "BOX", "WEIGHT", "TON"], ["en"]).verdict == "legal"


@pytest.mark.parametrize("clue", ["mother-in-law", "George Washington"])
def test_several_words_are_doubtful(clue):
    assert verdict("ROW", clue) == "doubtful"


@pytest.mark.parametrize(
    ("card", "clue"), pairs("MOUSE/mice MICE/mouse GO/went SEE/saw RUNS/running DOG/dog's")
)
def test_inflections_are_illegal_from_either_side(card, clue):
    assert verdict(card, clue) == "illegal"


def test_a_card_that_is_also_a_form_of_another_word_is_only_doubted():
    assert verdict("GROUND", "grind") == "doubtful"
    assert verdict("SAWDUST", "see") == "legal"


@pytest.mark.parametrize(
    ("card", "clue"), pairs("SNOWMAN/unsnowmanlike DRAGON/dragonburger DRAGONBURGERS/dragon NINJA/ninjaish")
)
def test_a_word_that_no_dictionary_has_is_guessed_at(card, clue):
    assert verdict(card, clue) == "doubtful"


def test_the_labelled_set_is_large_and_balanced():
    held_out, everything = labelled(held_out=True), labelled(held_out=True) + labelled(held_out=False)
    assert len(set(everything)) == len(everything) >= 300
    assert 2 * sum(label == "legal" for *_, label in everything) == len(everything)
    assert len(held_out) / len(everything) == pytest.approx(1 / 3, abs=0.05)


@pytest.mark.parametrize("held_out", [True, False])
def test_nearly_every_illegal_clue_is_stopped(held_out):
    counts = verdicts("illegal", held_out=held_out)
    assert counts["legal"] <= 0.05 * counts.total()


@pytest.mark.parametrize("held_out", [True, False])
def test_look_alikes_are_never_refused_and_seldom_doubted(held_out):
    counts = verdicts("legal", held_out=held_out)
    assert counts["illegal"] == 0
    assert counts["doubtful"] <= 0.10 * counts.total()


@pytest.mark.parametrize(("card", "clue"), pairs("FRANCE/French GERMANY/German EGYPT/Egyptian"))
def test_a_country_and_its_adjective_are_akin(card, clue):
    assert verdict(card, clue) != "legal"
