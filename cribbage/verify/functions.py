"""A program that is a few Python functions, called in this process."""

import inspect
import json
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import redirect_stdout
from io import StringIO
from operator import index
from typing import Any

from msgspec import to_builtins

from cribbage.protocol.keys import Json
from cribbage.protocol.lines import parse_line
from cribbage.protocol.messages import Request
from cribbage.scenarios.export.vocabulary import SIGNATURES
from cribbage.scenarios.model import Case
from cribbage.verify.child import LOG_LINES
from cribbage.verify.program import Answer, Engine, Greeting

Function = Callable[..., object]

_UNSUPPORTED: Json = {"unsupported": True}


class Functions(Engine):
    """`functions` are by op, and have the shape of those in the Python starter."""

    def __init__(self, functions: Mapping[str, Function], greeting: Greeting) -> None:
        self.greeting = greeting
        self._callers = {op: _Caller(op, function) for op, function in functions.items()}
        self._printed = StringIO()

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        return ((case, self._answer(case.request)) for case in cases)

    def log(self) -> list[str]:
        return self._printed.getvalue().splitlines()[-LOG_LINES:]

    def reproduce(self, request: Request) -> str:
        caller = self._callers.get(request.op)
        return caller.as_python(self._keys(request)) if caller else ""

    def _answer(self, request: Request) -> Json:
        self._printed = StringIO()
        try:
            with redirect_stdout(self._printed):
                reply = self._callers[request.op].reply(self._keys(request))
            # As if it had come down the wire, so that 8.0 is 8 here too.
            return parse_line(json.dumps(reply, default=_plainly).encode()) or {}
        except (Exception, SystemExit) as error:
            traceback.print_exc(file=self._printed)
            return {"error": repr(error)}

    def _keys(self, request: Request) -> dict[str, Any]:
        """With new lists, which the function may change."""
        keys: dict[str, Any] = json.loads(json.dumps(to_builtins(self.greeting.as_asked(request))))
        return keys


class _Caller:
    """A function gets `rules` only if it names that parameter, and `show` may lack `crib`."""

    def __init__(self, op: str, function: Function) -> None:
        self._op = op
        self._function = function
        self._name = getattr(function, "__name__", op).replace("<lambda>", op)
        self._takes, self._returns = SIGNATURES[op]
        signature = inspect.signature(function)
        self._takes_rules = "rules" in signature.parameters
        if op == "show" and not self._fits(signature):
            self._takes = self._takes[:2]
        if not self._fits(signature):
            raise TypeError(f"{op} must take ({', '.join(SIGNATURES[op].takes)}), not {signature}.")

    def reply(self, keys: Mapping[str, Any]) -> object:
        if keys.get("crib") is True and "crib" not in self._takes:
            return _UNSUPPORTED
        arguments, named = self._arguments(keys)
        returned: Any = self._function(*arguments, **named)
        if returned is None:
            return _UNSUPPORTED
        if self._op == "throw":
            return {"kept": returned or None}
        if isinstance(self._returns, tuple):
            return dict(zip(self._returns, returned, strict=True))
        return {self._returns: returned} if self._returns else dict(returned)

    def as_python(self, keys: Mapping[str, Any]) -> str:
        arguments, named = self._arguments(keys)
        written = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in named.items())]
        return f"{self._name}({', '.join(written)})"

    def _arguments(self, keys: Mapping[str, Any]) -> tuple[list[object], dict[str, object]]:
        named = {"rules": keys.get("rules")} if self._takes_rules else {}
        return [keys.get(key, []) for key in self._takes], named

    def _fits(self, signature: inspect.Signature) -> bool:
        arguments, named = self._arguments({})
        try:
            signature.bind(*arguments, **named)
        except TypeError:
            return False
        return True


def _plainly(value: Any) -> object:
    """NumPy's whole numbers are numbers. Anything else is shown in the error that it causes."""
    return index(value) if hasattr(value, "__index__") else repr(value)
