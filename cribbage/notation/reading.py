"""Reads cards, and hands with their starters, from typed text."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cribbage.engine.cards import Card, Cards, Rank, Suit, check_distinct
from cribbage.engine.errors import CardCountError, DuplicateCardError, UnreadableCardsError
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import score_hand
from cribbage.notation.text import plural
from cribbage.notation.tokens import Face, tokens, unreadable
from cribbage.notation.words import HOW


class Reading(NamedTuple):
    """Cards in the order typed. If only ranks were typed, the suits are stand-ins."""

    cards: Cards
    suited: bool
    crib: bool
    starter: Card | None

    @property
    def starter_last(self) -> Cards:
        return tuple(sorted(self.cards, key=lambda card: card == self.starter))


class TypedHand(NamedTuple):
    """A hand or crib that is ready to count."""

    hand: Cards
    starter: Card
    crib: bool
    suited: bool
    rules: RuleSet

    @property
    def score(self) -> Score:
        score = score_hand(self.hand, self.starter, self.crib, self.rules)
        unjudged = () if self.suited else (Kind.FLUSH, Kind.NOBS)
        return Score(tuple(each for each in score.combinations if each.kind not in unjudged))


def parse_cards(text: str) -> list[Card]:
    """Read cards as people type them. A card marked as the starter comes last."""
    cards = parse_any_cards(text)
    check_distinct(cards)
    return list(cards)


def parse_any_cards(text: str) -> Cards:
    """The same, but a card may be given twice, as a faulty program might deal it."""
    reading = _reading(text)
    if not reading.suited:
        raise UnreadableCardsError(f"These cards have no suits: {HOW}.")
    return reading.starter_last


def format_cards(cards: Iterable[Card], suited: bool = True) -> str:
    """Write cards as 5♥ 10♣, which `parse_cards` reads back."""
    return " ".join(card.label if suited else card.rank.label for card in cards)


def read_cards(text: str) -> Reading:
    reading = _reading(text)
    check_distinct(reading.cards)
    return reading


def _reading(text: str) -> Reading:
    faces: list[Face] = []
    marks: list[tuple[str, int]] = []
    for token in tokens(text):
        if isinstance(token, Face):
            faces.append(token)
        else:
            marks.append((token, len(faces)))
    cards = _cards(faces)
    starter = _starter_place(marks, len(cards))
    return Reading(
        cards,
        suited=all(face.suit for face in faces),
        crib=any(mark == "crib" for mark, _ in marks),
        starter=None if starter is None else cards[starter],
    )


def read_hand(text: str, crib: bool = False, rules: RuleSet = SIX_CARD) -> TypedHand:
    reading = read_cards(text)
    crib = crib or reading.crib
    size = CRIB_SIZE if crib else rules.kept
    given = len(reading.cards)
    what = rules.crib_word if crib else "hand"
    needs = f"a {rules.label} {what} needs {size + 1} cards, {size} and the {rules.starter_word}"
    if given == size and reading.starter is None:
        raise CardCountError(f"The {rules.starter_word} is missing: {needs}.")
    if given != size + 1:
        hint = " (to choose a throw, use `cribbage discard`)" if given == rules.dealt else ""
        raise CardCountError(f"Found {plural(given, 'card')}, but {needs}{hint}.")
    *hand, starter = reading.starter_last
    return TypedHand(tuple(hand), starter, crib, reading.suited, rules)


def _cards(faces: list[Face]) -> Cards:
    cards = []
    seen = Counter[Rank]()
    for rank, suit, typed in faces:
        if rank is None:
            raise unreadable(typed)
        if suit is None and any(face.suit for face in faces):
            raise UnreadableCardsError(
                f"{typed!r} has no suit: give every card a suit, or none of them."
            )
        if suit is None and seen[rank] == len(Suit):
            ranks = "sixes" if rank is Rank.SIX else rank.name.lower() + "s"
            raise DuplicateCardError(f"A pack has only four {ranks}.")
        cards.append(Card(rank, suit or list(Suit)[seen[rank]]))
        seen[rank] += 1
    return tuple(cards)


def _starter_place(marks: list[tuple[str, int]], size: int) -> int | None:
    """Which card the marks single out. A mark's place is the number of cards before it."""
    named = {place for mark, place in marks if mark == "starter"}
    if len(named) > 1:
        raise UnreadableCardsError("The starter is named twice, and there is only one.")
    if named and size:
        place = named.pop()
        # The word may follow its card, as in "5D (cut) 5H 5C 5S JD".
        return place - 1 if place == size or (place == 1 and size > 2) else place
    bracketed = [place for mark, place in marks if mark == "(" and (")", place + 1) in marks]
    if len(bracketed) == 1:
        return bracketed[0]
    gaps = {place for mark, place in marks if 0 < place < size and mark != ","}
    pauses = {place for mark, place in marks if 0 < place < size and mark == ","}
    if gaps == {size - 1}:
        return size - 1
    if (gaps or pauses) == {1} and size > 2:
        return 0
    if gaps and len(gaps) < size - 1:
        raise UnreadableCardsError("It is unclear which card is the starter: set just one apart.")
    return None
