"""Ways to miss the end of a game: the wrong target, or no look at the board at some moment."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, observed, rules_with
from cribbage.diagnosis.patterns.deals import moments
from cribbage.diagnosis.patterns.model import seat_words
from cribbage.engine.deal import Deal
from cribbage.engine.events import Laid, Scored, Shown, Turned
from cribbage.engine.rules import RULE_SETS, RuleSet

_AT_ONCE = "winning.going-out.at-once"
_TARGET = "winning.going-out.target"

ROUND_TARGETS = (31, 50, 51, 60, 61, 90, 91, 100, 101, 111, 121)

Test = Callable[[Deal], object]


def _at(*names: str) -> Test:
    return lambda deal: not moments(deal).keys().isdisjoint(names)


def _hand_of(is_dealers: bool) -> Test:
    def test(deal: Deal) -> bool:
        event = deal.events[-1]
        is_a_hand = isinstance(event, Shown) and not event.crib
        return is_a_hand and (event.seat == deal.setup.crib_owner) == is_dealers

    return test


_MOMENTS: dict[str, Test] = {
    "his heels": _at("the turn of the starter"),
    "a go": _at("a go"),
    "the last card": _at("the last card"),
    "a go or the last card": _at("a go or the last card"),
    "31": _at("31"),
    "a card that does not end the count": lambda deal: deal.pile,
    "a card of the play, until the play is over": (
        lambda deal: isinstance(deal.events[-1], Laid) and deal.turn is not None
    ),
    "his heels or a card of the play, until the play is over": lambda deal: deal.turn is not None,
    "any card of the play": lambda deal: isinstance(deal.events[-1], Laid),
    "his heels or any card of the play": lambda deal: isinstance(deal.events[-1], Turned | Laid),
    "the non-dealer's hand": _hand_of(is_dealers=False),
    "the dealer's hand": _hand_of(is_dealers=True),
    "either hand": _at("a hand"),
    "anything, until the deal is over": lambda deal: True,
}
# What the program does at the moments when it does look.
_LOOKS: dict[str, Test] = {
    "": lambda deal: True,
    ", and otherwise only when somebody scores": lambda deal: _latest(deal).score.points,
    ", and otherwise only for the player whose turn it is": lambda deal: _is_out(deal),
    ", and otherwise only for a player who has just scored": (
        lambda deal: _latest(deal).score.points and _is_out(deal)
    ),
}


@cache
def winning_guesses() -> list[Mistake]:
    return [*_unnoticed_wins(), *_targets(), *_unpaid_wins()]


@cache
def target_guesses(target: int) -> list[Mistake]:
    """Programs differ over a deal that begins past their target, in ways not worth a sentence."""
    guesses = []
    ways = product(_LOOKS.values(), (_is_an_idle_starter, lambda deal: False), (False, True))
    for way, (looks, is_blind, is_capped) in enumerate(ways):
        guess = _guess(
            f"every game is played to {target}",
            _TARGET,
            rule_set=rules_with(target=target),
            is_won=partial(_is_won, is_blind, looks),
            **({} if is_capped else {"award": _without_end}),
        )
        guesses.append(replace(guess, id=f"{guess.id}-{way}"))
    return guesses


def _guess(fault: str, rule: str, **parts: WrongPart) -> Mistake:
    return observed("deal", f"In a deal, {fault}", rule, **parts)


def _latest(deal: Deal) -> Scored:
    event = deal.events[-1]
    assert isinstance(event, Scored)
    return event


def _is_an_idle_starter(deal: Deal) -> bool:
    return isinstance(event := deal.events[-1], Turned) and not event.score.points


def _is_out(deal: Deal) -> bool:
    return deal.scores[deal.rules.side(_latest(deal).seat)] >= deal.rules.target


def _unnoticed_wins() -> Iterator[Mistake]:
    for moment, is_blind in _MOMENTS.items():
        for words, looks in _LOOKS.items():
            fault = f"you do not check for a win after {moment}{words}"
            yield _guess(fault, _AT_ONCE, is_won=partial(_is_won, is_blind, looks))
    for words, looks in {**_LOOKS, ", and not after it either": lambda deal: False}.items():
        fault = f"a win in the play stops the play, but you do not check before the show{words}"
        is_won = partial(_is_won, _at("a card laid"), looks)
        yield _guess(fault, _AT_ONCE, is_won=is_won, award=_not_in_the_play_after_a_win)
    for side in (0, 1):
        fault = f"you check for a win only by {seat_words(side)}"
        yield _guess(fault, _AT_ONCE, is_won=partial(_is_won_by, side))
    fault = "you check for a win with ==, so passing the target does not end the game"
    yield _guess(fault, _TARGET, award=_without_end, is_won=_is_on_the_target)


def _is_won(is_blind: Test, looks: Test, right: WrongPart, deal: Deal) -> object:
    return right(deal) and not is_blind(deal) and looks(deal)


def _not_in_the_play_after_a_win(right: WrongPart, deal: Deal, seat: int, points: int) -> object:
    is_stopped = isinstance(deal.events[-1], Laid) and max(deal.scores) >= deal.rules.target
    return deal.scores if is_stopped else right(deal, seat, points)


def _is_won_by(side: int, right: WrongPart, deal: Deal) -> object:
    return right(deal) and deal.scores[side] >= deal.rules.target


def _without_end(right: WrongPart, deal: Deal, seat: int, points: int) -> object:
    return right(replace(deal, rules=replace(deal.rules, target=1000)), seat, points)


def _is_on_the_target(right: WrongPart, deal: Deal) -> bool:
    return deal.rules.target in deal.scores


def _targets() -> Iterator[Mistake]:
    for by, fault in ((1, "must pass the target"), (-1, "wins one hole short of the target")):
        yield _guess(f"a player {fault}", _TARGET, rule_set=partial(_target_moved, by))
    fault = "play stops once a player is one hole short of the target"
    yield _guess(fault, _TARGET, is_won=lambda _, d: max(d.scores) >= d.rules.target - 1)
    for name, rules in RULE_SETS.items():
        if rules.target != 121:
            fault = f"the {name} game is played to 121, not {rules.target}"
            yield _guess(fault, f"variants.{name}.target", rule_set=rules_with(name, target=121))


def _target_moved(by: int, right: WrongPart, named: RuleSet | str) -> RuleSet:
    rules: RuleSet = right(named)
    return replace(rules, target=rules.target + by)


def _unpaid_wins() -> Iterator[Mistake]:
    scores: dict[str, Test] = {
        "his heels": _at("his heels"),
        "a go or the last card": _at("a go or the last card"),
        "his heels, a go or the last card": _at("his heels", "a go or the last card"),
        "a card of the play": _at("a card laid"),
    }
    for name, test in scores.items():
        fault = f"{name} is not pegged if it would win the game"
        yield _guess(fault, _AT_ONCE, award=partial(_unless_it_reaches, 0, test))
    fault = "points are not pegged if they would take a player past the target"
    yield _guess(fault, _TARGET, award=partial(_unless_it_reaches, 1, lambda deal: True))


def _unless_it_reaches(
    past: int, test: Test, right: WrongPart, deal: Deal, seat: int, points: int
) -> object:
    reaches = deal.scores[deal.rules.side(seat)] + points >= deal.rules.target + past
    return deal.scores if reaches and test(deal) else right(deal, seat, points)
