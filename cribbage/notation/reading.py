"""Reads cards from typed text: a hand with its starter, the cards dealt, or a play."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from cribbage.engine.cards import Card, Cards, Rank, Suit, check_distinct
from cribbage.engine.errors import CardCountError, DuplicateCardError, UnreadableCardsError
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import score_hand
from cribbage.notation.text import plural
from cribbage.notation.tokens import Face, tokens, unreadable
from cribbage.notation.words import DOUBT, HOW, NUMBER_FIRST


class Reading(NamedTuple):
    """Cards in the order typed. If only ranks were typed, the suits are stand-ins.

    Each mark comes with its place, which is the number of cards before it. `doubt` is a warning
    for the typist, if the text could have meant something else.
    """

    cards: Cards
    suited: bool
    marks: list[tuple[str, int]]
    doubt: str

    def places(self, mark: str) -> set[int]:
        return {place for each, place in self.marks if each == mark}

    @property
    def starter(self) -> Card | None:
        if self.places("go"):
            raise unreadable("go")
        place = _starter_place(self.marks, len(self.cards))
        return None if place is None else self.cards[place]

    @property
    def starter_last(self) -> Cards:
        starter = self.starter
        return tuple(sorted(self.cards, key=lambda card: card == starter))

    @property
    def count_ends(self) -> set[int]:
        """The places in a play at which a count was ended, by "go" or by a bar."""
        gaps, ends = set(range(1, len(self.cards))), self.places("go")
        for bar in "|/":
            # Bars between all the cards only part them.
            if not gaps <= ends | self.places(bar):
                ends |= gaps & self.places(bar)
        return ends


class TypedHand(NamedTuple):
    """A hand or crib that is ready to count."""

    hand: Cards
    starter: Card
    crib: bool
    suited: bool
    rules: RuleSet
    doubt: str = ""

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


def read_before_starter(text: str) -> Reading:
    """Cards as they were dealt or laid, among which the starter has no place."""
    reading = read_cards(text)
    if reading.places("starter"):
        raise UnreadableCardsError("The starter plays no part in this, so leave it out.")
    return reading


def _reading(text: str) -> Reading:
    faces: list[Face] = []
    marks: list[tuple[str, int]] = []
    for token in tokens(text):
        if isinstance(token, Face):
            faces.append(token)
        else:
            marks.append((token, len(faces)))
    suited = all(face.suit for face in faces)
    doubt = DOUBT if not suited and re.match(NUMBER_FIRST, text) else ""
    return Reading(_cards(faces), suited, marks, doubt)


def read_hand(text: str, crib: bool = False, rules: RuleSet = SIX_CARD) -> TypedHand:
    reading = read_cards(text)
    marked = reading.starter
    crib = crib or bool(reading.places("crib"))
    size = CRIB_SIZE if crib else rules.kept
    given = len(reading.cards)
    what = rules.crib_word if crib else "hand"
    needs = f"a {rules.label} {what} needs {size + 1} cards, {size} and the {rules.starter_word}"
    if given == size and marked is None:
        raise CardCountError(f"The {rules.starter_word} is missing: {needs}.")
    if given != size + 1:
        hint = " (to choose a throw, use `cribbage discard`)" if given == rules.dealt else ""
        raise CardCountError(f"Found {plural(given, 'card')}, but {needs}{hint}.")
    *hand, starter = reading.starter_last
    return TypedHand(tuple(hand), starter, crib, reading.suited, rules, reading.doubt)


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
    """Which card the marks single out."""
    named = {place for mark, place in marks if mark == "starter"}
    if len(named) > 1:
        raise UnreadableCardsError("The starter is named twice, and there is only one.")
    if named and size:
        place = named.pop()
        # The word may follow its card, as in "5D (cut) 5H 5C 5S JD".
        follows = (("is", place), ("starter", place)) in pairwise(marks) and place > 0
        return place - 1 if follows or place == size or (place == 1 and size > 2) else place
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
