"""Mistakes in settling up: skunks and muggins."""

from dataclasses import replace

from cribbage.diagnosis.mistakes.model import MistakesIn, rules_with, when
from cribbage.engine.result import Skunk

lines = MistakesIn("result", "rule_set", "winning.skunks.lines")
result = MistakesIn("result", "result_of", "winning.skunks.lines")
muggins = MistakesIn("muggins", "settle", "winning.muggins.missed-points")

MISTAKES = [
    lines("no-skunk", "Nobody is ever skunked", rules_with(skunk=None, double_skunk=None)),
    lines("no-double", "A double skunk is called a skunk", rules_with(double_skunk=None)),
    lines("skunk-under-90", "A loser on 90 escapes the skunk", rules_with("six-card", skunk=89)),
    lines("skunk-on-91", "A loser on 91 is skunked", rules_with("six-card", skunk=91)),
    lines(
        "double-under-60",
        "A loser on 60 escapes the double skunk",
        rules_with("six-card", double_skunk=59),
    ),
    lines(
        "double-on-61", "A loser on 61 is double skunked", rules_with("six-card", double_skunk=61)
    ),
    lines(
        "lines-everywhere",
        "The lines at 90 and 60 are used in every rule set",
        rules_with(skunk=90, double_skunk=60),
        "variants.short.target",
        rule_of="six-card",
    ),
    result(
        "one-hole-early",
        "A player one hole from home has won",
        lambda right, scores, rules: (
            right(scores, replace(rules, target=max(scores)))
            if max(scores) == rules.target - 1 and scores.count(max(scores)) == 1
            else right(scores, rules)
        ),
        "winning.going-out.target",
    ),
    result(
        "second-seat-only",
        "Only the second seat can be skunked",
        when(
            lambda scores, rules: scores[1] >= rules.target,
            lambda right, scores, rules: replace(right(scores, rules), skunk=Skunk.NONE),
        ),
    ),
    muggins(
        "nothing-taken",
        "Missed points go to nobody",
        lambda right, points, claimed, heels, rules: (right(points, claimed, heels, rules)[0], 0),
    ),
    muggins(
        "all-taken",
        "The opponent takes the whole count, not just what was missed",
        when(
            lambda points, claimed, heels, rules: claimed < points and not heels,
            lambda right, points, claimed, heels, rules: (0, points),
        ),
    ),
    muggins(
        "heels",
        "Muggins can be called on his heels",
        lambda right, points, claimed, heels, rules: right(points, claimed, False, rules),
    ),
    muggins(
        "overclaim-stands",
        "A claim that is too high is pegged",
        lambda right, points, claimed, heels, rules: right(
            max(points, claimed), claimed, heels, rules
        ),
        "winning.muggins.too-high",
    ),
    muggins(
        "overclaim-penalty",
        "A claim that is too high gives the opponent the excess",
        when(
            lambda points, claimed, heels, rules: claimed > points,
            lambda right, points, claimed, heels, rules: (points, claimed - points),
        ),
        "winning.muggins.too-high",
    ),
]
