"""Refuses a rule set that cannot be played, naming the key at fault."""

from dataclasses import asdict

from cribbage.engine.errors import HouseRulesError
from cribbage.engine.rules import CRIB_SIZE, RuleSet

MOST_DEALT = 10
HIGHEST_TARGET = 999
MOST_POINTS = 99
SKUNK_LINES = ("skunk", "double_skunk", "triple_skunk")


def check_rules(rules: RuleSet) -> None:
    _check_seats(rules)
    _check_cards(rules)
    _check_board(rules)
    points = asdict(rules.points)
    for key, value in points.items():
        _check_range(f"points.{key}", value, 0, MOST_POINTS)
    if not any(points.values()):
        raise HouseRulesError("Everything in points is 0, so no game could end.")


def _check_seats(rules: RuleSet) -> None:
    if not rules.players:
        raise HouseRulesError("players is empty: give 2, 3 or 4.")
    for players in rules.players:
        _check_range("players", players, 2, 4)
        if rules.partners and players != 4:
            raise HouseRulesError(f"partners needs players = 4, not {players}.")
        if rules.lowball and rules.sides(players) != 2:
            raise HouseRulesError(f"lowball is for two sides, not {players} players each alone.")


def _check_cards(rules: RuleSet) -> None:
    players = max(rules.players)
    if players * rules.thrown > CRIB_SIZE:
        raise HouseRulesError(
            f"thrown is {rules.thrown}, but a crib has only {CRIB_SIZE} cards: "
            f"with players = {players}, set thrown = {CRIB_SIZE // players} "
            f"(and dealt = {CRIB_SIZE + CRIB_SIZE // players}, for hands of four)."
        )
    _check_range("thrown", rules.thrown, 1, CRIB_SIZE // players)
    _check_range("dealt", rules.dealt, rules.thrown + 1, MOST_DEALT)


def _check_board(rules: RuleSet) -> None:
    _check_range("target", rules.target, 2, HIGHEST_TARGET)
    _check_range("head_start", rules.head_start, 0, rules.target - 1)
    above_key, above = "target", rules.target
    for key in SKUNK_LINES:
        line = getattr(rules, key)
        if line is not None and above is None:
            raise HouseRulesError(f"{key} needs a {above_key} line above it.")
        if line is not None and not 0 <= line < above:
            raise HouseRulesError(f"{key} must be 0 or more and below {above_key} ({above}).")
        above_key, above = key, line


def _check_range(key: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise HouseRulesError(f"{key} must be from {lowest} to {highest}, not {value}.")
