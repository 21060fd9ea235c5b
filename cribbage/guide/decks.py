"""A lesson's slides, from a TOML file beside its plan. Every answer comes from the engine."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any

import msgspec
from docutils import nodes
from msgspec import Struct, to_builtins, toml
from sphinx.application import Sphinx

from cribbage.classroom import keys
from cribbage.classroom.bank import Question
from cribbage.classroom.dealing import questions
from cribbage.classroom.sheets import Code, Sheet, sheet
from cribbage.engine.cards import from_codes
from cribbage.engine.errors import CribbageError
from cribbage.engine.score import Kind
from cribbage.guide.directives import RulebookDirective
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.show import ShowRequest
from cribbage.scenarios.model import Case

# Two, three or four teams all get the same number of turns.
_TEAM_HANDS = 12

Slide = dict[str, Any]


class Step(Struct, tag_field="kind", tag=str.lower, forbid_unknown_fields=True, kw_only=True):
    """One slide or several. A `part` begins here, and can be jumped to."""

    title: str
    text: str = ""
    part: str = ""


class Title(Step, kw_only=True):
    cards: str


class Pictures(Step, kw_only=True):
    """Each is some cards, "back" and signs, and then its caption."""

    pictures: list[tuple[str, str]]


class Puzzle(Step, kw_only=True):
    """Without an `answer`, it is left open."""

    cards: str
    answer: str = ""


class Examples(Step, kw_only=True):
    """Scenarios of the show or the play. Hands are counted for `only` these kinds."""

    ids: list[str]
    only: tuple[Kind, ...] = keys.EVERY_KIND


class Questions(Step, kw_only=True):
    """The first few of a sheet."""

    sheet: str
    take: int


class Tablets(Step, kw_only=True):
    """The codes of a sheet at each level."""

    sheet: str


class Teams(Step, kw_only=True):
    """The team game, with hands from this sheet and those after it."""

    sheet: str


class Deck(Struct, forbid_unknown_fields=True):
    steps: list[Title | Pictures | Puzzle | Examples | Questions | Tablets | Teams]


def read_deck(file: Path, cases: Mapping[str, Case]) -> dict[str, Any]:
    """What web/pages/teach/deck.js is given."""
    slides: list[Slide] = []
    parts = []
    for step in toml.decode(file.read_bytes(), type=Deck).steps:
        if step.part:
            parts.append((step.part, len(slides)))
        slides += _slides_of(step, cases, len(slides))
    return {"name": file.stem, "slides": to_builtins(slides), "parts": parts}


def _slides_of(step: Step, cases: Mapping[str, Case], at: int) -> list[Slide]:
    heading = {"title": step.title, "text": step.text}
    match step:
        case Title():
            return [{"kind": "title", **heading, "cards": step.cards.split()}]
        case Pictures():
            return [{"kind": "pictures", **heading, "pictures": step.pictures}]
        case Puzzle():
            cards = step.cards.split()
            return [{"kind": "puzzle", **heading, "cards": cards, "answer": step.answer}]
        case Examples():
            adds = Kind.FIFTEEN in step.only
            shown = {"kind": "question", **heading, "label": "Points", "showsValues": adds}
            return [{**shown, "question": _worked(cases[id], step.only)} for id in step.ids]
        case Questions():
            return list(islice(_asked(step.title, step.sheet), step.take))
        case Tablets():
            code = Code.parse(step.sheet)
            codes = [str(replace(code, level=level)) for level in (1, 2, 3)]
            return [{"kind": "tablets", **heading, "codes": codes}]
    assert isinstance(step, Teams)
    hands = islice(_asked(step.title, step.sheet), _TEAM_HANDS)
    after = at + 1 + _TEAM_HANDS
    return [
        {"kind": "teams", **heading},
        *(
            {**hand, "title": f"Hand {turn + 1} of {_TEAM_HANDS}", "turn": turn, "afterGame": after}
            for turn, hand in enumerate(hands)
        ),
        {"kind": "scores", "title": "The final score"},
    ]


def _worked(case: Case, only: tuple[Kind, ...]) -> Question:
    match case.request:
        case ShowRequest(hand=hand, starter=starter, crib=crib):
            return keys.count(from_codes([*hand, starter]), crib, only)
        case PegRequest(pile=pile):
            return questions.peg(from_codes(pile), False)
    raise CribbageError(f"{case.id} is neither a hand to count nor a card to peg.")


def _asked(title: str, written: str) -> Iterator[Slide]:
    """A sheet's questions, then those of the sheets after it, with none twice."""
    code = Code.parse(written)
    seen = []
    for seed in count(code.seed):
        paper = sheet(replace(code, seed=seed))
        for question in paper.questions:
            if question not in seen:
                seen.append(question)
                yield _slide_for(title, paper, question)


def _slide_for(title: str, paper: Sheet, question: Question) -> Slide:
    return {
        "kind": "question",
        "title": title,
        "text": f"{question.prompt} {paper.instruction}".strip(),
        "label": paper.answer_label,
        "showsValues": paper.shows_values,
        "question": question,
    }


class DeckDirective(RulebookDirective):
    """The buttons that open a lesson's slides."""

    def run(self) -> list[nodes.Node]:
        relative, path = self.env.relfn2path(self.arguments[0])
        self.env.note_dependency(relative)
        try:
            deck = read_deck(Path(path), self.rulebook_run.cases)
        except (OSError, KeyError, CribbageError, msgspec.MsgspecError) as error:
            raise self.error(f"The deck {relative} cannot be made: {error}") from None
        return [self.html("deck.html", deck=deck)]


def setup(app: Sphinx) -> None:
    app.add_directive("deck", DeckDirective)
