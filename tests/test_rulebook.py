"""Every scenario, run by pytest-bdd through the product's own table of steps."""

import pytest
import pytest_bdd
from msgspec import to_builtins

from cribbage.about import FEATURES
from cribbage.scenarios.draft import Draft
from cribbage.scenarios.judge import PASS, judge
from cribbage.scenarios.steps import STEPS

pytest_bdd.scenarios(str(FEATURES))


@pytest.fixture
def draft():
    draft = Draft()
    yield draft
    assert draft.expected, "The scenario checked nothing."


class CucumberExpression(pytest_bdd.parsers.StepParser):
    def __init__(self, step):
        super().__init__(step.form)
        self.step = step

    def is_matching(self, name):
        return self.step.matches(name)

    def parse_arguments(self, name):
        return {"text": name}


def definition_of(step):
    def run(draft, text, datatable=None):
        """Each step that states something is checked at once, so a failure points at its line."""
        step.apply(draft, text, datatable or [])
        if draft.expected:
            case = draft.case("under-test")
            reply = case.request.answer()
            verdict = judge(case, to_builtins(reply), every_detail=True)
            assert verdict == PASS, (case.expected, reply)

    return run


for each in STEPS:
    pytest_bdd.step(CucumberExpression(each), type_=each.keyword.lower())(definition_of(each))
