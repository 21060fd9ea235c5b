import re
from random import Random

import pytest

from cribbage import RULE_SETS
from cribbage.diagnosis.experiments import drawing
from cribbage.diagnosis.experiments.neighbours import a_neighbour, neighbours
from cribbage.diagnosis.experiments.probes import probes
from cribbage.scenarios.reader import the_rulebook

WORDS = {
    "fifteen": "makes fifteen",
    "pair": "pair",
    "run": "makes a run",
    "flush": "flush",
    "nobs": "nobs",
    "heels": "heels",
    "thirty-one": r"\b31",
}
LIKE = {"show": drawing.hand_like, "peg": drawing.pile_like, "deal": drawing.deal_like}


def test_nothing_scores_in_a_probe_but_the_go_the_last_card_and_what_its_title_says():
    for title, deal in probes("six-card"):
        events = deal.in_detail().answer().events
        scored = {each.kind for event in events for each in event.combinations}
        said = {kind for kind, words in WORDS.items() if re.search(words, title)}
        assert said - {"thirty-one"} == scored - {"go", "last-card", "thirty-one"}, title
        assert said <= scored, title


def test_each_score_of_a_deal_is_made_to_win_it():
    deal = dict(probes("six-card"))["Both hands and the crib have a pair"]
    endings = [each.in_detail().answer() for each in drawing.going_out(deal)]
    winning = {(each.events[-1].type, each.events[-1].seat) for each in endings}
    assert winning == {("lay", 0), ("hand", 0), ("hand", 1), ("crib", 0)}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_question_that_is_made_up_is_legal(rules):
    random = Random(rules)
    requests = [case.request for case in the_rulebook().cases if case.request.rules == rules]
    for model in {each.op: each for each in requests if each.op in LIKE}.values():
        drawn = [LIKE[model.op](model, random) for _ in range(60)]
        for request in (*drawn, *(a_neighbour(each, random) for each in drawn), *neighbours(model)):
            assert request.answer()  # An illegal one raises.
            assert request.rules == rules
