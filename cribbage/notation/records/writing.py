"""Writes a record as text."""

from collections.abc import Iterator, Sequence

from cribbage.engine.cards import Cards, codes
from cribbage.engine.errors import RecordError
from cribbage.engine.events import (
    Dealt,
    Event,
    Laid,
    Missed,
    Overclaimed,
    Shown,
    Thrown,
    Turned,
    Won,
)
from cribbage.engine.game import Game
from cribbage.engine.moves import CutMove, LayMove, Move, ShowMove
from cribbage.engine.record import Record
from cribbage.notation.house import format_rules


def format_record(record: Record) -> str:
    """The game as text, one event a line, which `parse_records` reads back."""
    names = record.players
    check_names(names)
    lines = [_rules_line(record), f"players {' '.join(names)}"]
    if record.scores is not None:
        lines.append(f"score {' '.join(map(str, record.scores))}")
    if record.dealer is not None and not record.moves:
        lines.append(f"dealer {names[record.dealer]}")
    before = record.start
    for move, (after, events) in zip(record.moves, record.replay(), strict=True):
        if isinstance(move, CutMove):
            cuts = zip(before.cutting, move.cards, strict=True)
            lines += [f"cut {names[seat]} {card}" for seat, card in cuts]
        for event in events:
            lines += _happenings(event, _claim(move, names), names)
            lines += _pegs(event, before, after, names)
        before = after
    return "".join(f"{line}\n" for line in lines)


def check_names(names: Sequence[str]) -> None:
    for name in names:
        if name.split() != [name] or "#" in name:
            raise RecordError(f"A player's name is one word, with no #, and {name!r} is not.")
        if names.count(name) > 1:
            raise RecordError(f"Two players are called {name}.")


def _rules_line(record: Record) -> str:
    written = format_rules(record.rules)
    return f"rules {written} with muggins" if record.muggins else f"rules {written}"


def _happenings(event: Event, claim: str, names: Sequence[str]) -> Iterator[str]:
    match event:
        case Dealt(dealer, hands, added):
            yield f"dealer {names[dealer]}"
            for name, hand in zip(names, hands, strict=True):
                yield f"hand {name} {_cards(hand)}"
            if added:
                yield f"pack {_cards(added)}"
        case Thrown(seat, cards):
            yield f"throw {names[seat]} {_cards(cards)}"
        case Turned(card=card):
            yield f"starter {card}"
        case Laid(seat, card=card):
            yield f"lay {names[seat]} {card}{claim}"
        case Shown(seat, crib=crib):
            yield f"show {names[seat]}{' crib' if crib else ''}{claim}"
        case Won(result):
            yield f"winner {names[result.winner]}"


def _pegs(event: Event, before: Game, after: Game, names: Sequence[str]) -> Iterator[str]:
    seat = _who_pegs(event)
    if seat is not None:
        side = after.rules.side(seat)
        if gained := after.scores[side] - before.scores[side]:
            yield f"peg {names[seat]} {gained}"


def _who_pegs(event: Event) -> int | None:
    if isinstance(event, Missed):
        return event.caller
    if isinstance(event, Overclaimed):
        return event.opponent
    return event.seat if isinstance(event, Turned | Laid | Shown) else None


def _claim(move: Move, names: Sequence[str]) -> str:
    claim = move.claim if isinstance(move, LayMove | ShowMove) else None
    if claim is None:
        return ""
    call = "" if claim.caller is None else f" muggins {names[claim.caller]}"
    return f" claims {claim.points}{call}"


def _cards(cards: Cards) -> str:
    return " ".join(codes(cards))
