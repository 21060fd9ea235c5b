"""What the index pages are made of: small pictures, and the course's lessons."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole

from cribbage.guide.layout import COURSE, page_at
from cribbage.guide.pictures import render


class PictureRole(SphinxRole):
    """A picture of what lies behind a link: one of the kinds in signpost.html, then its cards."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [nodes.raw("", render("signpost.html", picture=self.text), format="html")], []


class Course(nodes.General, nodes.Element):
    """Stands in for a template until every lesson has been read."""


class CourseDirective(SphinxDirective):
    """A template that is given the lessons, each with the `picture` from its front matter."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return [Course(template=self.arguments[0])]


def setup(app: Sphinx) -> None:
    app.add_role("picture", PictureRole())
    app.add_directive("course", CourseDirective)
    app.connect("doctree-resolved", _draw_the_course)


def _draw_the_course(app: Sphinx, tree: nodes.document, page: str) -> None:
    for stand_in in list(tree.findall(Course)):
        lessons = [
            {"name": name, "title": title, "picture": app.env.metadata[name]["picture"]}
            for name, title, _ in page_at(app.env, COURSE).pages
        ]
        root = "../" * page.count("/")
        html = render(stand_in["template"], lessons=lessons, page=page, root=root)
        stand_in.replace_self(nodes.raw("", html, format="html"))
