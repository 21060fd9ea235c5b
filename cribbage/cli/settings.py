"""The options that `verify` and `mark` share. Each is a field of `Settings`."""

import click

from cribbage.cli.options import PATH, rules_given, together
from cribbage.verify.plan import QUESTIONS, QUESTIONS_OF_A_COMMAND

option = click.option

settings_options = together(
    option("--show-command", metavar="LINE", help="A plain command that prints a hand's points."),
    option("--crib-command", metavar="LINE", help="The same, for a crib."),
    option("--peg-command", metavar="LINE", help="The same, for the last card of a pile."),
    option(
        "--ten", type=click.Choice(["T", "10", "0"]), default="T", help="How those are given a ten."
    ),
    option(
        "--join", metavar="TEXT", help="Give those a list of cards as one argument, joined by this."
    ),
    option(
        "--thirty-one", type=click.IntRange(0, 2), default=2, help="What --peg-command pays for 31."
    ),
    option("--last-card", is_flag=True, help="--peg-command pays for the last card of the play."),
    option(
        "--rules",
        multiple=True,
        metavar="NAME|FILE",
        callback=lambda context, option, given: tuple(rules_given(context, each) for each in given),
        help="Run only this rule set, or check that these house rules are played. May be repeated.",
    ),
    option(
        "--only", multiple=True, metavar="PATTERN", help="Run only ids that hold or match this."
    ),
    option(
        "--features", multiple=True, type=PATH, help="Run your own feature file or folder instead."
    ),
    option(
        "--sweep", is_flag=True, help="Add every set of ranks, every short pile, and 3,000 deals."
    ),
    option("--exhaustive", is_flag=True, help="Add all 12,994,800 hands, as hand and as crib."),
    option("--fuzz", type=click.IntRange(0), default=0, metavar="N", help="Add N random cases."),
    option("--seed", default=0, metavar="N", help="The seed for --sweep and --fuzz."),
    option(
        "--questions",
        type=click.IntRange(0),
        metavar="N",
        help=f"The most further questions about each op, to explain its failures. The default is "
        f"{QUESTIONS}, or {QUESTIONS_OF_A_COMMAND} for plain commands.",
    ),
    option(
        "--timeout",
        type=click.FloatRange(0, 86400, min_open=True),
        default=5.0,
        metavar="SECONDS",
        help="How long one reply may take. The default is 5.",
    ),
    option(
        "--known-failures", type=PATH, metavar="FILE", help="The ids that are expected to fail."
    ),
    option(
        "--jobs",
        type=click.IntRange(1, 256),
        metavar="N",
        help="How many plain commands, or submissions, run at once. The default is one a core.",
    ),
)
