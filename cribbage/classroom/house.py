"""A sheet of hands, counted by other rules than the standard ones."""

from dataclasses import replace

from cribbage.classroom import keys
from cribbage.classroom.bank import Question, counting_topics
from cribbage.classroom.sheets import Sheet, WorksheetError
from cribbage.engine.cards import from_codes
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.engine.score import Kind

# What each kind is called on a sheet, and how its value is put.
_WORDS = {
    Kind.FIFTEEN: ("fifteens", "{} each"),
    Kind.PAIR: ("pairs", "{} each"),
    Kind.RUN: ("runs", "{} a card"),
    Kind.FLUSH: ("a flush", "{} a card"),
    Kind.NOBS: ("his nobs", "{}"),
}


def under_rules(sheet: Sheet, rules: RuleSet) -> Sheet:
    """It loses its code, because a code always stands for the standard answers."""
    if rules.kept != SIX_CARD.kept:
        raise WorksheetError(
            f"A worksheet's hands have 4 cards, and these rules keep {rules.kept}."
        )
    kinds = sheet.example.task.kinds
    if not kinds:
        counting = ", ".join(counting_topics())
        raise WorksheetError(f"Other rules need a topic that counts hands: {counting}.")

    def recounted(question: Question) -> Question:
        task = question.task
        return keys.count(from_codes(task.cards or ()), bool(task.crib), kinds, rules)

    return replace(
        sheet,
        code="",
        instruction=_instruction(kinds, rules),
        example=recounted(sheet.example),
        questions=[recounted(question) for question in sheet.questions],
    )


def _instruction(kinds: tuple[Kind, ...], rules: RuleSet) -> str:
    """The bank's own would give the standard values."""
    worth = {kind: getattr(rules.points, kind.value) for kind in kinds}
    counted = [f"{_WORDS[k][0]} ({_WORDS[k][1].format(n)})" for k, n in worth.items() if n]
    if not counted:
        raise WorksheetError("These rules turn off everything that this topic counts.")
    said = f"Use the starter, and count only these: {', '.join(counted)}."
    if worth.get(Kind.FLUSH):
        needs = "needs" if rules.crib_flush_needs_starter else "does not need"
        said += f" A flush in the crib {needs} the starter."
    return said
