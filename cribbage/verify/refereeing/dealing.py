"""Judges a deal's cards: the cut, the dealer, the hands, the throws and what each seat lays."""

from collections.abc import Iterable, Iterator
from itertools import chain

from cribbage.engine.cards import Card, Cards
from cribbage.engine.referee import Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.setup import Setup
from cribbage.notation.reading import format_cards
from cribbage.notation.records.logged import Lay, Listed, LoggedDeal
from cribbage.notation.text import capitalised, plural
from cribbage.verify.refereeing.faults import Fault, Labelled, Offence


def first_dealer_faults(log: LoggedDeal, referee: Referee) -> Iterator[Fault]:
    """Against the cut, if the record has one for every player."""
    names, cuts = log.game.names, log.game.cuts
    cutting, cards = tuple(range(len(names))), tuple[Labelled, ...]()
    while len(cuts) >= len(cutting) > 1:
        round, cuts = sorted(cuts[: len(cutting)], key=lambda cut: cut.seat), cuts[len(cutting) :]
        turned = tuple(cut.cards[0] for cut in round)
        if tuple(cut.seat for cut in round) != cutting or len(set(turned)) < len(turned):
            said = (
                f"Just {_and(names[seat] for seat in cutting)} should cut, a different card each."
            )
            yield Fault(Offence.CUT, max(cut.line for cut in round), said, cards)
            return
        cards = tuple((f"{names[cut.seat]} cuts", cut.cards) for cut in round)
        cutting = tuple(cutting[place] for place in referee.lowest_cuts(turned))
    if cards and cutting != (log.dealer.seat,):
        dealer, lowest = names[log.dealer.seat], _and(names[seat] for seat in cutting)
        is_tie = len(cutting) > 1
        should = "tied for lowest, and should cut again" if is_tie else "cut lowest, and should"
        said = f"{dealer} deals first, but {lowest} {should}."
        yield Fault(
            Offence.CUT, log.dealer.line, said, cards, rule="deal.cut.ties" if is_tie else ""
        )


def dealer_faults(log: LoggedDeal, before: Setup) -> Iterator[Fault]:
    if log.dealer.seat != before.next_dealer:
        dealer, last, due = (
            log.game.names[seat] for seat in (log.dealer.seat, before.dealer, before.next_dealer)
        )
        said = f"{dealer} deals, but {last} dealt last, so {due} should."
        yield Fault(Offence.DEALER, log.dealer.line, said)


