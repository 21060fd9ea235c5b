"""What lets a served site go on a home screen and work with no signal."""

import json
import re
from collections.abc import Iterable
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from sphinx.application import Sphinx

from cribbage.files import write_bytes, write_text
from cribbage.guide.data import bank_files
from cribbage.guide.digests import digest
from cribbage.guide.linker import stripped

WORKER = "worker.js"
_MANIFEST = "manifest.webmanifest"
_WORKER_SOURCE = Path(__file__).with_name("browser") / WORKER
_ICONS = Path(__file__).with_name("icons")
_FELT, _PAPER = "#14563a", "#fbf7ec"
_LINK = re.compile(r'<\w[^<>]*? (?:href|src|action)="([^"#]+)')
_END = re.compile(r'(<template data-digest="\w+"></template>)?</body>')


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_tags)
    app.connect("build-finished", _finish_site, priority=900)  # Once every file is final.


def write_worker(site: Path, starts: Iterable[str]) -> None:
    """It lists those files and all that they lead to, and none of Sphinx's unused ones."""
    site = site.resolve()
    digests: dict[str, str] = {}
    waiting = {site / path for path in starts}
    while waiting:
        file = waiting.pop()
        if not file.is_relative_to(site) or not file.is_file():
            continue
        if (path := file.relative_to(site).as_posix()) in digests:
            continue
        if file.suffix == ".html":
            digests[path] = _stamp(file)
            waiting |= _linked_from(file)
        else:
            digests[path] = digest(file.read_bytes())
    files = json.dumps(digests, indent=0, sort_keys=True)
    code = stripped(_WORKER_SOURCE.read_text("utf-8"))
    write_text(site / WORKER, f'"use strict";\nconst FILES = {files};\n{code}\n')


def _add_tags(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """The link to the manifest is left to script, because from a folder it is an error."""
    icon = context["pathto"]("_static/cribbage-apple.png", resource=True)
    context["metatags"] = context.get("metatags", "") + (
        f'<meta name="theme-color" content="{_FELT}">\n'
        f'<link rel="apple-touch-icon" href="{icon}">\n'
    )


def _finish_site(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    icons = {f"_static/cribbage-{icon.name}": icon for icon in _ICONS.glob("*.png")}
    for path, icon in icons.items():
        write_bytes(site / path, icon.read_bytes())
    write_text(site / _MANIFEST, json.dumps(_manifest(app.config.project), indent=2) + "\n")
    pages = (f"{page}.html" for page in app.env.found_docs)
    banks = (f"_static/{name}" for name in bank_files().values())
    write_worker(site, [*pages, *banks, *icons, _MANIFEST])


def _manifest(name: str) -> dict[str, object]:
    """Its addresses are relative, so that it suits any sub-path."""
    icons = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))
    return {
        "name": name,
        "short_name": "Cribbage",
        "lang": "en-GB",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": _FELT,
        "background_color": _PAPER,
        "icons": [
            {
                "src": f"_static/cribbage-{icon}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for icon, size, purpose in icons
        ],
    }


def _stamp(page: Path) -> str:
    """End the page with its own digest, and return that."""
    html = _END.sub("</body>", page.read_text("utf-8"))
    stamp = digest(html.encode())
    write_text(page, _END.sub(f'<template data-digest="{stamp}"></template></body>', html))
    return stamp


def _linked_from(page: Path) -> set[Path]:
    links = (urlsplit(unescape(link)) for link in set(_LINK.findall(page.read_text("utf-8"))))
    return {(page.parent / unquote(link.path)).resolve() for link in links if not link.scheme}
