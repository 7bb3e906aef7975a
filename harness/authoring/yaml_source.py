"""Finds keys and comments in the text of a YAML file, so that one key can be replaced and the rest left as typed.

Dumping the whole document instead would refold long text and respace the other keys.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

_COMMENT_SIGN = re.compile(r"(?<!\S)#")
_LINE_BREAK = re.compile(r"\r\n|\n|\r|\Z")


@dataclass(frozen=True)
class YamlComment:
    text: str
    # The index of the list item that it stands in or above.
    item: int


class YamlSource:
    """The text of a file that the loader has accepted. Positions are indexes into the text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._top = _top_mapping(text)
        self._keys = {key.value: key for key, _ in self._top.value}
        self._values = {key.value: value for key, value in self._top.value}

    @property
    def has_keys_at_margin(self) -> bool:
        """Only then does each key have lines of its own."""
        return not self._top.flow_style and self._top.start_mark.column == 0

    def comments_under(self, key: str) -> list[YamlComment]:
        if key not in self._keys:
            return []
        value = self._values[key]
        items = value.value if isinstance(value, SequenceNode) else [value]
        item_ends = [self._end_of(item) for item in items]
        comments = []
        for start in self._comment_starts(key):
            items_above = sum(end <= start for end in item_ends)
            text = self.text[start : self._next_line(start)]
            comments.append(YamlComment(text.rstrip("\r\n"), items_above))
        return comments

    def with_key(self, key: str, entry: str, before: str | None = None) -> "YamlSource":
        """`entry` is the key with its value, in whole lines. A new key goes above `before`, or else last."""
        if key in self._keys:
            start = self._keys[key].start_mark.index
            end = self._end_of(self._values[key])
        elif before in self._keys:
            start = end = self._keys[before].start_mark.index
        else:
            start = end = self._end_of(self._top)
        newline = "\r\n" if "\r\n" in self.text else "\n"
        above = self.text[:start]
        if above and not above.endswith(("\n", "\r")):
            above += newline
        return YamlSource(above + entry.replace("\n", newline) + self.text[end:])

    def _comment_starts(self, key: str) -> Iterator[int]:
        value = self._values[key]
        scalars = [self._content_of(scalar) for scalar in _scalars_in(value)]
        position = self._keys[key].start_mark.index
        while sign := _COMMENT_SIGN.search(self.text, position, self._end_of(value)):
            if any(sign.start() in scalar for scalar in scalars):
                position = sign.end()
            else:
                yield sign.start()
                position = self._next_line(sign.start())

    def _content_of(self, scalar: ScalarNode) -> range:
        start = scalar.start_mark.index
        # The first line of a folded text holds only its sign, and perhaps a comment.
        if scalar.style in (">", "|"):
            start = self._next_line(start)
        return range(start, scalar.end_mark.index)

    def _end_of(self, node: Node) -> int:
        """The start of the line after its last. A block's own end mark lies at whatever follows, past any comments."""
        if isinstance(node, ScalarNode) or node.flow_style:  # type: ignore[attr-defined]
            return self._next_line(node.end_mark.index - 1)
        return self._end_of(_children(node)[-1])

    def _next_line(self, position: int) -> int:
        line_break = _LINE_BREAK.search(self.text, position)
        return line_break.end() if line_break else len(self.text)


def _top_mapping(text: str) -> MappingNode:
    try:
        documents = _compose(text)
    except YAMLError:
        # The loader takes a tab between words for a space, and ruamel refuses it. A space keeps every position.
        documents = _compose(text.replace("\t", " "))
    (top,) = [document for document in documents if isinstance(document, MappingNode)]
    return top


def _compose(text: str) -> list[Node]:
    return list(YAML(typ="safe", pure=True).compose_all(text))


def _children(node: Node) -> list[Node]:
    if isinstance(node, MappingNode):
        return [value for _, value in node.value]
    return list(node.value)


def _scalars_in(node: Node) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
        return
    for child in _children(node):
        yield from _scalars_in(child)
