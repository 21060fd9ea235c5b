"""What the build insists on in a lesson, and the facts that the lessons state."""

from itertools import combinations_with_replacement

import pytest

from cribbage import parse_cards, score_hand
from cribbage.engine.rules import RULE_SETS
from cribbage.guide.course import needs
from cribbage.scenarios.reader import the_rulebook

CASES = {case.id: case for case in the_rulebook().cases}


def needs_of(id, only=None):
    request = CASES[id].request
    return needs.for_case(request, request.answer(), only)


@pytest.mark.parametrize(
    ("case", "without", "only", "rule"),
    [
        ("show.runs.double-run", "show.runs.three", ["run"], "show.runs.double"),
        ("show.runs.queen-king-ace", "show.runs.three", ["run"], "show.runs.ace-low"),
        ("show.pairs.three-of-a-kind", "show.pairs.one-pair", ["pair"], "show.pairs.of-a-kind"),
        ("show.flush.crib-four", "show.flush.four", ["flush"], "show.flush.crib"),
        ("play.count.fifteen-and-run", "play.runs.three", None, "play.count.add-up"),
        ("play.count.fifteen-and-run", "play.count.fifteen", None, "play.runs.any-order"),
        ("play.go.three-cards-in-a-row", "play.go.fourth-king", None, "play.go.carry-on"),
        ("play.go.fourth-king", "play.pairs.pair", None, "play.go.fresh-start"),
        ("deal.cut.tie", "deal.cut.three-against-king", None, "deal.cut.ties"),
    ],
)
def test_what_a_screen_needs_is_read_from_its_cards(case, without, only, rule):
    assert rule in needs_of(case, only) - needs_of(without, only)


def test_every_rule_that_can_be_needed_is_in_the_rulebook():
    needed = {
        *(rule for id in CASES for rule in needs_of(id) if id.startswith(("show", "play", "deal"))),
        *needs.for_choice(is_throw=True, is_for_the_game=True),
        *needs.for_dealing(RULE_SETS["short"], is_calling=True, is_whole_game=True),
    }
    assert needed <= {rule.id for rule in the_rulebook().rules}


def test_the_shapes_that_are_counted_at_a_glance_always_score_the_same():
    seen = {}
    for ranks in combinations_with_replacement("A23456789TJQK", 5):
        if max(map(ranks.count, ranks)) > 4:
            continue
        *hand, starter = parse_cards(" ".join(r + "CDHSC"[n] for n, r in enumerate(ranks)))
        found = score_hand(hand, starter).combinations
        runs = [each for each in found if each.kind == "run"]
        in_runs = {card for run in runs for card in run.cards}
        pairs = [each for each in found if each.kind == "pair" and in_runs >= set(each.cards)]
        if len(runs) > 1:
            shape = len(runs), len(runs[0].cards)
            seen.setdefault(shape, set()).add(sum(each.points for each in (*runs, *pairs)))
    assert seen == {(2, 3): {8}, (2, 4): {10}, (3, 3): {15}, (4, 3): {16}}
