"""What cannot be known is asked, and each answer gives what its sample shows."""

from dataclasses import replace

import pytest

from spyroom.words.reader import read_list
from tests.words.reader.samples import GERMAN, SINGLE, each, notes, read, words, workbook

POLISH = words("wydra latarnia kamyk przystań skrzypce łąka busola herbatnik lodowiec trąbka orzech siodło")
RUSSIAN = words("выдра фонарь галька гавань скрипка луг компас печенье ледник труба орех седло")
TWELVE = SINGLE[:12]


def question(result, topic):
    return next(each for each in result.questions if each.topic == topic)


def taken(asked):
    return [answer.sample[0] for answer in asked.answers if answer.taken]


def in_turns(*columns, between="\n"):
    return between.join("\n".join(entry) for entry in zip(*columns, strict=False))


@pytest.mark.parametrize("form", [lambda lines: "\n".join(lines), lambda lines: workbook(Ours=zip(lines))])
def test_the_header_of_one_column_is_asked_about(form):
    data = form(["pupil", *SINGLE])
    asked = question(read(data), "header")
    assert asked.asked
    assert [(each.choices.header, each.sample[0], each.taken) for each in asked.answers] == [
        (False, ("pupil",), True),
        (True, ("otter",), False),
    ]
    assert read(data, header=True).words == SINGLE


def test_the_header_is_asked_about_below_a_title_too():
    rows = [["Our things"], ["beasts", "tools"], *zip(SINGLE[:15], SINGLE[15:], strict=True)]
    asked = question(read(workbook(Ours=rows)), "header")
    assert (asked.asked, taken(asked), asked.answers[1].sample[0]) == (
        True,
        [("beasts", "tools")],
        ("otter", "magnet"),
    )


def test_a_sure_header_is_not_asked_about_and_can_be_overruled():
    asked = question(read("English,German\n" + each("{word},{german}")), "header")
    assert (asked.asked, len(asked.answers), taken(asked)) == (False, 2, [("otter", "Fischotter")])


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("others", [POLISH, RUSSIAN, GERMAN, [f"it is kept in a {word}" for word in SINGLE]])
def test_lines_that_take_turns_are_asked_about(others, between):
    text = in_turns(TWELVE, others, between=between)
    asked = question(read(text), "entries")
    assert (asked.asked, taken(asked)) == (True, [("otter", others[0])])
    result = read(text, "1", back="2")
    assert (result.backs, "alternating" in notes(result)) == (dict(zip(TWELVE, others, strict=False)), True)
    assert len(read(text, lines=1).words) == 24


def test_an_entry_may_take_three_lines():
    text = in_turns(SINGLE[:6], [f"/{word[::-1]}/" for word in SINGLE], POLISH).replace("\n", "\n\n")
    assert [each.sample for each in read(text).sides] == [("otter", "wydra"), ("wydra", "otter")]
    assert read(text, "1").words == SINGLE[:6]


def test_a_title_over_lines_that_take_turns_is_pointed_out_and_is_the_header():
    text = "Unit one\n" + in_turns(TWELVE, RUSSIAN)
    assert "unpaired" in notes(read(text, "1"))
    assert read(text, "1", back="2", header=True).backs == dict(zip(TWELVE, RUSSIAN, strict=True))


def test_the_lines_of_one_language_are_not_asked_about_but_can_be_paired():
    text = "\n".join(SINGLE)
    assert not question(read(text), "entries").asked
    assert read(text, "1", back="2", lines=2).backs == dict(zip(SINGLE[::2], SINGLE[1::2], strict=True))


@pytest.mark.parametrize(
    ("text", "sign", "first"),
    [
        ("; ".join(GERMAN[:10]), ";", ("Fischotter",)),
        (each("{word} - {german}, {kind}", TWELVE), " - ", ("otter", "Fischotter, animal")),
        (in_turns(TWELVE, RUSSIAN), None, ("otter", "выдра")),
    ],
)
def test_what_is_pasted_with_a_sign_or_in_turns_waits_for_an_answer(text, sign, first):
    asked = question(read(text, typed=True), "entries")
    assert (asked.asked, taken(asked)) == (True, [])
    answer = next(each for each in asked.answers if each.sample[0] == first)
    assert answer.choices.split == sign
    for each_answer in (answer, *asked.answers[:1] * (sign != ";")):
        answered = question(read_list(text.encode(), each_answer.choices), "entries")
        assert taken(answered) == [each_answer.sample[0]]


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize(
    ("sign", "between"), [(",", ";"), ("\t", ";"), (" = ", ", "), (" - ", "; "), (": ", "，")]
)
def test_pairs_that_are_all_on_one_line_give_their_two_sides(sign, between, typed):
    text = each(f"{{word}}{sign}{{german}}", TWELVE, between)
    asked = question(read(text, typed=typed), "entries")
    answer = next(each for each in asked.answers if each.sample[0] == ("otter", "Fischotter"))
    assert answer.taken or asked.asked
    result = read_list(text.encode(), replace(answer.choices, part="1", back="2"))
    assert result.backs == dict(zip(TWELVE, GERMAN, strict=False))


def test_names_with_commas_on_one_line_stay_whole():
    text = each("{german}, {word}", TWELVE, "; ")
    assert read(text).words == read(text, typed=True, split=";").words == tuple(text.split("; "))


def test_decimal_commas_do_not_end_a_row():
    assert read(each("{word};1,5;2,5;3,5;{n},5", SINGLE), "1", split=";", header=False).words == SINGLE


@pytest.mark.parametrize("text", ["otter, kite, fig", "T-shirt\nyo-yo\nkite", "otter\nAlien: Covenant"])
def test_ordinary_typing_waits_for_nothing(text):
    result = read(text, typed=True)
    assert result.words
    assert all(taken(each) for each in result.questions if each.asked)


def test_a_sign_in_the_cells_of_one_column_is_asked_about():
    asked = question(read(workbook(Ours=zip(each("{word} = {german}").split("\n")))), "entries")
    assert (asked.asked, asked.answers[1].sample[0]) == (True, ("otter", "Fischotter"))
