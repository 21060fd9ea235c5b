"""A Jinja environment that escapes text and can draw cards."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from cribbage.drawing.cards import sprite
from cribbage.engine.cards import BY_CODE


@cache
def templates(*packages: str) -> Environment:
    """Loads from each package's `templates` folder, and then from `drawing/markup`."""
    loaders = [*map(PackageLoader, packages), PackageLoader("cribbage.drawing", "markup")]
    environment = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(CARDS=BY_CODE, sprite=lambda: Markup(sprite()))
    return environment
