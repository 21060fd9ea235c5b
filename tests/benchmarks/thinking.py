"""How long the expert takes over its hardest choices, on a slow phone that has just loaded it."""

import json
from statistics import median

from msgspec import to_builtins

from cribbage import parse_rules
from tests.browser.hosting import Host, running
from tests.browser.node import engine_in
from tests.chromium import launched

ROUNDS = 7
# Cards that all differ give the most choices, and low ones the longest counts.
LOW, MIXED = "AC 2D 3H 4S 9C KD 5H 6S 7C 8D", "3C 5D 7H 9S JC KD"
# The rules, our cards, the scores, and how many cards have been laid, or None before the throw.
POSITIONS = {
    "A throw": ("", MIXED, [0, 0], None),
    "A throw near the end": ("", MIXED, [91, 80], None),
    "The lead": ("", LOW, [0, 0], 0),
    "The lead near the end": ("", LOW, [91, 80], 0),
    "The lead from higher cards": ("", MIXED, [91, 80], 0),
    "The reply near the end": ("", LOW, [91, 80], 1),
    "A throw of two from ten": ("dealt = 10", LOW, [0, 0], None),
    "A throw of one from ten": ("dealt = 10\nthrown = 1", LOW, [0, 0], None),
    "The lead from nine, for two": ("dealt = 10\nthrown = 1", LOW, [0, 0], 0),
    "The lead with partners": ('based_on = "partners"', LOW, [0, 0], 0),
    "The lead from nine, with partners": ('based_on = "partners"\ndealt = 10', LOW, [0, 0], 0),
}
TIME = """async ([rules, ours, scores, laid]) => {
  const { PACK, without } = await import("crib/engine/cards");
  const { newGame, play } = await import("crib/engine/game");
  const { stacked } = await import("crib/engine/setup");
  const { viewOf } = await import("crib/engine/view");
  const { weighCards, weighThrows } = await import("crib/strategy/weighing");
  const [players] = rules.players;
  const pack = [...ours.split(" "), ...without(PACK, ours.split(" "))];
  const hands = Array.from({ length: players }, () => pack.splice(0, rules.dealt));
  const dealer = laid ? 0 : players - 1;
  const moves = [{ type: "deal", cards: stacked(dealer, hands, []) }];
  if (laid !== null) {
    for (const [seat, hand] of hands.entries()) {
      moves.push({ type: "throw", seat, cards: hand.slice(-rules.thrown) });
    }
    moves.push({ type: "starter", cards: ["KS"] });
  }
  if (laid) moves.push({ type: "lay", cards: [hands[1][0]] });
  const view = viewOf(moves.reduce(play, newGame(rules, players, { dealer, scores })), 0);
  const start = performance.now();
  (laid === null ? weighThrows : weighCards)(view);
  return performance.now() - start;
}"""


def thinking(folder):
    engine_in(folder)
    modules = {f"/{each.relative_to(folder)}": each.read_bytes() for each in folder.rglob("*.js")}
    imports = {path[1:].removesuffix(".js"): path for path in modules}
    page = f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
    with running(Host(modules | {"/index.html": page.encode()})) as host, launched() as browser:
        rounds = [
            [first_time(browser, host.address, *position) for position in POSITIONS.values()]
            for _ in range(ROUNDS)
        ]
    for name, times in zip(POSITIONS, zip(*rounds, strict=True), strict=True):
        yield name, f"{median(times):.0f} ms (from {min(times):.0f} to {max(times):.0f})"


def first_time(browser, address, rules, ours, scores, laid):
    with browser.new_page(bypass_csp=True) as page:
        page.goto(address)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return page.evaluate(TIME, [to_builtins(parse_rules(rules)), ours, scores, laid])
