"""Six-card deals in which next to nothing scores, so that a fault in the flow shows alone.

Each is the non-dealer's cards, the dealer's, the crib and the starter. Every hand is worth nothing,
and no card makes a fifteen, pair or run, unless the title says so.
"""

from collections.abc import Iterable, Iterator

from msgspec import structs

from cribbage.diagnosis.experiments.drawing import going_out
from cribbage.engine.rules import RuleSet
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.deal import DealRequest

PROBES = {
    "The non-dealer has a go, and both still have cards": "QD AH 7H 6S|3C 9H QH 8D|9S 2S AD 8C|KD",
    "The dealer has a go, and both still have cards": "9C JH 8S 2S|2D 9H KD TC|TS 6H 7C AC|QC",
    "Each player has a go": "9C 7S TS KC|JS KD 8S 9S|7H QC AH 9H|3C",
    "The non-dealer has a go with their last card": "7S 6S AS 3D|3H 4D 6H 7D|7C 4H 2C JH|KD",
    "The non-dealer has two goes": "QH TS 6H 7D|KD 7C QS 9D|JH 8C 9C 3S|AS",
    "The dealer has a go with their last card": "AH 2D 7C 9C|JS AD 6S 2H|8S 6D KS TD|QD",
    "The dealer lays two in a row for a go": "2H TC KC JS|JD 3S AC TS|3C 9H 4C KS|7H",
    "The non-dealer lays two in a row for a go": "JD 9D AH QD|QS 4H TD 6C|JH TC 4C KD|8C",
    "The dealer lays three in a row for a go": "AS 3C QD KD|9H JS AH 2C|6S JD KS 4H|8C",
    "The non-dealer lays three in a row for a go": "JS TD AS 6D|3S KH JH 9C|4D QC TC 2D|7C",
    "The non-dealer runs out of cards first, for a go": "7C AS 9D 2H|2C 8C JS 6C|3D TS KC 4D|QH",
    "A later card fits when the first does not": "AH TH JS 2S|QS 4C 6H TC|QH JC 2C 4D|7H",
    "The non-dealer makes 31": "TC KS 8D AS|AC 2S JS 8S|4S 6C JD 7S|QC",
    "The dealer makes 31": "JC 9D QC 2D|KD 2C 9H AH|4D 2S TS KH|8H",
    "The dealer makes 31 after the other says go": "JS 2S 9D 8H|8C TH AS QC|2C 8D 9C AD|KC",
    "The non-dealer makes 31 after the other says go": "TC QC AD KC|KS 4H 2C 8D|JD KD TS 3C|6H",
    "The non-dealer makes 31 with their last card": "AH 3D 7D 6H|7C 6D AD 3H|QD 6S 3S 7S|TS",
    "There is 31, and then a go": "KC TH QS 2D|2C 9S KD TS|QC 9H JC 2H|AH",
    "There is a go, and then 31": "6C JS QC 7D|KD 6H 8H JC|AC TD 7C 6D|3H",
    "There is a go, and the last card makes 31": "JS 8S TH 4C|6S 4H 7S TD|AC QH 3S 7D|KC",
    "Both counts end on 31, made by the dealer": "JH 2H 9C QC|9H TC 2D KH|6C TS 4S QD|7S",
    "Both counts end on 31, one for each player": "QH TD 3C 7S|8H KS TS 4H|3H AC JH QS|6D",
    "A new count opens with the rank that took the go": "8H KH QD 9D|TH KS 7S QC|QH 7D 9S JH|2C",
    "A new count opens with the rank that made 31": "KC QH AD TS|2S 8H AH QC|3H QS KH AS|9S",
    "A new count would make a run across a go": "8S 9H KD QC|KH 7D JC 9D|TD 8H 6H 2C|4S",
    "A new count would make a run across 31": "2C AH 8C TH|QH TC 9H AS|JS 6H 4S 7H|KD",
    "A card makes fifteen": "7C KD 9S TC|QS 6D 7S JD|QC 4D KH 9D|3S",
    "The last card makes fifteen": "KC 9C TS 7S|JS QS 9D 8S|QD TD 6D 4C|2D",
    "A card makes a pair": "TD KH QH 9H|7H QS TS KC|6C KS JD 4S|3S",
    "A card makes a pair and takes the go": "TC 8D JC KH|7H QC JH 9H|9S TD QD 7C|2S",
    "The last card makes a pair": "7H QS 6S KD|TS 7C 9C KH|6D TC 8D JC|3H",
    "A card makes a pair and 31": "QC KC AD 2C|AH KS QD 9C|QH 7S 3C 4H|TC",
    "A card makes a run": "JS KC 6H 4S|QS AS TD 6S|4H 9C KS 7H|3H",
    "A card makes a run and takes the go": "8H TD JH KS|KC 9C TH 7S|QC KD 9D 8D|4D",
    "A card makes a run and 31": "4C TC KD 9S|9H 8S 3H AD|4D 3C TD 6H|QD",
    "A player's second card in a row makes a run": "KD TD 2C AH|4D 3H 6C 7S|3D 9D 8C JD|QS",
    "The starter is a jack, for his heels": "KC 8D 6H 2S|QD 8S 4C 2H|TH 6C 4D 2C|JS",
    "The non-dealer's hand has a pair": "KC 8D 6H 2S|QD 8S 4C 2H|TH 6C 4D 2C|KS",
    "The dealer's hand has a pair": "KC 8D 6H 2S|QD 8S 4C 2H|TH 6C 4D 2C|QS",
    "The crib has a pair": "KC 8D 6H 2S|QD 8S 4C 2H|TH 6C 4D 2C|TS",
    "Both hands and the crib have a pair": "KC 8D 6H 2S|QD 8S 4C 2H|TH 6C 4D 2C|2D",
    "The crib is four hearts, which score nothing": "9C 7S TS KC|JS KD 8S 9S|7H QH AH 9H|3C",
    "The non-dealer's hand is a flush": "9C 7C TC KC|JS KD 8S 9S|7H QC AH 9H|3D",
    "The dealer's hand is a flush": "9C 7S TS KC|JS KS 8S 9S|7H QC AH 9H|3D",
    "The dealer's hand has his nobs": "9C 7S TS KC|JS KD 8H 9S|7H QC AH 9H|3S",
}
# Between them, these let every kind of score win the game.
_TAKEN_TO_THE_END = (
    "Each player has a go",
    "The non-dealer makes 31",
    "There is a go, and the last card makes 31",
    "A card makes fifteen",
    "The starter is a jack, for his heels",
    "Both hands and the crib have a pair",
)


