"""A part of each trial. `python -m tests.benchmarks diagnosis` runs the whole of both."""

import pytest

from cribbage.diagnosis.catalogue import CATALOGUE
from tests.diagnosis.trials import is_foretold, mixture, with_it_hidden

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("ops", "share"), [(("show", "peg"), 0.8), (("deal",), 0.7)])
def test_most_mistakes_are_foretold_when_the_catalogue_lacks_them(ops, share):
    ids = [id for id, mistake in CATALOGUE.items() if mistake.op in ops][::3]
    reports = [with_it_hidden(id) for id in ids]
    assert [report.diagnosis_error for report in reports] == [None] * len(ids)
    assert sum(map(is_foretold, reports)) >= share * len(ids)


@pytest.mark.parametrize("first", range(0, 40, 10))
def test_mixtures_are_explained_and_nothing_false_is_said(first):
    tried = [mixture(seed) for seed in range(first, first + 10)]
    assert [each for each in tried if each.false or each.error] == []
    assert 10 * sum(each.unexplained for each in tried) <= sum(each.failed for each in tried)
