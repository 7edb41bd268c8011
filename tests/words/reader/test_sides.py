"""One column on the cards, and another on their backs."""

import pytest

from spyroom.refusal import Refusal
from spyroom.words.reader import MAX_BACK
from spyroom.words.reader.formats import SAVED
from tests.words.reader.samples import GERMAN, SINGLE, each, notes, read, workbook

PAIRS = dict(zip(SINGLE, GERMAN, strict=True))
TABLE = "English,German\n" + each("{word},{german}", SINGLE)


def ways(result):
    return [(each.part, each.back) for each in result.sides]


def test_two_sides_are_offered_both_ways_round_and_stay_in_their_order():
    assert ways(read(TABLE)) == [("English", "German"), ("German", "English")]
    swapped = read(TABLE, "german", back="1")
    assert (swapped.words, swapped.backs) == (GERMAN, dict(zip(GERMAN, SINGLE, strict=True)))
    assert (swapped.part, swapped.back, ways(swapped)) == ("German", "English", ways(read(TABLE)))


def test_no_back_is_taken_unasked_and_naming_it_is_enough():
    assert read(TABLE, "English").backs == {}
    assert read(TABLE, back="German").backs == PAIRS


def test_a_definition_is_offered_for_the_back_alone_and_is_then_not_called_left_out():
    text = "n,Word,Example,Definition\n" + each(
        "{n},{word},old {word},the {kind} that all of us have long known as {word}"
    )
    assert ways(read(text)) == [("Word", "Definition")]
    assert "Definition" not in notes(read(text, "Word", back="Definition"))["left_out"]["examples"]


def test_a_word_that_is_listed_twice_has_both_meanings():
    assert read(f"{TABLE}\nOtter,Natter\notter,Fischotter", back="2").backs["otter"] == "Fischotter, Natter"


def test_a_long_back_is_cut_with_a_note():
    result = read(f"{TABLE}\nkite,{'Drachen ' * 30}", "1", back="2")
    assert (len(result.backs["kite"]), notes(result)["long_backs"]["examples"]) == (MAX_BACK, "“kite”")


@pytest.mark.parametrize("back", ["One / English", "Two / German", "Dutch"])
def test_only_another_column_of_the_same_table_goes_on_the_back(back):
    rows = [("English", "German"), *PAIRS.items()]
    with pytest.raises(Refusal, match="no_such_"):
        read(workbook(One=rows, Two=rows), "One / English", back=back)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_downloaded_list_brings_its_backs(encoding):
    result = read(f'{SAVED}\r\n# 1 fan\t"a, b"\r\nkite\r\notter\t=1+1\r\n'.encode(encoding))
    assert (result.words, result.backs) == (
        ("# 1 fan", "kite", "otter"),
        {"# 1 fan": '"a, b"', "otter": "=1+1"},
    )


@pytest.mark.parametrize(
    ("words", "language"),
    [
        (SINGLE, "en"),
        (GERMAN[:12], "de"),
        (["かわうそ", "提灯", "バイオリン", "草原"], "ja"),
        (["水獭", "灯笼", "草地", "饼干"], "zh"),
        (["Anna", "Marco", "Giulia", "Sofia", "Mateo", "Olivia"], None),
    ],
)
def test_the_language_is_named_only_where_there_is_little_doubt(words, language):
    assert read("\n".join(words), literal=True, language=True).language == language


@pytest.mark.parametrize("said", [{}, {"typed": True, "split": " - "}, {"split": "–"}])
def test_hyphens_and_dashes_between_spaces_are_one_sign(said):
    text = "\n".join(f"{word} {'-–—'[n % 3]} {de}" for n, (word, de) in enumerate(PAIRS.items()))
    assert read(text, "1", back="2", **said).backs == PAIRS


def test_a_wide_bracket_stays_with_its_word():
    assert read("狗（gǒu）：dog\n猫（māo）：cat\n马（mǎ）：horse").sides[0].sample == ("狗（gǒu）", "dog")


def test_an_example_sentence_is_not_the_likeliest_back():
    assert read(each("{word}\n{german}\nIt is {word}.\n", SINGLE)).sides[0].sample == ("otter", "Fischotter")
