"""The data behind each generated part of the reference, by the name of its template."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from cribbage.classroom.bank import topics
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.mistakes.model import Mistake
from cribbage.drawing.board import board
from cribbage.engine.rules import CRIB_SIZE, RULE_SETS, SIX_CARD, RuleSet
from cribbage.engine.setup import added_from_the_pack
from cribbage.protocol.combinations import ListedCombination
from cribbage.protocol.keys import keys_of
from cribbage.protocol.ops.deal import ListedEvent
from cribbage.protocol.ops.game import DealPlayed, DealToPlay
from cribbage.protocol.schema import MESSAGES, asks
from cribbage.scenarios.steps import STEPS
from cribbage.scenarios.values import TYPES
from cribbage.strategy.census import census


def _variant(rules: RuleSet) -> dict[str, object]:
    added = (added_from_the_pack(rules, players) for players in rules.players)
    players = ", ".join(map(str, rules.players))
    return {
        "Players": f"{players}, as partners" if rules.partners else players,
        "Cards dealt": rules.dealt,
        "Cards thrown": rules.thrown,
        "Added from the pack": ", ".join(map(str, added)),
        "Crib and heels go to": "dealer's left" if rules.crib_to_dealers_left else "dealer",
        "Counts in the play": "one" if rules.single_count else "all",
        "Flush in hand": _flushes(rules, rules.kept, needs_starter=False),
        "Flush in crib": _flushes(rules, CRIB_SIZE, rules.crib_flush_needs_starter),
        "Head start": rules.head_start or "–",
        "Played to": rules.target,
        "Skunk on or under": rules.skunk or "–",
        "Double skunk": rules.double_skunk or "–",
    }


def _mistakes_by_op() -> dict[str, list[Mistake]]:
    by_op: dict[str, list[Mistake]] = {}
    for mistake in CATALOGUE.values():
        by_op.setdefault(mistake.op, []).append(mistake)
    return {op: by_op[op] for op in MESSAGES if op in by_op}


def _flushes(rules: RuleSet, size: int, needs_starter: bool) -> str:
    alone, with_starter = size * rules.points.flush, (size + 1) * rules.points.flush
    return str(with_starter) if needs_starter else f"{alone} or {with_starter}"


REFERENCES: dict[str, Callable[[], Mapping[str, object]]] = {
    "summary.html": dict,
    "variants.html": lambda: {"variants": {n: _variant(rules) for n, rules in RULE_SETS.items()}},
    "census.html": lambda: {"tables": {"hand": census(), "crib": census(crib=True)}},
    "printables.html": lambda: {
        "board": lambda target: Markup(board(target, 2)),
        "points": SIX_CARD.points,
    },
    "topics.md": lambda: {"topics": topics()},
    "steps.md": lambda: {"steps": STEPS, "types": TYPES},
    "ops.md": lambda: {
        "ops": MESSAGES,
        "asks": asks,
        "keys_of": keys_of,
        "details": {
            "A combination": ListedCombination,
            "An event": ListedEvent,
            "A deal in a `game` request": DealToPlay,
            "A deal in a `game` reply": DealPlayed,
        },
    },
    "mistakes.md": lambda: {"by_op": _mistakes_by_op()},
}
