"""What the requests of all ops have in common, and their replies."""

from typing import ClassVar, NamedTuple, Self

from msgspec import Struct, structs

from cribbage.engine.cards import Codes
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet, rule_set
from cribbage.notation.house import format_settings
from cribbage.protocol.keys import required_keys


class Group(NamedTuple):
    """Cards that are drawn together."""

    label: str
    cards: Codes


class Reply(Struct, frozen=True, omit_defaults=True):
    """Its required keys are the totals, and its optional ones the details."""

    def totals(self) -> Self:
        return type(self)(*[getattr(self, name) for name in required_keys(type(self))])

    def tidied(self, rules: RuleSet) -> Self:
        """In one form, so that two ways of saying the same thing are equal."""
        return self

    def working(self, rules: RuleSet) -> list[str]:
        """How the reference engine's detailed reply comes about, line by line."""
        return []


class _Detail(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A class of its own, so that this key comes after those of the op."""

    detail: bool = False


class Request(_Detail, frozen=True, tag_field="op"):
    """`rules` is a name, or else the whole of a set of house rules."""

    op: ClassVar[str]
    reply_type: ClassVar[type[Reply]]

    rules: str | RuleSet

    @property
    def rule_set(self) -> RuleSet:
        return rule_set(self.rules)

    def answer(self, referee: Referee = REFEREE) -> Reply:
        """Right, unless the referee is mistaken. An impossible request raises `CribbageError`."""
        reply = self._answer(referee)
        return reply if self.detail else reply.totals()

    def totals(self) -> Reply:
        """The right totals, by the quickest way."""
        return self.in_detail(False).answer()

    def in_detail(self, detail: bool = True) -> Self:
        return self if self.detail is detail else structs.replace(self, detail=detail)

    def groups(self) -> list[Group]:
        """The request's cards."""
        return []

    @property
    def cards(self) -> Codes:
        return tuple([card for group in self.groups() for card in group.cards])

    def situation(self) -> str:
        """What the request says besides its cards."""
        rules = self.rule_set
        said = [] if rules.based_on == "six-card" else [f"The {rules.based_on} rules."]
        if settings := format_settings(rules):
            said.append(f"House rules: {', '.join(settings)}.")
        return " ".join([*said, *self._facts()])

    def outcome(self) -> str:
        """The right answer, in a sentence or two."""
        raise NotImplementedError

    def _answer(self, referee: Referee) -> Reply:
        """It may leave out the details if they are not asked for."""
        raise NotImplementedError

    def _facts(self) -> list[str]:
        return []


def as_sent(rules: RuleSet) -> str | RuleSet:
    """What goes under a request's `rules`."""
    return rules if rules.is_house else rules.name
