"""Every scenario under features/, the user's own included."""

from pathlib import Path

import pytest_bdd

from .titles import check_titles

FEATURES = Path(__file__).parents[1] / "features"

for file in sorted(FEATURES.rglob("*.feature")):
    check_titles(file)

pytest_bdd.scenarios(str(FEATURES))
