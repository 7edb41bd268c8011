"""A table's own list, from a phone to the TV."""

from playwright.sync_api import expect

from tests.support.waiting import until

WORDS = ["ice cream", "007", "null", "שלום", "مفتاح", "灯塔", "Straße", "ёлка", "café", "Joan of Arc"]
WORDS += [f"moon {letter}" for letter in "abcdefghijklmno"]


def shown_words(screen):
    expect(screen.cards).to_have_count(25)
    return screen.locator(".card__word").all_inner_texts()


def test_a_pasted_list_is_previewed_and_then_dealt(evening):
    game = evening()
    phone = game.phones["red"]
    phone.press("Settings", "Your own words")
    phone.get_by_label("Type or paste a list").fill(", ".join([*WORDS, "CAFÉ"]))
    phone.sees("25 words found")
    expect(phone.locator(".prose[role=status]")).to_contain_text("CAFÉ")
    assert game.party.view()["own_words"] == 0

    phone.press("Use only these")
    game.tv.sees("Words: 25 of your own")
    phone.press("Edit your own words")
    expect(phone.get_by_label("Type or paste a list")).to_have_value("\n".join(WORDS))
    phone.press("Close", "Done", "Start the game")
    assert sorted(shown_words(game.tv)) == sorted(word.upper() for word in WORDS)
    assert game.tv.get_by_text("שלום").evaluate("word => getComputedStyle(word).direction") == "rtl"


def test_a_file_with_two_columns_asks_which_and_a_picture_changes_nothing(evening):
    game = evening()
    phone = game.phones["red"]
    phone.press("Settings", "Your own words")

    def choose(name, content):
        with phone.expect_file_chooser() as chooser:
            phone.get_by_role("dialog").last.get_by_role("button").nth(1).click()
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    choose("holiday.png", phone.screenshot())
    expect(phone.locator(".fault")).to_contain_text("picture")
    expect(phone.button("Use only these")).to_have_count(0)

    rows = [f"apple{letter};Birne{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    choose("both.csv", "\r\n".join(["English;German", *rows]).encode("utf-16"))
    phone.press("German")
    phone.sees("26 words found")
    phone.press("Mix with banks")
    game.tv.sees("Words: Classic, 26 of your own")


def test_turkish_cards_get_turkish_capitals(evening):
    words = """çiçek ışık deniz kedi köpek kitap şehir gemi güneş ağaç balık dağ ekmek elma göz kalem kapı
    kuş masa orman pencere saat şeker yıldız yağmur"""
    assert {"ÇİÇEK", "IŞIK", "DENİZ"} < set(shown_words(evening(words=words.split()).start().tv))


LINES = """word => {
  const lines = new Map(), range = new Range(), texts = document.createTreeWalker(word, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) [...texts.currentNode.data].forEach((letter, at) => {
    range.setStart(texts.currentNode, at), range.setEnd(texts.currentNode, at + 1);
    const top = range.getBoundingClientRect().top;
    lines.set(top, (lines.get(top) ?? "") + letter);
  });
  const hyphens = [...word.querySelectorAll(".break")].filter((mark) => mark.getBoundingClientRect().width);
  return [[...lines.values()], hyphens.length];
}"""


def test_a_long_word_shrinks_on_a_large_card_and_breaks_with_a_hyphen_on_a_small_one(evening):
    game = evening(words=["Mönchengladbach", *WORDS[1:]]).start()
    phone = game.phones["red"]
    phone.set_viewport_size({"width": 320, "height": 568})
    for screen, expected in ((game.tv, [["Mönchengladbach"], 0]), (phone, [["Mönchen", "gladbach"], 1])):
        word = screen.locator(".card__word", has_text="Mönchengladbach")
        until(lambda word=word, expected=expected: word.evaluate(LINES) == expected)
