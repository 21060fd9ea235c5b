from cribbage import __version__

project = "The cribbage rulebook"
release = __version__
extensions = [
    "cribbage.guide.extension",
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_click",
    "sphinx_copybutton",
]
exclude_patterns = ["_build"]
default_role = "code"
smartquotes_action = "qe"  # Not dashes, which would spoil a flag such as --crib.
myst_enable_extensions = ["attrs_block", "attrs_inline", "deflist"]
myst_heading_anchors = 2
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
python_use_unqualified_type_names = True

# Glossary terms that are linked where a rule first uses them.
cribbage_terms = [
    *("court cards", "crib", "double run", "flush", "his heels", "his nobs", "muggins"),
    *("non-dealer", "pegging", "rank", "skunk", "starter", "the play", "the show"),
]

html_theme = "furo"
html_title = project
html_favicon = "_static/icon.svg"
html_copy_source = False
html_show_copyright = False
html_show_search_summary = False  # It fetches each page, which fails from a folder.
html_use_index = False
html_domain_indices = False
pygments_style = "github-light-high-contrast"
pygments_dark_style = "github-dark-high-contrast"

_COLOURS = {  # Light, then dark.
    "paper": ("#fbf7ec", "#171a18"),
    "raised": ("#fffdf8", "#212622"),
    "ink": ("#26221c", "#ece7da"),
    "faint": ("#635b4c", "#b3ad9d"),
    "line": ("#ddd3bd", "#3b423c"),
    "link": ("#155e3d", "#85d6aa"),
    "gold": ("#e9b63f", "#e9b63f"),
    "focus": ("#17457f", "#9cc4ff"),
    "right": ("#dcefe0", "#1c3d2b"),
    "retry": ("#fde8bd", "#4a3712"),
    "color-background-secondary": ("#f4eedd", "#1d211e"),
    "color-code-background": ("#f4eedd", "#212622"),
}
_THEME_COLOURS = {
    "color-background-primary": "paper",
    "color-background-border": "line",
    "color-foreground-primary": "ink",
    "color-foreground-secondary": "faint",
    "color-foreground-muted": "faint",
    "color-brand-primary": "link",
    "color-brand-content": "link",
    "color-brand-visited": "link",
    "color-link-underline": "link",
    "color-api-name": "link",
    "color-api-pre-name": "faint",
}
html_theme_options = {
    f"{scheme}_css_variables": {
        "font-stack--headings": "Georgia, 'Iowan Old Style', 'Times New Roman', serif",
        **{name: pair[place] for name, pair in _COLOURS.items()},
        **{name: f"var(--{ours})" for name, ours in _THEME_COLOURS.items()},
    }
    for place, scheme in enumerate(("light", "dark"))
} | {"top_of_page_buttons": []}
