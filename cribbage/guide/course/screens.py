"""The directives that give a section of a lesson its one thing to do."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.environment import BuildEnvironment

from cribbage.engine.cards import Codes, codes, from_codes
from cribbage.engine.rules import Points
from cribbage.guide.course import needs
from cribbage.guide.directives import ExerciseDirective, RulebookDirective
from cribbage.guide.pictures import groups
from cribbage.guide.tasks import task_for
from cribbage.notation.house import format_rules, rules_from
from cribbage.notation.reading import parse_cards
from cribbage.protocol.keys import Json

_RIGHT = "*"
_DEAL_FLAGS = ("easy-crib", "calling", "saying-go", "coached", "whole-game")
# In characters. Any more would push a screen's buttons off a small phone.
_MOST_WORDS = 190
_MOST_WORDS_BEFORE_A_DEAL = 330


@dataclass(frozen=True)
class Screen:
    id: str
    teaches: frozenset[str]
    needs: frozenset[str]


def screens_of(env: BuildEnvironment, page: str) -> list[Screen]:
    """They are kept with the page, which Sphinx clears and merges for us."""
    screens: list[Screen] = env.metadata[page].get("screens", [])
    return screens


def _cards(text: str) -> Codes:
    return codes(parse_cards(text))


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


class _ScreenDirective(RulebookDirective):
    """The argument names the screen for good, as learners' saved places refer to it."""

    option_spec: ClassVar[dict[str, Any]] = {"teaches": str.split, "tests": str.strip}

    def screen(self, task: Json, needed: set[str], **shown: Any) -> list[nodes.Node]:
        taught = [self.find(self.rulebook_run.rules, id) for id in self.options.get("teaches", [])]
        # A deal is saved under its name alone.
        id = self.arguments[0] if "deal" in task else f"{self.env.docname}#{self.arguments[0]}"
        screen = Screen(id, frozenset(rule.id for rule in taught), frozenset(needed))
        self.env.metadata[self.env.docname].setdefault("screens", []).append(screen)
        tests = {"tests": f"learn/{self.options['tests']}"} if "tests" in self.options else {}
        shown = {"case": None, "drawn": [], "answer": "", **shown}
        html = self.html("screen.html", task={**task, **tests, "id": id}, taught=taught, **shown)
        has_whole_table = "deal" in task or task["widget"] == "stepper"
        html["most_words"] = _MOST_WORDS_BEFORE_A_DEAL if has_whole_table else _MOST_WORDS
        return [html]

    def own_rule(self, case_id: str) -> str:
        scenario = self.rulebook_run.scenarios[case_id]
        return next(
            id for id, rule in self.rulebook_run.rules.items() if scenario in rule.scenarios
        )


class CaseDirective(_ScreenDirective):
    """A case of the rulebook, to work out."""

    option_spec: ClassVar[dict[str, Any]] = {
        **_ScreenDirective.option_spec,
        **ExerciseDirective.option_spec,
    }

    def run(self) -> list[nodes.Node]:
        case = self.find(self.rulebook_run.cases, self.arguments[0])
        reply = self.rulebook_run.replies[case.id]
        how = {key: self.options[key] for key in self.options.keys() - {"teaches", "tests"}}
        if how.get("ask") == "watch":
            needed = set()
        elif how.get("ask") == "count":
            needed = {needs.VALUES}
        else:
            needed = needs.for_case(case.request, reply, how.get("only"))
            # Its own rule may be about what the cards do not make.
            if not case.id.startswith(("show.", "examples.")):
                needed.add(self.own_rule(case.id))
        return self.screen(task_for(case, reply, **how), needed, case=case)


