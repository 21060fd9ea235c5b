from cribbage import __version__

project = "The cribbage rulebook"
release = __version__
extensions = [
    "cribbage.guide.extension",
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_click",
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

html_theme = "cribbage"
html_title = project
html_favicon = "_static/icon.svg"
html_permalinks_icon = "#"
html_copy_source = False
html_use_index = False
html_domain_indices = False
