"""Mistakes over house rules: one that the program ignores, or one that it plays unasked."""

from dataclasses import replace

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, rules_with
from cribbage.engine.rules import RULE_SETS, RuleSet


def _ignores(id: str, summary: str, rule: str, *keys: str) -> Mistake:
    def misread(right: WrongPart, named: RuleSet | str) -> RuleSet:
        rules: RuleSet = right(named)
        base = RULE_SETS[rules.based_on]
        return replace(rules, **{key: getattr(base, key) for key in keys})

    return Mistake(id, summary, rule, {"rule_set": misread})


def _plays(id: str, summary: str, rule: str, key: str) -> Mistake:
    return Mistake(id, summary, rule, {"rule_set": rules_with("six-card", **{key: True})})


MISTAKES = [
    _plays(
        "deal.house.stinkhole",
        "The stinkhole is played: one hole from home, heels, a go and last card peg nothing",
        "winning.going-out.at-once",
        "stinkhole",
    ),
    _plays(
        "result.house.lowball",
        "The first to the target loses",
        "winning.going-out.target",
        "lowball",
    ),
    _ignores(
        "show.house.standard-points",
        "Hands are paid the standard points, not those of the house rules",
        "house.points.table",
        "points",
    ),
    _ignores(
        "peg.house.standard-points",
        "Cards of the play are paid the standard points, not those of the house rules",
        "house.points.table",
        "points",
    ),
    _ignores(
        "deal.house.standard-points",
        "Deals are paid the standard points, not those of the house rules",
        "house.points.table",
        "points",
    ),
    _ignores(
        "deal.house.no-stinkhole",
        "Heels, a go or last card pegs out of the stinkhole",
        "house.board.stinkhole",
        "stinkhole",
    ),
    _ignores(
        "deal.house.standard-target",
        "Deals are played to the standard target, not that of the house rules",
        "house.board.target",
        "target",
    ),
    _ignores(
        "result.house.standard-target",
        "A game is won at the standard target, not that of the house rules",
        "house.board.target",
        "target",
    ),
    _ignores(
        "result.house.standard-lines",
        "The standard skunk lines are used, not those of the house rules",
        "house.board.skunks",
        "skunk",
        "double_skunk",
        "triple_skunk",
    ),
    _ignores(
        "result.house.no-lowball",
        "The first to reach the target wins, though the game is lowball",
        "house.board.lowball",
        "lowball",
    ),
    _ignores(
        "muggins.house.no-penalty",
        "A claim that is too high is not penalised, though the house rules say so",
        "house.points.overclaim",
        "overclaim",
    ),
]
