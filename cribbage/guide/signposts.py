"""The small pictures that the index pages are made of."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxRole

from cribbage.guide.pictures import render


class PictureRole(SphinxRole):
    """A picture of what lies behind a link: one of the kinds in signpost.html, then its cards."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [nodes.raw("", render("signpost.html", picture=self.text), format="html")], []


def setup(app: Sphinx) -> None:
    app.add_role("picture", PictureRole())
