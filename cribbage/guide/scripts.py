"""Gives each page the scripts and the drawings of cards that it uses, and no others."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from cribbage.drawing.cards import sprite
from cribbage.files import write_text
from cribbage.guide.assets import WEB, publish
from cribbage.guide.data import data_parts
from cribbage.guide.linker import MAIN, Linker, LinkError, Module, parse

_PLACEHOLDER = "<!-- cribbage: scripts -->"
_USES = re.compile(r' data-(?:widget|uses)="([^"]*)"')
_USES_LATER = re.compile(r' data-later="([^"]*)"')
_CARDS = re.compile(r'href="#card-(\w+)"')
_BODY = re.compile(r"<body\b[^>]*>")
# A module of more characters than this has a script to itself, which pages then share.
_LARGE = 20_000


def setup(app: Sphinx) -> None:
    app.add_event("cribbage-modules")
    app.connect("html-page-context", _leave_room)
    # A theme's templates may hold widgets too, so only the finished page shows what it needs.
    app.connect("build-finished", _finish_pages)


def add_module(app: Sphinx, name: str, make: Callable[[Sphinx], Module]) -> None:
    """Add a module such as "crib/search/index", which is made once every page is written."""
    app.connect("cribbage-modules", lambda app: (name, make(app)))


def _leave_room(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    context["metatags"] = context.get("metatags", "") + _PLACEHOLDER


def _finish_pages(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    try:
        linker = _linker(dict(app.emit("cribbage-modules")))
    except LinkError as fault:
        raise ExtensionError(str(fault)) from None
    shell = publish(site, "cribbage-shell.js", linker.shell())
    for page in site.rglob("*.html"):
        html = page.read_text("utf-8")
        if _PLACEHOLDER not in html:
            continue
        path = page.relative_to(site)
        tags = _tags_for(site, path, html, linker, shell)
        write_text(page, _with_sprite(html.replace(_PLACEHOLDER, tags)))


def _linker(generated: dict[str, Module]) -> Linker:
    modules = {name: parse(source, name) for name, source in data_parts().items()} | generated
    for file in WEB.rglob("*.js"):
        name = file.relative_to(WEB).with_suffix("").as_posix()
        modules[f"crib/{name}"] = parse(file.read_text("utf-8"), str(file))
    return Linker(modules)


def _tags_for(site: Path, page: Path, html: str, linker: Linker, shell: str) -> str:
    wanted_later = _named(_USES_LATER, page, html, linker)
    in_shell = linker.needed_by([MAIN])
    now = linker.needed_by(_named(_USES, page, html, linker)) - in_shell
    later = linker.needed_by(wanted_later) - now - in_shell
    # A browser fetches no script of a type that it cannot run. The loader does, when it is asked.
    waits = f'type="later" data-for="{" ".join(sorted(wanted_later))}"'
    scripts = [(waits, name) for name in _publish(site, later, linker)]
    scripts += [("defer data-modules", name) for name in (*_publish(site, now, linker), shell)]
    static = "../" * (len(page.parts) - 1) + "_static"
    return "".join(f'<script {how} src="{static}/{name}"></script>\n' for how, name in scripts)


def _named(attribute: re.Pattern[str], page: Path, html: str, linker: Linker) -> set[str]:
    used = {f"crib/{name}" for names in attribute.findall(html) for name in names.split()}
    if unknown := used - linker.modules.keys():
        raise ExtensionError(f"The page {page} uses {min(unknown)}, which is not a module.")
    return used


def _publish(site: Path, modules: set[str], linker: Linker) -> list[str]:
    """Write scripts that define those modules, and give their names."""
    large = sorted(name for name in modules if len(linker.modules[name].body) > _LARGE)
    groups = {name.removeprefix("crib/").replace("/", "-").lower(): {name} for name in large}
    groups["widgets"] = modules.difference(large)
    return [
        publish(site, f"cribbage-{name}.js", linker.script(group))
        for name, group in groups.items()
        if group
    ]


def _with_sprite(html: str) -> str:
    """Even an empty one, to which widgets add the cards that they draw."""
    cards = sprite(set(_CARDS.findall(html)))
    return _BODY.sub(lambda tag: tag[0] + cards, html, count=1)
