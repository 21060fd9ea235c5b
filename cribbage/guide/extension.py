"""The Sphinx extension that draws the rulebook."""

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError
from sphinx.util.typing import ExtensionMetadata

from cribbage.about import FEATURES, __version__
from cribbage.guide import assets, decks, directives, layout, offline, scripts, signposts
from cribbage.guide.course import pages as course
from cribbage.guide.run import run_for
from cribbage.guide.search import index as search
from cribbage.scenarios.model import page_of


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("cribbage_features", str(FEATURES), "env")
    app.add_config_value("cribbage_terms", [], "env")
    for name, directive in directives.DIRECTIVES.items():
        app.add_directive(name, directive)
    app.add_role("see", directives.SeeRole())
    assets.setup(app)
    scripts.setup(app)
    offline.setup(app)
    layout.setup(app)
    signposts.setup(app)
    decks.setup(app)
    course.setup(app)
    search.setup(app)
    app.connect("env-before-read-docs", _run_the_rulebook)
    # Any page may show any scenario, and reading them all again takes only a moment.
    app.connect("env-get-outdated", lambda app, env, *_: env.found_docs)
    app.connect("env-check-consistency", _check_every_scenario_is_drawn)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}


def _run_the_rulebook(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """Once, before Sphinx shares the pages out among its processes."""
    run_for(env)


def _check_every_scenario_is_drawn(app: Sphinx, env: BuildEnvironment) -> None:
    """On the page that its id names, so that the verifier's links need no Sphinx."""
    for scenario in run_for(env).rulebook.scenarios:
        page = page_of(scenario.id)
        if scenario.id not in env.metadata.get(page, {}).get("scenarios", ()):
            raise ExtensionError(f"The scenario {scenario.id} does not appear on the page {page}.")
