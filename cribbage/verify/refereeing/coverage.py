"""The situations that a program has to get right, and which of them its games came to."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from cribbage.engine.cards import Rank
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.engine.play import LIMIT, is_run
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Kind
from cribbage.verify.refereeing.judge import Ruling
from cribbage.verify.refereeing.reading import Moment

Test = Callable[[Moment], object]


class Situation(NamedTuple):
    """It `arises` in a deal, and only under rules that make it `possible`."""

    summary: str
    rule: str
    arises: Callable[[Ruling], object]
    possible: Callable[[RuleSet], object] = lambda rules: True


class Coverage:
    def __init__(self) -> None:
        self._unseen = list(SITUATIONS)
        self._rule_sets: set[RuleSet] = set()

    def note(self, ruling: Ruling) -> None:
        self._rule_sets.add(ruling.occasion.log.game.rules)
        self._unseen = [each for each in self._unseen if not each.arises(ruling)]

    @property
    def possible(self) -> list[Situation]:
        return [each for each in SITUATIONS if any(map(each.possible, self._rule_sets))]

    @property
    def unexercised(self) -> list[Situation]:
        return [each for each in self.possible if each in self._unseen]


def _pegged(ruling: Ruling) -> tuple[Moment, ...]:
    return ruling.reading.judged if ruling.reading and ruling.occasion.is_pegged else ()


def _any(kind: type, test: Test) -> Callable[[Ruling], bool]:
    return lambda ruling: any(isinstance(m.event, kind) and test(m) for m in _pegged(ruling))


def _goes_out(test: Test) -> Callable[[Ruling], object]:
    return lambda ruling: ruling.is_won and _pegged(ruling) and test(_pegged(ruling)[-1])


def _sizes(moment: Moment, kind: Kind) -> list[int]:
    """The number of cards in each combination of this kind."""
    return [len(each.cards) for each in moment.event.score.combinations if each.kind is kind]


def _scores(kind: Kind, cards: int = 1) -> Test:
    return lambda moment: max(_sizes(moment, kind), default=0) >= cards


def _is_run_out_of_order(moment: Moment) -> bool:
    runs = (moment.deal.pile[-size:] for size in _sizes(moment, Kind.RUN))
    return any(abs(a.rank - b.rank) > 1 for run in runs for a, b in pairwise(run))


def _is_run_after_a_repeat(moment: Moment) -> bool:
    ranks = [card.rank for card in moment.deal.pile]
    return bool(_sizes(moment, Kind.RUN)) and len(set(ranks)) < len(ranks)


def _is_broken_run(moment: Moment) -> bool:
    """The last four cards are a run of three and a repeat, and they score no run."""
    tail = moment.deal.pile[-4:]
    one_of_each = tuple({card.rank: card for card in tail}.values())
    has_a_repeat = (len(tail), len(one_of_each)) == (4, 3)
    return has_a_repeat and is_run(one_of_each) and not _sizes(moment, Kind.RUN)


def _follows_own_card(moment: Moment) -> bool:
    return len(moment.deal.pile) > 1 and moment.deal.events[-1].seat == moment.event.seat


def _would_pair_across(moment: Moment) -> bool:
    before, pile = moment.deal.events[-1], moment.deal.pile
    return isinstance(before, Laid) and len(pile) == 1 and before.card.rank is pile[0].rank


def _ranks(moment: Moment) -> list[Rank]:
    assert isinstance(moment.event, Shown)
    return [card.rank for card in (*moment.event.cards, moment.deal.starter)]


def _flush(crib: bool, with_the_starter: bool) -> Test:
    def test(moment: Moment) -> bool:
        assert isinstance(moment.event, Shown)
        suits = {card.suit for card in moment.event.cards}
        is_there = moment.deal.starter.suit in suits
        return len(suits) == 1 and (moment.event.crib, is_there) == (crib, with_the_starter)

    return test


def _is_in_the_stinkhole(moment: Moment) -> bool:
    deal, rules = moment.deal, moment.deal.rules
    is_there = deal.scores[rules.side(moment.event.seat)] == rules.target - 1
    is_stuck = not any(map(deal.playable, range(len(deal.held))))
    return rules.stinkhole and is_there and is_stuck and deal.count < LIMIT


def _play(summary: str, rule: str, test: Test, points: str) -> Situation:
    return Situation(summary, rule, _any(Laid, test), lambda rules: getattr(rules.points, points))


def _show(summary: str, rule: str, test: Test, points: str) -> Situation:
    return Situation(summary, rule, _any(Shown, test), lambda rules: getattr(rules.points, points))


_AT_ONCE = "winning.going-out.at-once"

SITUATIONS = [
    Situation("the deal passing", "deal.dealing.passes-left", lambda r: r.occasion.log.number > 1),
    Situation(
        "his heels",
        "deal.starter.heels",
        _any(Turned, _scores(Kind.HEELS)),
        lambda rules: rules.points.heels,
    ),
    _play("fifteen in the play", "play.count.fifteen", _scores(Kind.FIFTEEN), "fifteen"),
    _play("a count of 31", "play.count.thirty-one", _scores(Kind.THIRTY_ONE), "thirty_one"),
    _play("a pair in the play", "play.pairs.in-a-row", _scores(Kind.PAIR), "pair"),
    _play("three of a kind in the play", "play.pairs.in-a-row", _scores(Kind.PAIR, 3), "pair"),
    _play("a run in the play", "play.runs.any-order", _scores(Kind.RUN), "run"),
    _play("a run of four or more in the play", "play.runs.any-order", _scores(Kind.RUN, 4), "run"),
    _play("a run laid out of order", "play.runs.any-order", _is_run_out_of_order, "run"),
    _play(
        "a run in a pile that repeats a rank",
        "play.runs.unbroken",
        _is_run_after_a_repeat,
        "run",
    ),
    _play("a run broken by a repeated rank", "play.runs.unbroken", _is_broken_run, "run"),
    _play("a go", "play.go.one-point", _scores(Kind.GO), "go"),
    _play("the last card", "play.go.last-card", _scores(Kind.LAST_CARD), "go"),
    _play(
        "31 with the last card",
        "play.go.last-card",
        lambda moment: moment.deal.count == LIMIT and not any(moment.deal.held),
        "thirty_one",
    ),
    Situation("a card laid after a go", "play.go.carry-on", _any(Laid, _follows_own_card)),
    Situation(
        "a new count led with the rank that ended the last",
        "play.go.fresh-start",
        _any(Laid, _would_pair_across),
        lambda rules: rules.points.pair and not rules.single_count,
    ),
    _show("a fifteen in the show", "show.fifteens.two-each", _scores(Kind.FIFTEEN), "fifteen"),
    _show("a pair in the show", "show.pairs.two-each", _scores(Kind.PAIR), "pair"),
    _show(
        "three of a kind in the show",
        "show.pairs.of-a-kind",
        lambda moment: max(map(_ranks(moment).count, _ranks(moment))) >= 3,
        "pair",
    ),
    _show("a run in the show", "show.runs.one-a-card", _scores(Kind.RUN), "run"),
    _show("a double run", "show.runs.double", lambda m: len(_sizes(m, Kind.RUN)) > 1, "run"),
    _show(
        "queen, king and ace in the show",
        "show.runs.ace-low",
        lambda moment: {Rank.QUEEN, Rank.KING, Rank.ACE} <= set(_ranks(moment)),
        "run",
    ),
    _show("a flush in the hand", "show.flush.hand", _flush(False, False), "flush"),
    _show("a flush with the starter", "show.flush.hand", _flush(False, True), "flush"),
    _show("four of a suit in the crib", "show.flush.crib", _flush(True, False), "flush"),
    _show("five of a suit in the crib", "show.flush.crib", _flush(True, True), "flush"),
    _show("his nobs", "show.nobs.one", _scores(Kind.NOBS), "nobs"),
    Situation(
        "going out on his heels",
        _AT_ONCE,
        _goes_out(lambda moment: isinstance(moment.event, Turned)),
        lambda rules: rules.points.heels and not (rules.stinkhole and rules.points.heels == 1),
    ),
    Situation(
        "going out in the play", _AT_ONCE, _goes_out(lambda moment: isinstance(moment.event, Laid))
    ),
    Situation(
        "going out on a go or the last card",
        _AT_ONCE,
        _goes_out(lambda moment: _sizes(moment, Kind.GO) or _sizes(moment, Kind.LAST_CARD)),
        lambda rules: rules.points.go and not rules.stinkhole,
    ),
    Situation(
        "going out with hands still to count",
        "show.order.non-dealer-first",
        _goes_out(lambda moment: isinstance(moment.event, Shown) and not moment.event.crib),
    ),
    Situation(
        "a go in the stinkhole",
        "house.board.stinkhole",
        _any(Laid, _is_in_the_stinkhole),
        lambda rules: rules.stinkhole,
    ),
    Situation("a winner named", "winning.going-out.target", lambda r: r.occasion.log.winners),
]
