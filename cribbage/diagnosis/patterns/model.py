"""A pattern is something that is paid wrongly, by how much, and when."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, observed
from cribbage.engine.cards import Rank
from cribbage.engine.rules import RuleSet
from cribbage.notation.text import player

# A clause that is true of a case, such as "the starter is a jack".
Fact = str

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_MOST_POINTS = 99


class Sort(IntEnum):
    """The sorts of thing that a program can pay for."""

    CASE = auto()  # The case itself, so a fixed number of points.
    SCORE = auto()  # Something that the rules pay for.
    STRAY = auto()  # Something that they do not. Its worth is what it would score if they did.
    FOR_NEXT = auto()  # In a deal: a score, as it bears on the next player.


class Thing(NamedTuple):
    """Such as "a fifteen", narrowed by a clause such as "that uses the starter"."""

    sort: Sort
    name: str = ""
    clause: str = ""


class Tally(NamedTuple):
    """How many of a thing there are in one case, and what they are worth in all."""

    number: int
    worth: int = 0


class Tallies(dict[Thing, Tally]):
    def add(self, thing: Thing, number: int = 1, worth: int = 0) -> None:
        if number or worth:
            before = self.get(thing)
            self[thing] = (
                Tally(number + before[0], worth + before[1]) if before else Tally(number, worth)
            )


class Traits(NamedTuple):
    """All that a pattern can speak of in one case."""

    facts: Collection[Fact]
    tallies: Mapping[Thing, Tally]


class Payment(NamedTuple):
    """The program is out by `each` for each thing, and by `again` times their worth.

    So an `again` of -1 is a price of its own in place of the right one.
    """

    thing: Thing
    each: int
    again: int

    def amount(self, tally: Tally) -> int:
        return self.each * tally.number + self.again * tally.worth

    def length(self) -> float:
        """Nothing is the plainest amount, then a price. A kind of score is the plainest thing."""
        sort, name, clause = self.thing
        words = name.count(" ") + clause.count(" ")
        how_much = 0.4 if not self.again else 0.35 if self.each else 0
        return bool(clause) + 1.5 * (sort is Sort.STRAY) + words / 10 + how_much

    def words(self) -> str:
        sort, name, clause = self.thing
        thing = f"{name} {clause}".strip()
        each = re.sub("^an? ", "each ", thing)
        out_by = f"{abs(self.each)} too {'many' if self.each > 0 else 'few'}"
        match sort, self.again:
            case Sort.CASE, _:
                return f"you pay {out_by}"
            case Sort.FOR_NEXT, 0:
                return f"the other player gets {out_by} for {each}"
            case Sort.FOR_NEXT, _:
                return f"you pay the wrong player for {thing}"
            case Sort.STRAY, 1:
                return f"you also pay for {thing}"
            case Sort.SCORE, 1:
                return f"you pay twice for {thing}"
            case Sort.SCORE, -1:
                return f"you pay {self.each or 'nothing'} for {thing}"
        return f"you pay {out_by} for {each}"


def payments(thing: Thing, tally: Tally, gap: int) -> Iterator[Payment]:
    """The ways of paying for this thing that would put a program out by `gap`."""
    number, worth = tally
    if worth == gap:
        yield Payment(thing, 0, 1)
    if not number:
        return
    if worth and thing.sort is Sort.SCORE:
        price, left_over = divmod(gap + worth, number)
        if not left_over and 0 <= price <= _MOST_POINTS:
            yield Payment(thing, price, -1)
    each, left_over = divmod(gap, number)
    if not left_over and abs(each) <= _MOST_POINTS:
        yield Payment(thing, each, 0)


class Pattern(NamedTuple):
    payment: Payment
    whenever: tuple[Fact, ...] = ()
    unless: tuple[Fact, ...] = ()

    def holds(self, facts: Collection[Fact]) -> bool:
        return all(f in facts for f in self.whenever) and not any(f in facts for f in self.unless)

    def amount(self, traits: Traits) -> int:
        tally = traits.tallies.get(self.payment.thing)
        return self.payment.amount(tally) if tally and self.holds(traits.facts) else 0

    @property
    def conditions(self) -> tuple[Fact, ...]:
        return self.whenever + self.unless

    @property
    def size(self) -> float:
        """How much it takes to say. Its conditions count for most, and its words settle a tie."""
        words = sum(len(fact.split()) for fact in self.conditions)
        return (
            3 + 2 * len(self.whenever) + 3 * len(self.unless) + words / 20 + self.payment.length()
        )

    def as_mistake(
        self, op: str, where: str, rules: Mapping[str, str], **parts: WrongPart
    ) -> Mistake:
        """`rules` gives the id of a rule by the words that point to it."""
        texts = (self.payment.thing.name, self.payment.thing.clause, *self.whenever)
        named = (rules[words] for text in texts for words in rules if re.search(words, text))
        summary = f"{where}, {self._words()}"
        mistake = observed(op, summary, next(named, ""), **parts)
        return replace(mistake, size=self.size, is_pattern=True)

    def _words(self) -> str:
        clauses = [f"whenever {' and '.join(self.whenever)}"] if self.whenever else []
        clauses.append(self.payment.words())
        if self.unless:
            clauses.append(f"unless {' or '.join(self.unless)}")
        return ", ".join(clauses)


def game_fact(rules: RuleSet) -> Fact:
    return "house rules are played" if rules.is_house else f"the game is {rules.name}"


def seat_words(seat: int) -> str:
    """The protocol's number, and the name that reports use."""
    return f"seat {seat} ({player(seat)})"


def a_card(rank: int) -> str:
    return _CARDS[rank]


_CARDS: dict[int, str] = {
    rank: f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank.name.lower()}" for rank in Rank
}
