"""Plays at the game's table, knowing only what is on the screen."""

import re
from dataclasses import dataclass, field

from cribbage import RULE_SETS, score_hand, score_play
from cribbage.engine.cards import BY_CODE
from cribbage.engine.rules import RuleSet

# It is false while the computer has the move.
STATE = """() => {
  const all = (selector) => [...document.querySelectorAll(`.baize ${selector}`)];
  const cards = (selector) => all(`${selector} use`).map((use) => use.href.baseVal.slice(6));
  const text = (selector) => all(selector)[0]?.textContent ?? "";
  const buttons = all(".controls button").map((each) => each.dataset.key);
  const mine = cards(".pick");
  return buttons.length + mine.length > 0 && {
    buttons,
    mine,
    main: all("[data-main]")[0]?.dataset.key ?? "",
    pile: cards(".heap"),
    shown: cards(".spread"),
    crib: /crib|box/.test(text(".names b")),
    said: text("> .feedback"),
    ended: all(".ending").length > 0,
  };
}"""
KEYS = {"for": "f", "Go": "g", "Challenge": "c", "end": "a"}


@dataclass
class Screen:
    buttons: list[str]
    mine: list[str]
    main: str
    pile: list[str]
    shown: list[str]
    crib: bool
    said: str
    ended: bool

    @property
    def fitting(self):
        room = 31 - sum(card.value for card in cards(self.pile))
        return [code for code in self.mine if BY_CODE[code].value <= room]


@dataclass
class Person:
    """Throws and lays their first cards. A careless one claims nothing and checks nothing."""

    page: object
    rules: RuleSet = RULE_SETS["six-card"]
    careful: bool = True
    keyboard: bool = False
    challenges: list[str] = field(default_factory=list)

    def look(self):
        return Screen(**self.page.wait_for_function(STATE, polling=5).json_value())

    def play(self, until=lambda screen: False):
        for _ in range(3000):
            screen = self.look()
            if until(screen) or screen.ended:
                return screen
            self.act(screen)
        raise AssertionError("The game did not end.")

    def act(self, screen):
        match screen.main:
            case "Throw":
                self.pick(screen, screen.mine[: self.rules.thrown])
                self.confirm()
            case "Call":
                self.call(screen)
            case "Peg":
                self.type(self.rules.points.go)
            case "Claim" if "end" in screen.buttons:
                self.pick_out(screen)
            case "Claim":
                self.type(self.score(screen).points if self.careful else 0)
            case "Agree":
                self.check(screen)
            case "":
                self.lay(screen)
            case _:
                self.confirm()

    def lay(self, screen):
        if screen.fitting:
            self.pick(screen, screen.fitting[:1])
        else:
            self.press("Go")

    def call(self, screen):
        count = sum(card.value for card in cards(screen.pile))
        pegs = self.score(screen).points if self.careful else 0
        self.type(*([count, "for", pegs] if pegs else [count]))

    def pick_out(self, screen):
        found = self.score(screen).combinations if self.careful else []
        for each in found:
            self.pick(screen, map(str, each.cards))
            self.confirm()
        for _ in range(1 if found else 2):
            self.press("end")

    def check(self, screen):
        claim = re.search(r"claims (\d+)|calls “\d+(?: for (\d+))?”", screen.said)
        claimed, worth = int(claim[1] or claim[2] or 0), self.score(screen).points
        if claimed == worth or not self.careful:
            self.confirm()
            return
        self.press("Challenge")
        self.type(worth)
        self.challenges.append(self.look().said)

    def score(self, screen):
        if not screen.shown:
            return score_play(cards(screen.pile), self.rules)
        *hand, starter = cards(screen.shown)
        return score_hand(hand, starter, screen.crib, self.rules)

    def type(self, *words):
        for word in words:
            for key in [word] if word == "for" else str(word):
                self.press(key)
        self.confirm()

    def pick(self, screen, codes):
        for code in codes:
            if self.keyboard:
                self.page.keyboard.press(str(screen.mine.index(code) + 1))
            else:
                self.click(f'.pick[data-key="{code}"]')

    def press(self, key):
        if self.keyboard:
            self.page.keyboard.press(KEYS.get(key, key))
        else:
            self.click(f'.controls [data-key="{key}"]')

    def confirm(self):
        if self.keyboard:
            self.page.keyboard.press("Enter")
            self.wait()
        else:
            self.click("[data-main]")

    def click(self, selector):
        """Where a finger would, so that it fails if anything covers the control."""
        self.page.mouse.click(*self.page.evaluate(PLACE, selector))
        self.wait()

    def wait(self):
        """Long enough that the next press is not half of a double tap."""
        self.page.evaluate("new Promise((go) => setTimeout(go, 400))")


# For a game in which the table does the scoring. It runs in the page, which is many times faster.
PLAY_IT_OUT = """async () => {
  const all = (selector) => [...document.querySelectorAll(`.baize ${selector}`)];
  while (!all(".ending").length) {
    const [main] = all("[data-main]");
    // Where one card is thrown, the second pick replaces the first.
    if (main?.dataset.key === "Throw") for (const place of [0, 1]) all(".pick")[place].click();
    (all("[data-main]")[0] ?? all(".slot:not(.too-big) .pick")[0])?.click();
    await new Promise((go) => setTimeout(go));
  }
}"""
PLACE = """(selector) => {
  const control = document.querySelector(`.baize ${selector}`);
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 4, y + height / 2];
}"""


def cards(codes):
    return [BY_CODE[code] for code in codes]
