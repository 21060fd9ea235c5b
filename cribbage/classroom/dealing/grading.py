"""Sorts dealt cards by what they would teach. A grade of None means that they are no use."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations

from cribbage.classroom.dealing.questions import helpful_starters, miscount
from cribbage.classroom.keys import counted
from cribbage.diagnosis.mistakes.model import Mistake
from cribbage.engine import show
from cribbage.engine.cards import Card, Cards, Rank, count_of
from cribbage.engine.play import LIMIT, is_run
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import score_play
from cribbage.engine.totals import hand_points
from cribbage.strategy.discards import rank_discards

Grade = int | str | None
NEAR_MISS = "near miss"
_POINTS = SIX_CARD.points


def picture_cards(cards: Cards, crib: bool, below: int = 100) -> Grade:
    """How many do not show their value as a number."""
    if count_of(cards) >= below:
        return None
    return sum(card.rank is Rank.ACE or card.rank > Rank.TEN for card in cards)


def fifteens(cards: Cards, crib: bool, largest: tuple[int, ...]) -> Grade:
    """How many there are, if the one with the most cards has one of the `largest` sizes."""
    found = show.fifteens(cards, _POINTS)
    if not found:
        close = any(count_of(two) in (14, 16) for two in combinations(cards, 2))
        return NEAR_MISS if close else None
    return len(found) if len(found[-1].cards) in largest else None


def first_fifteens(cards: Cards, crib: bool) -> Grade:
    """How many there are of two cards, or "three cards" for one of three on its own."""
    found = counted(cards, crib).combinations
    if any(each.kind is not Kind.FIFTEEN for each in found):
        return None  # A first sheet holds nothing that has not been taught.
    if [len(each.cards) for each in found] == [3]:
        return "three cards"
    return fifteens(cards, crib, largest=(2,))


def pairs(cards: Cards, crib: bool) -> Grade:
    tens = sum(card.value == 10 for card in cards)
    return Score(tuple(show.pairs(cards, _POINTS))).points or (NEAR_MISS if tens > 1 else None)


def runs(cards: Cards, crib: bool) -> Grade:
    ranks = {card.rank for card in cards}
    gapped = any(sum(low + step in ranks for step in range(4)) == 3 for low in range(1, 11))
    cornered = {Rank.QUEEN, Rank.KING, Rank.ACE} <= ranks
    return Score(tuple(show.runs(cards, _POINTS))).points or (
        NEAR_MISS if gapped or cornered else None
    )


def suits(cards: Cards, crib: bool) -> Grade:
    *hand, starter = cards
    points = counted(cards, crib, (Kind.FLUSH, Kind.NOBS)).points
    where = "crib " if crib else ""
    if points:
        return f"{where}{points}"
    if max(Counter(card.suit for card in cards).values()) == 4:
        return f"{where}{'four alike' if len({c.suit for c in hand}) == 1 else 'three and starter'}"
    if starter.rank is Rank.JACK:
        return f"{where}turned jack"
    return f"{where}other jack" if any(card.rank is Rank.JACK for card in hand) else None


def things_to_find(cards: Cards, crib: bool, largest_fifteen: int) -> Grade:
    found = counted(cards, crib).combinations
    hard = any(each.kind is Kind.FIFTEEN and len(each.cards) > largest_fifteen for each in found)
    return None if hard else len(found)


def pegs(pile: Cards, crib: bool) -> Grade:
    if count_of(pile) > LIMIT:
        return None
    if found := score_play(pile).combinations:
        return " and ".join(f"{each.kind} {each.points}" for each in found)
    if any(is_run((*two, pile[-1])) for two in combinations(pile[:-1], 2)):
        return "broken run"
    if any(card.rank is pile[-1].rank for card in pile[:-1]):
        return "broken pair"
    return NEAR_MISS if count_of(pile) in (14, 16, 30) else None


def clear_throw(cards: Cards, crib: bool, margin: tuple[float, float]) -> Grade:
    """Whose crib it is, if the best throw leads the next by this margin."""
    best, second, *_ = rank_discards(cards, own_crib=crib)
    if not margin[0] <= best.value - second.value < margin[1]:
        return None
    return "own" if crib else "their"


def mistake_shown(cards: Cards, crib: bool, among: tuple[Mistake, ...]) -> Mistake | None:
    """The first of these mistakes that gives a wrong count which none of the others gives."""
    counts = [miscount(cards, crib, each) for each in among]
    counts.append(hand_points(cards[:-1], cards[-1], crib))
    alone = (each for each, count in zip(among, counts, strict=False) if counts.count(count) == 1)
    return next(alone, None)


def helpful_ranks(hand: Cards, crib: bool, helps: Callable[[Cards, Card], bool]) -> Grade:
    return len(helpful_starters(hand, helps))


def makes_pair(hand: Cards, starter: Card) -> bool:
    return any(card.rank is starter.rank for card in hand)


def makes_fifteen_with_one(hand: Cards, starter: Card) -> bool:
    return any(card.value + starter.value == 15 for card in hand)


def joins_run(hand: Cards, starter: Card) -> bool:
    return any(starter in run.cards for run in show.runs((*hand, starter), _POINTS))