class Dealing:
    """The `hands` and `crib` that the program went on to play with.

    A slip can leave it in doubt what a hand really held. Those are in `doubtful`, and their scores
    are not judged.
    """

    def __init__(self, log: LoggedDeal, rules: RuleSet, setup: Setup) -> None:
        self._log = log
        self._rules = rules
        self._setup = setup
        self._names = log.game.names
        self.faults: list[Fault] = []
        self.doubtful: set[Cards] = set()
        self._twice: set[Card] = set()
        self.crib = _cards_in([*log.added, *log.throws])
        self._check_the_pack()
        self.hands = tuple(self._hand(log.hands[seat]) for seat in sorted(log.hands))
        if log.starter:
            self._check_the_crib(log.starter)
        holdings = (*self.hands, self.crib)
        starter = set(log.starter.cards if log.starter else ())
        self.doubtful.update(each for each in holdings if self._twice & {*each, *starter})

    def _check_the_pack(self) -> None:
        log, starter = self._log, self._rules.starter_word
        places = [(hand, f"{self._names[hand.seat]}'s hand") for hand in log.hands.values()]
        places += [(added, f"the {self._rules.crib_word}") for added in log.added]
        places += [(log.starter, f"the {starter}")] if log.starter else []
        seen: dict[Card, Labelled] = {}
        for listed, place in sorted(places):
            here = (capitalised(place), listed.cards)
            if twice := [
                c for at, c in enumerate(listed.cards) if c in seen or c in listed.cards[:at]
            ]:
                said = f"{format_cards(twice)} turns up again in {place}, but a pack has only one."
                self._twice.update(twice)
                cards = dict.fromkeys([*(seen.get(card, here) for card in twice), here])
                self._fault(Offence.DEALT_TWICE, listed.line, said, *cards)
            seen.update(dict.fromkeys(listed.cards, here))

    def _hand(self, dealt: Listed) -> Cards:
        """The cards that the seat laid, and then any others that it kept."""
        name, rules = self._names[dealt.seat], self._rules
        faults_before = len(self.faults)
        if len(dealt.cards) != rules.dealt:
            said = (
                f"{name} is dealt {plural(len(dealt.cards), 'card')}, and should get {rules.dealt}."
            )
            self._fault(Offence.HAND_SIZE, dealt.line, said, (f"Dealt to {name}", dealt.cards))
        kept = self._kept(dealt)
        is_sound = len(self.faults) == faults_before
        steps = self._log.steps
        lays = [step for step in steps if isinstance(step, Lay) and step.seat == dealt.seat]
        unlaid = self._unlaid(kept, lays, is_sound)
        if len(self.faults) == faults_before:
            return kept
        hand = (*(lay.card for lay in lays), *unlaid)[: max(rules.kept, len(lays))]
        self.doubtful.add(hand)
        return hand

    def _kept(self, dealt: Listed) -> Cards:
        name, due = self._names[dealt.seat], self._rules.thrown
        throws = [throw for throw in self._log.throws if throw.seat == dealt.seat]
        thrown, kept = _cards_in(throws), list(dealt.cards)
        cards = ((f"Dealt to {name}", dealt.cards), ("Thrown", thrown))
        if strays := [card for card in thrown if not _take(card, kept)]:
            said = f"{name} throws {format_cards(strays)}, but may throw only cards in hand."
            self._fault(Offence.THROW_NOT_HELD, throws[-1].line, said, *cards)
            self.doubtful.add(self.crib)
        elif len(thrown) > due or (len(thrown) < due and self._log.starter):
            said = f"{name} throws {plural(len(thrown), 'card')}, and should throw {due}."
            self._fault(Offence.THROW_SIZE, [dealt, *throws][-1].line, said, *cards)
            self.doubtful.add(self.crib)
        return tuple(kept)

    def _unlaid(self, kept: Cards, lays: list[Lay], is_sound: bool) -> list[Card]:
        """If the throw was not sound, a card that it claimed may have stayed in the hand."""
        held = list(kept)
        for lay in lays:
            name = self._names[lay.seat]
            cards = ((f"{name} holds", tuple(held)), ("Laid", (lay.card,)))
            was_dealt = lay.card in self._log.hands[lay.seat].cards
            if _take(lay.card, held) or (was_dealt and not is_sound):
                continue
            gone = "has been laid already" if lay.card in kept else "was thrown"
            why = gone if was_dealt else f"was not dealt to {name}"
            said = f"{name} lays {lay.card.label}, which {why}, but may lay only a card in hand."
            self._fault(Offence.LAY_NOT_HELD, lay.line, said, *cards)
            if was_dealt and lay.card not in kept:
                self.doubtful.add(self.crib)
        return held

    def _check_the_crib(self, starter: Listed) -> None:
        log, rules = self._log, self._rules
        added, crib = len(_cards_in(log.added)), (rules.crib_word.capitalize(), self.crib)
        if added != self._setup.added:
            said = (
                f"The pack adds {plural(added, 'card')} to the {rules.crib_word}, "
                f"and should add {self._setup.added}."
            )
            self._fault(Offence.THROW_SIZE, [starter, *log.added][-1].line, said, crib)
            self.doubtful.add(self.crib)
        if any(throw.line > starter.line for throw in log.throws):
            said = f"The {rules.starter_word} is turned too soon: everyone should throw first."
            self._fault(Offence.STARTER_EARLY, starter.line, said, ("Turned", starter.cards))

    def _fault(self, offence: Offence, line: int, summary: str, *cards: Labelled) -> None:
        self.faults.append(Fault(offence, line, summary, cards))


def _cards_in(lines: Iterable[Listed]) -> Cards:
    return tuple(chain.from_iterable(listed.cards for listed in lines))


def _take(card: Card, held: list[Card]) -> bool:
    """Remove one of that card, and say whether it was there."""
    is_held = card in held
    if is_held:
        held.remove(card)
    return is_held


def _and(names: Iterable[str]) -> str:
    return " and ".join(names)
