"""The computer players against one another. No player was tuned on these seeds."""

import json
import subprocess
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

from msgspec import to_builtins

from cribbage import RULE_SETS, parse_rules
from tests.browser.node import engine_in

HERE = Path(__file__).parent
SEED = "figures"
# Among good players: J. Chambers and D. Colvert at cribbage.org/tips, and Cribbage Pro's blog.
PUBLISHED = {
    ("non-dealer", "play"): 2.0,
    ("dealer", "play"): 3.5,
    ("non-dealer", "hand"): 8.1,
    ("dealer", "hand"): 8.0,
    ("dealer", "crib"): 4.7,
}
OTHER_GAMES = {
    "short": (RULE_SETS["short"], 2),
    "five-card": (RULE_SETS["five-card"], 2),
    "seven-card": (RULE_SETS["seven-card"], 2),
    "box, for two": (RULE_SETS["box"], 2),
    "box, for four": (RULE_SETS["box"], 4),
    "three-player": (RULE_SETS["three-player"], 3),
    "partners": (RULE_SETS["partners"], 4),
    "lowball": (parse_rules("lowball = true"), 2),
    "lowball partners": (parse_rules('based_on = "partners"\nlowball = true'), 4),
    "ten cards dealt": (parse_rules("dealt = 10\ntarget = 361"), 2),
}


def strength(folder):
    play = matches_in(folder)
    yield "Expert against good", result(play(["expert", "good"], 2000))
    yield "Good against easy", result(play(["good", "easy"], 1000))
    yield "Expert against itself, blind to the score", result(play(["expert", "blind"], 2000))

    games = [game for [game] in play(["expert", "expert"], 2000)]
    deals = [deal for game in games for deal in game["deals"]]
    for (role, part), published in PUBLISHED.items():
        average = interval([deal[role != "dealer"][part] for deal in deals], "{:.2f}")
        yield f"The {role}'s {part}, in {len(deals):,} deals", f"{average} | {published}"
    yield "Games won by the first dealer", interval([game["won"] for game in games], "{:.1%}")


def other_rules(folder):
    play = matches_in(folder)
    for name, (rules, seats) in OTHER_GAMES.items():
        rounds = 1200 // rules.sides(seats)
        yield name, result(play(["expert", "good"], rounds, rules, seats))


def matches_in(folder):
    return partial(
        match, engine_in(folder, HERE / "matches.mjs", HERE.parent / "tables/playing.mjs")
    )


def match(command, levels, rounds, rules=RULE_SETS["six-card"], seats=2):
    terms = {"rules": rules, "seats": seats, "levels": levels, "rounds": rounds, "seed": SEED}
    output = subprocess.check_output([*command, json.dumps(to_builtins(terms))])
    return [json.loads(line) for line in output.splitlines()]


def result(rounds):
    """The games of a round share their packs, so it is the rounds that are independent."""
    margins, wins = (
        [fmean(game[figure] for game in games) for games in rounds] for figure in ("margin", "won")
    )
    games = sum(map(len, rounds))
    return f"{games:,} | {interval(margins, '{:+.2f}')} | {interval(wins, '{:.1%}')}"


def interval(figures, form):
    """Their mean, with its 95% interval."""
    mean, reach = fmean(figures), 1.96 * stdev(figures) / len(figures) ** 0.5
    return f"{form.format(mean)} ({form.format(mean - reach)} to {form.format(mean + reach)})"
