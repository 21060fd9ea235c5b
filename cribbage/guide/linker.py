"""Turns our ES modules into classic scripts, which a page may load from a folder or a strict host.

It is no parser. It knows the few forms of import and export that we write, and refuses the rest.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from cribbage.engine.errors import CribbageError

MAIN = "crib/main"
_LOADER = Path(__file__).with_name("browser") / "loader.js"

# Comments and indents are a third of the source, and a slow phone feels them.
_FOR_READERS = re.compile(r"^ *(/\*\*(?s:.*?)\*/|//.*)?", re.MULTILINE)
_IMPORT = re.compile(
    r"^import (?:\* as (?P<alias>\w+)|\{(?P<names>(?:\s*\w+(?: as \w+)?,?)+)\s*\})"
    r' from "(?P<module>crib/[\w/-]+)";$',
    re.MULTILINE,
)
_EXPORT = re.compile(r"^export (?=(?:const|class|function\*?|async function) (\w+))", re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r"\bimport(?=\([\"`]crib/)")
_OTHER_FORM = re.compile(r"(?:^|; *)(?:import|export)\b(?!:)|(?<![$.])\bimport(?:\(|\.meta)", re.M)
_TOP_LEVEL_AWAIT = re.compile(r"^(?![\s/])(?:(?!async|//).)*\bawait\b", re.MULTILINE)


class LinkError(CribbageError):
    """A module cannot be made into a classic script."""


@dataclass(frozen=True)
class Import:
    module: str
    # What is bound to each export that is taken. The export "*" is the whole module.
    names: Mapping[str, str]
    place: str


@dataclass(frozen=True)
class Module:
    imports: tuple[Import, ...]
    exports: tuple[str, ...]
    body: str


def parse(source: str, file: str) -> Module:
    def place(found: re.Match[str]) -> str:
        line = found.string.count("\n", 0, found.start()) + 1
        return f"{file}, line {line}"

    if found := _TOP_LEVEL_AWAIT.search(source):
        raise LinkError(f"{place(found)}: use await only inside a function.")
    code = _FOR_READERS.sub(_blank, source)
    body = _DYNAMIC_IMPORT.sub("$import", _EXPORT.sub("", _IMPORT.sub(_blank, code)))
    if found := _OTHER_FORM.search(body):
        raise LinkError(
            f"{place(found)}: the linker does not know this form. It takes import {{ a, b as c }}, "
            'import * as a and import(), all from "crib/…", and export const, function and class.'
        )
    imports = (Import(each["module"], _bound(each), place(each)) for each in _IMPORT.finditer(code))
    return Module(tuple(imports), tuple(_EXPORT.findall(code)), stripped(body))


def stripped(source: str) -> str:
    """Without the comments, indents and blank lines, which only people need."""
    return re.sub(r"\n+", "\n", _FOR_READERS.sub("", source)).strip()


def data(export: str, json: str) -> Module:
    """A module of one value. It is not parsed, so its strings may say anything."""
    return Module((), (export,), f"const {export} = {json};")


def _blank(found: re.Match[str]) -> str:
    """It keeps its lines, so that an error can name the right one."""
    return "\n" * found[0].count("\n")


def _bound(statement: re.Match[str]) -> dict[str, str]:
    if statement["alias"]:
        return {"*": statement["alias"]}
    pairs = re.findall(r"(\w+)(?: as (\w+))?", statement["names"])
    return {name: alias or name for name, alias in pairs}


class Linker:
    """A module may come in parts, one for each export, so that a page has only those it needs.

    The part for the export PEGS of crib/data is the module crib/data/PEGS.
    """

    def __init__(self, modules: Mapping[str, Module]) -> None:
        self.modules = modules
        self._needs: dict[str, set[str]] = {}
        for name in modules:
            self._visit(name, ())

    def needed_by(self, names: Iterable[str]) -> set[str]:
        """Those modules, and all that they import."""
        return {each for name in names for each in self._needs[name]}

    def script(self, names: Iterable[str]) -> str:
        """It defines those modules, and runs none of them."""
        definitions = "".join(map(self._definition, sorted(names)))
        register = "(globalThis.cribScripts ??= {})[document.currentScript.src]"
        return f'"use strict";\n{register} = {{\n{definitions}}};\n'

    def shell(self) -> str:
        """The script that runs crib/main. It must be the last on the page."""
        return self.script(self.needed_by([MAIN])) + stripped(_LOADER.read_text("utf-8"))

    def _visit(self, name: str, importers: tuple[str, ...]) -> set[str]:
        if name not in self._needs:
            needs, chain = {name}, (*importers, name)
            for statement in self.modules[name].imports:
                for export in statement.names:
                    home = self._home(statement, export)
                    if home in chain:
                        raise LinkError(f"{statement.place}: importing {home} makes a circle.")
                    needs |= self._visit(home, chain)
            self._needs[name] = needs
        return self._needs[name]

    def _home(self, statement: Import, export: str) -> str:
        """The module, or the part of it, that has the export."""
        for name in (statement.module, f"{statement.module}/{export}"):
            if name in self.modules and export in ("*", *self.modules[name].exports):
                return name
        raise LinkError(f"{statement.place}: there is no {export} in {statement.module}.")

    def _definition(self, name: str) -> str:
        module = self.modules[name]
        imports = "".join(
            f'const {alias} = $require("{self._home(statement, export)}")'
            + (";\n" if export == "*" else f".{export};\n")
            for statement in module.imports
            for export, alias in statement.names.items()
        )
        exports = ", ".join(module.exports)
        # The brackets tell a browser that it will be called, which saves parsing it twice.
        return (
            f'"{name}": (function ($require, $import) {{\n'
            f"{imports}{module.body}\nreturn {{ {exports} }};\n}}),\n"
        )
