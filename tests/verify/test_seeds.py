"""A seed gives the same cases everywhere, so that a class can be marked on them."""

from collections import Counter
from hashlib import sha256
from itertools import islice
from random import Random

import pytest
from msgspec import json

from cribbage import RULE_SETS, parse_rules
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.fuzz import fuzz
from cribbage.verify.house import house_cases
from cribbage.verify.sweep import sweep

SIX_CARD = RULE_SETS["six-card"]
QUESTIONS = [(op, SIX_CARD) for op in ("show", "peg", "deal")]


@pytest.fixture(autouse=True)
def only_what_python_promises(monkeypatch):
    """Every method of `Random` whose draws may change between versions rests on this one."""
    monkeypatch.setattr(Random, "getrandbits", None)


def digest(cases):
    def drawn(request):
        cards = [group.cards for group in request.groups()]
        return json.encode(cards + [getattr(request, key, None) for key in ("scores", "dealer")])

    return sha256(b"".join(drawn(case.request) for case in cases)).hexdigest()[:16]


@pytest.mark.parametrize(
    ("size", "released"),
    [
        (300, "a1aa91dc061c688d c0e00171d2663c8e f9b52297bcc4182b e533be8cc5d85c21"),
        pytest.param(
            None,
            "64773704f8d580b6 c504f32488f95fd6 779ab633cc63670e 17f15de62f2f3817",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_sweep_draws_the_cards_that_it_was_released_with(size, released):
    assert [digest(islice(batch.cases(), size)) for batch in sweep(SIX_CARD, 7)] == released.split()


def test_so_do_the_cases_for_house_rules():
    cases = house_cases(the_rulebook(), parse_rules("target = 91"), 7)
    assert digest(case for case in cases if case.chapter == "generated") == "791f68dfbb2f98e0"


def test_fuzz_depends_on_the_seed_alone():
    def drawn(seed):
        return digest(case for batch in fuzz(QUESTIONS, 150, seed) for case in batch.cases())

    assert drawn(7) == "59a825685df83e6c" != drawn(8)


def test_fuzz_is_rich_in_what_scores():
    shows, piles, deals = ([c.request for c in each.cases()] for each in fuzz(QUESTIONS, 900, 0))

    def kinds(requests):
        replies = (request.in_detail().answer() for request in requests)
        return Counter(kind for reply in replies for kind in {c.kind for c in reply.combinations})

    assert min(kinds(shows)[kind] for kind in ("fifteen", "pair", "run", "flush", "nobs")) >= 15
    assert min(kinds(piles)[kind] for kind in ("fifteen", "pair", "run", "thirty-one")) >= 10
    assert 100 < sum(121 in deal.totals().scores for deal in deals) < 280


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), parse_rules("dealt = 8\nthrown = 2")])
def test_fuzz_makes_as_many_legal_cases_as_were_asked_for(rules):
    batches = fuzz([(op, rules) for op, _ in QUESTIONS], 100, 0)
    assert len([case.request.answer() for batch in batches for case in batch.cases()]) == 100
