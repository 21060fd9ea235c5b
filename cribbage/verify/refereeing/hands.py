"""The ways to read the next hand of the show."""

from collections.abc import Iterator

from cribbage.engine.position import Uncounted
from cribbage.engine.score import Score
from cribbage.notation.records.logged import Peg, Sequel, Show
from cribbage.notation.text import capitalised
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.mispegging import hand_name
from cribbage.verify.refereeing.reading import SLIP, UNUSUAL, Reading, Stage, Table
from cribbage.verify.refereeing.settling import ends_among, settlements, stopped, unjudged

# Where a hand is passed over for one that wins the game, that is likelier than its being missed.
_OUT_OF_ORDER = SLIP - UNUSUAL


def with_the_order_of_the_show(table: Table, reading: Reading) -> Reading:
    """It is the right order, unless the record's `show` lines give another."""
    right = reading.deal.referee.show_order(reading.deal)
    last_lay = table.log.steps[table.lays[-1]].line if table.lays else 0
    order, shown, faults = list(right), list[int](), []
    for show in table.shows:
        # The crib is known by its word alone, since the wrong player may be counting it.
        places = [at for at, h in enumerate(right) if _is_of(show, h) or (h.crib and show.crib)]
        for place in places:
            hand = right[place]
            if hand.seat != show.seat:
                owner, taker = table.name(hand.seat), table.name(show.seat)
                said = f"{taker} counts the {table.rules.crib_word}, but {owner} should."
                faults.append(_fault(table, Offence.CRIB_OWNER, show.line, said, hand))
                order[place] = hand._replace(seat=show.seat)
            if show.line < last_lay:
                faults.append(_out_of_order(table, right, show.line, hand, "during the play"))
            elif place <= max(shown, default=-1):
                when = "a second time" if place in shown else "too late"
                faults.append(_out_of_order(table, right, show.line, hand, when))
            shown.append(place)
    if not faults:
        return reading._replace(to_show=tuple(right))
    places = list(dict.fromkeys([*shown, *range(len(order))]))
    return reading._replace(to_show=tuple(order[at] for at in places)).faulted(faults[0])


def readings_of_a_hand(table: Table, reading: Reading, limit: int) -> Iterator[list[Reading]]:
    """In rounds, the likeliest first. None has more doubt than the `limit`."""
    if not reading.to_show:
        yield [reading._replace(stage=Stage.END)]
        return
    first, *others = reading.to_show
    yield list(_counted(table, reading, first, limit))
    pegs = table.pegs(reading.at)
    for hand in others if pegs and not reading.unpegged else ():
        if table.rules.side(hand.seat) != table.rules.side(pegs[0].seat):
            continue
        jumped = reading
        if not reading.has(Offence.SHOW_ORDER, Offence.CRIB_OWNER):
            right = reading.deal.referee.show_order(reading.deal)
            fault = _out_of_order(table, right, pegs[0].line, hand, "too soon")
            jumped = reading.faulted(fault, _OUT_OF_ORDER)
        if jumped.doubt <= limit:
            # Pegs that are wrong for the hand are no sign that it was this one that they were for.
            most = limit if jumped is reading else jumped.doubt + SLIP // 2
            readings = _counted(table, jumped.doubted(UNUSUAL), hand, min(most, limit))
            yield [each for each in readings if each.at > reading.at]


def _counted(table: Table, before: Reading, hand: Uncounted, limit: int) -> Iterator[Reading]:
    deal, steps, side = before.deal, table.log.steps, table.rules.side
    show = next((each for each in table.shows if _is_of(each, hand)), None)
    pegs = table.pegs(before.at)
    place = before.to_show.index(hand)
    rest = before.to_show[:place] + before.to_show[place + 1 :]
    ends = ends_among(table, before.at, len(steps))
    if hand.cards in table.doubtful:
        own = [end for end in ends if _are_all_for(table, table.pegs(before.at, end), hand)]
        moved = before._replace(deal=deal.counted(hand, Score(), None), to_show=rest)
        yield from (unjudged(table, moved, end) for end in own)
        return
    score = deal.referee.hand_score(deal, hand)
    line = show.line if show else pegs[0].line if pegs else table.log.last_line
    reading = before.after(line, deal, deal.counted(hand, score, show.claim if show else None))
    reading = reading._replace(to_show=rest)
    # One peg may pay for hands that a side counts one after the other.
    merged = ends[-2:] if before.unpegged else ends
    for each in settlements(table, reading, merged, limit - reading.doubt):
        strays = _are_strays(table, table.pegs(before.at, each.at), show)
        yield each.doubted(UNUSUAL if strays and each.faults != before.faults else 0)
    if _may_stop(table, pegs, show):
        yield from stopped(table, reading)
    if pegs and score.points and rest and side(rest[0].seat) == side(hand.seat):
        yield reading.doubted(4 * UNUSUAL)


def _may_stop(table: Table, pegs: list[Peg], show: Show | None) -> bool:
    """A file can stop anywhere. A game within it is given up between hands, not during one."""
    if not table.log.may_be_unfinished:
        return False
    if table.log.sequel is Sequel.ANOTHER_GAME:
        return not (pegs or show)
    return not pegs or all(each.line < pegs[-1].line or each is show for each in table.shows)


def _are_strays(table: Table, pegs: list[Peg], show: Show | None) -> bool:
    """Whether some of these pegs come under another hand's `show` line."""
    above = ([each for each in table.shows if each.line < peg.line][-1:] for peg in pegs)
    return any(lines not in ([], [show]) for lines in above)


def _are_all_for(table: Table, pegs: list[Peg], hand: Uncounted) -> bool:
    return all(table.rules.side(peg.seat) == table.rules.side(hand.seat) for peg in pegs)


def _is_of(show: Show, hand: Uncounted) -> bool:
    return (show.seat, show.crib) == (hand.seat, hand.crib)


def _out_of_order(
    table: Table, right: list[Uncounted], line: int, hand: Uncounted, when: str
) -> Fault:
    name = hand_name(table, hand.seat, hand.crib)
    order = ", then ".join(hand_name(table, each.seat, each.crib) for each in right)
    said = f"{capitalised(name)} is counted {when}. The show should be {order}."
    return _fault(table, Offence.SHOW_ORDER, line, said, hand)


def _fault(table: Table, offence: Offence, line: int, summary: str, hand: Uncounted) -> Fault:
    name = hand_name(table, hand.seat, hand.crib)
    return Fault(offence, line, summary, ((capitalised(name), hand.cards),))
