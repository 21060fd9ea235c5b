"""Gives each lesson and drill the widget that takes over its page, and lists the course."""

from typing import Any, TypedDict

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from cribbage.guide.course import checks, screens
from cribbage.guide.layout import COURSE
from cribbage.guide.pictures import render


class Lesson(TypedDict):
    name: str
    title: str
    part: int


class Course(nodes.General, nodes.Element):
    """Stands in for a template until every lesson has been read."""


class CourseDirective(SphinxDirective):
    """A template that is given the lessons: all of them, or those of the part that follows."""

    required_arguments = 1
    optional_arguments = 1

    def run(self) -> list[nodes.Node]:
        template, *part = self.arguments
        return [Course(template=template, parts=[int(each) for each in part])]


def setup(app: Sphinx) -> None:
    for name, directive in {**screens.DIRECTIVES, "course": CourseDirective}.items():
        app.add_directive(name, directive)
    app.connect("doctree-read", checks.check_screens)
    app.connect("env-check-consistency", checks.check_teaching_order)
    app.connect("doctree-resolved", _draw_the_course)
    app.connect("html-page-context", _add_the_widget)


def _lessons(env: BuildEnvironment) -> list[Lesson]:
    return [
        {
            "name": name,
            "title": env.titles[name].astext(),
            "part": int(env.metadata[name].get("part", 1)),
        }
        for name in env.toctree_includes.get(COURSE, [])
    ]


def _draw_the_course(app: Sphinx, tree: nodes.document, page: str) -> None:
    for stand_in in list(tree.findall(Course)):
        lessons = _lessons(app.env)
        html = render(
            stand_in["template"],
            lessons=lessons,
            parts=stand_in["parts"],
            pictures={each["name"]: app.env.metadata[each["name"]]["picture"] for each in lessons},
            page=page,
            root="../" * page.count("/"),
        )
        stand_in.replace_self(nodes.raw("", html, format="html"))


def _add_the_widget(
    app: Sphinx, name: str, template: str, context: dict[str, Any], tree: nodes.document | None
) -> None:
    if screens.screens_of(app.env, name):
        module, props = "pages/lesson/lesson", {"name": name, "course": _lessons(app.env)}
    elif drill := app.env.metadata[name].get("drill"):
        module, props = "pages/drills/drill", {"name": drill}
    else:
        return
    context["body"] = render("filling.html", module=module, props=props) + context["body"]
