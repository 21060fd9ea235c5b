"""This release's version, and where its rulebook and pages are kept."""

from pathlib import Path

__version__ = "1.0.0"

PACKAGE = Path(__file__).parent
# A wheel holds these folders inside the package; a checkout holds them beside it.
_HOME = PACKAGE if (PACKAGE / "features").is_dir() else PACKAGE.parent
FEATURES = _HOME / "features"
DOCS = _HOME / "docs"
