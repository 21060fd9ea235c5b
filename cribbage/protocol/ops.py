"""Protocol 1: every op, with the keys of its request and its reply."""

from dataclasses import dataclass

from cribbage.engine.result import Skunk
from cribbage.protocol.shapes import (
    CARD,
    CARD_SET,
    CARDS,
    COMBINATIONS,
    EVENTS,
    FLAG,
    HANDS,
    PARTS,
    SEATS,
    TEXT,
    TEXTS,
    WHOLE,
    WHOLES,
    Key,
    Keys,
    Shape,
    list_of,
    one_of,
    or_null,
)

PROTOCOL = 1


@dataclass(frozen=True)
class Op:
    asks: str
    request: Keys
    reply: Keys


def _optional(shape: Shape, meaning: str) -> Key:
    return Key(shape, meaning, required=False)


HELLO = Op(
    "What the adapter can do. This is always the first request.",
    {"protocol": Key(WHOLE, "The protocol that the verifier speaks: 1.")},
    {
        "protocol": Key(WHOLE, "1."),
        "name": Key(TEXT, "Your program's name, for reports."),
        "ops": Key(TEXTS, "The ops that you answer. Cases for the others are skipped."),
        "version": _optional(TEXT, "Your program's version."),
        "rules": _optional(TEXTS, 'The rule sets that you play. The default is `["six-card"]`.'),
        "thirty_one": _optional(
            WHOLE, "What your `peg` pays for 31 if your game loop pays the rest: 2, 1 or 0."
        ),
    },
)

OPS = {
    "show": Op(
        "What a hand or the crib scores with the starter.",
        {
            "hand": Key(CARDS, "The cards kept, or the four of the crib."),
            "starter": Key(CARD, "The starter."),
            "crib": Key(FLAG, "Whether this is the crib."),
        },
        {
            "points": Key(WHOLE, "The total."),
            "parts": _optional(PARTS, "Points for `fifteens`, `pairs`, `runs`, `flush`, `nobs`."),
            "combinations": _optional(COMBINATIONS, "Every combination, in any order."),
        },
    ),
    "peg": Op(
        "What the last card of the pile pegs for fifteen, 31, pairs and runs. Not the go.",
        {"pile": Key(CARDS, "The cards laid since the count began, oldest first.")},
        {
            "points": Key(WHOLE, "The total."),
            "combinations": _optional(COMBINATIONS, "Every combination, in any order."),
        },
    ),
    "deal": Op(
        "The scores after a deal, from the turn of the starter to the end of the show or the "
        "game. Each seat lays the first of its listed cards that fits. There is no muggins.",
        {
            "dealer": Key(WHOLE, "The dealer's seat."),
            "scores": Key(WHOLES, "Each side's score, below the target, with any head start."),
            "starter": Key(CARD, "The starter."),
            "hands": Key(HANDS, "The cards kept. Their number is the number of players."),
            "crib": Key(CARDS, "The four cards of the crib."),
        },
        {
            "scores": Key(WHOLES, "Each side's score. Anything past the target counts as it."),
            "winner": _optional(or_null(WHOLE), "The side that went out, if any."),
            "events": _optional(EVENTS, "What happened, in order, stopping at the win."),
        },
    ),
    "setup": Op(
        "Who does what in a deal.",
        {
            "players": Key(WHOLE, "How many are playing."),
            "dealer": Key(WHOLE, "The dealer's seat."),
            "first_deal": Key(FLAG, "Whether this is the first deal of the game."),
            "pack": _optional(CARDS, "The top of the pack, if the case is about who gets which."),
        },
        {
            "dealt": Key(WHOLE, "Cards dealt to each player."),
            "thrown": Key(WHOLE, "Cards that each player throws."),
            "added": Key(WHOLE, "Cards added to the crib from the pack."),
            "crib_owner": Key(WHOLE, "The seat that has the crib."),
            "leader": Key(WHOLE, "The seat that lays the first card."),
            "next_dealer": Key(WHOLE, "The seat that deals next."),
            "head_start": Key(WHOLES, "The points that each side takes before this deal."),
            "hands": _optional(list_of(CARD_SET, HANDS.name), "With `pack`: the cards dealt."),
        },
    ),
    "cut": Op(
        "Who wins the cut for deal.",
        {"cuts": Key(CARDS, "Each seat's card.")},
        {"seats": Key(SEATS, "The dealer's seat alone, or the seats that cut again.")},
    ),
    "throw": Op(
        "What is left after a throw to the crib.",
        {"dealt": Key(CARDS, "The cards dealt."), "thrown": Key(CARDS, "The cards thrown.")},
        {"kept": Key(or_null(CARD_SET), "The cards kept, or null if the throw is refused.")},
    ),
    "legal": Op(
        "Which cards may be laid.",
        {"pile": Key(CARDS, "The pile so far."), "hand": Key(CARDS, "The cards still held.")},
        {"cards": Key(CARD_SET, "The cards that may be laid. None means a go.")},
    ),
    "result": Op(
        "How a game stands or ended.",
        {"scores": Key(WHOLES, "Each side's score.")},
        {
            "winner": Key(or_null(WHOLE), "The winning side, or null if the game goes on."),
            "skunk": Key(one_of(*(skunk.value for skunk in Skunk)), "How badly the loser lost."),
            "match_points": _optional(WHOLE, "1 for a win, 2 for a skunk, 3 for a double skunk."),
            "acc_points": _optional(WHOLE, "2 for a win, 3 for any skunk."),
        },
    ),
    "muggins": Op(
        "What each side pegs when a claim is challenged.",
        {
            "points": Key(WHOLE, "The true points."),
            "claimed": Key(WHOLE, "The points claimed."),
            "heels": Key(FLAG, "Whether the points are for his heels."),
        },
        {
            "player": Key(WHOLE, "What the player pegs."),
            "opponent": Key(WHOLE, "What the opponent who calls muggins pegs."),
        },
    ),
}
