"""The words and signs that cards are written with. The browser reads the same tables."""

from cribbage.engine.cards import Rank, Suit

RANKS: dict[str, Rank] = {
    **{word.lower(): rank for rank in Rank for word in (rank.name, rank.code, rank.label)},
    "deuce": Rank.TWO,
    "trey": Rank.THREE,
    "knave": Rank.JACK,
}
# Some programs write these, but without a suit "10" and "12" would be ambiguous.
RANKS_WITH_SUIT = {"1": Rank.ACE, "0": Rank.TEN}
SUITS: dict[str, Suit] = {
    word.lower(): suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for word in (suit.name, suit.name[:-1], suit.value, suit.symbol, outline)
} | {"❤": Suit.HEARTS}

STARTER_WORDS = ("starter", "start", "cut", "turn", "turned", "turnover", "turnup", "upcard")
CRIB_WORDS = ("crib", "box")
FILLERS = ("of", "and", "with", "the", "card", "cards", "up")

RANK = "10|[0-9atjqk]"
SUIT = "[cdhs♣♦♥♠♧♢♡♤❤]"
DIVIDERS = "|/+"
MARKS = {
    **dict.fromkeys(STARTER_WORDS, "starter"),
    **dict.fromkeys(CRIB_WORDS, "crib"),
    **dict.fromkeys(DIVIDERS, "|"),
    **{mark: mark for mark in ("hand", "(", ")", ",")},
    "[": "(",
    "]": ")",
}
# These set a card apart only if it is the first, and nothing else is set apart.
PAUSE = r"[,;:\t]|\s[-–—]+\s"
GAP = r"""[\s=.&·•、\-–—−_'"‘’“”`{}]+"""
INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"

HOW = "write a rank (A, 2 to 10, J, Q, K) and then a suit (C, D, H, S), as in 5H or 10C"
