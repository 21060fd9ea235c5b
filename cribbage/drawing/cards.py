"""The pack, drawn once as a sprite that each card on a page then points at."""

import re
from collections.abc import Collection
from functools import cache

from cribbage.engine.cards import PACK, Card, Rank, Suit

# Each pip fits a square of 20 around the origin. Its steps are relative, and only lengths have a
# decimal point, so that `_pip` can move and scale it.
_PIPS = {
    Suit.HEARTS: "m0 10.0c-3.0 -5.0 -10.0 -9.0 -10.0 -14.5a5.2 5.2 0 0 1 10.0 -1.5"
    "a5.2 5.2 0 0 1 10.0 1.5c0 5.5 -7.0 9.5 -10.0 14.5z",
    Suit.DIAMONDS: "m0 -11.0q3.5 6.0 8.5 11.0q-5.0 5.0 -8.5 11.0q-3.5 -6.0 -8.5 -11.0"
    "q5.0 -5.0 8.5 -11.0z",
    Suit.SPADES: "m0 -11.0c3.0 5.0 9.5 8.0 9.5 13.2a4.6 4.6 0 0 1 -8.5 2.2q0.4 3.6 3.0 6.1h-8.0"
    "q2.6 -2.5 3.0 -6.1a4.6 4.6 0 0 1 -8.5 -2.2c0 -5.2 6.5 -8.2 9.5 -13.2z",
    Suit.CLUBS: "m-2.6 -1.8a4.7 4.7 0 1 1 5.2 0a4.7 4.7 0 1 1 -1.6 5.6q0.4 4.2 3.0 6.7h-8.0"
    "q2.6 -2.5 3.0 -6.7a4.7 4.7 0 1 1 -1.6 -5.6z",
}
# For each number: the heights of the pips down both sides, and of those down the middle.
_LAYOUTS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (25, 115)),
    3: ((), (25, 70, 115)),
    4: ((25, 115), ()),
    5: ((25, 115), (70,)),
    6: ((25, 70, 115), ()),
    7: ((24, 70, 116), (47,)),
    8: ((24, 70, 116), (47, 93)),
    9: ((24, 54, 86, 116), (70,)),
    10: ((24, 54, 86, 116), (39, 101)),
}
_CORNERS = ((14, 39, 0.66), (86, 101, 0.66))

_GOLD, _BLUE, _SKIN = "var(--court-gold,#e9b63f)", "var(--court-blue,#2c5a96)", "#fff3e0"
_ROBE = "var(--court-robe,currentColor)"


def _shape(path: str, fill: str = "none") -> str:
    return f'<path d="{path}" style="fill:{fill}"/>'


_FACE = _shape("M42 33h16v8a8 9 0 0 1-16 0z", _SKIN) + _shape("M45 38h2.5m5 0H55M50 39v3.5h-1")
_SHOULDERS = _shape("M27 70v-6q2-9 16-12h14q14 3 16 12v6z", _ROBE)
# The upper half of each court card. The lower half is the same, turned round.
_COURTS = {
    Rank.JACK: _SHOULDERS
    + _shape("M35 55l28 15H51L30 59z", _GOLD)
    + _shape("M39 32h22v12q2 4-3 4H42q-5 0-3-4z", _GOLD)
    + _shape("M41 50l9 2 9-2 2 5-11 3-11-3z", "#fff")
    + _FACE
    + _shape("M47.5 45.5q2.5 1.5 5 0")
    + _shape("M55 26q3-11 16-10-2 10-16 10z", _GOLD)
    + _shape("M38 33q-5-9 10-10 17-1 14 10z", _BLUE),
    Rank.QUEEN: _shape("M40 31q-6 12-5 25h30q1-13-5-25z", _GOLD)
    + _SHOULDERS
    + _shape("M42 52l8 18 8-18z", _BLUE)
    + _shape("M46 47h8v4l4 1q-8 11-16 0l4-1z", _SKIN)
    + _FACE
    + _shape("M47.5 45.5q2.5 2.5 5 0z", _ROBE)
    + _shape("M41 33l-2-8q5 3 6.5-2 3 2 4.5-4 1.5 6 4.5 4 1.5 5 6.5 2l-2 8z", _BLUE)
    + _shape("M33 62a3 3 0 1 0 .1 0zM67 62a3 3 0 1 0 .1 0z", _GOLD),
    Rank.KING: _SHOULDERS
    + _shape("M44 54h12v16H44z", _BLUE)
    + _shape("M34 56l9-4 2 18h-7zM66 56l-9-4-2 18h7z", _GOLD)
    + _shape("M39 32h22l2 16H37z", "#e8e4dc")
    + _FACE
    + _shape("M42 42q4 5 8 2 4 3 8-2 1 12-8 16-9-4-8-16z", "#e8e4dc")
    + _shape("M48 47.5h4")
    + _shape("M39 33l-3-14 8 6 6-9 6 9 8-6-3 14z", _GOLD)
    + _shape("M39 30h22v3H39z", _ROBE),
}
_TURNED = 'transform="rotate(180 50 70)"'
_BLANK = '<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fffefb" stroke="#8d8677"/>'
_BACK = (
    '<rect x="7" y="7" width="86" height="126" rx="4" fill="#2c5a96"/>'
    '<path d="M50 18l34 52-34 52-34-52zM50 38l21 32-21 32-21-32zM50 58l8 12-8 12-8-12z"'
    ' fill="none" stroke="#cfe0f5" stroke-width="2"/>'
)


