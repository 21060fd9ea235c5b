"""Rule sets, and the house rules that change them."""

import json
from copy import deepcopy

from .errors import ScenarioError
from .vocabulary import VOCABULARY, Keys

_RULE_SETS: dict[str, Keys] = VOCABULARY["rule_sets"]


def rule_set(name: str) -> Keys:
    if name not in _RULE_SETS:
        choices = ", ".join(_RULE_SETS)
        raise ScenarioError(f'There is no rule set called "{name}": choose from {choices}.')
    return _RULE_SETS[name]


def is_house(rules: Keys) -> bool:
    return rules not in _RULE_SETS.values()


def sides(rules: Keys, players: int) -> int:
    return 2 if rules["partners"] else players


def read_setting(setting: str) -> tuple[str, object]:
    """The key and the value of a line such as `target = 91`."""
    key, _, text = (part.strip() for part in setting.partition("="))
    try:
        value = json.loads(text)
    except ValueError:
        raise ScenarioError(
            f"{key} must be a number, true, false, a list or text in double quotes, not {text}."
        ) from None
    if key == "players" and not isinstance(value, list):
        return key, [value]
    return key, None if key in VOCABULARY["skunk_lines"] and value is False else value


def with_house_rules(base: Keys, settings: Keys) -> Keys:
    if not settings:
        return base
    rules = deepcopy(base)
    rules["name"] = "house"
    for key, value in settings.items():
        table = rules["points"] if key.startswith("points.") else rules
        name = key.removeprefix("points.")
        if name not in table:
            raise ScenarioError(f"There is no house rule called {key}.")
        table[name] = value
    # A skunk line of the base is dropped if a nearer target, or another line, leaves no room.
    above = rules["target"] - 1
    for key in VOCABULARY["skunk_lines"]:
        fits = rules[key] is not None and above is not None and rules[key] < above
        if not (fits or key in settings):
            rules[key] = None
        above = rules[key]
    return rules
