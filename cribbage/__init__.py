"""The rules of cribbage."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cribbage.api import *  # noqa: F403
else:
    # The API loads on first use, so that `cribbage score` does not wait for all of it.
    def __getattr__(name: str) -> object:
        api = import_module("cribbage.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'cribbage' has no attribute {name!r}")
        return globals().setdefault(name, getattr(api, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *import_module("cribbage.api").__all__})