class QuizDirective(_ScreenDirective):
    """A question on a rule, with cards: a case's, or those given.

    The content is the question, and then each choice as `- words: reason`. The right one has `*`.
    """

    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {
        **_ScreenDirective.option_spec,
        "rule": str.strip,
        "cards": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        prompt, *lines = filter(None, self.content)
        choices = [line[2:].partition(": ")[::2] for line in lines]
        right = [
            words for line, (words, _) in zip(lines, choices, strict=True) if line[0] == _RIGHT
        ]
        if len(right) != 1 or not all(reason for _, reason in choices):
            raise self.error("A quiz needs one right choice, and a reason for every choice.")
        drawn, rule = self._cards_and_rule()
        task = {"prompt": prompt, "groups": drawn, "choices": choices, "answer": right[0]}
        answer = f"{prompt} {right[0]}. {dict(choices)[right[0]]}"
        task = {"widget": "question", "working": [], **task}
        return self.screen(task, {rule}, drawn=drawn, answer=answer)

    def _cards_and_rule(self) -> tuple[list[tuple[str, Codes]], str]:
        run = self.rulebook_run
        if "cards" not in self.options:
            case = self.find(run.cases, self.arguments[0])
            return list(groups(case.request, run.replies[case.id])), self.own_rule(case.id)
        labelled = [each.partition(":") for each in self.options["cards"].split(";")]
        drawn = [(label.strip(), _cards(cards)) for label, _, cards in labelled]
        return drawn, self.find(run.rules, self.options["rule"]).id


class AdviceDirective(_ScreenDirective):
    """A throw or a card to choose. A test holds `:best:` and `:not:` against the strong player."""

    option_spec: ClassVar[dict[str, Any]] = {
        **_ScreenDirective.option_spec,
        **dict.fromkeys(("held", "pile", "starter", "thrown", "best", "not"), _cards),
        "crib": lambda text: directives.choice(text, ("yours", "theirs")),
        "scores": _numbers,
    }

    def run(self) -> list[nodes.Node]:
        given = self.options
        as_given = given.keys() & {"held", "scores", "thrown", "best", "not"}
        task = {key: given[key] for key in sorted(as_given)}
        if "crib" in given:
            task["ownCrib"] = given["crib"] == "yours"
        else:
            task["pile"] = given.get("pile", ())
        if "starter" in given:
            [task["starter"]] = given["starter"]
        drawn = [("Already laid", given.get("pile", ())), ("Your cards", given["held"])]
        best = " ".join(card.label for card in from_codes(given["best"]))
        return self.screen(
            {"widget": "choice", **task},
            needs.for_choice("crib" in given, "scores" in given),
            drawn=[(label, cards) for label, cards in drawn if cards],
            answer=f"The strong player {'throws' if 'crib' in given else 'lays'} {best}.",
        )


class DealDirective(_ScreenDirective):
    """A real deal, in which the learner counts. With `:scoring:`, only those points are on."""

    option_spec: ClassVar[dict[str, Any]] = {
        **_ScreenDirective.option_spec,
        "scoring": str.split,
        **dict.fromkeys(_DEAL_FLAGS, directives.flag),
        "counting": lambda text: directives.choice(text, ("own", "total")),
    }

    def run(self) -> list[nodes.Node]:
        given, name = self.options, self.arguments[0]
        every = [field.name for field in fields(Points)]
        if unknown := set(given.get("scoring", ())) - set(every):
            raise self.error(f"There are no points for {min(unknown)}.")
        off = {each: 0 for each in every if each not in given.get("scoring", every)}
        house = {"points": off, "crib_flush_needs_starter": "easy-crib" not in given}
        rules = rules_from({"based_on": "short", **house})
        options = {
            "rules": format_rules(rules) if off else "short",
            "counting": given.get("counting", "own"),
            "calling": "calling" in given,
            "sayingGo": "saying-go" in given,
            "coach": "warn" if "coached" in given else "off",
        }
        deal = {"savedAs": name, "oneDeal": "whole-game" not in given, "options": options}
        needed = needs.for_dealing(rules, "calling" in given, "whole-game" in given)
        if "coached" in given:
            needed |= needs.for_choice(is_throw=True, is_for_the_game=False)
        return self.screen({"deal": deal}, needed)


DIRECTIVES = {
    "screen": CaseDirective,
    "quiz": QuizDirective,
    "advice": AdviceDirective,
    "deal": DealDirective,
}
