"""Every scenario, run by pytest-bdd through the product's own table of steps."""

import pytest
from pytest_bdd import parsers, scenarios, step

from cribbage.about import FEATURES
from cribbage.protocol.reference import answer
from cribbage.scenarios.draft import Draft
from cribbage.scenarios.judge import PASS, judge
from cribbage.scenarios.steps import step_for

scenarios(str(FEATURES))


@pytest.fixture
def draft():
    draft = Draft()
    yield draft
    assert draft.expected, "The scenario checked nothing."


@step(parsers.re("(?P<text>.+)"))
def any_step(draft, text, datatable=None):
    """Each step that states something is checked at once, so a failure points at its line."""
    step_for(text).apply(draft, text, datatable or [])
    if draft.expected:
        case = draft.case("under-test")
        reply = answer(case.request)
        assert judge(case, reply, every_detail=True) == PASS, (case.expected, reply)
