"""This release's version, and where its rulebook and pages are kept."""

from pathlib import Path

__version__ = "1.0.0"

_PACKAGE = Path(__file__).parent
# A wheel holds these folders inside the package; a checkout holds them beside it.
_HOME = _PACKAGE if (_PACKAGE / "features").is_dir() else _PACKAGE.parent
FEATURES = _HOME / "features"
DOCS = _HOME / "docs"
