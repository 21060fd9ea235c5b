"""Gathers a record's faults into diagnoses, and says which are behind each fault."""

from collections import Counter, defaultdict
from typing import NamedTuple

from cribbage.diagnosis.mistakes.model import Theory, without
from cribbage.verify.failures import diagnosed, our_rule
from cribbage.verify.refereeing.casebook import Casebook, Faulty
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.judge import ruling_on
from cribbage.verify.refereeing.replay import ruling_under
from cribbage.verify.refereeing.theory import LEAST_REPEATS, Found, mistakes_in
from cribbage.verify.report import Diagnosed, DiagnosisKind

_MOST_ALTERNATIVES = 2
_OF_ANY_DEAL = (Offence.DEALT_TWICE, Offence.PLAY_PEGS, Offence.HAND_PEGS, Offence.CRIB_PEGS)
_BEYOND_CHANCE = 50  # About one deal in nine is a first.

Causes = list[str]


class Explained(NamedTuple):
    """`accounts` are the faulty deals, with the ids of the diagnoses behind each fault.

    An `unexplained` fault is foretold by no mistake, though it may be gathered with its like.
    """

    diagnoses: list[Diagnosed]
    accounts: list[tuple[Faulty, list[Causes]]]
    unexplained: int


def explained(casebook: Casebook, is_thorough: bool = True) -> Explained:
    """Unless it `is_thorough`, it looks for no mistakes, and only gathers faults by offence."""
    found = mistakes_in(casebook) if is_thorough else []
    theory = tuple(each.mistake for each in found)
    accounts = [_account_of(deal, theory) for deal in casebook.faulty]
    blamed = Counter(id for _, behind_each in accounts for behind in behind_each for id in behind)
    diagnoses = [_mistake(each, blamed[each.mistake.id]) for each in found]
    left: dict[Offence, list[tuple[Fault, Causes]]] = defaultdict(list)
    in_first_deals = Counter[Offence]()
    for deal, behind_each in accounts:
        for fault, behind in zip(deal.faults, behind_each, strict=True):
            if not behind:
                left[fault.offence].append((fault, behind))
                in_first_deals[fault.offence] += deal.occasion.log.number == 1
    for offence, alike in left.items():
        if len(alike) >= LEAST_REPEATS:
            diagnoses.append(_gathered(offence, [f for f, _ in alike], in_first_deals[offence]))
            for _, behind in alike:
                behind.append(diagnoses[-1].id)
    diagnoses = sorted((each for each in diagnoses if each.cases), key=lambda each: -each.cases)
    return Explained(diagnoses, accounts, sum(map(len, left.values())))


def _account_of(deal: Faulty, theory: Theory) -> tuple[Faulty, list[Causes]]:
    """The theory shows where the program began its counts, so the faults are found again."""
    supposed = ruling_under(theory, deal.occasion) if theory else None
    if supposed is None or len(supposed.faults) >= len(deal.faults):
        return deal, [[] for _ in deal.faults]
    if supposed.reading:
        occasion = deal.occasion._replace(leads=supposed.reading.leads)
        deal = Faulty(occasion, ruling_on(occasion).faults)
    return deal, _causes(theory, deal, {fault.where for fault in supposed.faults})


def _causes(theory: Theory, deal: Faulty, left: set[str]) -> list[Causes]:
    """A mistake is behind a fault if the theory accounts for it, and would not without it."""

    def wrong_places(supposed: Theory) -> set[str]:
        ruling = ruling_under(supposed, deal.occasion) if supposed else None
        return {fault.where for fault in (ruling or deal).faults}

    needed = {each.id: wrong_places(without(theory, each)) - left for each in theory}
    # One mistake can change how the rest of the deal is read, and so where its faults are.
    somewhere = [id for id, places in needed.items() if places] or [theory[0].id]
    behind = ([id for id in needed if fault.where in needed[id]] for fault in deal.faults)
    return [
        [] if fault.where in left else ids or list(somewhere)
        for fault, ids in zip(deal.faults, behind, strict=True)
    ]


def _mistake(found: Found, cases: int) -> Diagnosed:
    return diagnosed(found.mistake, cases, found.alternatives[:_MOST_ALTERNATIVES], found.confirmed)


def _gathered(offence: Offence, faults: list[Fault], in_first_deals: int) -> Diagnosed:
    """It foretells nothing, so nothing has confirmed it."""
    rules = {fault.rule for fault in faults}
    summary = offence.summary + _by_how_much({fault.excess for fault in faults})
    if offence in _OF_ANY_DEAL and len(faults) >= _BEYOND_CHANCE and not in_first_deals:
        summary += ", but never in a game's first deal"
    return Diagnosed(
        id=f"record.{offence.id}",
        summary=summary,
        cases=len(faults),
        rule_of=None,
        alternatives=[],
        rule=our_rule(rules.pop() if len(rules) == 1 else offence.rule),
        kind=DiagnosisKind.OBSERVED,
        confirmed=0,
    )


def _by_how_much(excesses: set[int]) -> str:
    if not (min(excesses) > 0 or max(excesses) < 0):
        return ""
    way = "too many" if min(excesses) > 0 else "too few"
    return f", with {abs(min(excesses))} {way}" if len(excesses) == 1 else f", with {way}"
