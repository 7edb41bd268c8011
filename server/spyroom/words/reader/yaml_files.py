"""Parses YAML from its events, so that 007, null and yes stay text and no alias or nesting can run away."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from spyroom.refusal import Refusal
from spyroom.words.reader.limits import MAX_BYTES
from spyroom.words.reader.trees import Tree, check_depth

if TYPE_CHECKING:
    from yaml import Event

# A key over a list or a block, or a list of mappings. A bare list reads the same as bulleted text.
_STRUCTURE = re.compile(
    r"^[^\n:#]{1,80}+: *+(?:[|>][-+]? *$|[\[{&]|(?:#.*+)?\n(?: *+(?:#.*+)?\n){0,20}+ *+(?:- |\[))"
    r"|^ *+- \{|^ *+- (\w{1,40}): .*+\n *+(?:- \1|\w{1,40}):",
    re.MULTILINE,
)
# Headings over bullets can still be read as text when they are not valid YAML. These cannot.
_ONLY_YAML = re.compile(
    r"^[\w ]{1,80}+:\s{0,20}+(?:[|>] *$|[\[{])|^ *+- (?:\{|\w+: .*+\n +\w+:)", re.MULTILINE
)


def parse_yaml(text: str) -> Tree | None:
    """The data in the text, or None if it is not YAML with some structure."""
    if not _STRUCTURE.search(text):
        return None

    import yaml

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        documents = _Builder(text, yaml.parse(text, loader)).children(0)
    except yaml.YAMLError as error:
        if (mark := getattr(error, "problem_mark", None)) and _ONLY_YAML.search(text):
            raise Refusal("invalid", "lists.broken_yaml", line=mark.line + 1) from error
        return None
    if all(isinstance(document, str) for document in documents):
        return None
    return documents[0] if len(documents) == 1 else documents


class _Builder:
    def __init__(self, text: str, events: "Iterator[Event]") -> None:
        self.text = text
        self.events = events
        self.anchors: dict[str | None, tuple[Tree, int]] = {}
        self.size = 0

    def children(self, depth: int) -> list[Tree]:
        import yaml

        check_depth(depth)
        nodes = []
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise yaml.YAMLError
                node, size = self.anchors[event.anchor]
                self._grow(size)
                nodes.append(node)
            elif isinstance(event, yaml.NodeEvent):
                before = self.size
                if isinstance(event, yaml.ScalarEvent):
                    node = self._as_written(event) if event.style == ">" else event.value
                    self._grow(len(node) + 1)
                else:
                    node = self.children(depth + 1)
                    self._grow(1)
                    if isinstance(event, yaml.MappingStartEvent):
                        keys = (key if isinstance(key, str) else "" for key in node[::2])
                        node = tuple(zip(keys, node[1::2], strict=True))
                self.anchors[event.anchor] = node, self.size - before
                nodes.append(node)
        return nodes

    def _as_written(self, event: "Event") -> str:
        """A folded block with its line breaks, which are all that keeps its phrases apart."""
        assert event.start_mark and event.end_mark
        return self.text[event.start_mark.index : event.end_mark.index].partition("\n")[2]

    def _grow(self, size: int) -> None:
        self.size += size
        if self.size > MAX_BYTES * 1.5:
            raise Refusal("too_large", "lists.aliases")
