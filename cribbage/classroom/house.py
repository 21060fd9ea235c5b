"""A sheet of hands, counted by other rules than the standard ones."""

from dataclasses import replace

from cribbage.classroom import keys
from cribbage.classroom.bank import Question, topics
from cribbage.classroom.sheets import Sheet, WorksheetError
from cribbage.engine.cards import from_codes
from cribbage.engine.rules import SIX_CARD, RuleSet

# How a change to each value of the points table is put to a pupil: turned off, and set to n.
_CHANGES = {
    "fifteen": ("Do not count fifteens.", "A fifteen scores {}."),
    "pair": ("Do not count pairs.", "A pair scores {}."),
    "run": ("Do not count runs.", "A run scores {} for each card."),
    "flush": ("Do not count a flush.", "A flush scores {} for each card."),
    "nobs": ("Do not count his nobs.", "His nobs scores {}."),
}


def under_rules(sheet: Sheet, rules: RuleSet) -> Sheet:
    """It loses its code, because a code always stands for the standard answers."""
    if rules.kept != SIX_CARD.kept:
        raise WorksheetError(
            f"A worksheet's hands have 4 cards, and these rules keep {rules.kept}."
        )
    return replace(
        sheet,
        code="",
        instruction=" ".join([sheet.instruction, *_differences(rules)]),
        example=_recounted(sheet.example, rules),
        questions=[_recounted(question, rules) for question in sheet.questions],
    )


def _recounted(question: Question, rules: RuleSet) -> Question:
    task = question.task
    if not (task.cards and task.kinds):
        counting = ", ".join(name for name, topic in topics().items() if topic.kinds)
        raise WorksheetError(f"Other rules need a topic that counts hands: {counting}.")
    return keys.count(from_codes(task.cards), bool(task.crib), task.kinds, rules)


def _differences(rules: RuleSet) -> list[str]:
    said = []
    for key, (turned_off, set_to) in _CHANGES.items():
        points = getattr(rules.points, key)
        if points != getattr(SIX_CARD.points, key):
            said.append(set_to.format(points) if points else turned_off)
    if rules.points.flush and not rules.crib_flush_needs_starter:
        said.append("A flush in the crib does not need the starter.")
    return ["Today's rules:", *said] if said else []
