"""Writes the site's stylesheet and its banks of questions."""

from pathlib import Path

from sphinx.application import Sphinx

from cribbage import drawing
from cribbage.about import PACKAGE
from cribbage.files import write_text
from cribbage.guide.data import bank_scripts
from cribbage.guide.digests import hashed_name

WEB = PACKAGE / "web"
_MARKUP = Path(drawing.__file__).with_name("markup")
_STYLES = Path(__file__).with_name("styles")


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _add_stylesheet)
    app.connect("builder-inited", lambda app: write(Path(app.outdir)))


def publish(site: Path, name: str, text: str) -> str:
    """Write a static file under a name that changes with its text. Returns that name."""
    file = site / "_static" / hashed_name(name, text)
    if not file.exists():
        write_text(file, text)
    return file.name


def write(site: Path) -> None:
    for name, script in bank_scripts().items():
        publish(site, name, script)


def _add_stylesheet(app: Sphinx) -> None:
    styles = [*sorted(_MARKUP.glob("*.css")), *sorted(_STYLES.glob("*.css"))]
    text = "\n".join(file.read_text("utf-8") for file in styles)
    app.add_css_file(publish(Path(app.outdir), "cribbage.css", text))
