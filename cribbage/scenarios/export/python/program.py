"""Puts a request to the user's function."""

from copy import deepcopy
from types import ModuleType
from typing import NamedTuple

from .errors import UncheckedError, WrongAnswerError
from .replies import fault_in, reply_from
from .rules import is_house
from .vocabulary import VOCABULARY, Keys

_PAYS_ALL_OF_31 = 2


class Answer(NamedTuple):
    """`told` is the call and what it returned. `unpaid` is what it leaves to its game loop."""

    reply: Keys
    told: str
    unpaid: int


def ask(program: ModuleType, op: str, request: Keys, rules: Keys) -> Answer:
    if is_house(rules) and not getattr(program, "HOUSE_RULES", False):
        raise UncheckedError("HOUSE_RULES is not set.")
    if not is_house(rules) and rules["name"] not in program.RULES:
        raise UncheckedError(f"{rules['name']} is not in RULES.")
    if not hasattr(program, op):
        raise UncheckedError(f"There is no function called {op}.")
    arguments = request | {"rules": rules if is_house(rules) else rules["name"]}
    # A copy, since a function may well use up the lists that it is given.
    returned = getattr(program, op)(*deepcopy(arguments).values())
    if returned is None:
        raise UncheckedError(f"{op} returned None.")
    listed = ", ".join(f"{key}={value!r}" for key, value in arguments.items())
    told = f"{op}({listed}) returned {returned!r}"
    reply = reply_from(op, returned)
    if fault := fault_in(op, reply):
        raise WrongAnswerError(f"{fault}\n{told}")
    return Answer(reply, told, _unpaid(program, request["pile"], rules) if op == "peg" else 0)


def _unpaid(program: ModuleType, pile: list[str], rules: Keys) -> int:
    pays = getattr(program, "THIRTY_ONE", _PAYS_ALL_OF_31)
    count = sum(VOCABULARY["counts_as"][card[0]] for card in pile)
    if pays == _PAYS_ALL_OF_31 or count != VOCABULARY["limit"]:
        return 0
    return max(int(rules["points"]["thirty_one"] - pays), 0)
