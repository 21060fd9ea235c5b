"""A position that the coach speaks of, counted with Python's engine."""

import re
from functools import cache

from cribbage import PACK, Rank, score_hand, score_play
from cribbage.engine import show
from cribbage.engine.events import Laid
from cribbage.notation.saying import number_word

NUMBERS = {number_word(n): n for n in range(100)} | {"none": 0, "no": 0}
RANKS = {rank.name.lower(): rank for rank in Rank}
RANK = "|".join(RANKS)


@cache
def pegged(pile, rules):
    """What the last card makes, by name. None if it does not fit."""
    if sum(card.value for card in pile) > 31:
        return None
    alike = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
    names = {"fifteen": "fifteen", "thirty-one": "thirty-one", "run": "a run"}
    combinations = score_play(pile, rules).combinations
    return {names.get(each.kind) or alike[len(each.cards)]: each.points for each in combinations}


@cache
def by_rank(cards, rules):
    parts = (show.fifteens, show.pairs, show.runs)
    return sum(each.points for part in parts for each in part(cards, rules.points))


@cache
def with_starter(kept, starter, rules):
    return score_hand(kept, starter, rules=rules).points


class Position:
    def __init__(self, view, better, worse):
        self.view, self.rules = view, view.rules
        self.better, self.worse = better, worse
        self.laid = [event for event in view.events if isinstance(event, Laid)]
        seen = {*view.held, *view.thrown, view.starter, *(event.card for event in self.laid)}
        self.unseen = [card for card in PACK if card not in seen]
        self.need = self.need_of(view.seat)

    def need_of(self, seat):
        return self.rules.target - self.view.scores[self.rules.side(seat)]

    def held(self, rank, but=()):
        return next(c for c in self.view.held if c.rank == RANKS[rank] and c not in but)

    def rival(self, rank):
        """The card that is argued against. A hint may choose any."""
        return self.held(rank, but=self.better) if self.worse is None else self.named(rank)

    def named(self, rank):
        assert self.worse[0].rank == RANKS[rank]
        return self.worse[0]

    def makes(self, *cards):
        return pegged((*self.view.pile, *cards), self.rules)

    def pegs(self, *cards):
        return sum(self.makes(*cards).values())

    def does(self, deed, *cards):
        made, _, points = re.sub(r"^\w+ ", "", deed).rpartition(" for ")
        is_named = not made or set(made.split(" and ")) == set(self.makes(*cards))
        return is_named and self.pegs(*cards) == NUMBERS[points]

    def count(self, card):
        return sum(each.value for each in (*self.view.pile, card))

    def replies(self, card):
        return [reply for reply in self.unseen if self.makes(card, reply) is not None]

    def making(self, card, made):
        names = {made, "three of a kind", "four of a kind"} if made == "a pair" else {made}
        return sum(bool(names & set(self.makes(card, reply))) for reply in self.replies(card))

    def pegging(self, card, least=1):
        return sum(self.pegs(card, reply) >= least for reply in self.replies(card))

    def refused(self, seat):
        """The lowest count at which the seat has said go in this deal."""
        players, counts = len(self.view.cards_held), [31]
        for event, following in zip(self.laid, [*self.laid[1:], None], strict=False):
            if following:
                turn, is_new = following.seat, following.count == following.card.value
            else:
                turn, is_new = self.view.seat, not self.view.pile
            if is_new or (seat - event.seat - 1) % players < (turn - event.seat - 1) % players:
                counts.append(event.count)
        return min(counts)

    def followers(self):
        players, count = len(self.view.cards_held), sum(card.value for card in self.view.pile)
        seats = [(self.view.seat + step) % players for step in range(1, players)]
        return [seat for seat in seats if self.view.cards_held[seat] and self.refused(seat) > count]

    def their_cards(self):
        return self.view.cards_held[self.followers()[0]]

    def throws_called(self, name):
        """Those that the words could mean. Twins are named without suits, where suits are idle."""
        parts = name.removeprefix("the ").split(" and ")
        if match := re.fullmatch(rf"({RANK})e?s", parts[0]):
            parts = [match[1]] * 2
        throws = [()]
        for part in parts:
            cards = [c for c in self.view.held if part in (c.rank.name.lower(), c.label.lower())]
            throws = [(*some, card) for some in throws for card in cards if card not in some]
        return throws

    def other_throw(self, name):
        throws = self.throws_called(name)
        assert self.worse is None or set(self.worse) in map(set, throws)
        return self.worse or throws[0]

    def kept(self, thrown):
        return tuple(card for card in self.view.held if card not in thrown)

    def sure(self, thrown):
        kept = self.kept(thrown)
        is_flush = len({card.suit for card in kept}) == 1
        return by_rank(kept, self.rules) + is_flush * len(kept) * self.rules.points.flush

    def starters(self, words, thrown, least):
        number, _, word = words.partition(" ")
        totals = [with_starter(self.kept(thrown), card, self.rules) for card in self.unseen]
        said = len(totals) if number == "any" else NUMBERS[number]
        return word == self.rules.starter_word and said == sum(each >= least for each in totals)

    def helpers(self, thrown):
        alone = by_rank(thrown, self.rules)
        return sum(by_rank((*thrown, card), self.rules) > alone for card in self.unseen)

    def is_crib(self, words):
        seat, owner, side = self.view.seat, self.view.crib_owner, self.rules.side
        ours = "your" if owner == seat else "your partner's"
        return words == f"{ours if side(owner) == side(seat) else 'their'} {self.rules.crib_word}"

    def has(self, thrown, asset):
        points, ranks = self.rules.points, [card.rank for card in thrown]
        total, is_two = sum(card.value for card in thrown), len(thrown) == 2
        return {
            "a fifteen": points.fifteen and total == 15,
            "a pair": points.pair and is_two and ranks[0] == ranks[1],
            "a five": points.fifteen and Rank.FIVE in ranks,
            "cards that add up to five": points.fifteen and is_two and total == 5,
            "the start of a run": points.run and max(ranks) - min(ranks) == 1,
            "a likely fifteen": points.fifteen and Rank.FIVE in ranks,
            "both ends of a run": points.run and max(ranks) - min(ranks) == 2,
            "a chance of his nobs": points.nobs and Rank.JACK in ranks,
        }[asset]
