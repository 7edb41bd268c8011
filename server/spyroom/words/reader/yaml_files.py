"""Parses YAML with every scalar as text, so that 007, null and yes stay words."""

import re

from spyroom.refusal import Refusal
from spyroom.words.reader.limits import MAX_BYTES
from spyroom.words.reader.trees import Tree, check_depth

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
    size = depth = 0

    def tree(node: yaml.Node, depth: int) -> Tree:
        nonlocal size
        check_depth(depth)
        size += 1 + len(node.value)
        if size > MAX_BYTES * 1.5:
            raise Refusal("too_large", "lists.aliases")
        if isinstance(node, yaml.ScalarNode):
            # The line breaks of a folded block are all that keeps its phrases apart.
            written = text[node.start_mark.index : node.end_mark.index] if node.style == ">" else ""
            return written.partition("\n")[2] or str(node.value)
        if isinstance(node, yaml.SequenceNode):
            return [tree(item, depth + 1) for item in node.value]
        pairs = ((tree(key, depth + 1), tree(value, depth + 1)) for key, value in node.value)
        return tuple((key if isinstance(key, str) else "", value) for key, value in pairs)

    try:
        # Composing recurses in C, where deep nesting would end the process.
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            check_depth(depth)
        documents = [tree(node, 0) for node in yaml.compose_all(text, loader)]
    except yaml.YAMLError as error:
        if (mark := getattr(error, "problem_mark", None)) and _ONLY_YAML.search(text):
            raise Refusal("invalid", "lists.broken_yaml", line=mark.line + 1) from error
        return None
    if all(isinstance(document, str) for document in documents):
        return None
    return documents[0] if len(documents) == 1 else documents
