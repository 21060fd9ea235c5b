"""What the build insists on in every lesson."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError

from cribbage.guide.course.screens import screens_of
from cribbage.guide.layout import COURSE


def check_teaching_order(app: Sphinx, env: BuildEnvironment) -> None:
    """Nothing is asked before it is taught. A screen's own words come before its question."""
    taught: set[str] = set()
    for page in env.toctree_includes.get(COURSE, []):
        for screen in screens_of(env, page):
            taught |= screen.teaches
            if untaught := ", ".join(sorted(screen.needs - taught)):
                raise ExtensionError(f"{screen.id} asks for what is not yet taught: {untaught}.")


def check_screens(app: Sphinx, page: nodes.document) -> None:
    """Each section of a lesson is a few words and one thing to do."""
    name = app.env.docname
    if not screens_of(app.env, name):
        return
    top, *sections = page.findall(nodes.section)
    if any(isinstance(child, nodes.paragraph) for child in top.children):
        raise ExtensionError(f"{name} has words before its first screen, which nobody would see.")
    for section in sections:
        where = f'{name}, "{section[0].astext()}",'
        drawn = [each for each in section.findall(nodes.raw) if "most_words" in each]
        if len(drawn) != 1:
            raise ExtensionError(f"{where} has {len(drawn)} things to do, and a screen has one.")
        length = sum(len(each.astext()) for each in section.findall(nodes.paragraph))
        most = drawn[0]["most_words"]
        if length > most:
            raise ExtensionError(f"{where} has {length} characters, and only {most} fit.")
