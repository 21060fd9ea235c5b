"""Tells an addition from a change."""

# Lists of alternatives may grow. In any other list, such as "required", a new item is a change.
CHOICES = ("enum", "anyOf")


def changes(old, new, path=""):
    """A line for each place where `new` does more than add to `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "anyOf" in new and "anyOf" not in old:  # A JSON Schema that accepts more than it did.
            old = {"anyOf": [old]}
        for key, value in old.items():
            if key not in new:
                yield f"{path}/{key} is gone"
            elif key in CHOICES:
                lost = [each for each in value if not _is_among(each, new[key])]
                yield from (f"{path}/{key} has lost {each}" for each in lost)
            else:
                yield from changes(value, new[key], f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, f"{path}/{place}")
    elif (type(old), old) != (type(new), new):
        yield f"{path} was {old!r}, and is {new!r}"


def _is_among(old, choices):
    return any(not list(changes(old, choice)) for choice in choices)
