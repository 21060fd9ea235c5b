"""The words and signs that cards are written with. The browser reads the same tables."""

from cribbage.engine.cards import Rank, Suit

RANKS: dict[str, Rank] = {
    **{word.lower(): rank for rank in Rank for word in (rank.name, rank.code, rank.label)},
    "1": Rank.ACE,
    "deuce": Rank.TWO,
    "trey": Rank.THREE,
    "knave": Rank.JACK,
}
# Some programs write the ten so, but without a suit it is more likely a slip.
RANKS_WITH_SUIT = {"0": Rank.TEN}
SUITS: dict[str, Suit] = {
    word.lower(): suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for word in (suit.name, suit.name[:-1], suit.value, suit.symbol, outline)
} | {"❤": Suit.HEARTS}

STARTER_WORDS = (
    *("starter", "start", "cut", "flip", "flipped"),
    *("turn", "turned", "turnover", "turnup", "upcard"),
)
CRIB_WORDS = ("crib", "box")
FILLERS = (
    *("of", "and", "with", "the", "card", "cards", "up"),
    *("an", "are", "for", "had", "have", "i", "in", "my"),
)

RANK = "10|[0-9atjqk]"
SUIT = "[cdhs♣♦♥♠♧♢♡♤❤]"
DIVIDERS = "|/+"
MARKS = {
    **dict.fromkeys(STARTER_WORDS, "starter"),
    **dict.fromkeys(CRIB_WORDS, "crib"),
    **{mark: mark for mark in ("hand", "go", "is", *DIVIDERS, "(", ")", ",")},
    "was": "is",
    "plus": "+",
    "[": "(",
    "]": ")",
}
_SUIT_WORD = "|".join(word for word in SUITS if word.isalpha())
_STARTER_WORD = "|".join(STARTER_WORDS)
# English that looks like cards. What follows a pattern's first group gives way to the plain word.
PHRASES = {
    # "with a 5" holds no ace, but "with a of hearts" and "hand is a 2 3 4" do.
    rf"\b((?:with|and|is|was)\s+)a(?=\s+[0-9A-Za-z])(?!\s+(?:of|and|is|{_SUIT_WORD}|[CDHS])\b)"
    r"(?!\s+\w+\s+(?:10|[2-9tjqkTJQK])\b)": "an",
    # "5D as the starter" holds no ace of spades, but "5d as starter" may.
    rf"((?:with\s+\S+|[CDHS♣♦♥♠]|clubs|diamonds|hearts|spades)\s+)as"
    rf"(?=\s+(?:the\s+)?(?:{_STARTER_WORD}))": "is",
    # "The starter's 5D" holds no spade.
    r"([a-z]{2})['’]s(?=\s)": " is",
}
# As in "4 4686" and "1. 5 5 5 J".
NUMBER_FIRST = r"^\s*(10|[1-9])(?:[.)]\s|[\s,;:.]+(?:10|[2-9atjqkATJQK]){3,}\s*$)"
# These set a card apart only if it is the first, and nothing else is set apart.
PAUSE = r"[,;:\t]|\s[-–—]+\s"
GAP = r"""[\s=.?!&·•、\-–—−_'"‘’“”`{}]+"""
INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"

HOW = "write a rank (A, 2 to 10, J, Q, K) and then a suit (C, D, H, S), as in 5H or 10C"
DOUBT = (
    "The number at the start is read as a card. If it is one, write it like the others. "
    "If it is a count or a line's number, take it out."
)
