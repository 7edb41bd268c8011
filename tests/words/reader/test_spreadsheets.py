import pytest

from spyroom.refusal import Refusal
from tests.words.reader.samples import GERMAN, SINGLE, WORDS, each, grid, notes, read

ONE_WORD_COLUMN = {
    "row numbers": each("{n},{word}"),
    "every row twice": "\n".join([each("{word},{kind}")] * 2),
    "a row number missing": ",word\n" + each("{n},{word}").removeprefix("1"),
    "quotes and a header": '"","x"\n' + each('"{n}","{word}"'),
    "a # header": "#,Word\n" + each("{n},{word}"),
    "a category": "word;category\n" + each("{word};{kind}"),
    "a category and no header": each("{kind}\t{word}"),
    "a category under a foreign header": "asia,laji\n" + each("{word},{kind}"),
    "a frequency after a space": each("{word} {n}00"),
    "codes": "key,word\n" + each("w{n:03},{word}"),
    "definitions": each("{word} - the {kind} that comes as number {n}"),
    "definitions with commas": each("{word}: a {kind}, and number {n} of them"),
    "hints": "Word,Hint\n" + each("{word},{german}"),
    "a title": "Summer party,,\n,,\nid,word,type\n" + each("{n},{word},{kind}"),
    "export details": "Exported,2031-05-06\nBy,Ada\n\nid,word\n" + each("{n},{word}"),
    "empty rows and columns": each(",{word},,", between="\n,,,\n"),
    "Excel's separator line": "sep=;\n" + each("{n};{word}"),
    "Markdown": "| No | Thing |\n|---:|:---|\n" + each("| {n} | **{word}** |"),
    "Markdown with one column": "| Thing |\n|---|\n" + each("| {word} |"),
    "numbered rows of a grid": "\n".join(f"{n},{row}" for n, row in enumerate(grid(",").split("\n"), 1)),
}


@pytest.mark.parametrize("shape", ONE_WORD_COLUMN)
def test_the_words_of_a_table_are_found(shape):
    result = read(ONE_WORD_COLUMN[shape])
    assert (result.words, result.parts) == (WORDS, ())


def test_the_header_and_the_other_columns_are_noted():
    said = notes(read("id,word,category\n" + each("{n},{word},{kind}")))
    assert said["header"]["examples"] == "“id, word, category”"
    assert said["left_out"]["examples"] == "“id”, “category”"


def test_quoted_cells_keep_their_commas_and_quotes():
    text = '1,"salt, pepper"\n2,"7"" single"\n3,"hot\nair"'
    assert read(text).words == ("salt, pepper", '7" single', "hot air")


def test_a_board_in_markdown_keeps_its_first_row():
    first, *rest = grid(" | ", 5, WORDS[:25]).split("\n")
    assert read("\n".join([first, "---|---|---|---|---", *rest])).words == WORDS[:25]


def test_a_board_may_have_the_word_word_in_its_first_row():
    words = ("word", *WORDS[:24])
    assert read(grid("\t", 5, words)).words == words


def test_named_columns_are_offered_by_name():
    text = "English,German\n" + each("{word},{german}")
    assert (read(text).words, read(text).parts) == ((), ("English", "German"))
    chosen = read(text, " german")
    assert (chosen.words, chosen.parts) == (GERMAN, ("English", "German"))


@pytest.mark.parametrize("separator", [",", "\t", " = ", " – "])
def test_unnamed_columns_are_offered_by_number_and_first_words(separator):
    text = each("{word}" + separator + "{german}")
    assert read(text).parts == ("1: otter, lantern…", "2: Fischotter, Laterne…")
    assert read(text, "1: otter, lantern…").words == WORDS
    assert read(text, "2").words == GERMAN
    assert "no_header" in notes(read(text, "2"))


def test_columns_that_may_be_a_tall_grid_can_be_taken_together():
    text = each("{word},{german},old {word}", SINGLE)
    assert read(text).parts[-1] == "1 + 2 + 3"
    assert len(read(text, "1 + 2 + 3").words) == 90


def test_an_unknown_part_is_refused_with_the_choices():
    with pytest.raises(Refusal) as refusal:
        read("English,German\n" + each("{word},{german}"), "Dutch")
    assert refusal.value.sentence.say() == "This list has no part “Dutch”. Choose one of: English; German"


@pytest.mark.parametrize(
    "text",
    [
        "Basics,Scoring,\nword,points,category\n" + each("{word},{n},{kind}"),
        "word,points\n" + each("{word},{n}") + "\nTotal,465",
    ],
)
def test_a_row_above_the_header_and_a_total_are_left_out_with_a_note(text):
    result = read(text)
    assert (result.words, "headings" in notes(result)) == (WORDS, True)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Deutsch;Französisch;Spanisch\nDachs;blaireau;tejón\nFass;tonneau;barril", ("Dachs", "Fass")),
        ("Country,Capital,Lake\nChad,N'Djamena,Fitri\nPeru,Lima,Titicaca", ("Chad", "Peru")),
        ("kanji,kana,gloss\n猫,ねこ,cat\n橋,はし,bridge\n森,もり,wood", ("猫", "橋", "森")),
    ],
)
def test_the_columns_of_a_short_table_are_offered_under_their_header(text, first):
    names = tuple(text.partition("\n")[0].replace(";", ",").split(","))
    assert read(text).parts == read(text).columns == names
    assert read(text, names[0]).words == first


def test_an_anki_export_loses_its_ids_tags_and_markup():
    cards = each('"x{n}:[k#"\t{word}\t<b>{german}</b>&nbsp;\ttag{n}').replace("'", "&#x27;")
    text = f"#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n{cards}\n"
    assert len(read(text).columns) == 2
    assert (read(text, "1").words, read(text, "2").words) == (WORDS, GERMAN)
