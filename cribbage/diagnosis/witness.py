"""The program, as diagnosis sees it: something to question, within a budget."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from cribbage.diagnosis.evidence import Observation
from cribbage.protocol.messages import Reply, Request

# A reply's totals for each request, in order, or None where there was no usable one.
Ask = Callable[[Sequence[Request]], Sequence[Reply | None]]
# A reply as the program has said that it would give it.
AsDeclared = Callable[[Request, Reply], Reply]

_KEPT_FOR_EXAMPLES = 0.1


class Witness:
    """It answers `ops`, and is asked no more than `budget` questions about each."""

    def __init__(
        self, ask: Ask, as_declared: AsDeclared, ops: Collection[str], budget: int
    ) -> None:
        self.ops = ops
        self.asked = Counter[str]()
        self._ask = ask
        self._as_declared = as_declared
        self._budget = budget
        self._usable = int(budget * (1 - _KEPT_FOR_EXAMPLES))

    def questions_left(self, op: str) -> int:
        return max(self._usable - self.asked[op], 0) if op in self.ops else 0

    def may_ask(self, request: Request) -> bool:
        """For a question that is put by another way. If it may be, it is counted."""
        is_allowed = self.questions_left(request.op) > 0
        self.asked[request.op] += is_allowed
        return is_allowed

    def release_the_rest(self) -> None:
        """Once the theories are settled, what was kept back may go on finding examples."""
        self._usable = self._budget

    def ask(self, requests: Sequence[Request]) -> list[Observation]:
        """They are all of one op. Those past the budget are not put."""
        requests = requests[: self.questions_left(requests[0].op)] if requests else ()
        self.asked.update(request.op for request in requests)
        replies = zip(requests, self._ask(requests) if requests else (), strict=True)
        return [self.observe(request, reply) for request, reply in replies if reply is not None]

    def observe(self, request: Request, got: Reply) -> Observation:
        request = request.in_detail(False)
        right = self.as_declared(request, request.totals())
        return Observation(request, got.totals().tidied(request.rule_set), right)

    def as_declared(self, request: Request, reply: Reply) -> Reply:
        return self._as_declared(request, reply).tidied(request.rule_set)
