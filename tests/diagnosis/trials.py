"""Two trials of the diagnosis, for the tests and for the figures page."""

from random import Random
from typing import NamedTuple
from unittest.mock import patch

from cribbage import CribbageError
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.investigation import Investigation
from cribbage.diagnosis.mistakes.model import answering, mistaken
from cribbage.engine.rules import RULE_SETS
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.fuzz import fuzz
from tests.verify.programs import checked

EXPERIMENTAL = ("show", "peg", "deal")
FRESH_CASES = 900


def with_it_hidden(id):
    """The report on an engine that makes this mistake, by a verifier that has never heard of it."""
    mistake = CATALOGUE[id]
    with patch.dict(CATALOGUE):
        del CATALOGUE[id]
        return checked((mistake,), ops=[mistake.op])


def is_foretold(report):
    return 10 * report.summary.unexplained <= report.summary.failed


class Mixture(NamedTuple):
    """`renamed` diagnoses are not the mistakes made, and `false` ones do not even act like them."""

    ids: list
    failed: int
    unexplained: int
    renamed: list
    false: list
    error: str


def mixture(seed):
    """Two to four mistakes in an engine that answers every op. For odd seeds, they share an op."""
    random = Random(seed)
    op = random.choice(EXPERIMENTAL) if seed % 2 else None
    pool = [each for each in CATALOGUE.values() if op in (None, each.op) and each.parts]
    made = tuple(random.sample(pool, random.randint(2, 4)))
    with patch.object(
        Investigation, "pursue", autospec=True, side_effect=Investigation.pursue
    ) as spy:
        report = checked(made)
    ids = [each.id for each in made]
    renamed = [each for each in report.diagnoses if each.id not in ids]
    investigation = spy.call_args.args[0] if renamed else None
    false = [each.summary for each in renamed if is_refuted(investigation, each.id, made, seed)]
    summary, names = report.summary, [each.summary for each in renamed]
    return Mixture(ids, summary.failed, summary.unexplained, names, false, report.diagnosis_error)


def is_refuted(investigation, id, made, seed):
    """Whether the program is right in a case where this diagnosis says that it goes wrong.

    The cases are the rulebook's, and new ones from --fuzz, which diagnosis does not draw on.
    """
    for op, inquiry in investigation.inquiries.items():
        for mistake in (each for each in inquiry.found if each.id == id):
            questions = [(op, rules) for rules in RULE_SETS.values() if op in EXPERIMENTAL]
            drawn = [case for batch in fuzz(questions, FRESH_CASES, seed) for case in batch.cases()]
            requests = [case.request.in_detail(False) for case in (*the_rulebook().cases, *drawn)]
            forecast, referee = inquiry.evidence.forecast(inquiry.theory), mistaken(made)
            for request in (each for each in requests if each.op == op):
                try:
                    got = answering(made, op)(request, referee).tidied(request.rule_set)
                except CribbageError:
                    continue
                is_right = got == request.totals().tidied(request.rule_set)
                is_blamed = inquiry.evidence.matters(inquiry.theory, mistake, request)
                if is_right and is_blamed and forecast[request] != got:
                    return True
    return False
