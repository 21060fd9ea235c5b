"""The sentences that every format of the report shares. All of them are safe to print."""

from cribbage.notation.text import printable
from cribbage.protocol.shapes import Message, brief
from cribbage.scenarios.telling import cards_in, situation
from cribbage.scenarios.writer import labels


def cases(number: int) -> str:
    return f"{number:,} case{'s' * (number != 1)}"


def heading(report: Message) -> str:
    program = " ".join(filter(None, report["program"].values()))
    return printable(f"{program} against cribbage rulebook {report['rulebook']}")


def verdict(report: Message) -> str:
    summary = report["summary"]
    counts = ", ".join(f"{summary[n]:,} {n}" for n in ("passed", "failed", "errors", "skipped"))
    known = f" ({summary['known']:,} listed as known)" if summary["known"] else ""
    return counts + known + (" (the run was interrupted)" if report["interrupted"] else "")


def skips(report: Message) -> list[str]:
    """Why cases were skipped, with how many for each reason."""
    counted = [f"{why} ({number:,})" for why, number in report["skips"].items()]
    undeclared = sorted(each.replace(" not declared", "") for each in counted if "declared" in each)
    lines = [f"Skipped, as not declared: {', '.join(undeclared)}."] if undeclared else []
    lines += [f"Skipped: {each}" for each in counted if "declared" not in each]
    if unknown := report["unknown_names"]:
        lines.append(f"These names in hello are no op or rule set: {brief(unknown)}.")
    return lines


def diagnosis(report: Message, entry: Message) -> str:
    more = " or more" if report["summary"]["unlisted"] else ""
    line = f"{entry['summary']}: {cases(entry['cases'])}{more}."
    if entry["rule_of"]:
        line += f" That is the rule in the {entry['rule_of']} game."
    for other in entry["alternatives"]:
        line += f" These answers fit equally well with: {other['summary']}."
    return line


def facts(case: Message) -> list[tuple[str, str]]:
    """Everything about a failure or an error, as labelled lines."""
    lines = [("Error", case["reason"])] if "reason" in case else []
    if request := case.get("request"):
        lines += [(label, labels(codes)) for label, codes in cards_in(request)]
        lines += [("Given", said)] if (said := situation(request)) else []
        lines.append(("Expected", _answer(case["expected"])))
        lines += [("Got", _answer(case["got"]))] if case["got"] else []
        if case["outcome"] == "failed":
            lines += _listed("Count", case["working"])
            if rule := case["rule"]:
                text = " ".join(rule["text"].split())
                lines.append(("Rule", f"{rule['title']}. {text}"))
                lines += [("Guide", f"cribbage guide {rule['link']}")] if rule["link"] else []
        lines += _listed("Log", case["log"])
        lines += [("Try", case["reproduce"])] if case["reproduce"] else []
    return [(label, printable(text)) for label, text in lines]


def problems(report: Message) -> list[str]:
    return [printable(f"{id} {why}.") for id, why in report["known_failure_problems"].items()]


def _answer(reply: Message) -> str:
    return ", ".join(f"{key} {brief(value, 600)}" for key, value in reply.items())


def _listed(label: str, lines: list[str]) -> list[tuple[str, str]]:
    return [("" if place else label, line) for place, line in enumerate(lines)]
