"""What users depend on, as JSON. Each snapshot is taken as a user would see it."""

import dataclasses
import enum
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import cribbage
from cribbage import testing
from cribbage.cli import cribbage as command_group
from tests.conftest import CRIBBAGE

HERE = Path(__file__).parent
GOLDEN = HERE / "golden"

JSON_COMMANDS = [
    ("score", "5H 5C 5S JD 5D"),
    ("score", "2H 4H 6H 8H QC"),
    ("score", "2H 4H 6H 8H QC", "--crib"),
    ("score", "2H 4H 6H 8H QC", "--crib", "--rules", "BOX"),
    ("score", "6-7-8-9-10"),
    ("score", "--file", "hands.csv"),
    ("peg", "4C 6D 5H 7S 9C 9D"),
    ("discard", "6H 7S 8D 9S AD 4D"),
    ("discard", "JH 5H 6S 7D KH", "--their-crib", "--rules", "box"),
]
VERIFIED = ("show.flush.", "play.runs.", "deal.starter.his-heels", "deal.cut.")


def run(folder, *arguments, input=""):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        [*CRIBBAGE, *arguments],
        input=input,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=os.environ | {"PATH": path},
    )


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def commands(folder):
    (folder / "hands.csv").write_text("Starter,Hand,Crib\n5D,5H 5C 5S JD,no\nQC,2H 4H 6H 8H,yes\n")
    printed = {" ".join(each): run(folder, *each, "--json").stdout for each in JSON_COMMANDS}
    return {line: dict(enumerate(json_lines(text))) for line, text in printed.items()}


def flags(folder):
    found = {}
    for name in command_group.list_commands(None):
        command = command_group.get_command(None, name)
        for option in command.params:
            about = option.to_info_dict()
            for flag in option.opts + option.secondary_opts:
                found[f"{name} {flag}"] = {
                    "default": about["default"],
                    "required": about["required"],
                    "repeats": about["multiple"],
                    "enum": list(about["type"].get("choices", ())),
                }
    return found


def report(folder):
    """The JSON report on a program with two mistakes, one error and ops that it lacks."""
    shutil.copy(HERE / "faulty.py", folder)
    shutil.copy(HERE.parent / "brute.py", folder)
    only = [word for pattern in VERIFIED for word in ("--only", pattern)]
    done = run(folder, "verify", *only, "--json", "-", "--", "python", "faulty.py")
    found = json.loads(done.stdout)
    del found["rulebook"]  # The version.
    # Which questions diagnosis asks may change, so only the kinds of these values are held.
    found["questions"] = type(found["questions"]).__name__
    for entry in found["diagnoses"]:
        entry.update({key: dict.fromkeys(entry[key]) for key in ("smallest", "nearest")})
    for listed in ("cases", "diagnoses"):
        found[listed] = {each["id"]: each for each in found[listed]}
    return found | {"exit status": done.returncode}


def schema(folder):
    run(folder, "export", ".")
    return json.loads((folder / "protocol.schema.json").read_text("utf-8"))["$defs"]


def cases(folder):
    """Each exported case, and the engine's reply to it when no detail is asked for."""
    run(folder, "export", ".")
    exported = json.loads((folder / "cases.json").read_text("utf-8"))
    listed = exported["cases"] + exported["house_cases"]
    requests = [{**case["request"], "id": 1, "detail": False} for case in listed]
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    replies = json_lines(run(folder, "engine", input=lines).stdout)
    found = {
        case["id"]: {key: case[key] for key in ("request", "expected", "reply")} | {"plain": reply}
        for case, reply in zip(listed, replies, strict=True)
    }
    return {"format": exported["format"], **found}


def _default(value):
    """Written so that a field added to a dataclass is no change."""
    if dataclasses.is_dataclass(value):
        return getattr(value, "name", type(value).__name__)
    return repr(value)


def _signature(function):
    return {
        name: {
            "place": "keyword" if each.kind is each.KEYWORD_ONLY else place,
            "default": "required" if each.default is each.empty else _default(each.default),
        }
        for place, (name, each) in enumerate(inspect.signature(function).parameters.items())
    }


def _required(signature):
    return [name for name, each in signature.items() if each["default"] == "required"]


def _callable(function):
    signature = _signature(function)
    return {"arguments": signature, "required": _required(signature)}


def _class(name, kind):
    public = [getattr(cribbage, each) for each in cribbage.__all__]
    bases = [base for base in kind.__mro__[1:] if base in public or base.__module__ == "builtins"]
    yield name, {"is a": dict.fromkeys((base.__name__ for base in bases), True)}
    if issubclass(kind, enum.Enum):
        yield from ((f"{name}.{each.name}", each.value) for each in kind)
    elif not issubclass(kind, Exception):
        yield f"{name}()", _callable(kind)
    for owner in kind.__mro__:
        ours = vars(owner) if owner.__module__.startswith("cribbage") else {}
        for member, value in ours.items():
            if member.startswith("_"):
                continue
            if inspect.isfunction(value) or isinstance(value, classmethod):
                yield f"{name}.{member}", _callable(getattr(kind, member))
            elif isinstance(value, property) or inspect.ismemberdescriptor(value):
                yield f"{name}.{member}", "attribute"


def api(folder):
    found = {}
    for name in cribbage.__all__:
        thing = getattr(cribbage, name)
        if inspect.isclass(thing):
            found.update(_class(name, thing))
        else:
            found[name] = _callable(thing) if inspect.isfunction(thing) else "value"
    found["testing"] = {
        name: _callable(thing) if inspect.isfunction(thing := getattr(testing, name)) else "class"
        for name in testing.__all__
    }
    found["PACK"] = " ".join(map(str, cribbage.PACK))
    for name, rules in cribbage.RULE_SETS.items():
        found[f"RULE_SETS[{name}]"] = dataclasses.asdict(rules)
    return found


def sheets(folder):
    """The words and cards of a class set at every level, as printed."""
    found = {}
    for letter in "RT":
        code = f"1{letter}1-4821"
        run(folder, "worksheet", "--code", code, "--pupils", "3", "--mode", "mixed", "--out", code)
        page = (folder / code).read_text("utf-8").partition("<main")[2]
        found[code] = {
            "cards": " ".join(re.findall(r'href="#card-(\w+)"', page)),
            "answers": " | ".join(re.findall(r"<td>(.*?)</td>", page)),
        }
    return found


SNAPSHOTS = {each.__name__: each for each in (api, flags, commands, report, schema, cases, sheets)}


def take(name, folder):
    return json.loads(json.dumps(SNAPSHOTS[name](folder)))


def golden(name):
    return json.loads((GOLDEN / f"{name}.json").read_text("utf-8"))
