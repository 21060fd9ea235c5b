"""The mistakes that are worth trying against a record's faults."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import chain

from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.effort import Effort
from cribbage.diagnosis.evidence import Evidence, Observation, Predict
from cribbage.diagnosis.guesses.flow import flow_guesses
from cribbage.diagnosis.guesses.winning import target_guesses, winning_guesses
from cribbage.diagnosis.mistakes.games import STUCK_DUTIES
from cribbage.diagnosis.mistakes.model import Mistake, Theory, mistaken
from cribbage.diagnosis.subjects import Hands, Piles
from cribbage.engine.cards import codes
from cribbage.engine.events import Laid, Shown
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import CRIB_SIZE
from cribbage.protocol.messages import Request, as_sent
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.ops.show import ShowReply, ShowRequest
from cribbage.verify.refereeing.faults import Offence
from cribbage.verify.refereeing.judge import Occasion, Ruling
from cribbage.verify.refereeing.reading import Moment
from cribbage.verify.refereeing.replay import ruling_under

_OF_THE_SHOW = (Offence.HAND_PEGS, Offence.CRIB_PEGS)
_OF_THE_WIN = (Offence.AFTER_THE_WIN, Offence.WINNER)
_ROUND_TARGETS = (100, 120)


@cache
def catalogued() -> list[Mistake]:
    """Those of an adapter have no parts, and cannot show in a record."""
    return [each for each in CATALOGUE.values() if each.parts or each.id in STUCK_DUTIES]


def guessed(
    offence: Offence, theory: Theory, deals: Iterable[Occasion], barred: Collection[Mistake]
) -> list[Mistake]:
    """Mistakes beyond the catalogue, drawn in part from the hands and piles of these deals."""
    if offence in _OF_THE_WIN:
        return [*winning_guesses(), *chain(*map(target_guesses, _ROUND_TARGETS))]
    if offence not in (Offence.PLAY_PEGS, *_OF_THE_SHOW):
        return flow_guesses()
    op, kind = ("show", Hands) if offence in _OF_THE_SHOW else ("peg", Piles)
    scoring = tuple(each for each in theory if each.op == op)
    evidence = Evidence(op, _predictor, Effort(op, 0, 0))
    predict = _predictor(scoring)
    for ruling in filter(None, (ruling_under(theory, deal) for deal in deals)):
        evidence.add(_observations(ruling, op, predict))
    if not (missed := evidence.missed(scoring)):
        return flow_guesses()
    subject = kind(evidence)
    guesses = [*subject.guesses(missed), *subject.patterns(scoring, barred), *flow_guesses()]
    return [each for each in guesses if each.parts]


def _predictor(theory: Theory) -> Predict:
    referee = mistaken(theory)
    return lambda request: request.answer(referee)


def _observations(ruling: Ruling, op: str, predict: Predict) -> Iterator[Observation]:
    """What the program seems to have given each hand, or each card of the play."""
    excess = {fault.cards[0][1]: fault.excess for fault in ruling.faults if fault.excess}
    for moment in ruling.reading.judged if ruling.reading else ():
        request = _request(moment)
        if request and request.op == op:
            said = predict(request)
            assert isinstance(said, ShowReply | PegReply)
            cards = moment.event.cards if isinstance(moment.event, Shown) else moment.deal.pile
            got = type(said)(said.points + excess.get(cards, 0))
            yield Observation(request, got, request.totals())


def _request(moment: Moment) -> Request | None:
    """None for what no legal deal could hold."""
    event, deal = moment.event, moment.deal
    sent = as_sent(deal.rules)
    cards = (*chain(*deal.hands), *deal.crib, deal.starter)
    if len(set(cards)) < len(cards):
        return None
    if isinstance(event, Shown):
        is_whole = len(event.cards) == (CRIB_SIZE if event.crib else deal.rules.kept)
        request = ShowRequest(sent, codes(event.cards), deal.starter.code, event.crib)
        return request if is_whole else None
    is_legal = isinstance(event, Laid) and event.count <= LIMIT
    return PegRequest(sent, codes(deal.pile)) if is_legal else None
