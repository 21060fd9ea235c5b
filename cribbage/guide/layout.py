"""The theme, and what it needs to know of each page's place in the site."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

COURSE = "learn/index"
# These are read like books, with their contents beside them.
_BOOKS = ("rules", "verify", "manual")


class Page(NamedTuple):
    name: str
    title: str
    pages: tuple["Page", ...]

    def walk(self) -> Iterator["Page"]:
        yield self
        for page in self.pages:
            yield from page.walk()


def setup(app: Sphinx) -> None:
    app.add_html_theme("cribbage", str(Path(__file__).with_name("theme")))
    # Search is a page of our own.
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    app.connect("doctree-resolved", _let_tables_scroll)
    app.connect("html-page-context", _place_the_page)


def page_at(env: BuildEnvironment, name: str) -> Page:
    below = tuple(page_at(env, each) for each in env.toctree_includes.get(name, []))
    return Page(name, env.titles[name].astext(), below)


def _let_tables_scroll(app: Sphinx, tree: nodes.document, name: str) -> None:
    """One that is too wide for a phone scrolls by itself, by keyboard too."""
    for table in list(tree.findall(nodes.table)):
        start = nodes.raw("", '<div class="scrolls" tabindex="0">', format="html")
        end = nodes.raw("", "</div>", format="html")
        table.parent.replace(table, [start, table, end])


def _place_the_page(
    app: Sphinx, name: str, template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    part = name.partition("/")[0]
    context["part"] = part
    context["course"] = app.env.toctree_includes.get(COURSE, [])
    # The rulebook's first page is a picture of its contents.
    if part in _BOOKS and f"{part}/index" in app.env.titles and name != "rules/index":
        book = page_at(app.env, f"{part}/index")
        context["contents"] = book
        context["last_of_part"] = [*book.walk()][-1].name
        context["trail"] = [page for page in book.walk() if _is_above(page, name)]


def _is_above(page: Page, name: str) -> bool:
    return page.name != name and any(each.name == name for each in page.walk())
