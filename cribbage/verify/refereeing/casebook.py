"""What is kept of a log of any length: its counts, and a bounded sample of its deals."""

from collections import Counter
from random import Random
from typing import NamedTuple

from cribbage.notation.records.logged import Sequel
from cribbage.verify.refereeing.coverage import Coverage
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.judge import Occasion, Ruling

KEPT_FAULTY = 1000
KEPT_FOR_A_NEW_OFFENCE = 20
KEPT_CLEAN = 300


class Faulty(NamedTuple):
    occasion: Occasion
    faults: tuple[Fault, ...]


class Casebook:
    """`unjudged` deals came after their game was won. `unfinished` games were never won."""

    def __init__(self) -> None:
        self.deals = self.clean_deals = self.unjudged = self.unfinished = self.unpegged = 0
        self.offences = Counter[Offence]()
        self.faulty: list[Faulty] = []
        self.clean: list[Occasion] = []
        self.coverage = Coverage()
        self.is_interrupted = False
        self._random = Random(0)

    def add(self, ruling: Ruling | None) -> None:
        self.deals += 1
        if ruling is None:
            self.unjudged += 1
            return
        log = ruling.occasion.log
        self.coverage.note(ruling)
        if log.sequel is not Sequel.ANOTHER_DEAL:
            self.unfinished += not (ruling.is_won or log.winners)
            self.unpegged += not ruling.occasion.is_pegged
        if ruling.faults:
            self._add_faulty(ruling)
        else:
            self._add_clean(ruling.occasion)

    def _add_faulty(self, ruling: Ruling) -> None:
        offences = [fault.offence for fault in ruling.faults]
        is_new = any(self.offences[each] < KEPT_FOR_A_NEW_OFFENCE for each in offences)
        if is_new or len(self.faulty) < KEPT_FAULTY:
            self.faulty.append(Faulty(ruling.occasion, ruling.faults))
        self.offences.update(offences)

    def _add_clean(self, occasion: Occasion) -> None:
        """Each has the same chance of being among those kept."""
        self.clean_deals += 1
        if len(self.clean) < KEPT_CLEAN:
            self.clean.append(occasion)
        elif (place := self._random.randrange(self.clean_deals)) < KEPT_CLEAN:
            self.clean[place] = occasion
