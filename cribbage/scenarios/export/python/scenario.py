"""One scenario as it runs. Its When calls the function, and each Then is checked at once."""

from types import ModuleType

from .actions import ACTIONS
from .draft import Draft
from .errors import ScenarioError, UncheckedError
from .judge import judge
from .program import Answer, ask
from .values import Rows
from .vocabulary import Keys


class Scenario:
    def __init__(self, program: ModuleType) -> None:
        self._program = program
        self._draft = Draft()
        self._answer: Answer | None = None

    def run_step(self, step: Keys, values: list[object], rows: Rows) -> None:
        self._check_order(step["keyword"])
        if rows and not step["takes_table"]:
            raise ScenarioError("This step takes no table.")
        draft = self._draft
        ACTIONS[step["form"]](draft, *values, *([rows] if step["takes_table"] else []))
        if step["keyword"] == "When":
            self._answer = ask(self._program, draft.op, draft.request(), draft.rules)
        elif self._answer:
            judge(draft.expected, self._answer, draft.rules)

    def finish(self) -> None:
        """No step has failed, but that is a pass only if something was checked."""
        draft = self._draft
        if not self._answer:
            raise ScenarioError("The scenario has no When.")
        if not (draft.expected or draft.has_details):
            raise ScenarioError("The scenario has no Then, so it checks nothing.")
        if not draft.expected.keys() & self._answer.reply.keys():
            raise UncheckedError(f"The scenario states nothing that {draft.op} returns.")

    def _check_order(self, keyword: str) -> None:
        if keyword == "Given" and self._answer:
            raise ScenarioError("A Given must come before the When.")
        if keyword == "When" and self._answer:
            raise ScenarioError("A scenario has one When, and this is its second.")
        if keyword == "Then" and not self._answer:
            raise ScenarioError("A Then needs a When before it.")
