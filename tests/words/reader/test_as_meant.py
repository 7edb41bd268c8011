"""What is typed is taken as typed, and columns have one rule."""

import pytest

from tests.words.reader.samples import GERMAN, SINGLE, each, notes, read, rows_of, workbook

CHINESE = "水獭 灯笼 卵石 港口 小提琴 草地 指南针 饼干 冰川 小号"
RUSSIAN = "выдра фонарь галька гавань скрипка луг компас печенье ледник труба"
TEN = SINGLE[:10]


def pairs(between, others=GERMAN):
    return "\n".join(f"{word}{between}{other}" for word, other in zip(TEN, others, strict=False))


def columns(text, **choices):
    return [read(text, name, **choices).words for name in read(text, **choices).columns]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("le lapin, la souris", ["le lapin", "la souris"]),
        ("otter,kite", ["otter", "kite"]),
        ("otter, kite\nfig, plum\npear, lime", ["otter", "kite", "fig", "plum", "pear", "lime"]),
        ("水獭，灯笼、卵石", ["水獭", "灯笼", "卵石"]),
        ("fig, salt and pepper", ["fig", "salt and pepper"]),
        ("Words\nA\nB\nAnimals:\n# 1 fan\n1. FC Köln\n- x\n[x]", None),
        ("the man in the moon", None),
        ("Apollo 11\nRoute 66\nArea 51\nCatch 22\nBlink 182", None),
        ("yin - yang\nup - down\nin - out\nto - fro", None),
    ],
)
def test_what_is_typed_has_a_card_for_each_line_and_comma(text, cards):
    result = read(text, typed=True)
    assert (list(result.words), result.dropped) == (cards or text.split("\n"), [])


def test_pasted_cells_are_a_table():
    assert columns(pairs("\t"), typed=True) == [TEN, GERMAN[:10]]


def test_a_paste_that_a_file_would_give_other_cards_says_so():
    assert "as_typed" in notes(read(each("{n}. {word}"), typed=True))
    assert "as_typed" not in notes(read(each("{word}"), typed=True))


@pytest.mark.parametrize(
    "sign", [" ~ ", "~", " = ", "=", " -> ", " → ", "#", " :: ", ": ", " — ", " @ ", " § "]
)
def test_any_sign_that_divides_the_lines_makes_columns(sign):
    assert columns(pairs(sign)) == [TEN, GERMAN[:10]]


@pytest.mark.parametrize(("between", "others"), [(" ", CHINESE), ("", CHINESE), (" ", RUSSIAN)])
def test_a_change_of_script_makes_columns(between, others):
    assert columns(pairs(between, others.split())) == [TEN, tuple(others.split())]


def test_a_gloss_keeps_its_commas_and_its_part_of_speech():
    glosses = [f"n.{word}，{word}们" for word in CHINESE.split()]
    assert columns(pairs(" ", glosses))[0] == TEN


def test_a_few_lines_may_lack_the_spaces_around_the_sign():
    assert columns(pairs(" - ").replace(" - ", "-", 2))[0] == TEN


@pytest.mark.parametrize("sign", ["-", "/", " & "])
def test_a_sign_that_also_joins_words_keeps_the_lines_whole_and_offers_the_columns(sign):
    result = read(pairs(sign))
    assert (result.words, "kept_whole" in notes(result)) == (tuple(pairs(sign).split("\n")), True)
    assert columns(pairs(sign))[-2:] == [TEN, GERMAN[:10]]


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("sign", ["_", ".", " vs ", "(", "\\", "*", "x9"])
def test_the_host_may_name_any_sign(sign, typed):
    assert columns(pairs(sign), split=sign, typed=typed) == [TEN, GERMAN[:10]]


def test_the_host_may_split_a_spreadsheets_cells():
    book = workbook(Ours=[[line] for line in pairs("_").split("\n")])
    assert columns(book, split="_") == [TEN, GERMAN[:10]]


@pytest.mark.parametrize(
    "lines",
    [
        ["a drop of rain", "once upon a time", "the end of days", "out of the blue", "back to the wall"],
        ["Lisbon 1755", "Oslo 1952", "Kyoto 1997", "Quito 2008", "Perth 2011", "Cairo 2019"],
    ],
)
def test_phrases_and_years_stay_whole(lines):
    assert list(read("\n".join(lines)).words) == lines


def test_numbered_groups_are_names_and_each_can_be_chosen():
    rows = [[f"Unit {number}" for number in range(1, 6)], *rows_of(5, SINGLE)]
    table = "\n".join(map(",".join, rows))
    assert read(table, "1").words == SINGLE[::5]
    assert set(read(table, read(table).parts[-1]).words) == set(SINGLE)


def test_a_header_of_two_rows_is_no_card():
    rows = [["Spring term", None], ["Word", "Number"], *([word, n] for n, word in enumerate(SINGLE))]
    assert read(workbook(Ours=rows)).words == SINGLE


def test_one_row_with_stray_commas_adds_no_column_and_is_named():
    table = each("{word},{german}", SINGLE).replace("Hafen", "Hafen,Port,Anleger,Kai")
    assert len(read(table).columns) == 2
    assert "overflowing" in notes(read(table, "2"))


@pytest.mark.parametrize(
    ("lines", "odd"),
    [(pairs(" - "), "T-shirt"), (pairs(": "), "Star Wars:Andor"), ("\n".join(TEN), "Love Potion # 9")],
)
def test_a_line_that_is_cut_unlike_the_others_is_named_and_can_be_brought_back(lines, odd):
    assert read(f"{lines}\n{odd}", part="1").dropped == [(odd, "split_lines")]


def test_numbers_that_do_not_count_belong_to_the_cards():
    lines = ("1. Mai", "3. Oktober", "24. Dezember", "6. Januar")
    assert read("\n".join(lines)).words == lines


@pytest.mark.parametrize("column", ["1", "2"])
def test_words_typed_under_pasted_cells_join_the_chosen_column(column):
    text = pairs("\t") + "\nFeige, Drachen"
    assert read(text, part=column, typed=True).words[10:] == ("Feige", "Drachen")
