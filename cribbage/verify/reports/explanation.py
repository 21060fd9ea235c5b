"""The sentences that say what is wrong with a program. All of them are safe to print."""

from cribbage.notation.text import plural, printable, score_line
from cribbage.protocol.combinations import labels
from cribbage.protocol.keys import Json, brief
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
    if summary.unexplained:
        lines.append(f"Not explained: {cases(summary.unexplained)}.")
    if summary.unlisted:
        lines.append(f"Counted, but too many alike to examine: {cases(summary.unlisted)} more.")
    if report.diagnosis_error:
        fault = printable(report.diagnosis_error)
        lines.append(
            f"The diagnosis stopped on a fault in the verifier ({fault}). The verdict stands."
        )
    return lines


def contrast(entry: Contrasted) -> list[tuple[str, Failure | Answered, str]]:
    """The smallest failing case and the one beside it, each with a label and its verdict."""
    rows = []
    both: list[Failure | Answered | None] = [entry.smallest, entry.nearest]
    for case in filter(None, both):
        got, expected = _totals(case.got), _totals(case.expected)
        if got == expected:
            rows.append(("Passes", case, f"You say {got}, which is right."))
        else:
            rows.append(("Fails", case, f"You say {got}, and it is {expected}."))
    return rows


def setting(case: Failure | Answered) -> str:
    """What there is to say of a case besides its cards."""
    title = f"{case.title}." if isinstance(case, Failure) and case.title else ""
    return printable(f"{title} {case.request.situation()}".strip())


def cards(case: Failure | Answered) -> str:
    groups = ", ".join(f"{label} {labels(cards)}" for label, cards in case.request.groups())
    return printable(f"{groups}.") if groups else ""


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
