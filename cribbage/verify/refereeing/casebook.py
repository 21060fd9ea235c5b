"""What is kept of a log of any length: its counts, and a bounded sample of its deals."""

from collections import Counter
from typing import NamedTuple

from cribbage.notation.records.logged import Sequel
from cribbage.verify.refereeing.coverage import Coverage
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.judge import Occasion, Ruling
from cribbage.verify.sample import Sample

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
        self.clean = Sample[Occasion](KEPT_CLEAN)
        self.coverage = Coverage()
        self.is_interrupted = False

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
            self.clean_deals += 1
            self.clean.offer(1, lambda _: ruling.occasion)

    def _add_faulty(self, ruling: Ruling) -> None:
        offences = [fault.offence for fault in ruling.faults]
        is_new = any(self.offences[each] < KEPT_FOR_A_NEW_OFFENCE for each in offences)
        if is_new or len(self.faulty) < KEPT_FAULTY:
            self.faulty.append(Faulty(ruling.occasion, ruling.faults))
        self.offences.update(offences)