def is_for(rules: RuleSet) -> bool:
    return rules.based_on == "six-card" and rules.kept == 4 and 2 in rules.players


def every_probe(rules: str | RuleSet, likely_targets: Iterable[int]) -> Iterator[DealRequest]:
    """From 0–0, and then begun so that somebody goes out."""
    titled = list(probes(rules))
    yield from (deal for _, deal in titled)
    for turn, wanted in enumerate(_TAKEN_TO_THE_END):
        either_seat = [deal for title, deal in titled if title == wanted]
        yield from going_out(either_seat[turn % 2])
    # In the first, each player pegs one. So it finds out a target that is one hole away.
    _, first = titled[0]
    for target in likely_targets:
        if target < first.rule_set.target:
            yield structs.replace(first, scores=(target - 1, target - 1))


def probes(rules: str | RuleSet) -> Iterator[tuple[str, DealRequest]]:
    """Each title with its deal, from 0–0: once with each seat dealing."""
    for title, cards in PROBES.items():
        pone, dealer, crib, (starter,) = (tuple(group.split()) for group in cards.split("|"))
        yield title, DealRequest(rules, 1, (0, 0), starter, (pone, dealer), crib)
        yield title, DealRequest(rules, 0, (0, 0), starter, (dealer, pone), crib)


def title_of(request: Request) -> str:
    """Nothing, unless this is a deal of a probe's cards."""
    if not isinstance(request, DealRequest):
        return ""
    return _TITLES.get((request.dealer, request.cards), "")


_TITLES = {(deal.dealer, deal.cards): title for title, deal in probes("six-card")}
