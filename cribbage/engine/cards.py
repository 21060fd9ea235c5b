"""The pack."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING

from cribbage.engine.errors import DuplicateCardError

if TYPE_CHECKING:
    from random import Random


# A set of ranks is a number with one digit for each rank: how many cards have it.
RANK_BASE = 8


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self)]


class Rank(IntEnum):
    """Ranks in the order of a run: the ace is always low."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def code(self) -> str:
        return "A23456789TJQK"[self - 1]

    @property
    def label(self) -> str:
        return "10" if self is Rank.TEN else self.code

    @property
    def key(self) -> int:
        """A number such that the sum of the keys identifies any set of ranks."""
        return int(RANK_BASE ** (self - 1))


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A playing card. `value` is what it adds to a count, and `code` its two-character form."""

    rank: Rank
    suit: Suit
    # Worked out once, because scoring reads them millions of times.
    value: int = field(init=False, compare=False)
    code: str = field(init=False, compare=False)
    key: int = field(init=False, compare=False)
    bit: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        rank, suit = Rank(self.rank), Suit(self.suit)
        place_in_pack = 4 * (rank - 1) + "CDHS".index(suit)
        fields = {
            "rank": rank,
            "suit": suit,
            "value": min(int(rank), 10),
            "code": rank.code + suit,
            "key": rank.key,
            "bit": 2**place_in_pack,
        }
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    @property
    def label(self) -> str:
        """As printed in the card's corner: 10♣."""
        return self.rank.label + self.suit.symbol

    @property
    def name(self) -> str:
        """As spoken: ten of clubs."""
        return f"{self.rank.name} of {self.suit.name}".lower()

    def __hash__(self) -> int:
        return self.bit

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"<Card {self.code}>"


Cards = tuple[Card, ...]
Codes = tuple[str, ...]

PACK: Cards = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
BY_CODE = {card.code: card for card in PACK}


def codes(cards: Iterable[Card]) -> Codes:
    return tuple([card.code for card in cards])


def from_codes(written: Iterable[str]) -> Cards:
    return tuple([BY_CODE[code] for code in written])


def shuffled(random: "Random") -> Cards:
    """The whole pack, in an order drawn from `random`."""
    return tuple(random.sample(PACK, len(PACK)))


def count_of(cards: Iterable[Card]) -> int:
    return sum([card.value for card in cards])


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    bits = sum({card.bit for card in gone})
    return tuple([card for card in cards if not card.bit & bits])


def check_distinct(cards: Iterable[Card]) -> None:
    seen = 0
    for card in cards:
        if not isinstance(card, Card):
            raise TypeError(f"Expected a Card but got {card!r}: parse_cards reads cards from text.")
        if seen & card.bit:
            raise DuplicateCardError(f"The {card.name} is given twice, and a pack has only one.")
        seen |= card.bit
