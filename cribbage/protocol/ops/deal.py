"""The `deal` op."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import UNSET, Struct, UnsetType, structs

from cribbage.engine.cards import BY_CODE, from_codes
from cribbage.engine.deal import Deal, check_deal, play_out
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.result import winner_of
from cribbage.engine.rules import RuleSet
from cribbage.notation.saying import say_pegged, say_winner
from cribbage.notation.text import player, score_line
from cribbage.protocol.combinations import Listed, labels, listed, score_in, tidied
from cribbage.protocol.keys import Code, Codes, means
from cribbage.protocol.messages import Group, Reply, Request


class EventType(StrEnum):
    HEELS = "heels"
    LAY = "lay"
    HAND = "hand"
    CRIB = "crib"


class ListedEvent(Struct, frozen=True, omit_defaults=True):
    type: Annotated[EventType, means("What happened.")]
    seat: Annotated[int, means("Who pegs.")]
    points: Annotated[
        int, means("What it is worth, even past the target. A go is part of its `lay`.")
    ]
    card: Annotated[Code | None, means("For `lay`: the card.")] = None
    count: Annotated[int | None, means("For `lay`: the count after it.")] = None
    combinations: Annotated[Listed | None, means("What makes up the points.")] = None
    scores: Annotated[tuple[int, ...] | None, means("The scores afterwards.")] = None

    def tidied(self, rules: RuleSet) -> Self:
        scores = None if self.scores is None else capped(self.scores, rules)
        return structs.replace(self, combinations=tidied(self.combinations), scores=scores)

    def told(self, rules: RuleSet) -> str:
        who, pegged = player(self.seat), say_pegged(score_in(self.combinations))
        if self.type is EventType.HEELS:
            line = f"{who} pegs {pegged}"
        elif self.card:
            line = f"{who} lays {labels([self.card])}, count {self.count}"
            line += f": {pegged}" if pegged else ""
        else:
            what = rules.crib_word if self.type is EventType.CRIB else "hand"
            line = f"{who} counts {self.points} in the {what}"
        return f"{line} ({score_line(self.scores or ())})" if self.points else line


class DealReply(Reply, frozen=True):
    scores: Annotated[
        tuple[int, ...], means("Each side's score. Anything past the target counts as it.")
    ]
    winner: Annotated[int | UnsetType | None, means("The side that has won, if any.")] = UNSET
    events: Annotated[
        tuple[ListedEvent, ...] | None, means("What happened, in order, stopping at the win.")
    ] = None

    def tidied(self, rules: RuleSet) -> Self:
        events = self.events and tuple(event.tidied(rules) for event in self.events)
        return structs.replace(self, scores=capped(self.scores, rules), events=events)

    def working(self, rules: RuleSet) -> list[str]:
        return [event.told(rules) for event in self.events or ()]


class DealRequest(Request, frozen=True, tag="deal"):
    """The scores after a deal, from the turn of the starter to the end of the show or the game.

    Each seat lays the first of its listed cards that fits. There is no muggins.
    """

    op = "deal"
    reply_type = DealReply

    dealer: Annotated[int, means("The dealer's seat.")]
    scores: Annotated[
        tuple[int, ...], means("Each side's score, below the target, with any head start.")
    ]
    starter: Annotated[Code, means("The starter.")]
    hands: Annotated[
        tuple[Codes, ...], means("The cards that each seat kept, so also how many are playing.")
    ]
    crib: Annotated[Codes, means("The four cards of the crib.")]

    def _answer(self, referee: Referee) -> DealReply:
        hands, crib = tuple(map(from_codes, self.hands)), from_codes(self.crib)
        starter = BY_CODE[self.starter]
        check_deal(self.rule_set, hands, crib, starter, self.scores)
        rules = referee.rule_set(self.rules)
        begun = Deal.begin(rules, self.dealer, hands, crib, starter, self.scores, referee)
        positions = list(play_out(begun))
        scores = positions[-1].scores
        events = tuple(filter(None, map(_latest_event, positions))) if self.detail else None
        return DealReply(scores, winner_of(scores, rules), events)

    def totals(self) -> DealReply:
        return self.in_detail(False)._answer(REFEREE).totals()

    def pegged_in_full(self, reply: DealReply) -> DealReply:
        """With the winning card's whole worth, if the program stopped pegging it once it was out.

        The game is over by then, so a loop that pegs the go after the card is right to leave it.
        """
        rules, events = self.rule_set, reply.events
        if not events or max(reply.scores, default=0) < rules.target:
            return reply
        *earlier, won = self.in_detail()._answer(REFEREE).events or ()
        before = earlier[-1].scores if earlier else self.scores
        needed = sum(capped(won.scores or (), rules)) - sum(before or ())
        last = events[-1]
        if last.type is not EventType.LAY or not needed <= last.points < won.points:
            return reply
        whole = structs.replace(last, points=won.points)
        return structs.replace(reply, events=(*events[:-1], whole))

    def groups(self) -> list[Group]:
        return table_groups(self.hands, self.crib, self.starter, self.rule_set)

    def _facts(self) -> list[str]:
        return [f"{player(self.dealer)} deals.", *score_facts(self.scores)]

    def outcome(self) -> str:
        return scores_outcome(self._answer(REFEREE).scores, self.rule_set)


def table_groups(
    hands: tuple[Codes, ...], crib: Codes, starter: Code, rules: RuleSet
) -> list[Group]:
    return [
        *(Group(player(seat), hand) for seat, hand in enumerate(hands)),
        Group(rules.crib_word.capitalize(), crib),
        Group(rules.starter_word.capitalize(), (starter,)),
    ]


def capped(scores: tuple[int, ...], rules: RuleSet) -> tuple[int, ...]:
    return tuple([min(score, rules.target) for score in scores])


def score_facts(scores: tuple[int, ...]) -> list[str]:
    return [f"The score is {score_line(scores)}."] if any(scores) else []


def scores_outcome(scores: tuple[int, ...], rules: RuleSet) -> str:
    winner = winner_of(scores, rules)
    won = "" if winner is None else f" {say_winner(winner, rules)}."
    return f"The score becomes {score_line(scores)}.{won}"


def _latest_event(deal: Deal) -> ListedEvent | None:
    card, count = None, None
    match event := deal.events[-1]:
        case Turned() if event.score.points:
            kind = EventType.HEELS
        case Laid():
            kind, card, count = EventType.LAY, event.card.code, event.count
        case Shown():
            kind = EventType.CRIB if event.crib else EventType.HAND
        case _:
            return None
    score = event.score
    return ListedEvent(kind, event.seat, score.points, card, count, listed(score), deal.scores)
