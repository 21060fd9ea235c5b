from itertools import islice, product

import pytest

from cribbage import RULE_SETS
from cribbage.scenarios.reader import read_features
from cribbage.verify.known import KnownFailures
from cribbage.verify.sweep import exhaustive, sweep
from cribbage.verify.tally import KEPT_FAILURES
from tests import brute
from tests.verify.programs import checked, making, named

pytestmark = pytest.mark.slow
BATCHES = {batch.id.rpartition(".")[2]: batch for batch in sweep(RULE_SETS["six-card"], 0)}


def ranks(cards):
    return "".join(card[0] for card in cards)


def test_the_sweep_meets_every_set_of_ranks_in_every_situation():
    seen = {}
    for case in BATCHES["hands"].cases():
        hand, starter = case.request.hand, case.request.starter
        suits = {card[1] for card in hand}
        flush = 0 if len(suits) > 1 else 4 + (starter[1] in suits)
        key = ("".join(sorted(ranks(hand))), starter[0])
        seen.setdefault(key, set()).add((flush, "J" + starter[1] in hand))
    assert len(seen) == 1820 * 13 - 13
    for (hand, starter), situations in seen.items():
        nobs = "J" in hand and starter != "J"
        possible = {(0, True)} if nobs else set()
        possible |= {(0, False)} if hand != "JJJJ" else set()
        possible |= {(4, False)} if len(set(hand)) == 4 else set()
        possible |= {(5, nobs)} if len({*hand, starter}) == 5 else set()
        assert situations == possible, (hand, starter)


def test_the_sweep_meets_every_short_pile_and_long_runs():
    piles = [case.request.pile for case in BATCHES["piles"].cases()]
    short = {"".join(each) for size in (1, 2, 3, 4) for each in product(brute.ORDER, repeat=size)}
    assert {ranks(pile) for pile in piles} >= {each for each in short if brute.total(each) <= 31}
    assert sum(brute.straight(pile[-5:]) for pile in piles if len(pile) > 5) > 50


def test_exhaustive_is_lazy_and_right():
    for batch in exhaustive():
        assert batch.size == 12_994_800
        for case in islice(batch.cases(), 0, 100_000, 997):
            request = case.request
            right = brute.points(request.hand, request.starter, request.crib)
            assert case.expected.points == right


def test_failures_are_grouped_shrunk_and_ready_to_paste(tmp_path):
    report = checked(making("peg.run.early-repeat"), sweep=True, only=("sweep.six-card.piles",))
    [finding] = report.findings
    assert named(report) == {"peg.run.early-repeat"}
    assert len(finding.request.pile) == 4
    (tmp_path / "new.feature").write_text(f"Feature: New\n{finding.gherkin}", "utf-8")
    [case] = read_features([tmp_path]).cases
    assert (case.request.pile, {"points": case.expected.points}) == (
        finding.request.pile,
        finding.expected,
    )


def test_fuzz_is_seeded_and_only_a_sample_of_failures_is_kept():
    def fuzz(**plan):
        return checked(making("show.pairs.missing"), ["show"], fuzz=600, only=("fuzz",), **plan)

    report = fuzz(seed=1, rules=(RULE_SETS["box"],))
    summary = report.summary
    assert summary.passed + summary.failed == 600
    assert len(report.cases) == summary.failed - summary.unlisted <= KEPT_FAILURES
    assert summary.unlisted > 0
    assert not report.is_clean
    listed = KnownFailures("\n".join(report.failures_to_list()))
    again = fuzz(seed=1, rules=(RULE_SETS["box"],), known=listed)
    assert [case.id for case in again.cases] == [case.id for case in report.cases]
    assert again.is_clean


def test_failing_deals_shrink_to_a_plain_start():
    report = checked(
        making("deal.heels.missing"), ["deal"], fuzz=300, rules=(RULE_SETS["six-card"],)
    )
    [finding] = report.findings
    assert (finding.causes, finding.request.scores) == (["deal.heels.missing"], (0, 0))
