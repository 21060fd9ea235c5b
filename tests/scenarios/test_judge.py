import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from cribbage.protocol.keys import keys_of
from cribbage.protocol.lines import parse_line
from cribbage.scenarios.judge import PASS, Outcome, judge
from cribbage.scenarios.reader import the_rulebook
from tests.protocol.test_serve import JSON, ONE_OF_EACH_OP

CASES = {case.id: case for case in the_rulebook().cases}
FOURS = {"kind": "pair", "cards": ["4H", "4C", "4D"], "points": 6}


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ({"points": 6}, "passed"),
        ({"points": 6.0, "extra": [], "parts": None, "error": None}, "passed"),
        ({"points": 6, "combinations": [FOURS], "parts": {"pairs": 6}}, "passed"),
        ({"points": 5}, "failed"),
        ({"points": 6, "parts": {"runs": 6}}, "failed"),
        ({"points": 6, "combinations": [FOURS | {"kind": "run"}]}, "failed"),
        ({"points": 6, "combinations": [FOURS, FOURS]}, "failed"),
        ({"points": 6, "combinations": []}, "failed"),
        *(({"points": bad}, "error") for bad in ("6", True, None, 6.5, float("nan"), float("inf"))),
        ({}, "error"),
        ({"points": 6, "combinations": "three fours"}, "error"),
        ({"points": 6, "error": "oops"}, "error"),
        ({"unsupported": True}, "skipped"),
    ],
)
def test_replies_to_a_hand(reply, outcome):
    as_read = parse_line(json.dumps(reply).encode())
    assert judge(CASES["show.pairs.three-of-a-kind"], as_read).outcome == outcome


def test_true_is_not_one():
    case = CASES["show.nobs.jacks.clubs-second"]
    assert judge(case, {"points": True}).outcome is Outcome.ERROR


def test_details_that_a_scenario_leaves_unsaid_are_still_checked():
    case = CASES["show.pairs.ranks.kings"]
    assert judge(case, {"points": 2, "parts": {"fifteens": 2}}).wrong == ("parts",)


def test_scores_are_capped_and_events_stop_at_the_win():
    case = CASES["winning.going-out.non-dealer-counts-first"]
    right = to_builtins(case.request.answer())
    assert judge(case, {"scores": [116, 125]}) == PASS
    more = [*right["events"], {"type": "hand", "seat": 0, "points": 9}]
    assert judge(case, right | {"events": more}).wrong == ("events",)
    assert judge(case, right | {"events": right["events"][:-1]}).wrong == ("events",)
    assert judge(case, right | {"winner": None}).wrong == ("winner",)


def test_the_reference_must_give_every_detail_that_is_stated():
    case = CASES["show.pairs.three-of-a-kind"]
    assert judge(case, {"points": 6}, every_detail=True).outcome is Outcome.FAILED


@pytest.mark.slow
@settings(max_examples=1000)
@given(st.sampled_from(ONE_OF_EACH_OP), st.data())
def test_any_reply_gets_a_verdict(case, data):
    key = data.draw(st.sampled_from(list(keys_of(case.request.reply_type))))
    assert (
        judge(case, to_builtins(case.request.answer()) | {key: data.draw(JSON)}).outcome in Outcome
    )


@pytest.mark.parametrize(
    ("points", "outcome"), [(1, "failed"), (2, "passed"), (3, "passed"), (4, "failed")]
)
def test_the_winning_card_need_be_pegged_only_as_far_as_the_target(points, outcome):
    """From 119, the queen makes a pair for 2, and a go for 1 that is never pegged."""
    [case] = [c for c in the_rulebook().cases if c.id == "winning.going-out.moments.pair"]
    laid = [(1, 0), (0, 0), (1, points)]
    events = [{"type": "lay", "seat": seat, "points": pegs} for seat, pegs in laid]
    assert judge(case, {"scores": [120, 121], "events": events}).outcome == outcome


def test_a_scenario_of_which_nothing_was_checked_is_no_pass():
    only_events = CASES["examples.nineteen-thirteen.deal"]._replace(stated=("events",))
    assert judge(only_events, {"scores": [99, 99]}).outcome is Outcome.SKIPPED
