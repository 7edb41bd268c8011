import pytest

from tests.words.reader.samples import SINGLE, WORDS, notes, read

CODE_PAGES = [
    ("cp1252", "Bär Löffel Tür Käse Haus"),
    ("cp1252", "forêt clé crème île château"),
    ("cp1252", "niño árbol cañón país mesa"),
    ("cp1252", "leão maçã avô pão ilha"),
    ("cp1252", "blåbær søster ørn hus bæk"),
    ("mac-roman", "Bär Löffel Tür Käse Haus"),
    ("mac-roman", "forêt clé crème île château"),
    ("cp1250", "źrebię gęś łyżwa pająk dom"),
    ("cp1250", "řeka kůň příbor věž žába"),
    ("cp1250", "erdő fű tükör kenyér szőlő"),
    ("cp1251", "выдра фонарь скрипка луг печенье"),
    ("cp1251", "їжак ліхтар скрипка річка ґудзик"),
    ("cp1253", "βίδρα φανάρι βιολί λιβάδι πυξίδα"),
    ("cp1254", "fıstık yağmur şemsiye kaşık göl"),
    ("cp1255", "לוטרה פנס כינור אחו מצפן"),
    ("cp1256", "قندس فانوس كمان مرج بوصلة"),
    ("cp1257", "ūdra žibintas ąžuolas gėlė lapė"),
    ("cp1257", "ūdrs vējš ķirsis pļava lācis"),
    ("cp874", "นาก โคมไฟ ไวโอลิน ทุ่งหญ้า เข็มทิศ"),
    ("cp932", "かわうそ 提灯 バイオリン 草原 羅針盤"),
    ("gbk", "水獭 灯笼 小提琴 草地 指南针 饼干 冰川 喇叭 核桃 马鞍"),
    ("cp950", "水獺 燈籠 小提琴 草地 指南針 餅乾 冰川 喇叭 核桃 馬鞍"),
    ("cp949", "수달 등불 바이올린 초원 나침반"),
]


@pytest.mark.parametrize("case", [str.lower, str.title])
@pytest.mark.parametrize(("encoding", "text"), CODE_PAGES)
def test_the_code_page_of_a_short_list_is_guessed_and_noted(encoding, text, case):
    words = tuple(case(text).split())
    result = read("\r\n".join(words).encode(encoding))
    assert result.words == words
    assert "code_page" in notes(result)


@pytest.mark.parametrize(("encoding", "text"), CODE_PAGES)
def test_a_few_words_in_capitals_get_the_note_and_can_be_put_right(encoding, text):
    words = tuple(text.upper().split())
    data = "\r\n".join(words).encode(encoding)
    assert "code_page" in notes(read(data))
    assert read(data, encoding=encoding).words == words


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "words", [WORDS, ("выдра", "фонарь", "луг", "печенье"), ("水獭", "灯笼", "草地", "饼干")]
)
def test_unicode_is_read_with_or_without_its_mark(words, encoding, mark):
    result = read((mark + "\n".join(words)).encode(encoding))
    assert (result.words, "code_page" in notes(result)) == (words, False)


@pytest.mark.parametrize("first", ["", "# coding: cp1252\n"])
def test_ascii_needs_no_note(first):
    assert notes(read(first + "\n".join(SINGLE))) == {}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_large_file(encoding):
    assert read(("otter\n" * 50_000 + "Käse\nLöffel\n").encode(encoding)).words == ("otter", "Käse", "Löffel")


def test_a_stray_byte_is_noted_and_costs_only_its_own_word():
    result = read("выдра\nфонарь\n".encode() + b"caf\xe9\n")
    assert result.words == ("выдра", "фонарь")
    assert notes(result)["damaged"]["count"] == 1


def test_two_languages_may_share_a_code_page():
    words = ("chèvre", "lièvre", "flèche", "crêpe", "épée", "árbol", "limón")
    assert read("\n".join(words).encode("cp1252")).words == words
