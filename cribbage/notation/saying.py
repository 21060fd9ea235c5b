"""Says a score as players do."""

from collections.abc import Sequence

from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Combination, Kind, Score
from cribbage.notation.text import player

_SMALL = (  # noqa: SIM905 (a sentence is easier to check than twenty strings)
    "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NAMES = {Kind.NOBS: "his nobs", Kind.HEELS: "his heels", Kind.LAST_CARD: "last card"}


def number_word(number: int) -> str:
    if number < len(_SMALL):
        return _SMALL[number]
    if number > 99:
        return str(number)
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")


def name_of(combination: Combination) -> str:
    """Such as "pair", "three of a kind" or "run of four"."""
    size = len(combination.cards)
    if combination.kind is Kind.RUN:
        return f"run of {number_word(size)}"
    if combination.kind is Kind.PAIR and size > 2:
        return f"{number_word(size)} of a kind"
    return _NAMES.get(combination.kind, combination.kind.value)


def say_count(score: Score) -> str:
    """A hand's count: "fifteen two, fifteen four, and a run of five is nine"."""
    if not score.combinations:
        return "nineteen, which is how players say nothing"
    calls: list[str] = []
    total = 0
    for combination in _gather_pairs(score.combinations):
        total += combination.points
        calls.append(_call(combination, number_word(total), first=not calls))
    if len(calls) > 1 and score.combinations[-1].kind is not Kind.FIFTEEN:
        calls[-1] = "and " + calls[-1]
    return ", ".join(calls)


def say_pegged(score: Score) -> str:
    """What a card pegs: "fifteen for 2 and run of three for 3"."""
    return " and ".join(f"{name_of(each)} for {each.points}" for each in score.combinations)


def say_winner(side: int, rules: RuleSet) -> str:
    return f"Players {side + 1} and {side + 3} win" if rules.partners else f"{player(side)} wins"


def _call(combination: Combination, total: str, first: bool) -> str:
    if combination.kind is Kind.FIFTEEN:
        return f"fifteen {total}"
    if combination.kind is Kind.NOBS:
        nobs = f"{number_word(combination.points)} for his nobs"
        return nobs if first else f"{nobs} is {total}"
    name = name_of(combination)
    return f"{name} is {total}" if name.endswith("kind") else f"a {name} is {total}"


def _gather_pairs(combinations: Sequence[Combination]) -> list[Combination]:
    """Players call the pairs of one rank together, as three or four of a kind."""
    gathered: dict[object, Combination] = {}
    for place, (kind, cards, points) in enumerate(combinations):
        key = (kind, cards[0].rank) if kind is Kind.PAIR else place
        before = gathered.get(key, Combination(kind, (), 0))
        alike = dict.fromkeys((*before.cards, *cards))
        gathered[key] = Combination(kind, tuple(alike), before.points + points)
    return list(gathered.values())
