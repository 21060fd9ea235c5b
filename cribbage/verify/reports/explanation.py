"""The sentences that say what is wrong with a program. All of them are safe to print."""

from typing import NamedTuple

from cribbage.notation.text import plural, printable, score_line
from cribbage.protocol.combinations import labels
from cribbage.protocol.keys import Json, brief
from cribbage.protocol.messages import Request
from cribbage.verify.report import Answered, Contrasted, Diagnosed, Failure, Report
from cribbage.verify.reports.wording import cases

_NOUNS = {"show": "hand", "peg": "pile", "deal": "deal"}


def diagnosis(report: Report, diagnosed: Diagnosed) -> str:
    more = " or more" if report.summary.unlisted else ""
    line = f"{diagnosed.summary}: {cases(diagnosed.cases)}{more}."
    if isinstance(diagnosed.confirmed, int):
        noun = _NOUNS[diagnosed.id.partition(".")[0]]
        line += f" Confirmed on {plural(diagnosed.confirmed, f'new {noun}')}."
    if diagnosed.rule_of:
        line += f" That is the rule in the {diagnosed.rule_of} game."
    for other in diagnosed.alternatives:
        line += f" These answers fit equally well with: {other.summary}."
    return line


def remainder(report: Report) -> list[str]:
    """What the diagnoses leave."""
    summary, lines = report.summary, []
    if summary.unlisted:
        lines.append(f"Counted, but too many alike to examine: {cases(summary.unlisted)} more.")
    if summary.unexplained:
        lines.append(f"Not explained: {cases(summary.unexplained)}.")
    if report.diagnosis_error:
        fault = printable(report.diagnosis_error)
        lines.append(
            f"The diagnosis stopped on a fault in the verifier ({fault}). The verdict stands."
        )
    return lines


class Row(NamedTuple):
    """A case beside a diagnosis. `setting` is what there is to say of it besides its cards."""

    label: str
    request: Request
    setting: str
    verdict: str

    @property
    def cards(self) -> str:
        groups = ", ".join(f"{label} {labels(cards)}" for label, cards in self.request.groups())
        return printable(f"{groups}.") if groups else ""


def contrast(entry: Contrasted) -> list[Row]:
    """The smallest failing case, and the one to compare it with."""
    fails, beside = entry.smallest, entry.nearest
    rows = [_row(fails, f"{fails.title}." if fails.title else "")] if fails else []
    if fails and beside:
        rows.append(_row(beside, _change(fails.request, beside.request)))
    return rows


def _row(case: Failure | Answered, opening: str) -> Row:
    setting = printable(f"{opening} {case.request.situation()}".strip())
    got, expected = _totals(case.got), _totals(case.expected)
    if got == expected:
        return Row("Passes", case.request, setting, f"You say {got}, which is right.")
    return Row("Fails", case.request, setting, f"You say {got}, and it is {expected}.")


def _change(one: Request, other: Request) -> str:
    """How the cards differ, since one in thirteen is hard to spot."""
    if one == other:
        return "Asked again."
    if len(other.cards) < len(one.cards):
        return f"Without {labels(card for card in one.cards if card not in other.cards)}."
    changed = [pair for pair in zip(one.cards, other.cards, strict=True) if pair[0] != pair[1]]
    if len(changed) not in (1, 2):
        return ""
    old, new = (labels([card]) for card in changed[0])
    return f"With {new} for {old}." if len(changed) == 1 else f"With {old} and {new} swapped."


def rules_file_advice(report: Report) -> str:
    if report.rules_file is None:
        return ""
    if report.rules_file.excuses_everything:
        opening = "Your program plays house rules, under which it passes"
    else:
        excused = [
            each.summary for each in report.diagnoses if each.id in report.rules_file.excuses
        ]
        opening = f"Under house rules, this is no mistake: {'; '.join(excused)}"
    return f"{opening}. If that is on purpose, save this as house.toml and add --rules house.toml:"


def _totals(reply: Json) -> str:
    points, scores = reply.get("points"), reply.get("scores")
    if isinstance(scores, list | tuple):
        return score_line(scores)
    return brief(reply) if points is None else str(points)
