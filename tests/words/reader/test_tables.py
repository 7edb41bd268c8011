"""Whatever `csv` writes is read back, column by column."""

import csv
from io import StringIO
from random import Random

import pytest

from tests.words.reader.samples import GERMAN, SINGLE, each, notes, read, workbook

AWKWARD = ["{0}, {1}", "{0}; {1}", '{0} "{1}"', '"{0}" {1}', "{0} | {1}", "{0}\n{1}", "{0} - {1}", "{0}，{1}"]
NAMES = ["English", "German", "Hint", "Notes", "Translation"]
OWN_NAMES = ["pupil", "Diet", "plus one", "Ours", "x"]


def table(chance):
    """Its first column is full. No two cells are the same, and no row is empty."""
    height, width = chance.choice([3, 8, 26, 60]), chance.randint(2, 5)
    stock = [f"{one}{other.lower()}" for one in SINGLE for other in GERMAN]
    chance.shuffle(stock)
    empty, odd = [0, *(chance.choice([0, 0.2, 0.8]) for _ in range(width - 1))], chance.choice([0, 0.1, 0.4])

    def cell(column):
        if chance.random() < empty[column]:
            return ""
        return chance.choice(AWKWARD).format(stock.pop(), "ab") if chance.random() < odd else stock.pop()

    rows = [[cell(column) for column in range(width)] for _ in range(height)]
    rows[-1] = [each or stock.pop() for each in rows[-1]]
    order = chance.sample(range(width), width)
    return [[row[column] for column in order] for row in rows]


def written(rows, chance, delimiter):
    file = StringIO()
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    end = chance.choice(["\n", "\r\n"])
    csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator=end).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("names", [None, NAMES, OWN_NAMES], ids=["no header", "a usual header", "any header"])
@pytest.mark.parametrize("delimiter", [*",;\t|", *":~^ "])
def test_every_column_is_read_back(delimiter, names):
    for seed in range(25):
        chance = Random(f"{delimiter} {names} {seed}")
        rows = table(chance)
        text = written([names[: len(rows[0])], *rows] if names else rows, chance, delimiter)
        # The four usual separators and a usual header are found. The rest is a person's answer.
        said = {"split": None if delimiter in ",;\t|" else delimiter}
        said["header"] = None if names is NAMES else bool(names)
        columns = [
            tuple(cell.replace("\n", " ") for cell in column if cell) for column in zip(*rows, strict=True)
        ]
        found = {name: read(text, name, **said).words for name in read(text, **said).columns}
        assert sorted(found.values()) == sorted(columns), (seed, text)
        assert not names or found == dict(zip(names, columns, strict=False)), (seed, text)


def test_empty_cells_do_not_hide_a_table():
    rows = [
        f'"{word}, {de}",{"late" * (n == 0)},'
        for n, (word, de) in enumerate(zip(SINGLE, GERMAN, strict=True))
    ]
    assert read("\n".join(["Name,Note,Diet", *rows])).words == tuple(
        each("{word}, {german}", SINGLE).split("\n")
    )


def test_a_first_row_that_is_like_all_the_others_is_no_header():
    assert read(each("English,German,{word},{german}", SINGLE), "1").words == SINGLE


def test_names_over_columns_that_nobody_has_filled_are_a_header():
    rows = [["English", "Romaji", "Kana", "Stress"], *zip(SINGLE, SINGLE[::-1], strict=True)]
    assert read(workbook(Ours=rows), "English").words == SINGLE


def test_tables_side_by_side_are_one_list_without_their_titles():
    pairs = list(zip(SINGLE, GERMAN, strict=True))
    rows = [[None, "English", "German"] * 2]
    rows += [[f"Unit {n}" * (n == 0), *pairs[n], "Attic" * (n == 0), *pairs[15 + n]] for n in range(15)]
    book = workbook(Ours=rows)
    assert (read(book).parts, read(book, "English", back="German").backs) == (
        ("English", "German"),
        dict(pairs),
    )
    assert read(book, "English 2", back="German 2").backs == dict(pairs[15:])


def test_a_meanings_own_commas_divide_nothing():
    text = "Word,Meaning\n" + each("{word},水{n}，灯；港", SINGLE)
    assert read(text, back="Meaning").backs["otter"] == "水1，灯；港"


def test_of_questions_and_answers_no_column_is_taken_unasked():
    rows = [
        f"{n},{'Which of them is an' if n % 3 else 'An'} {word}?,It is kept in the {word} shed"
        for n, word in enumerate(SINGLE)
    ]
    result = read("\n".join(["Question #,Question Text,Answer 1", *rows]))
    assert (result.words, result.parts) == ((), ("Question Text", "Answer 1"))


def test_pairs_under_a_preamble_are_columns():
    result = read("My trainer\nKeep it secret\nv2\n3\n" + each("{word}#{german}", SINGLE[:12]), "1", back="2")
    assert (result.backs, "headings" in notes(result)) == (dict(zip(SINGLE[:12], GERMAN, strict=False)), True)


def test_a_markdown_table_is_one_however_much_text_is_around_it():
    rows = each("| {word} | {german} |", SINGLE[:4])
    text = f"# Monday\n\n| Ours | Theirs |\n|---|---|\n{rows}\n\n" + "\n\n".join(SINGLE[4:12])
    assert read(text, "Ours", back="Theirs").backs == dict(zip(SINGLE[:4], GERMAN, strict=False))


def test_a_heading_among_pairs_is_left_out_above_them_and_named_between_them():
    pairs = each("{word} = {german}", SINGLE).replace("violin =", "Second exercise\nviolin =")
    result = read(f"First exercise\n{pairs}\n\n", "1", back="2")
    assert (result.words[0], notes(result)["no_backs"]["examples"]) == ("otter", "“Second exercise”")
