import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spyroom.referee import Referee, judge
from spyroom.sentences import LANGUAGES

quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)
TURKISH = ["KIR", "İĞNE", "IŞIK", "KEDİ", "ELMA"]


@pytest.mark.parametrize("languages", [[], ["en"], ["xx"], ["../en"]])
@pytest.mark.parametrize(
    ("card", "clue"),
    [
        ("APPLE", "  aPPle "),
        ("APPLE", "ａｐｐｌｅ"),
        ("APPLE", "ap\u200bple"),
        ("APPLE", '"apple!"'),
        ("CAFÉ", unicodedata.normalize("NFD", "café")),
        ("STRASSE", "Straße"),
        ("ΟΔΟΣ", "οδος"),
        ("МОСТ", "мост"),
        ("ILIK", "ılık"),
        ("İĞNE", "iğne"),
        ("ICE CREAM", "ice-cream"),
        ("猫", "猫"),
        ("🐙", "🐙"),
        ("❤\ufe0f", "❤"),
        ("☀", "☀\ufe0f"),
        ("?", "?"),
    ],
)
def test_a_visible_word_is_known_in_any_spelling(card, clue, languages):
    found = judge(clue, ["ROW", card], languages)
    assert (found.verdict, found.visible, found.reason.details) == ("illegal", True, {"card": card})


def test_accents_count():
    assert judge("ano", ["AÑO"], ["es"]).verdict == "legal"


@pytest.mark.parametrize("languages", [["tr"], []])
def test_a_turkish_table_tells_the_two_i_apart(languages):
    assert judge("kır", TURKISH, languages).visible
    assert judge("kedi", TURKISH, languages).visible
    assert judge("kir", TURKISH, languages).verdict == "legal"


@pytest.mark.parametrize("languages", [["en", "tr"], []])
def test_one_turkish_word_does_not_change_the_english_i(languages):
    assert judge("ice", ["ICE", "İZMİR", "DOG", "CAT", "ROW", "SUN"], languages).visible


@pytest.mark.parametrize(
    ("card", "clue"),
    [
        ("火山", "火车"),
        ("さくら", "さくらもち"),
        ("ねこ", "ネコ"),
        ("チーズケーキ", "ケーキ"),
        ("น้ำ", "น้ำแข็ง"),
    ],
)
def test_a_chinese_character_or_a_whole_word_is_doubtful_in_a_script_without_spaces(card, clue):
    found = judge(clue, [card], [])
    assert found.verdict == "doubtful"
    assert card in found.reason.say()


@pytest.mark.parametrize(
    ("card", "clue"),
    [
        ("火山", "海洋"),
        ("ケーキ", "ボール"),
        ("さくら", "くるま"),
        ("パン", "パンダ"),
        ("食べる", "走る"),
        ("แมว", "มะนาว"),
        ("바다", "다리"),
    ],
)
def test_other_clues_in_those_scripts_are_legal(card, clue):
    assert judge(clue, [card], []).verdict == "legal"


@pytest.mark.parametrize(
    ("clue", "one_word", "with_phrases"),
    [
        ("George Washington", "doubtful", "legal"),
        ("mother-in-law", "doubtful", "legal"),
        ("Wizard of Oz", "doubtful", "legal"),
        ("of the", "doubtful", "legal"),
        ("hot dog", "illegal", "illegal"),
        ("three blind mice", "illegal", "illegal"),
        ("ring tone", "illegal", "illegal"),
        ("U.S.A.", "legal", "legal"),
        ("3.14", "legal", "legal"),
    ],
)
def test_phrases_are_judged_word_by_word(clue, one_word, with_phrases):
    table = ["DOG", "MOUSE", "LORD OF THE RINGS"]
    assert judge(clue, table, ["en"]).verdict == one_word
    assert judge(clue, table, ["en"], phrases=True).verdict == with_phrases


@pytest.mark.parametrize("phrases", [False, True])
@pytest.mark.parametrize("clue", ["???", ",", "…", "- -", "+", "。"])
def test_punctuation_is_not_a_clue(clue, phrases):
    found = judge(clue, ["COLONY"], ["en"], phrases=phrases)
    assert (found.verdict, found.reason.say()) == ("doubtful", "A clue is one word.")


@pytest.mark.parametrize("clue", ["colony2", "2colony", "colony+", "#colony", "colony🐜", "colonies2"])
def test_digits_and_signs_do_not_hide_a_card(clue):
    assert judge(clue, ["COLONY"], ["en"]).verdict == "illegal"


@pytest.mark.parametrize("clue", ["007", "🐜", "U2", "H2O", "C++"])
def test_numbers_emoji_and_short_names_are_clues(clue):
    assert judge(clue, ["COLONY", "U", "O", "C"], ["en"]).verdict == "legal"


def test_a_little_word_counts_when_it_is_a_whole_card():
    assert judge("die hard", ["DIE"], [], phrases=True).verdict == "illegal"


@pytest.mark.parametrize(
    ("card", "clue", "reason"),
    [
        ("SNOW", "snow", "SNOW is on the table."),
        ("SNOW", "snowed", "That is a form of SNOW."),
        ("SNOW", "snowman", "That is built on SNOW."),
        ("SNOW", "Snow White", "Your clue contains SNOW."),
        ("SNOW", "snow2", "Your clue contains SNOW."),
        ("SNOWMAN", "snow", "SNOWMAN is built on that word."),
        ("SNOWMAN", "snowball", "That may share a root with SNOWMAN."),
        ("ICE CREAM", "cream", "Your clue uses a part of ICE CREAM."),
        ("ICE CREAM", "icecream", "That is a form of ICE CREAM."),
    ],
)
def test_the_reason_names_the_card(card, clue, reason):
    found = judge(clue, ["ROW", card, "DOG"], ["en"])
    assert found.reason.say() == reason
    assert found.visible == (clue.upper() == card)


def test_the_worst_offence_is_the_one_named():
    assert judge("snowballs", ["SNOWMAN", "SNOWBALL"], ["en"]).reason.details == {"card": "SNOWBALL"}


texts = st.text(max_size=40) | st.text("aeIıİsß '.-n\u0307", max_size=12)


@quick
@given(texts, st.lists(texts, max_size=5), st.lists(st.sampled_from(["en", "de", "tr", "xx"]), max_size=3))
def test_any_text_gets_a_reason_and_is_refused_once_it_is_on_the_table(clue, table, languages):
    assert all(judge(clue, table, languages).reason.say(language) for language in LANGUAGES)
    assert judge(clue, [*table, clue], languages).visible


@pytest.mark.parametrize(
    ("back", "clue", "verdict"),
    [
        ("apple", "APPLE", "illegal"),
        ("apple", "apples", "doubtful"),
        ("bear", "beard", "legal"),
        ("the apple", "apple", "illegal"),
        ("apple", "an apple", "illegal"),
        ("to run, to jog; to walk", "jog", "illegal"),
        ("bank (of a river)", "bank", "illegal"),
        ("bank (of a river)", "river", "legal"),
        ("ice cream", "icecream", "illegal"),
        ("l'eau", "eau", "illegal"),
        ("n.水獭，海獭", "水獭", "illegal"),
        ("a round fruit that grows on trees", "fruit", "legal"),
    ],
)
def test_a_back_and_each_of_its_meanings_is_illegal(back, clue, verdict):
    assert Referee().judge(clue, {"XYZZY": back, "QWERTZ": ""}, phrases=True).verdict == verdict
