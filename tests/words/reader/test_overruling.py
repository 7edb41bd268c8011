"""Whatever the reader guesses, the host can say otherwise."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spyroom.refusal import Refusal
from spyroom.spelling import distinct
from spyroom.words.reader import MAX_LENGTH
from spyroom.words.reader.formats import SAVED
from tests.words.reader.samples import GERMAN, SINGLE, WORDS, each, notes, read, rows_of, workbook

TOPICS = ("beasts", "tools", "treats", "spots", "oddments")
SHEET = [TOPICS, *rows_of(5, SINGLE)]
FORMATS = {
    "CSV": "\n".join(map(",".join, SHEET)),
    "JSON": json.dumps(SHEET),
    "xlsx": workbook(Ours=SHEET),
}
AWKWARD = [
    "noun",
    "Words",
    "Lennon, John",
    "Alien: Covenant",
    "#hashtag",
    "# 1 fan",
    "1. FC Köln",
    '"Heroes"',
]
AWKWARD += ["[x]", "---", "a // b", "CafÃ©", "#N/A", "GIF89a", "<svg>", "```", "#html:true", "Animals:"]


@pytest.mark.parametrize("kind", FORMATS)
def test_a_sheet_read_as_a_grid_still_offers_its_columns(kind):
    grid = read(FORMATS[kind])
    assert (len(grid.words), grid.parts, len(grid.columns), grid.header) == (35, (), 5, False)
    assert read(FORMATS[kind], grid.columns[1]).words == ("tools", *SINGLE[1::5])


@pytest.mark.parametrize("kind", FORMATS)
def test_a_first_row_can_be_made_the_header(kind):
    headed = read(FORMATS[kind], header=True)
    assert (headed.columns, headed.header) == (TOPICS, True)
    assert read(FORMATS[kind], "tools", header=True).words == SINGLE[1::5]
    assert set(read(FORMATS[kind], headed.parts[-1], header=True).words) == set(SINGLE)


def test_five_long_columns_under_topics_can_be_taken_together():
    text = (
        ",".join(TOPICS).upper() + "\n" + each("{word},old {word},big {word},wee {word},red {word}", SINGLE)
    )
    assert read(text).columns == tuple(map(str.upper, TOPICS))
    assert len(read(text, read(text).parts[-1]).words) == 150


def test_a_header_can_be_made_words():
    assert read("English,German\n" + each("{word},{german}"), "2", header=False).words == ("German", *GERMAN)


def test_the_first_line_of_a_plain_list_can_be_either():
    assert read("Words\n" + each("{word}"), header=False).words == ("Words", *WORDS)
    assert read(each("{word}"), header=True).words == WORDS[1:]


def test_a_column_that_was_left_out_can_be_chosen():
    text = "word,category\n" + each("{word},{kind}")
    assert (read(text).words, read(text).columns) == (WORDS, ("word", "category"))
    assert read(text, "category").words == ("animal", "thing", "place")


def test_a_plain_list_has_no_columns_and_no_header():
    assert (read(each("{word}")).columns, read(each("{word}")).header) == ((), None)


@pytest.mark.parametrize(
    ("encoding", "word"), [("windows-1252", "èaj"), ("CP1250", "čaj"), ("latin2", "čaj")]
)
def test_the_encoding_can_be_named(encoding, word):
    result = read(b"\xe8aj", encoding=encoding)
    assert (result.words, "code_page" in notes(result)) == ((word,), False)


@pytest.mark.parametrize("encoding", ["klingon", "punycode", "zip", "a\0b"])
def test_what_is_no_encoding_is_refused(encoding):
    with pytest.raises(Refusal) as refusal:
        read("otter", encoding=encoding)
    assert refusal.value.sentence.key == "lists.no_such_encoding"


def test_what_was_dropped_is_given_whole():
    long = "the otter that came in from the cold and stayed"
    assert read("\n".join(["Easy:", *SINGLE, long])).dropped == [("Easy:", "headings"), (long, "too_long")]
    assert read("fig, kite, salt and pepper").dropped == [("salt and pepper", "last_and")]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(AWKWARD) | st.text(max_size=MAX_LENGTH), min_size=1))
@example(AWKWARD)
def test_any_saved_list_reads_back_unchanged(entries):
    words = tuple(word for word in distinct([*entries, "otter"]) if len(word) <= MAX_LENGTH)
    assert distinct(words) == words
    # Not from the very first byte, where GIF89a names a picture.
    assert read("\n".join(["", *words]), literal=True).words == words
    for encoding, end in [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]:
        assert read(end.join([SAVED, *words]).encode(encoding)).words == words
