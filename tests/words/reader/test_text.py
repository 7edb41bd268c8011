import pytest

from tests.words.reader.samples import SINGLE, WORDS, each, grid, notes, read, rows_of

LINES = each("{word}")
FIRST, SECOND = WORDS[:15], WORDS[15:]

PLAIN = {
    "one a line": LINES,
    "Windows line ends": each("{word}", between="\r\n"),
    "old Mac line ends": each("{word}", between="\r"),
    "double spaced": each("{word}", between="\n\n"),
    "invisible spaces": each("\ufeff\u200b {word}\xa0\t"),
    "the comments of a bank": f"# name: Odds, ends\n# language: en\n{LINES}",
    "a terminal's colours": each("\x1b[32m{word}\x1b[0m"),
    "one word in bold": LINES.replace("pebble", "**pebble**"),
    "commas": ",".join(WORDS),
    "commas and a full stop": ", ".join(WORDS) + ".",
    "semicolons": "; ".join(WORDS),
    "commas and semicolons": f"{', '.join(FIRST)}; {', '.join(SECOND)}",
    "tabs": "\t".join(WORDS),
    "bars": " | ".join(WORDS),
    "slashes": " / ".join(WORDS),
    "Chinese commas": "、".join(WORDS),
    "trailing commas": each("{word},"),
    "quotes": each('"{word}",'),
    "single quotes": each("'{word}'", between=", "),
    "curly quotes": each("“{word}”", between=", "),
    "numbers with dots": each("{n}. {word}"),
    "numbers with brackets": each("{n}){word}"),
    "numbers with dashes": each("{n} - {word}"),
    "bare numbers": each("{n} {word}"),
    "numbers on one line": each("{n}. {word}", between=" "),
    "numbers and commas": each("{n}. {word}", between=", "),
    "dashes": each("- {word}"),
    "tight dashes": each("-{word}"),
    "bullets": each("•\t{word}"),
    "check boxes": each("- [ ] {word}"),
    "bold items": each("{n}. **{word}**"),
    "links": each("* [{word}](https://example.org/{n})"),
    "a code fence": f"```text\n{LINES}\n```",
    "a rule between two runs": "\n".join([*FIRST, "-----", *SECOND]),
}
GUESSED = {
    "a header": (f"Word\n{LINES}", "headings"),
    "a title": (f"Our holiday favourites\n\n{LINES}", "headings"),
    "a title that mentions words": (f"Family word list\n{LINES}", "headings"),
    "a title that ends in words": (f"our holiday words\n{LINES}", "headings"),
    "a title over an empty cell": (f'Summer party\n""\nword\n{LINES}', "headings"),
    "two titles over commas": (f"Summer party\n\nFamily words\n{', '.join(WORDS)}", "headings"),
    "a bold heading": ("\n".join(["**Easy**", *FIRST, "", "**Hard**", *SECOND]), "headings"),
    "a title and a header": (f"Summer party\n\nword\n{LINES}", "headings"),
    "an underlined title": (f"summer\n======\n{LINES}", "headings"),
    "a title over commas": (f"Summer party\n{', '.join(WORDS)}", "headings"),
    "a label before commas": (f"Words: {', '.join(WORDS)}", "headings"),
    "fields in front": (f"Name: Summer\nAuthor: Ada\n{LINES}", "headings"),
    "sections with colons": ("\n".join(["Easy:", *FIRST, "Hard:", *SECOND]), "headings"),
    "sections in brackets": ("\n".join(["[easy]", *FIRST, "[hard]", *SECOND]), "headings"),
    "sections in capitals": ("\n".join(["EASY", *FIRST, "", "HARD", *SECOND]), "headings"),
    "sections over bullets": (
        f"Easy\n{each('* {word}', FIRST)}\nHard\n{each('* {word}', SECOND)}",
        "headings",
    ),
    "labelled lines": (f"Easy: {', '.join(FIRST)}\nHard: {', '.join(SECOND)}", "headings"),
    "a chat answer": (f"Sure, here you go!\n\n{each('{n}. {word}')}\n\nHave fun!", "headings"),
    "wrapped commas": (grid(", ", 4, end=",\n"), "wrapped"),
    "ragged commas": (
        "\n".join(map(", ".join, [WORDS[:9], WORDS[9:13], WORDS[13:24], WORDS[24:]])),
        "wrapped",
    ),
    "two lines of different length": (f"{', '.join(WORDS[:8])}\n{', '.join(WORDS[8:])}", "wrapped"),
    "a grid of tabs": (grid("\t"), "grid"),
    "a grid of commas": (grid(",", 4), "grid"),
    "an aligned grid": ("\n".join("".join(f"{word:18}" for word in row) for row in rows_of(5)), "grid"),
    "commas among lines": ("\n".join([*FIRST, ", ".join(SECOND)]), "split_lines"),
}
SPACED = {
    "one line": " ".join(SINGLE),
    "sloppy spaces": " ".join(SINGLE).replace("t ", "t  "),
    "a grid": grid(" ", 5, SINGLE),
    "wrapped": grid(" ", 11, SINGLE),
    "under a title": f"Summer party\n{' '.join(SINGLE)}",
    "aligned too tightly": "\n".join(" ".join(f"{word:7}" for word in row) for row in rows_of(5, SINGLE)),
}


@pytest.mark.parametrize("shape", PLAIN)
def test_a_plain_list_is_read_without_remark(shape):
    result = read(PLAIN[shape])
    assert (result.words, result.parts, notes(result)) == (WORDS, (), {})


