"""Whatever arrives, the reader returns sound words or refuses in every language."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spyroom.refusal import Refusal
from spyroom.sentences import LANGUAGES
from spyroom.spelling import tidy
from spyroom.words.reader import MAX_BACK, MAX_LENGTH
from tests.words.reader.samples import SINGLE, read, rows_of, workbook

quick = settings(
    derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)

SYNTAX = [*"\n\n\n,;\t|\"'[]{}():=#*&`\\ ", "- ", ": ", "  ", "1. ", "---", "```", "\ufeff", "\u0301", "\0"]
NAMES = ["word", "words", "name", "id", "en", "otter", "Ice Floe", "7", "İ", "水", ""]
soup = st.lists(st.sampled_from(SYNTAX + NAMES), max_size=60).map("".join)
trees = st.recursive(
    st.sampled_from([*NAMES, None, 7, SINGLE, " ".join(SINGLE)]),
    lambda tree: st.lists(tree, max_size=6) | st.dictionaries(st.sampled_from(NAMES), tree, max_size=5),
    max_leaves=20,
)
tables = st.lists(st.lists(st.sampled_from(NAMES), max_size=6).map(",".join), max_size=12).map("\n".join)
WORKBOOK = workbook(Ours=rows_of(5))


def check(data, part=None, header=None, **more):
    try:
        result = read(data, part, header=header, **more)
    except Refusal as refusal:
        assert refusal.code in ("invalid", "too_large")
        assert part is None or refusal.sentence.key not in ("lists.no_such_part", "lists.no_such_back")
        sentences = [refusal.sentence]
    else:
        assert result.words or (len(result.parts) > 1 and part is None)
        assert all(0 < len(word) <= MAX_LENGTH and word == tidy(word) for word in result.words)
        assert all(0 < len(back) <= MAX_BACK and word in result.words for word, back in result.backs.items())
        sentences = result.notes
        for sides in () if part else result.sides:
            check(data, sides.part, header, back=sides.back, **more)
        for question in () if part or more else result.questions[:1]:
            for way in (answer.choices for answer in question.answers):
                check(data, None, way.header, split=way.split, lines=way.lines)
        for name in () if part else {*result.parts, *result.columns}:
            check(data, name, header, **more)
    assert all(sentence.say(language).encode() for sentence in sentences for language in LANGUAGES)


@quick
@given(st.binary(max_size=200))
def test_any_bytes(data):
    check(data)


@quick
@given(soup | tables, st.sampled_from(["utf-8", "utf-16", "cp1254"]), st.none() | st.booleans())
def test_any_text(text, encoding, header):
    check(text.encode(encoding, "ignore"), header=header)


@quick
@given(trees)
def test_any_json(tree):
    check(json.dumps(tree).encode())


@quick
@given(st.integers(0, len(WORKBOOK)), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_workbook(position, damage):
    check(WORKBOOK[:position] + damage + WORKBOOK[position + len(damage) :])


@quick
@given(
    st.lists(st.lists(st.sampled_from(SINGLE), min_size=1, max_size=3).map(" ".join), min_size=1, unique=True)
)
def test_phrases_on_lines_of_their_own_come_back_unchanged(phrases):
    assert read("\n".join(phrases)).words == tuple(phrases)
