"""A Jinja environment that escapes text and can draw cards."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from cribbage.drawing.cards import sprite
from cribbage.engine.cards import BY_CODE


@cache
def templates(package: str) -> Environment:
    """Loads from the package's `templates` folder, and then from `drawing/markup`."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("cribbage.drawing", "markup")]),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(CARDS=BY_CODE, sprite=lambda: Markup(sprite()))
    return environment
