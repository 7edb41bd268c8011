"""The styles keep to two scales, to named shapes of screen, and to one file for buttons."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LIST = ROOT / "clients/styles.css"
TOKENS = "shared/styles/tokens.css"
BUTTON = "shared/ui/button.css"
STYLES = {
    path.relative_to(ROOT).as_posix(): re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
    for folder in ("shared", "clients")
    for path in (ROOT / folder).rglob("*.css")
    if path != LIST and ROOT / "clients/static" not in path.parents
}
SHAPES = dict(re.findall(r"@custom-media (\S+)\s+([^;]+);", STYLES[TOKENS]))
STEP = r"--(?:text|space)-(?:em-)?\d+"
STEPS = re.findall(rf"({STEP}):", STYLES[TOKENS])
PROPERTIES = {
    "text": r"font|font-size|--button-[\w-]*text",
    "space": r"(?:margin|padding|--button-pad)[\w-]*|[\w-]*gap",
}
# Shares of the screen or of the parent, and sizes on paper.
OTHER_UNITS = {"%", "vw", "vh", "vmin", "pt", "mm"}
EXCEPTIONS = {
    "font-size: 1em",  # That of the text around it.
    "font-size: 16px",  # Below it, iOS zooms into a field.
    "font: 28px / 2 sans-serif",  # For a browser that is too old for anything else.
}


def off_scale(css, scale):
    """The declarations that hold a length of their own, or a step that this scale lacks."""
    found = []
    for name, value in re.findall(rf"(?<![\w-])({PROPERTIES[scale]}):\s*([^;{{}}]+);", css):
        size = value.split(" / ")[0] if name == "font" else value
        # The size of a part, and a step beside it.
        size = re.sub(r"calc\([\d.]+rem \+ (var\(--space-\d+\))\)", r"\1", size)
        units = set(re.findall(r"\d([a-z]+|%)", size)) - OTHER_UNITS
        names = set(re.findall(r"var\((--[\w-]+)", size)) - {"--plain", "--condensed"}
        known = (step for step in STEPS if step.startswith(f"--{scale}-"))
        strange = [each for each in names.difference(known) if not re.fullmatch(PROPERTIES[scale], each)]
        if (units or strange) and f"{name}: {value}" not in EXCEPTIONS:
            found.append(f"{name}: {value}")
    return found


def unnamed_queries(css):
    features = re.findall(r"\(([^()]+)\)", " ".join(re.findall(r"@(?:custom-)?media([^{;]+)", css)))
    return [each for each in features if each not in SHAPES and not re.match("prefers-|forced-colors", each)]


def selects_button(css):
    return re.findall(r"\.button\b[\w-]*", css)


def faults(check):
    return {name: found for name, css in STYLES.items() if (found := check(css))}


@pytest.mark.parametrize("scale", PROPERTIES)
def test_every_size_is_a_step_of_its_scale(scale):
    assert faults(lambda css: off_scale(css, scale)) == {}


def test_each_step_has_one_value_since_the_build_writes_it_out():
    assert re.findall(rf"({STEP}):", "".join(STYLES.values())) == list(dict.fromkeys(STEPS))


def test_sizes_of_screen_are_asked_for_by_name():
    declarations = re.findall(r"@custom-media[^;]+;", STYLES[TOKENS])
    assert faults(unnamed_queries) == {TOKENS: unnamed_queries("".join(declarations))}


def test_the_pages_and_the_styles_agree_on_what_a_tv_is():
    assert f'matchMedia("{SHAPES["--tv"]}")' in (ROOT / "shared/device/screen.ts").read_text("utf-8")


def test_one_file_selects_buttons():
    assert list(faults(selects_button)) == [BUTTON]


def test_every_file_is_in_the_list_once():
    listed = [
        (LIST.parent / name).resolve() for name in re.findall(r'(?m)^@import "(.+)";', LIST.read_text())
    ]
    assert sorted(listed) == sorted((ROOT / name).resolve() for name in STYLES)


@pytest.mark.parametrize(
    ("scale", "declaration"),
    [
        ("text", "font-size: 1.3rem"),
        ("text", "font: 600 15px / 1.1 var(--condensed)"),
        ("text", "font-size: var(--text-99)"),
        ("text", "--button-text: var(--space-1)"),
        ("space", "margin: 0 var(--space-1) -0.3em"),
        ("space", "row-gap: calc(2 * 1rem)"),
        ("space", "--button-pad-x: 3px"),
    ],
)
def test_a_size_off_the_scale_is_found(scale, declaration):
    assert off_scale(f"a {{ {declaration}; }}", scale) == [declaration]
