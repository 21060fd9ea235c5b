"""Many school iPads stop at Safari 15.4, so the site uses nothing that it lacks."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from cribbage.guide.assets import WEB

pytestmark = pytest.mark.slow

# Each covers what is within it, such as a property's values.
HARMLESS = {
    "api.Document.exitFullscreen": "Called only when the screen is full",
    "api.Document.fullscreenElement": "Undefined, which means that the screen is not full",
    "api.Element.requestFullscreen": "Called with ?., and the projector fills the window anyway",
    "api.HTMLElement.focus.options_preventScroll_parameter": "The page may scroll to the control",
    "css.at-rules.page": "A sheet is printed with the browser's own margins",
    "css.properties.break-after": "A printed heading may fall at the foot of a page",
    "css.properties.cursor": "A finger has no cursor",
    "css.properties.font-variant-emoji": "A suit may be drawn as an emoji",
    "html.global_attributes.autocapitalize": "Only a Mac lacks it, and capitalises nothing",
}
PLANTED_SCRIPTS = {
    "[2, 1].toSorted()": "javascript.builtins.Array.toSorted",
    "[2, 1].with(0, 3)": "javascript.builtins.Array.with",
    "/** @type {const} */ ([2, 1]).toReversed()": "javascript.builtins.Array.toReversed",
    "JSON.parse('[]').toSpliced(0, 1)": "javascript.builtins.Array.toSpliced",
    "'a'.isWellFormed()": "javascript.builtins.String.isWellFormed",
    "const { groupBy } = Object": "javascript.builtins.Object.groupBy",
    "new Set([1]).union(new Set())": "javascript.builtins.Set.union",
    "new Map().keys().map(String)": "javascript.builtins.Iterator.map",
    "new Intl.DurationFormat()": "javascript.builtins.Intl.DurationFormat",
    "/(?<!a)b/": "javascript.regular_expressions.lookbehind_assertion",
    "new RegExp('(?<=a)b')": "javascript.regular_expressions.lookbehind_assertion",
    "/[a]/v": "syntax newer than ES2022",
    "import a from './a.json' with { type: 'json' }": "syntax newer than ES2022",
    "class A { static {} }": "javascript.classes.static.initialization_blocks",
    "await 1": "await at the top level",
    "document.querySelector('form')?.requestSubmit()": "api.HTMLFormElement.requestSubmit",
    "document.createElement('p').checkVisibility()": "api.Element.checkVisibility",
    "document.body.inert = true": "api.HTMLElement.inert",
    "URL.canParse('a')": "api.URL.canParse_static",
    "requestIdleCallback(() => {})": "api.Window.requestIdleCallback",
    "new window.CompressionStream('gzip')": "api.CompressionStream",
    "new CSSStyleSheet()": "api.CSSStyleSheet.CSSStyleSheet",
    "document.addEventListener('scrollend', () => {})": "api.Document.scrollend_event",
    "document.body.focus({ focusVisible: true })": (
        "api.HTMLElement.focus.options_focusVisible_parameter"
    ),
    "h('p', { popover: true })": "html.global_attributes.popover",
}
PLANTED_STYLES = {
    "@media not (max-width: 1px) { a { top: 0 } }": "css.at-rules.media.or_syntax",
    "@media (width < 1px) { a { top: 0 } }": "css.at-rules.media.range_syntax",
    "@media (scripting: none) { a { top: 0 } }": "css.at-rules.media.scripting",
    "@container (min-width: 1px) { a { top: 0 } }": "css.at-rules.container",
    "a { & b { top: 0 } }": "css.selectors.nesting",
    "a { .b { top: 0 } }": "unreadable CSS",
    "a { @media print { top: 0 } }": "css.selectors.nesting",
    "a:is(:user-invalid) { top: 0 }": "css.selectors.user-invalid",
    "a { text-wrap: balance }": "css.properties.text-wrap",
    "a { user-select: none }": "css.properties.user-select",
    "a { overflow: clip }": "css.properties.overflow.clip",
    "a { grid-template-rows: subgrid }": "css.properties.grid-template-rows.subgrid",
    "a { --ink: color-mix(in srgb, red, blue) }": "css.types.color.color-mix",
    "a { color: rgb(from red r g b) }": "css.types.color.rgb.relative_syntax",
    "a { top: 1lh }": "css.types.length.lh",
    "a { top: 1cqw }": "css.types.length.container_query_length_units",
}
SOUND = {
    "sound.js": "const own = { with() {} }; own.with(); [1].at(-1); structuredClone(/(?<a>b)/d)",
    "sound.css": "@media not all and (max-width: 1px) { a:has(b) { top: 1dvh } }"
    " a { -webkit-user-select: none; user-select: none }",
}


@pytest.fixture(scope="module")
def lacking(tmp_path_factory):
    """Lists each use of what Safari lacks, with its file, line and feature."""
    folder = tmp_path_factory.mktemp("safari")
    shutil.copytree(Path(__file__).with_name("safari"), folder, dirs_exist_ok=True)
    subprocess.run([shutil.which("npm"), "install"], cwd=folder, check=True)
    return lambda files: json.loads(
        subprocess.check_output(["node", folder / "lacking.mjs", *files])
    )


def test_the_site_uses_nothing_that_it_lacks(lacking, site):
    # The sources have the types. The built site adds the data, and whatever Sphinx brings.
    uses = lacking([*WEB.rglob("*.js"), *site.rglob("*.js"), *site.rglob("*.css")])
    lines = ["{file} {feature}, on line {line}".format(**use) for use in uses]
    faults = [line for line in lines if not any(each in line for each in HARMLESS)]
    assert not faults, "\n".join(faults)
    assert {each for each in HARMLESS for line in lines if each in line} == set(HARMLESS)


def test_what_is_planted_is_found_and_nothing_else(lacking, tmp_path):
    planted = {f"{n}.js": f"{text}; export {{}}" for n, text in enumerate(PLANTED_SCRIPTS)}
    planted |= {f"{n}.css": text for n, text in enumerate(PLANTED_STYLES)}
    for name, text in (planted | SOUND).items():
        (tmp_path / name).write_text(text)
    found = {(Path(use["file"]).name, use["feature"]) for use in lacking(tmp_path.iterdir())}
    features = [*PLANTED_SCRIPTS.values(), *PLANTED_STYLES.values()]
    assert set(zip(planted, features, strict=True)) - found == set()
    assert {name for name, _ in found} == set(planted)
