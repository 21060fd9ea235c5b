"""Logs of seeded games, as programs with various habits and mistakes would write them."""

from dataclasses import replace
from random import Random

from cribbage import (
    RULE_SETS,
    Game,
    Laid,
    Phase,
    Record,
    Result,
    Shown,
    Skunk,
    Turned,
    format_record,
    shuffled,
)
from cribbage.engine.referee import REFEREE
from cribbage.engine.result import winner_of
from cribbage.notation.records.log import LogReader
from cribbage.verify.refereeing.judge import rulings
from tests.games import NAMES

HABITS = ("plain", "split", "merged", "early", "go called", "terse", "scores")


def first_home(scores, rules):
    """A program that plays on after a win can have two sides home."""
    winner = winner_of(scores, rules)
    return None if winner is None else Result(winner, Skunk.NONE)


class Writer:
    """Plays one game at random. For each deal, `starts` has its line and `finals` its score."""

    def __init__(self, rules, seed, habit="plain", referee=REFEREE, scores=None):
        self.rules = rules = RULE_SETS.get(rules, rules)
        self.habit = habit
        self.random, self.whim = Random(seed), Random(seed)
        self.names = NAMES[: self.random.choice(rules.players)]
        self.lines = format_record(Record(rules, self.names)).splitlines()
        self.lines += [f"score {' '.join(map(str, scores))}"] if scores else []
        self.starts, self.finals, self.owing = [], [], {}
        self.called = None
        self.passes = referee is REFEREE and self.whim.random() < 0.5
        dealer = self.random.randrange(len(self.names))
        referee = replace(referee, result_of=first_home)
        game = Game.new(rules, len(self.names), dealer=dealer, scores=scores, referee=referee)
        while game.phase is not Phase.OVER and len(self.starts) < 40:
            game = self.deal(game)
        if game.phase is Phase.OVER:
            self.lines.append(f"winner {self.names[game.result.winner]}")

    @property
    def text(self):
        return "".join(f"{line}\n" for line in self.lines)

    def say(self, word, seat, *rest):
        self.lines.append(" ".join([word, self.names[seat], *map(str, rest)]))

    def deal(self, game):
        self.starts.append(len(self.lines) + 1)
        self.say("dealer", game.dealer)
        # Each deal has its own seed, so that a mistake in one does not change the next one's cards.
        random = Random(self.random.random())
        game, [dealt] = game.deal(shuffled(random))
        for seat, hand in enumerate(dealt.hands):
            self.say("hand", seat, *hand)
        self.lines += [" ".join(["pack", *map(str, dealt.added)])] if dealt.added else []
        for seat, hand in enumerate(dealt.hands):
            self.say("throw", seat, *hand[: game.rules.thrown])
            game, _ = game.throw(seat, hand[: game.rules.thrown])
        game = self.told(game, *game.turn_starter())
        while game.phase is Phase.PLAY:
            seat = game.waiting_for[0]
            self.call_go(game.current, seat)
            game = self.told(game, *game.lay(seat, game.playable[0]))
        while game.phase is Phase.SHOW:
            game = self.told(game, *game.show())
        self.pay()
        self.finals.append(game.scores)
        return game

    def call_go(self, deal, seat):
        """The go is pegged as soon as nobody else can lay a card."""
        others = [other for other in range(len(self.names)) if other != seat]
        is_alone = not any(map(deal.playable, others))
        if self.habit == "go called" and is_alone and self.called is None:
            for other in others:
                self.say("go", other)
            if self.rules.points.thirty_one >= self.rules.points.go and not self.rules.stinkhole:
                self.called = self.rules.side(seat)
                self.say("peg", seat, self.rules.points.go)

    def told(self, before, after, events):
        event = events[0]
        gains = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
        side = self.rules.side(event.seat)
        if self.passes and after.scores[side] >= after.rules.target and gains[side]:
            gains[side] = event.score.points  # The last peg may pass the target.
        ends_count = not after.current.pile
        if self.called is not None and (ends_count or after.phase is Phase.OVER):
            gains[self.called] = max(gains[self.called] - self.rules.points.go, 0)
            self.called = None
        for each, points in enumerate(gains):
            self.owing[each] = self.owing.get(each, 0) + points
        if self.habit == "early":
            self.pay()
        match event:
            case Turned():
                self.lines.append(f"starter {event.card}")
            case Laid():
                self.say("lay", event.seat, event.card)
            case Shown() if self.habit != "terse":
                self.say("show", event.seat, *["crib"] * event.crib)
        waiting = after.current.to_show
        is_more = isinstance(event, Shown) and waiting and waiting[0].seat == event.seat
        if self.habit not in ("merged", "terse") or (ends_count and not is_more):
            self.pay()
        if self.habit == "scores":
            self.lines.append(f"score {' '.join(map(str, after.scores))}")
        return after

    def pay(self):
        for side, points in self.owing.items():
            while points:
                part = self.whim.randint(1, points) if self.habit == "split" else points
                self.say("peg", side, part)
                points -= part
        self.owing = {}


def faults_in(text, rules=None):
    deals = LogReader(rules).deals("log", text.splitlines())
    return [fault for ruling in rulings(deals) if ruling for fault in ruling.faults]
