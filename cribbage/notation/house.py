"""House rules as people write them: a named rule set, and the settings that differ from it."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import asdict, fields, replace
from difflib import get_close_matches
from typing import Any

from cribbage.engine.errors import HouseRulesError
from cribbage.engine.rules import RULE_SETS, Overclaim, Points, RuleSet
from cribbage.engine.soundness import SKUNK_LINES, check_rules
from cribbage.notation.text import printable, shortened

Settings = Mapping[str, object]

LONGEST_TEXT = 60
_ONE_LINE = re.compile(rf"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{{1,{LONGEST_TEXT}}}")
_KEYS = [each.name for each in fields(RuleSet)]
_POINTS_KEYS = [each.name for each in fields(Points)]
_ADVICE = {
    "last_card": "go, under [points], pays for the last card too",
    "muggins": "it is chosen for each game, under any rules",
    "rules": "the keys go at the top of the file, under no heading",
    "jokers": "they are not supported",
}


def parse_rules(text: str, name: str = "house") -> RuleSet:
    """Read house rules from TOML. `name` is used if the text gives none."""
    try:
        settings = tomllib.loads(text.replace("\u00a0", " ") + "\n")
    except (ValueError, RecursionError) as error:
        raise HouseRulesError(
            f"This is not valid TOML: {error}. Give each key once, on a line of its own, as in "
            'target = 91, stinkhole = true (in lower case) or name = "Ours" (in straight quotes).'
        ) from None
    rules = rules_from(settings)
    return rules if "name" in settings else replace(rules, name=printable(name)[:LONGEST_TEXT])


def rules_from(settings: Settings) -> RuleSet:
    base = RULE_SETS[_choice("based_on", settings.get("based_on", "six-card"), list(RULE_SETS))]
    changes: dict[str, Any] = {key: _value(key, value, base) for key, value in settings.items()}
    rules = _without_stale_lines(replace(base, **{"name": "house", **changes}), settings)
    check_rules(rules)
    return rules


def settings_of(rules: RuleSet) -> dict[str, object]:
    """The fewest settings from which `rules_from` makes these rules, their name aside."""
    ours, base = asdict(rules), asdict(RULE_SETS[rules.based_on])
    settings = {key: ours[key] for key in _KEYS if ours[key] != base[key] and key != "name"}
    if "points" in settings:
        settings["points"] = {k: n for k, n in ours["points"].items() if n != base["points"][k]}
    inherited = replace(rules, **{key: base[key] for key in SKUNK_LINES})
    if _without_stale_lines(inherited, {}) == rules:
        return {key: value for key, value in settings.items() if key not in SKUNK_LINES}
    return settings | {key: ours[key] for key in SKUNK_LINES if ours[key] is not None}


def format_rules(rules: RuleSet) -> str:
    """On one line, for a record or a link: a name, or else one JSON object."""
    if not rules.is_house:
        return rules.name
    settings = {"name": rules.name, "based_on": rules.based_on, **settings_of(rules)}
    return json.dumps(settings).replace("#", "\\u0023")  # In a record, it would begin a comment.


def format_settings(rules: RuleSet) -> list[str]:
    """A line of TOML for each way in which these rules differ from those they are based on."""
    lines = []
    for key, value in settings_of(rules).items():
        if isinstance(value, dict):
            lines += [f"{key}.{name} = {points}" for name, points in value.items()]
        else:
            lines.append(f"{key} = {json.dumps(False if value is None else value)}")
    return lines


def _without_stale_lines(rules: RuleSet, settings: Settings) -> RuleSet:
    """A skunk line of the base is dropped if a nearer target, or another line, leaves no room."""
    lines: dict[str, Any] = {}
    above: int | None = rules.target - 1
    for key in SKUNK_LINES:
        line = getattr(rules, key)
        fits = line is not None and above is not None and line < above
        above = lines[key] = line if fits or key in settings else None
    return replace(rules, **lines)


def _value(key: str, value: object, base: RuleSet) -> object:
    if key not in _KEYS:
        raise _unknown(key, _KEYS, "under [points]" if key in _POINTS_KEYS else "")
    if key in SKUNK_LINES:
        return None if value is False or value is None else _whole(key, value, ", or false")
    if key == "players":
        listed = value if isinstance(value, list | tuple) else [value]
        return tuple(sorted({_whole(key, each, ", or a list of them") for each in listed}))
    if key == "based_on":
        return base.name
    if key == "overclaim":
        return Overclaim(_choice(key, value, list(Overclaim)))
    if key == "points":
        return _points(value, base.points)
    standard = getattr(base, key)
    if isinstance(standard, bool):
        return _flag(key, value)
    return _whole(key, value) if isinstance(standard, int) else _text(key, value)


def _points(table: object, base: Points) -> Points:
    if not isinstance(table, dict):
        raise _wrong("points", "a table, begun by the line [points]", table)
    for key in table:
        if key not in _POINTS_KEYS:
            raise _unknown(f"points.{key}", _POINTS_KEYS, "above [points]" if key in _KEYS else "")
    return replace(base, **{key: _whole(f"points.{key}", value) for key, value in table.items()})


def _whole(key: str, value: object, or_else: str = "") -> int:
    if type(value) is not int:  # Not isinstance: true is no number.
        raise _wrong(key, f"a whole number{or_else}", value)
    return value


def _flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(key, "true or false", value)
    return value


def _text(key: str, value: object) -> str:
    if not (isinstance(value, str) and _ONE_LINE.fullmatch(value)):
        raise _wrong(key, f"one line of 1 to {LONGEST_TEXT} characters, in quotes", value)
    return value


def _choice(key: str, value: object, choices: list[str]) -> str:
    word = value.lower().replace("penalized", "penalised") if isinstance(value, str) else ""
    if word not in choices:
        raise _wrong(key, "one of " + ", ".join(map(json.dumps, choices)), value)
    return word


def _wrong(key: str, wanted: str, value: object) -> HouseRulesError:
    given = shortened(json.dumps(value, default=str, ensure_ascii=False), 40)
    return HouseRulesError(f"{key} must be {wanted}, not {given}.")


def _unknown(key: str, known: list[str], belongs: str) -> HouseRulesError:
    last_part = key.rpartition(".")[2]
    near = get_close_matches(last_part[:40].lower(), known, n=1)
    if belongs:
        advice = f"{last_part} belongs {belongs}"
    elif last_part in _ADVICE:
        advice = _ADVICE[last_part]
    elif near:
        advice = f"the nearest is {near[0]}"
    else:
        advice = f"choose from {', '.join(known)}"
    return HouseRulesError(f"There is no house rule called {shortened(key, 40)}: {advice}.")
