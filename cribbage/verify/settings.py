"""How to start a program and what to ask it, for `verify`, `mark` and the Python API alike."""

from dataclasses import dataclass
from pathlib import Path

from cribbage.engine.rules import RuleSet
from cribbage.scenarios.model import Rulebook
from cribbage.scenarios.reader import feature_files_in, read_features, the_rulebook
from cribbage.verify import interrupts
from cribbage.verify.adapter import HELLO_TIMEOUT, Adapter
from cribbage.verify.command import PlainCommands, Spelling, split_line
from cribbage.verify.known import KnownFailures
from cribbage.verify.plan import QUESTIONS, QUESTIONS_OF_A_COMMAND, Plan
from cribbage.verify.program import Engine, NoVerdictError, Program
from cribbage.verify.wire import Trace


@dataclass(frozen=True)
class Settings:
    """`command` starts an adapter. With no command of any kind, the program is our own engine."""

    command: tuple[str, ...] = ()
    show_command: str | None = None
    crib_command: str | None = None
    peg_command: str | None = None
    ten: str = "T"
    join: str | None = None
    thirty_one: int = 2
    last_card: bool = False
    rules: tuple[RuleSet, ...] = ()
    only: tuple[str, ...] = ()
    features: tuple[Path, ...] = ()
    sweep: bool = False
    exhaustive: bool = False
    fuzz: int = 0
    seed: int = 0
    questions: int | None = None
    timeout: float = 5.0
    known_failures: Path | None = None
    jobs: int | None = None

    def __post_init__(self) -> None:
        if self.command and self.plain_commands:
            raise NoVerdictError(
                "Give an adapter or plain commands, not both. Put each plain command in quotes, "
                'as in --show-command "python3 hand.py {cards}".'
            )
        by_base: dict[str, RuleSet] = {}
        for rules in self.rules:
            if by_base.setdefault(rules.based_on, rules) != rules:
                raise NoVerdictError(
                    f"Two --rules are based on {rules.based_on}, so their ids would clash: "
                    f"check them one at a time."
                )

    @property
    def plain_commands(self) -> dict[str, str]:
        lines = {"show": self.show_command, "crib": self.crib_command, "peg": self.peg_command}
        return {kind: line for kind, line in lines.items() if line is not None}

    @property
    def rules_played(self) -> tuple[str, ...]:
        """For a program with no `hello` in which to name them."""
        return tuple(dict.fromkeys(each.based_on for each in self.rules)) or ("six-card",)

    @property
    def sources(self) -> list[Path]:
        """The feature files, and whatever in the commands may be a file of the program's."""
        lines = self.plain_commands.values()
        words = [*self.command, *(word for line in lines for word in split_line(line))]
        within = (file for path in self.features for file in feature_files_in(path))
        return [*self.features, *within, *map(Path, words)]

    def plan(self) -> Plan:
        rulebook = self._rulebook()
        ids = [case.id for case in rulebook.cases]
        usual_questions = QUESTIONS_OF_A_COMMAND if self.plain_commands else QUESTIONS
        listed = self.known_failures
        return Plan(
            rulebook,
            tuple(dict.fromkeys(self.rules)),
            only=self.only,
            sweep=self.sweep,
            exhaustive=self.exhaustive,
            fuzz=self.fuzz,
            seed=self.seed,
            questions=usual_questions if self.questions is None else self.questions,
            known=KnownFailures.read(listed, ids) if listed else KnownFailures(),
        )

    def start(self, trace: Trace | None = None, hello_timeout: float = HELLO_TIMEOUT) -> Program:
        if self.plain_commands:
            return PlainCommands(
                self.plain_commands,
                Spelling(self.ten, self.join),
                self.rules_played,
                self.thirty_one,
                self.timeout,
                trace,
                workers=self.jobs,
                last_card=self.last_card,
            )
        if self.command:
            return Adapter(self.command, self.timeout, trace, hello_timeout)
        return Engine()

    def _rulebook(self) -> Rulebook:
        if not self.features:
            return the_rulebook()
        # These may be slow to read. One Ctrl-C waits for them, so as to report, but two do not.
        with interrupts.anywhere(signals=2):
            return read_features(self.features)
