"""The directives and the role that pages use. docs/manual/design.md shows each of them."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import ReferenceRole, SphinxDirective

from cribbage.guide.pictures import render
from cribbage.guide.reference import REFERENCES
from cribbage.guide.run import RulebookRun, run_for
from cribbage.guide.tasks import task_for
from cribbage.scenarios.model import Rule, link_to, rule_anchor

T = TypeVar("T")


def _root(docname: str) -> str:
    return "../" * docname.count("/")


class RulebookDirective(SphinxDirective):
    required_arguments = 1

    @property
    def rulebook_run(self) -> RulebookRun:
        return run_for(self.env)

    def find(self, among: Mapping[str, T], id: str) -> T:
        if id not in among:
            raise self.error(f"There is no {self.name} to show with the id {id}.")
        return among[id]

    def html(self, template: str, **context: Any) -> nodes.raw:
        text = render(template, run=self.rulebook_run, root=_root(self.env.docname), **context)
        return nodes.raw("", text, format="html")

    def prose(self, text: str) -> list[nodes.Node]:
        """Markdown, in which each glossary term is linked the first time that the page uses it."""
        linked = self.noted("terms")
        for term in self.config.cribbage_terms:
            pattern = rf"(?<![\w`-]){re.escape(term)}(?![\w`'-])"
            if term not in linked and re.search(pattern, text):
                text = re.sub(pattern, f"{{term}}`{term}`", text, count=1)
                linked.append(term)
        return self.parse_text_to_nodes(text)

    def noted(self, key: str) -> list[str]:
        """A list kept with this page, which Sphinx clears and merges for us."""
        notes: list[str] = self.env.metadata[self.env.docname].setdefault(key, [])
        return notes


class FeatureDirective(RulebookDirective):
    """A whole feature, as a page of the rulebook."""

    def run(self) -> list[nodes.Node]:
        feature = self.find(self.rulebook_run.features, self.arguments[0])
        page = nodes.section("", nodes.title(text=feature.title), ids=[f"feature.{feature.id}"])
        page += self.prose(feature.prose)
        page += [self._section(rule) for rule in feature.rules]
        return [page]

    def _section(self, rule: Rule) -> nodes.section:
        anchor = rule_anchor(rule.id)
        section = nodes.section("", nodes.title(text=rule.title), ids=[anchor], classes=["a-rule"])
        section += self.prose(rule.prose)
        section += self.html("copy-link.html", anchor=anchor, title=rule.title)
        for scenario in rule.scenarios:
            self.noted("scenarios").append(scenario.id)
            section += self.html("scenario.html", scenario=scenario, case=None)
        return section


class RuleDirective(RulebookDirective):
    """A rule's own words, quoted on another page."""

    def run(self) -> list[nodes.Node]:
        rule = self.find(self.rulebook_run.rules, self.arguments[0])
        link = _root(self.env.docname) + link_to(rule.id, rule=True)
        title = nodes.paragraph("", "", nodes.reference("", rule.title, refuri=link))
        return [nodes.container("", title, *self.prose(rule.prose), classes=["rule"])]


class ScenarioDirective(RulebookDirective):
    """One case, as an example on another page. With `:unanswered:`, its answer is folded away."""

    option_spec: ClassVar[dict[str, Any]] = {"unanswered": directives.flag}

    def run(self) -> list[nodes.Node]:
        case = self.find(self.rulebook_run.cases, self.arguments[0])
        if "unanswered" in self.options:
            return [self.html("unanswered.html", case=case)]
        return [
            self.html("scenario.html", scenario=self.rulebook_run.scenarios[case.id], case=case)
        ]


class ExerciseDirective(RulebookDirective):
    """Cases for the reader to work out, each in a box of its own."""

    required_arguments = 0
    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {
        "level": directives.positive_int,
        "only": str.split,
        "ask": lambda text: directives.choice(text, ("count", "watch", "total", "their-crib")),
        "part": lambda text: directives.choice(text, ("play", "show")),
        "claim": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        return [self._box(id) for id in " ".join(self.content).split()]

    def _box(self, id: str) -> nodes.Node:
        case = self.find(self.rulebook_run.cases, id)
        task = task_for(case, self.rulebook_run.replies[id], **self.options)
        return self.html(
            "exercise.html", case=case, task={**task, "id": f"{self.env.docname}#{id}"}
        )


class WidgetDirective(RulebookDirective):
    """A module of the browser code."""

    option_spec: ClassVar[dict[str, Any]] = {"example": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        example = self.options.get("example")
        case = self.find(self.rulebook_run.cases, example) if example else None
        return [self.html("widget.html", module=self.arguments[0], case=case)]


class GeneratedDirective(RulebookDirective):
    """A part of the reference that is made from the code. Its content can give an order of ids."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        name = self.arguments[0]
        context = {**self.find(REFERENCES, name)(), "order": " ".join(self.content).split()}
        if name.endswith(".html"):
            return [self.html(name, **context)]
        text = render(name, run=self.rulebook_run, **context)
        return self.parse_text_to_nodes(text, allow_section_headings=True)


class SeeRole(ReferenceRole):
    """A link to a rule or a case by its id, with its title unless another is given."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        rulebook_run = run_for(self.env)
        scenario = rulebook_run.scenarios.get(self.target)
        rule = rulebook_run.rules.get(self.target.removeprefix("rule."))
        if self.target.startswith("rule.") and rule:
            title, link = rule.title, link_to(rule.id, rule=True)
        elif scenario:
            title, link = scenario.title, link_to(self.target)
        else:
            return [], [self.inliner.reporter.error(f"No such id: {self.target}", line=self.lineno)]
        text = self.title if self.has_explicit_title else title
        return [nodes.reference("", text, refuri=_root(self.env.docname) + link)], []


DIRECTIVES: dict[str, type[SphinxDirective]] = {
    "feature": FeatureDirective,
    "rule": RuleDirective,
    "scenario": ScenarioDirective,
    "exercise": ExerciseDirective,
    "widget": WidgetDirective,
    "generated": GeneratedDirective,
}
