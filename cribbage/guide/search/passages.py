"""Cuts a page into the passages that a search can lead to."""

from collections.abc import Iterator
from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes

_UNREAD = (nodes.title, nodes.thead, nodes.raw, nodes.Invisible, nodes.system_message)


class Passage(NamedTuple):
    """A section without those inside it, or one name of the Python API."""

    anchor: str
    title: str
    paragraphs: list[str]


def passages(page: nodes.document) -> Iterator[Passage]:
    for node in page.findall(nodes.Element):
        if isinstance(node, nodes.section):
            yield Passage(node["ids"][0], _text(node[0]), list(_paragraphs(node)))
        elif _is_python_name(node):
            signature, content = node[0], node[-1]
            assert isinstance(signature, nodes.Element)
            for anchor in signature["ids"][:1]:
                yield Passage(anchor, signature["fullname"], list(_paragraphs(content)))


def definitions(page: nodes.document) -> dict[str, str]:
    """What each word means, if the page has a glossary."""
    return {
        _text(item[0]): _text(item[-1])
        for glossary in page.findall(addnodes.glossary)
        for item in glossary.findall(nodes.definition_list_item)
    }


def _paragraphs(parent: nodes.Node) -> Iterator[str]:
    for node in parent.children:
        if isinstance(node, (nodes.section, *_UNREAD)) or _is_python_name(node):
            continue
        if isinstance(node, nodes.row):
            yield " · ".join(map(_text, node.children))
        elif not isinstance(node, nodes.TextElement):
            yield from _paragraphs(node)
        elif text := _text(node):
            yield text


def _is_python_name(node: nodes.Node) -> bool:
    return isinstance(node, addnodes.desc) and node["domain"] == "py"


def _text(node: nodes.Node) -> str:
    """Without any markup that is set in the line."""
    parts = (text for text in node.findall(nodes.Text) if not isinstance(text.parent, nodes.raw))
    return " ".join("".join(part.astext() for part in parts).split())
