"""A `peg` may pay for last card, if the program says so."""

import pytest
from msgspec import structs, to_builtins

from cribbage import RULE_SETS, parse_rules
from cribbage.diagnosis.mistakes.model import mistaken
from cribbage.protocol.ops.peg import PegRequest
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.plan import Plan
from cribbage.verify.program import Engine
from cribbage.verify.reporter import report
from cribbage.verify.run import run
from tests.verify.programs import TotalsOnly, making, named

TO_30 = "2C 7C AD 6H 2S 5C 3D 4H"  # It ends in a run of seven.
TO_31 = "AC AD AH 2C 2D 4S TC KH"
SLIP = "peg.adapter.last-card"


def declaring(**keys):
    return structs.replace(Engine.greeting, **keys)


@pytest.mark.parametrize(
    ("pile", "rules", "thirty_one", "points"),
    [
        (TO_30, "six-card", 2, 8),
        (TO_30, "six-card", 0, 8),
        (TO_30, "partners", 2, 7),
        (TO_30, parse_rules("[points]\ngo = 3"), 2, 10),
        (TO_30, parse_rules("[points]\ngo = 0"), 2, 7),
        ("AC 2C 4C 6C 8C 9C", "five-card", 2, 1),
        ("AC 2C 4C 6C 8C 9C", "six-card", 2, 0),
        (TO_31, "six-card", 2, 2),
        (TO_31, "six-card", 1, 2),
        (TO_31, "six-card", 0, 0),
        ("AC KC QC TC", "six-card", 1, 1),
    ],
)
def test_what_is_expected_of_it(pile, rules, thirty_one, points):
    request = PegRequest(rules, tuple(pile.split()), detail=True)
    reply = declaring(last_card=True, thirty_one=thirty_one).adapt(request, request.answer())
    assert reply.points == sum(each.points for each in reply.combinations) == points
    assert all(each.points for each in reply.combinations)


def test_the_point_is_listed_with_the_card_that_earns_it():
    request = PegRequest("six-card", tuple(TO_30.split()), detail=True)
    reply = declaring(last_card=True).adapt(request, request.answer())
    assert to_builtins(reply.combinations[-1]) == {
        "kind": "last-card",
        "cards": ("4H",),
        "points": 1,
    }


def checked(ids, last_card, ops=("peg",), spoil=lambda request, reply: reply, **plan):
    mistakes = making(*ids)
    program = TotalsOnly(mistaken(mistakes), spoil, mistakes, ops=ops, last_card=last_card)
    plan = Plan(the_rulebook(), (RULE_SETS["six-card"],), **plan)
    return report(program, plan, run(program, plan))


def test_it_passes_only_if_it_does_as_it_says():
    assert checked([SLIP], True, ("peg", "deal"), fuzz=100).is_clean
    assert not checked([], True, questions=0).is_clean
    [diagnosed] = checked([SLIP], False, questions=200).diagnoses
    assert (diagnosed.id, '"last_card": true' in diagnosed.summary) == (SLIP, True)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["deal.last-card.twice", "deal.heels.missing", "peg.run.missing"])
def test_its_own_pile_scores_do_not_pay_a_replayed_deal_twice(fault):
    found = checked([SLIP, fault], True, ("peg", "deal"))
    assert (named(found), found.summary.unexplained) == ({fault}, 0)
