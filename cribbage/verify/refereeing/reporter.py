"""Referees some logs, and makes the report."""

from collections.abc import Iterable, Mapping

from cribbage.about import __version__
from cribbage.engine.cards import codes
from cribbage.engine.rules import RuleSet
from cribbage.notation.records.log import LogReader
from cribbage.verify.failures import our_fault, our_rule
from cribbage.verify.program import NoVerdictError
from cribbage.verify.refereeing.casebook import Casebook, Faulty
from cribbage.verify.refereeing.causes import Causes, Explained, explained
from cribbage.verify.refereeing.examples import example, working
from cribbage.verify.refereeing.faults import Fault
from cribbage.verify.refereeing.judge import rulings
from cribbage.verify.refereeing.report import (
    FORMAT,
    CardsShown,
    Example,
    FaultReport,
    PassedOver,
    PassedOverLine,
    RecordReport,
    RecordSummary,
    Unexercised,
)

_LONE_EXAMPLES = 10


def referee(logs: Mapping[str, Iterable[str]], rules: RuleSet | None = None) -> RecordReport:
    """`logs` are the lines of each file, by its name. Ctrl-C gives the report on those so far."""
    reader, casebook = LogReader(rules), Casebook()
    try:
        for file, lines in logs.items():
            for ruling in rulings(reader.deals(file, lines)):
                casebook.add(ruling)
    except KeyboardInterrupt:
        casebook.is_interrupted = True
    if not casebook.deals:
        passed = [f"passed over, {f}:{line}: {text}" for f, line, text in reader.first_passed_over]
        raise NoVerdictError(
            "No deal was found. A record begins with lines such as `players Ann Bob` and "
            "`dealer Ann`, with nothing before the first word.",
            passed,
        )
    return _report(list(logs), reader, casebook)


def _report(files: list[str], reader: LogReader, casebook: Casebook) -> RecordReport:
    found, error = _explained(casebook)
    listed = [
        (_fault(deal, fault, causes), deal)
        for deal, behind_each in found.accounts
        for fault, causes in zip(deal.faults, behind_each, strict=True)
    ]
    coverage = casebook.coverage
    unlisted = casebook.offences.total() - sum(len(deal.faults) for deal in casebook.faulty)
    return RecordReport(
        format=FORMAT,
        rulebook=__version__,
        files=files,
        games=reader.games,
        deals=casebook.deals,
        interrupted=casebook.is_interrupted,
        summary=RecordSummary(
            faults=len(listed) + unlisted,
            unexplained=found.unexplained,
            unlisted=unlisted,
            clean_deals=casebook.clean_deals,
            unjudged_deals=casebook.unjudged,
            unfinished_games=casebook.unfinished,
            unpegged_games=casebook.unpegged,
            situations=len(coverage.possible),
        ),
        passed_over=PassedOver(
            reader.passed_over, [PassedOverLine(*each) for each in reader.first_passed_over]
        ),
        unexercised=[Unexercised(each.summary, each.rule) for each in coverage.unexercised],
        diagnoses=found.diagnoses,
        diagnosis_error=error,
        faults=[fault for fault, _ in listed],
        examples=_examples(found, listed),
    )


def _explained(casebook: Casebook) -> tuple[Explained, str | None]:
    """Ctrl-C drops the search for mistakes, and so does a fault of our own, but not the verdict."""
    try:
        return explained(casebook), None
    except KeyboardInterrupt:
        casebook.is_interrupted = True
        return explained(casebook, is_thorough=False), None
    except Exception as error:
        return explained(casebook, is_thorough=False), our_fault(error)


def _fault(deal: Faulty, fault: Fault, causes: Causes) -> FaultReport:
    log = deal.occasion.log
    return FaultReport(
        file=log.game.file,
        line=fault.line,
        game=log.game.number,
        deal=log.number,
        offence=fault.offence.id,
        summary=fault.summary,
        rule=our_rule(fault.rule or fault.offence.rule_in(log.game.rules)),
        cards=[CardsShown(label, codes(cards)) for label, cards in fault.cards if cards],
        working=list(working(fault, log.game.names)),
        causes=causes,
    )


def _examples(found: Explained, listed: list[tuple[FaultReport, Faulty]]) -> list[Example]:
    """For each diagnosis, the fault with least else going on. Then the first that stand alone."""
    examples = []
    for diagnosed in found.diagnoses:
        alike = (pair for pair in listed if diagnosed.id in pair[0].causes)
        fault, deal = min(alike, key=lambda pair: (len(pair[0].causes), len(pair[1].faults)))
        examples.append(example(diagnosed.id, fault, deal.occasion))
    alone = [pair for pair in listed if not pair[0].causes][:_LONE_EXAMPLES]
    return examples + [example(None, fault, deal.occasion) for fault, deal in alone]
