"""Builds the site into a cache, and copies it out."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cribbage.about import DOCS, FEATURES, PACKAGE
from cribbage.engine.errors import CribbageError
from cribbage.files import FileError, write_bytes, write_text
from cribbage.guide.digests import digest

MANIFEST = ".cribbage-guide"


class BuildError(CribbageError):
    """Sphinx refused the guide."""


@contextmanager
def built_site(tell: Callable[[str], None]) -> Iterator[Path]:
    """The folder of an up-to-date site: the cached one, or a temporary one if there is no cache."""
    with tempfile.TemporaryDirectory() as scratch:
        home = _cache_folder() or Path(scratch)
        site = home / _fingerprint()
        if not site.is_dir():
            tell("Building the guide. This is done once, and takes a little while.")
            _build(site)
            for old in home.glob("site-*"):
                if old != site:
                    shutil.rmtree(old, ignore_errors=True)
        yield site


def copy_site(site: Path, out: Path) -> None:
    """Nothing in `out` is deleted, and no file is replaced that an earlier copy did not write."""
    manifest = out / MANIFEST
    ours = set(manifest.read_text("utf-8", "replace").splitlines()) if manifest.is_file() else set()
    files = {file.relative_to(site).as_posix(): file for file in site.rglob("*") if file.is_file()}
    for name in sorted(files.keys() - ours):
        if (out / name).exists():
            raise FileError(f"{out / name} is not the guide's to replace: choose another folder.")
    write_text(manifest, "".join(f"{name}\n" for name in sorted(ours | files.keys())))
    # The folder may be live, so a file goes in before any that names it.
    for name in sorted(files, key=lambda name: (name == "worker.js", name.endswith(".html"))):
        write_bytes(out / name, files[name].read_bytes())


def _build(site: Path) -> None:
    from sphinx.cmd.build import build_main  # Slow to import, and seldom needed.

    with tempfile.TemporaryDirectory(dir=site.parent) as work:
        html = Path(work, "html")
        options = ["-W", "-q", "-j", "auto", "-d", str(Path(work, "doctrees"))]
        if build_main([*options, str(DOCS), str(html)]):
            raise BuildError("The guide did not build, for the reason given above.")
        if not site.is_dir():  # Another copy of this command may have got there first.
            html.rename(site)


def _cache_folder() -> Path | None:
    """One for each installation, so that two never clear each other's site."""
    try:
        base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = Path(base or Path.home() / ".cache", "cribbage-rulebook", _digest(str(PACKAGE)))
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        return None
    return folder if os.access(folder, os.W_OK) else None


def _fingerprint() -> str:
    stamps = {
        f"{file} {file.stat().st_mtime_ns} {file.stat().st_size}"
        for folder in (PACKAGE, DOCS, FEATURES)
        for file in folder.rglob("*")
        if file.is_file() and not {"__pycache__", "_build"} & set(file.relative_to(folder).parts)
    }
    return "site-" + _digest("\n".join(sorted(stamps)))


def _digest(text: str) -> str:
    return digest(os.fsencode(text))
