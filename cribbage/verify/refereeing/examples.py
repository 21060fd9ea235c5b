"""Sets out one deal, line by line, beside what the rules give."""

from collections.abc import Iterator, Sequence

from cribbage.engine.cards import codes
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.notation.reading import format_cards
from cribbage.notation.records.logged import Go, Lay, LoggedDeal, Peg, Show
from cribbage.notation.saying import name_of, say_pegged
from cribbage.notation.text import score_line
from cribbage.verify.refereeing.faults import Fault
from cribbage.verify.refereeing.judge import Occasion, ruling_on
from cribbage.verify.refereeing.reading import Moment
from cribbage.verify.refereeing.report import CardsShown, Example, FaultReport, StepShown


def example(diagnosis: str | None, fault: FaultReport, occasion: Occasion) -> Example:
    log, reading = occasion.log, ruling_on(occasion).reading
    names, rules = log.game.names, log.game.rules
    cards = []
    if reading:
        deal = reading.deal
        cards = [
            *(CardsShown(name, codes(hand)) for name, hand in zip(names, deal.hands, strict=True)),
            CardsShown(rules.crib_word.capitalize(), codes(deal.crib)),
            CardsShown(rules.starter_word.capitalize(), (deal.starter.code,)),
        ]
    moments = reading.moments if reading else ()
    steps = sorted([*_dealing(log), *_playing(log, moments)], key=lambda step: step.line)
    return Example(diagnosis, fault, score_line(occasion.scores), cards, steps)


def working(fault: Fault, names: Sequence[str]) -> Iterator[str]:
    """How the points that should have been pegged come about."""
    for event in fault.scored:
        if isinstance(event, Laid):
            said = f"{names[event.seat]} lays {event.card.label}, count {event.count}"
            yield f"{said}: {say_pegged(event.score)}" if event.score.points else said
        elif isinstance(event, Shown):
            for each in event.score.combinations:
                yield f"{name_of(each)} {format_cards(each.cards)}: {each.points}"


def _dealing(log: LoggedDeal) -> Iterator[StepShown]:
    names = log.game.names
    for cut in log.game.cuts if log.number == 1 else ():
        yield StepShown(cut.line, f"{names[cut.seat]} cuts", codes(cut.cards))
    yield StepShown(log.dealer.line, f"{names[log.dealer.seat]} deals")
    for hand in log.hands.values():
        yield StepShown(hand.line, f"{names[hand.seat]} is dealt", codes(hand.cards))
    for throw in log.throws:
        yield StepShown(throw.line, f"{names[throw.seat]} throws", codes(throw.cards))
    for added in log.added:
        yield StepShown(added.line, "The pack adds", codes(added.cards))


def _playing(log: LoggedDeal, moments: tuple[Moment, ...]) -> Iterator[StepShown]:
    names, rules = log.game.names, log.game.rules
    laid = {each.line: each.event for each in moments if isinstance(each.event, Laid)}
    shown = {(e.seat, e.crib): e for _, e, _ in moments if isinstance(e, Shown)}
    if log.starter:
        heels = [say_pegged(each.event.score) for each in moments if isinstance(each.event, Turned)]
        said = f"The {rules.starter_word} is"
        yield StepShown(log.starter.line, said, codes(log.starter.cards), worth="".join(heels))
    for step in log.steps:
        name = names[step.seat]
        match step:
            case Lay(line, card=card):
                event = laid.get(line)
                count, worth = (event.count, say_pegged(event.score)) if event else (None, "")
                yield StepShown(line, f"{name} lays", (card.code,), count, worth)
            case Show(line, seat, crib):
                hand = shown.get((seat, crib))
                cards, worth = (codes(hand.cards), str(hand.score.points)) if hand else ((), "")
                what = f" the {rules.crib_word}" if crib else ""
                yield StepShown(line, f"{name} counts{what}", cards, worth=worth)
            case Go(line):
                yield StepShown(line, f"{name} says go")
            case Peg(line, points=points):
                yield StepShown(line, f"{name} pegs {points}", worth=_hands_at(line, log, moments))
    for belief in log.beliefs:
        yield StepShown(belief.line, f"The score is {score_line(belief.scores)}")
    for winner in log.winners:
        yield StepShown(winner.line, f"{names[winner.seat]} wins")


def _hands_at(line: int, log: LoggedDeal, moments: tuple[Moment, ...]) -> str:
    """A hand that has no `show` line is told beside its peg."""
    names, crib = log.game.names, log.game.rules.crib_word
    hands = (each.event for each in moments if each.line == line and isinstance(each.event, Shown))
    return ", ".join(
        f"{hand.score.points} for {names[hand.seat]}'s {crib if hand.crib else 'hand'}"
        for hand in hands
    )