@pytest.mark.parametrize("shape", GUESSED)
def test_a_guess_is_noted(shape):
    text, key = GUESSED[shape]
    result = read(text)
    assert result.words == WORDS
    assert key in notes(result)


@pytest.mark.parametrize("shape", SPACED)
def test_words_with_only_spaces_between_them_are_split(shape):
    result = read(SPACED[shape])
    assert result.words == SINGLE
    assert "split_at_spaces" in notes(result)


@pytest.mark.parametrize(
    "words",
    [
        [f"old {word}" for word in SINGLE],
        [f"the old {word}" for word in SINGLE],
        [f"the tale of {word}" for word in SINGLE],
        [f"word {n}" for n in range(30)],
        [f"#{word}" for word in SINGLE],
        [str(year) for year in range(1990, 2020)],
        [str(-number) for number in range(1, 30)],
        [f"–{number}x" for number in range(1, 30)],
        ["12 Monkeys", "1. FC Köln", "C#", "AC/DC", "Washington, D.C.", "Alien: Covenant", "E=mc²", *SINGLE],
        ["name", "word", "3.14", "'til dawn", "Dr.", "🦊", "-ish", "(almost)", '7" single', *SINGLE],
        ["The Lord of the Flies", "Gone with the Tide", "Up", "A Tale of Two Otters", "Back to the Past"],
        ["hot air balloon"],
    ],
)
def test_one_entry_a_line_comes_back_unchanged(words):
    assert read("\n".join(words)).words == tuple(words)


def test_a_first_word_that_may_be_a_title_is_kept_and_pointed_out():
    result = read(f"summer\n\n{LINES}")
    assert result.words == ("summer", *WORDS)
    assert notes(result)["maybe_title"]["examples"] == "“summer”"


@pytest.mark.parametrize("width", [2, 3])
def test_a_narrow_grid_of_spaces_is_read_as_phrases_and_pointed_out(width):
    result = read(grid(" ", width, SINGLE))
    assert result.words == tuple(map(" ".join, rows_of(width, SINGLE)))
    assert notes(result)["kept_whole"]["count"] == len(result.words)


def test_a_stray_quote_does_not_swallow_the_words_after_it():
    assert read(f'"walrus, {", ".join(WORDS)}').words == ('"walrus', *WORDS)


@pytest.mark.parametrize("marker", ["{letter}) ", "{letter}. ", "({letter}) ", "#{number} "])
def test_letters_and_hash_signs_that_count_up_are_markers(marker):
    counted = enumerate(zip("abcdefghijklmnopqrstuvwxyz", WORDS, strict=False), 1)
    lines = [marker.format(letter=letter, number=number) + word for number, (letter, word) in counted]
    assert list(read("\n".join(lines)).words) == list(WORDS[:26])


def test_initials_stay():
    names = ["J. Bond", "E. Hunt", "G. Smiley", "M. Hari"]
    assert list(read("\n".join(names)).words) == names


@pytest.mark.parametrize("last", [", and ", " and ", " und "])
def test_a_list_that_ends_as_a_sentence_is_split_there_with_a_note(last):
    found = read(f"otter, kite, anvil, plum{last}wizard.")
    assert found.words == ("otter", "kite", "anvil", "plum", "wizard")
    assert "lists.last_and" in [note.key for note in found.notes]


def test_the_letters_of_an_index_are_headings_but_other_letters_are_words():
    index = read("A\nanvil\narch\nB\nbell\nC\ncrab\ncup")
    assert index.words == ("anvil", "arch", "bell", "crab", "cup")
    assert "lists.headings" in [note.key for note in index.notes]
    assert len(read("anvil\nX\nbell\nQ\nqueen\nM\ncup").words) == 7


@pytest.mark.parametrize("first", ["Sana", "noun", "term", "Word of Mouth", "Magic Word"])
def test_a_first_word_that_is_also_a_label_is_a_word(first):
    rest = [word.title() if " " in first else word for word in SINGLE]
    result = read("\n".join([first, *rest]))
    assert result.words == (first, *rest)
    assert "maybe_title" in notes(result)


def test_a_name_with_and_in_it_stays_whole_at_the_end_of_a_list():
    names = ("Chad", "Peru", "Laos", "Trinidad and Tobago")
    assert read(", ".join(names)).words == names
    assert read("Chad, Peru, Laos, and Trinidad and Tobago.").words == names


@pytest.mark.parametrize("first_line", [3, 10, 20, 28])
def test_a_number_at_the_end_of_two_wrapped_lines_is_a_word(first_line):
    words = (*SINGLE, "007")
    assert read(f"{', '.join(words[:first_line])}\n{', '.join(words[first_line:])}").words == words


def test_entries_with_stray_signs_are_kept_and_named():
    odd = ("-HERON", "=TEAPOT", "#walrus", "fish &amp chips", "<i>newt</i>")
    result = read("\n".join([*SINGLE, *odd]))
    assert result.words == (*SINGLE, *odd)
    assert notes(result)["marked"]["examples"] == "“-HERON”, “=TEAPOT”, “#walrus”, “<i>newt</i>”"


def test_comments_at_the_ends_of_lines_are_cut_with_a_note():
    result = read(each("{word}  # a {kind}, perhaps"))
    assert (result.words, list(notes(result))) == (WORDS, ["split_lines"])
