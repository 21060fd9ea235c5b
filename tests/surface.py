"""Everything that users may depend on. Run this module to add what is new to released.txt."""

import inspect
from pathlib import Path

import cribbage
from cribbage.about import DOCS
from cribbage.cli import COMMANDS
from cribbage.cli import cribbage as commands
from cribbage.mistakes.catalogue import CATALOGUE
from cribbage.protocol.ops import HELLO, OPS
from cribbage.protocol.shapes import COMBINATION, EVENT
from cribbage.scenarios.reader import the_rulebook
from cribbage.scenarios.steps import STEPS
from tests.verify.programs import checked

RELEASED = Path(__file__).with_name("released.txt")


def _arguments(name, function):
    for place, argument in enumerate(inspect.signature(function).parameters):
        yield f"python {name} argument {place} {argument}"


def _python():
    for name in cribbage.__all__:
        yield f"python {name}"
        thing = getattr(cribbage, name)
        if inspect.isfunction(thing):
            yield from _arguments(name, thing)
        if inspect.isclass(thing):
            fields = [*inspect.get_annotations(thing), *getattr(thing, "__members__", ())]
            yield from (f"python {name}.{field}" for field in fields)
            for member, value in vars(thing).items():
                if member[0] != "_" and isinstance(value, property):
                    yield f"python {name}.{member}"
                elif member[0] != "_" and inspect.isroutine(value):
                    yield from _arguments(f"{name}.{member}", getattr(thing, member))


def surface():
    book, report = the_rulebook(), checked(ops=["cut"])
    yield from _python()
    for name in COMMANDS:
        yield f"command {name}"
        for option in commands.get_command(None, name).params:
            yield from (f"command {name} {flag}" for flag in option.opts + option.secondary_opts)
    for name, op in {"hello": HELLO, **OPS}.items():
        yield from (f"protocol {name} request {key}" for key in op.request)
        yield from (f"protocol {name} reply {key}" for key in op.reply)
    yield from (f"protocol detail {key}" for key in COMBINATION | EVENT)
    yield from (f"report {key}" for key in (*report, *report["summary"]))
    yield from (f"rules {name}" for name in cribbage.RULE_SETS)
    yield from (f"step {step.form}" for step in STEPS)
    yield from (f"case {case.id}" for case in book.cases)
    yield from (f"rule {rule.id}" for rule in book.rules)
    yield from (f"mistake {id}" for id in CATALOGUE)
    yield from (f"page {page.relative_to(DOCS).as_posix()[:-3]}" for page in DOCS.rglob("*.md"))


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    RELEASED.write_text("".join(f"{line}\n" for line in sorted({*released(), *surface()})), "utf-8")
