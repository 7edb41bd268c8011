"""Parses JSON, and the array literals of JavaScript, Python and their kin, without running anything.

One lenient parser serves them all, as lists edited by hand have comments, single quotes and spare commas.
"""

import json
import re
from contextlib import suppress

from spyroom.refusal import Refusal
from spyroom.words.reader.trees import Tree, check_depth

_SKIP = re.compile(r"(?:[\s,;]++|(?://|#)[^\n]*+|/\*(?:.*?\*/|.*))*+", re.DOTALL)
_STRING = re.compile(
    r'''"""(.*?)"""|\'\'\'(.*?)\'\'\'|`([^`]*+)`|"((?:[^"\\\n]|\\.)*+)"|'((?:[^'\\\n]|\\.)*+)'|“([^”\n]*+)”''',
    re.DOTALL,
)
_BARE = re.compile(r"""[^][(){},:="'`“\n][^][(){},:="\n]*+""")
_STRING_PREFIX = re.compile(r"[urL@](?=[\"'])")
_COLON = re.compile(r"\s*+(?::|=>?)")
_CLOSERS = {"[": "]", "{": "}", "(": ")"}

_DATA = re.compile(r"""\{(?![\w ]+\}\n)|\[(?:\s*+["'“\[{/]|\s*+\]\s*+\Z| *\n|[^]\n]*,)""")
# A name, perhaps its type, "=", and perhaps a wrapper such as "new String[]", up to the bracket or quote.
_ASSIGNMENT = re.compile(
    r"""(?:\b(\w{1,60}+)(?:\[\d*\])?(?: ?: ?[\w\[\]<>|,. &;]{1,60}+| *+:?)="""
    r"""|export default|^ *+return)\s{0,20}+"""
    r"""(?:[\w.!<> &]|\[\]){0,40}?(?=[\[({]\s*+(?:["'`\[({/#]|\w+ ?[:(])|["'`])""",
    re.MULTILINE,
)


def parse_literals(text: str) -> Tree | None:
    """The data in JSON, JSON Lines or source code, or None if the text is something else."""
    parser = _Parser(text)
    if _DATA.match(text, parser.skip()):
        values = []
        while parser.skip() < len(text):
            values.append(parser.value(0))
        return values[0] if len(values) == 1 else values
    return _assignments(text)


def _assignments(text: str) -> Tree | None:
    parser = _Parser(text, is_code=True)
    found = []
    covered = 0
    while match := _ASSIGNMENT.search(text, parser.position):
        parser.position = match.end()
        try:
            value = parser.value(0)
        except Refusal:
            if text[match.end()] in _CLOSERS and not covered:
                raise
            break
        found.append((match[1] or "", value))
        covered += parser.position - match.end()
    return tuple(found) if covered > len(text) / 5 else None


class _Parser:
    def __init__(self, text: str, *, is_code: bool = False) -> None:
        self.text = text
        self.is_code = is_code
        # Among quoted words a bare null is a missing value; among bare ones it is a word.
        self.has_quotes = '"' in text
        self.position = 0

    def skip(self) -> int:
        self._take(_SKIP)
        return self.position

    def value(self, depth: int) -> Tree:
        self._take(_STRING_PREFIX)
        if string := self._take(_STRING):
            return _unescape(string[string.lastindex or 0])
        bare = self._take(_BARE)
        if closer := _CLOSERS.get(self.text[self.position : self.position + 1]):
            self.position += 1
            return self._container(closer, depth + 1)
        if not bare:
            raise self._broken()
        word = bare[0].strip()
        if word == "null" and self.has_quotes:
            return ""
        is_key = _COLON.match(self.text, self.position)
        return word if is_key or word[:1].isdigit() or not self.is_code else ""

    def _container(self, closer: str, depth: int) -> Tree:
        check_depth(depth)
        items: list[Tree] = []
        pairs = []
        while not self.text.startswith(closer, self.skip()):
            item = self.value(depth)
            if isinstance(item, str) and self._take(_COLON):
                self.skip()
                pairs.append((item, self.value(depth)))
            else:
                items.append(item)
        self.position += 1
        if pairs and any(items):
            return [*items, *((pair,) for pair in pairs)]
        return tuple(pairs) or items

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return match

    def _broken(self) -> Refusal:
        return Refusal("invalid", "lists.broken_json", line=self.text.count("\n", 0, self.position) + 1)


def _unescape(string: str) -> str:
    if "\\" in string:
        with suppress(ValueError):
            return str(json.loads('"' + string.replace("\\'", "'") + '"', strict=False))
    return string
