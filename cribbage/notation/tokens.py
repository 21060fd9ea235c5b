"""Splits typed text into cards and the marks between them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cribbage.engine.cards import Rank, Suit
from cribbage.engine.errors import UnreadableCardsError
from cribbage.notation import words
from cribbage.notation.text import shortened
from cribbage.notation.words import RANK, SUIT

_ANY_RANK = words.RANKS | words.RANKS_WITH_SUIT


class Face(NamedTuple):
    """A card as typed, perhaps without its rank or its suit."""

    rank: Rank | None
    suit: Suit | None
    typed: str


def tokens(text: str) -> list[Face | str]:
    """The faces in `text`, among the marks that are the values of `words.MARKS`."""
    found: list[Face | str] = []
    for pattern, word in words.PHRASES.items():
        text = re.sub(pattern, rf"\g<1>{word}", text)
    for word in split_words(text):
        for token in read_word(word):
            whole = _join(found[-1], token) if found else None
            if whole:
                found[-1] = whole
            else:
                found.append(token)
    return found


def split_words(text: str) -> list[str]:
    text = re.sub(words.INVISIBLE, "", unicodedata.normalize("NFKC", text))
    text = re.sub(words.PAUSE, " , ", text)
    text = re.sub(f"([][{words.DIVIDERS}()\U0001f0a0-\U0001f0ff])", r" \1 ", text)
    return [word for word in re.split(words.GAP, text) if word]


def read_word(word: str) -> Iterator[Face | str]:
    lower = word.lower()
    if lower in words.FILLERS:
        return
    if lower in words.MARKS:
        yield words.MARKS[lower]
    elif lower in words.RANKS or lower in words.SUITS:
        yield Face(words.RANKS.get(lower), words.SUITS.get(lower), word)
    elif "\U0001f0a0" <= word <= "\U0001f0ff":
        yield _picture(word)
    elif re.fullmatch(f"(?:(?:{RANK}){SUIT})+", lower):
        for rank, suit in re.findall(f"({RANK})({SUIT})", lower):
            yield Face(_ANY_RANK[rank], words.SUITS[suit], word)
    elif re.fullmatch(f"(?:{SUIT}(?:{RANK}))+", lower):
        for suit, rank in re.findall(f"({SUIT})({RANK})", lower):
            yield Face(_ANY_RANK[rank], words.SUITS[suit], word)
    elif re.fullmatch("(?:10|[2-9atjqk])+", lower):
        for rank in re.findall(RANK, lower):
            yield Face(words.RANKS[rank], None, word)
    else:
        raise unreadable(word)


def unreadable(word: str) -> UnreadableCardsError:
    return UnreadableCardsError(f"{shortened(word, 40)!r} is not a card: {words.HOW}.")


def _picture(character: str) -> Face:
    """Unicode has a row of 16 for each suit, with a knight between the jack and the queen."""
    row, place = divmod(ord(character) - 0x1F0A0, 16)
    if row > 3 or place in (0, 12, 15):
        name = unicodedata.name(character, "sign").lower().removeprefix("playing card ")
        raise UnreadableCardsError(f"{character} is the {name}, which a cribbage pack lacks.")
    return Face(Rank(place - 1 if place > 12 else place), Suit("SHDC"[row]), character)


def _join(first: Face | str, second: Face | str) -> Face | None:
    """Two halves make one card, as in "five of hearts" or "♥ 5"."""
    if isinstance(first, str) or isinstance(second, str):
        return None
    if (first.rank and second.rank) or (first.suit and second.suit):
        return None
    return Face(first.rank or second.rank, first.suit or second.suit, first.typed)
