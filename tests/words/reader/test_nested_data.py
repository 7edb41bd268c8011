import json

import pytest

from tests.words.reader.samples import GERMAN, SINGLE, WORDS, each, notes, read, rows_of

ARRAY = json.dumps(WORDS)
QUOTED = each('"{word}"', between=", ")

ONE_LIST = {
    "a JSON array": ARRAY,
    "a missing value": json.dumps([None, *WORDS]),
    "fields beside the words": json.dumps({"name": "Summer", "tags": ["a", "b"], "words": WORDS, "v": 2}),
    "details in an object": json.dumps({"meta": {"by": "Ada"}, "data": {"list": WORDS}}),
    "objects": json.dumps([{"id": n, "text": word, "used": False} for n, word in enumerate(WORDS)]),
    "objects with lists": json.dumps([{"word": word, "taboo": SINGLE[:3]} for word in WORDS]),
    "objects by id": json.dumps({f"w{n}": {"word": word} for n, word in enumerate(WORDS)}),
    "objects by word": json.dumps({word: {"level": 1} for word in WORDS}),
    "words to counts": json.dumps({word: n for n, word in enumerate(WORDS)}),
    "numbers to words": json.dumps(dict(enumerate(WORDS))),
    "rows": json.dumps(rows_of(5)),
    "pairs": json.dumps([[word, n] for n, word in enumerate(WORDS)]),
    "one string": json.dumps({"words": ", ".join(WORDS)}),
    "JSON Lines": each('{{"word": "{word}"}}'),
    "comments and a spare comma": f"// ours\n[{QUOTED}, /* more soon */ ]",
    "no quotes": f"[{', '.join(WORDS)}]",
    "a chat answer": f"Here you go:\n```json\n{ARRAY}\n```\nEnjoy!",
    "JavaScript": f"'use strict';\nconst WORDS = [\n{QUOTED}, // all\n];\nmodule.exports = {{ WORDS }};",
    "TypeScript": f"export const nouns: readonly string[] = {ARRAY} as const;",
    "a default export": f"export default {{ name: 'Summer', words: {ARRAY} }}",
    "a split string": f'const words = `\n{each("{word}")}\n`.split("\\n");',
    "Python": f"import random\n\nWORDS = {WORDS!r}\nboard = random.sample(WORDS, 25)",
    "Java": f"class Words {{\n  static final String[] ALL = new String[] {{{QUOTED}}};\n}}",
    "Kotlin": f"val words = listOf({QUOTED})",
    "TOML": f'title = "Summer"\nwords = {ARRAY}',
    "a YAML list": "---\n" + each("- {word}"),
    "YAML fields": "name: Summer\nwords:\n" + each("  - {word}"),
    "YAML in brackets": f"words: [{', '.join(WORDS)}]",
    "a YAML block": "name: Summer\nwords: |\n" + each("  {word}"),
    "a folded YAML block": "name: Sömmer\nwords: >\n" + each("  {word}"),
    "YAML objects": each("- word: {word}\n  kind: {kind}"),
    "YAML objects of one field": each("- word: {word}"),
    "YAML with tabs": "words:\n" + each("\t- {word}"),
}
TWO_LISTS = {
    "an object": json.dumps({"en": WORDS, "de": GERMAN}),
    "an object in an object": json.dumps(
        {"version": 1, "packs": {"en": {"words": WORDS}, "de": {"words": GERMAN}}}
    ),
    "named packs": json.dumps([{"name": "en", "words": WORDS}, {"name": "de", "words": GERMAN}]),
    "translations": json.dumps([{"en": en, "de": de} for en, de in zip(WORDS, GERMAN, strict=True)]),
    "constants": f"const en = {ARRAY};\nconst de = {json.dumps(GERMAN)};",
    "YAML": f"en:\n{each('- {word}')}\nde:\n{each('- {german}')}",
    "YAML documents": f"name: en\nwords: {ARRAY}\n---\nname: de\nwords:\n{each('- {german}')}",
}


@pytest.mark.parametrize("shape", ONE_LIST)
def test_the_one_list_is_found(shape):
    result = read(ONE_LIST[shape])
    assert (result.words, result.parts) == (WORDS, ())


@pytest.mark.parametrize("shape", TWO_LISTS)
def test_packs_are_offered_by_name(shape):
    text = TWO_LISTS[shape]
    assert (read(text).words, read(text).parts) == ((), ("en", "de"))
    assert (read(text, "en").words, read(text, "de").words) == (WORDS, GERMAN)


def test_packs_too_small_for_a_board_can_be_taken_together():
    text = json.dumps({"easy": WORDS[:15], "hard": WORDS[15:]})
    assert read(text).parts == ("easy", "hard", "easy + hard")
    assert read(text, "easy + hard").words == WORDS


def test_packs_of_the_same_name_are_numbered():
    text = f'{{"ours": {ARRAY}, "ours": {json.dumps(GERMAN)}}}'
    assert read(text).parts == ("1: ours", "2: ours")


def test_the_fields_left_out_are_noted():
    assert notes(read(json.dumps({"name": "Summer", "words": WORDS})))["left_out"]["examples"] == "“name”"


def test_a_colon_in_a_yaml_entry_stays():
    assert read("films:\n- Up\n- Alien: Covenant\n- Heat").words == ("Up", "Alien: Covenant", "Heat")


def test_a_yaml_alias_stands_for_its_list():
    assert read(f"first: &ours {ARRAY}\nsecond: *ours", "second").words == WORDS
