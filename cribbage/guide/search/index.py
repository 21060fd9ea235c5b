"""Makes the module crib/search/index, from the finished pages and docs/_search."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct, json
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from cribbage.guide.linker import Module, data
from cribbage.guide.pictures import render
from cribbage.guide.run import RulebookRun, run_for
from cribbage.guide.scripts import add_module
from cribbage.guide.search.passages import Passage, definitions, passages
from cribbage.guide.search.vocabulary import Questions, Words, read, refuse
from cribbage.scenarios.model import Rule, link_to, page_of, rule_anchor

PAGE = "search"
_GLOSSARY = "rules/glossary"
_FOR_PROGRAMMERS = ("manual", "verify")


class Example(Struct, frozen=True):
    words: str
    picture: str


class Entry(Struct, frozen=True):
    """Something to find. web/search/index.d.ts has the same types."""

    kind: Literal["rule", "page", "manual"]
    id: str
    link: str
    title: str
    place: list[str]
    paragraphs: list[str]
    questions: list[str]
    examples: list[Example]


class Index(Struct, frozen=True):
    words: Words
    common: list[str]
    glossary: dict[str, str]
    entries: list[Entry]


def setup(app: Sphinx) -> None:
    add_module(app, "crib/search/index", _module)


def _module(app: Sphinx) -> Module:
    index = _index(app.env) if PAGE in app.env.found_docs else None
    return data("INDEX", json.encode(index).decode())


def _index(env: BuildEnvironment) -> Index:
    run, glossary = run_for(env), definitions(env.get_doctree(_GLOSSARY))
    words_file, questions_file = (
        Path(env.srcdir, "_search", name) for name in ("words.toml", "questions.toml")
    )
    words, questions = read(words_file, Words), read(questions_file, Questions)
    refuse(words_file, words.faults(run.rules))
    refuse(questions_file, questions.faults(run.rules, env.found_docs, glossary))
    others = env.found_docs - {PAGE, *map(page_of, run.rules)}
    entries = [
        *_rules(env, run, questions),
        *(entry for page in sorted(others) for entry in _sections(env, page, questions)),
    ]
    return Index(words, questions.common, glossary, entries)


def _rules(env: BuildEnvironment, run: RulebookRun, questions: Questions) -> Iterator[Entry]:
    for feature in run.rulebook.features:
        page = page_of(feature.id)
        drawn: dict[str, Passage] = {each.anchor: each for each in passages(env.get_doctree(page))}
        for rule in feature.rules:
            passage = drawn[rule_anchor(rule.id)]
            yield Entry(
                kind="rule",
                id=rule.id,
                link=link_to(rule.id, rule=True),
                title=passage.title,
                place=_titles(env, page.rpartition("/")[0], page),
                paragraphs=passage.paragraphs,
                questions=questions.rules[rule.id],
                examples=list(_examples(rule, run)),
            )


def _examples(rule: Rule, run: RulebookRun) -> Iterator[Example]:
    """The ones that are written to teach, or failing those the first row of an outline."""
    for scenario in [each for each in rule.scenarios if not each.is_outline] or rule.scenarios[:1]:
        case = scenario.cases[0]
        picture = render("found.html", scenario=scenario, case=case, reply=run.replies[case.id])
        result = case.request.outcome().partition(":")[0]  # What follows is the count, said aloud.
        yield Example(f"{scenario.title}. {scenario.prose} {result}", picture)


def _sections(env: BuildEnvironment, page: str, questions: Questions) -> Iterator[Entry]:
    part = page.partition("/")[0]
    for number, passage in enumerate(passages(env.get_doctree(page))):
        is_top = number == 0
        yield Entry(
            kind="manual" if part in _FOR_PROGRAMMERS else "page",
            id=page,
            link=f"{page}.html" if is_top else f"{page}.html#{passage.anchor}",
            title=passage.title,
            place=[part.capitalize(), *([] if is_top else _titles(env, page))],
            paragraphs=passage.paragraphs,
            questions=questions.pages.get(page, []) if is_top else [],
            examples=[],
        )


def _titles(env: BuildEnvironment, *pages: str) -> list[str]:
    return [env.titles[page].astext() for page in pages]