def sprite(codes: Collection[str] | None = None) -> str:
    """Put this once in a page. A card is then `<use href="#card-5H"/>` in a 100 by 140 box.

    It holds the cards with those codes, or else the whole pack. "back" is a card face down.
    """
    held = "".join(
        markup
        for name, markup in drawings().items()
        if codes is None or any(name in (f"card-{code}", f"court-{code[0]}") for code in codes)
    )
    return f'<svg style="display:none" aria-hidden="true"><defs id="sprite">{held}</defs></svg>'


@cache
def drawings() -> dict[str, str]:
    """Each court figure and each card, by its id."""
    courts = {
        f"court-{rank.code}": f'<g id="court-{rank.code}" stroke="#26221c" stroke-width=".9"'
        f' stroke-linejoin="round">{figure}</g>'
        for rank, figure in _COURTS.items()
    }
    back = {"card-back": f'<g id="card-back">{_BLANK}{_BACK}</g>'}
    return courts | back | {f"card-{card.code}": _card(card) for card in PACK}


def _card(card: Card) -> str:
    # Print styles set these properties to draw the red suits hollow.
    style = (
        "color:var(--red,#c0182b);fill:var(--red-fill,currentColor);stroke:var(--red-line,none)"
        if card.suit in (Suit.HEARTS, Suit.DIAMONDS)
        else "color:#1d1d24;fill:currentColor"
    )
    squeeze = ' textLength="23" lengthAdjust="spacingAndGlyphs"' if card.rank is Rank.TEN else ""
    index = (
        'x="14" y="27" text-anchor="middle" fill="currentColor" stroke="none"'
        ' font-family="Arial,Helvetica,sans-serif" font-size="27" font-weight="700"'
        f"{squeeze}>{card.rank.label}"
    )
    # One path for them all, because a browser pays for each element of each card that it shows.
    pips = "".join(_pip(card.suit, *each) for each in (*_CORNERS, *_middle(card.rank)))
    return (
        f'<g id="card-{card.code}" style="{style}">{_BLANK}{_figure(card.rank)}<path d="{pips}"/>'
        f"<text {index}</text><text {_TURNED} {index}</text></g>"
    )


def _figure(rank: Rank) -> str:
    if rank not in _COURTS:
        return ""
    half = f'<use href="#court-{rank.code}"'
    frame = '<rect x="27" y="12" width="46" height="116" rx="2" fill="none" stroke="#b9b09c"/>'
    return f"{frame}{half}/>{half} {_TURNED}/>"


def _middle(rank: Rank) -> list[tuple[int, int, float]]:
    """The place and size of each pip."""
    if rank is Rank.ACE:
        return [(50, 70, 2.3)]
    sides, middle = _LAYOUTS.get(rank, ((), ()))
    places = [(x, y) for y in sides for x in (37, 63)] + [(50, y) for y in middle]
    size = 1.05 if rank <= 6 else 0.88 if rank <= 8 else 0.76
    return [(x, y, size) for x, y in places]


def _pip(suit: Suit, x: int, y: int, size: float) -> str:
    scale = -size if y > 70 else size  # Those in the lower half are upside down.
    steps = re.sub(r"-?\d+\.\d", lambda length: f"{float(length[0]) * scale:.3g}", _PIPS[suit])
    return f"M{x} {y}" + re.sub(r"a-(\S+) -", r"a\1 ", steps)  # An arc's radii have no sign.
