"""The headings and signs of lists, as patterns. The browser reads the same tables.

A heading is matched whole, in lower case, with its punctuation made spaces.
"""

# A line that is only drawn, as under a Markdown header, or a spreadsheet's note of its separator.
RULED = r"[-=_*|:+`~ \t]*|```[a-z]+|sep=."
# As in "1. ", "(2) ", "#3 " and "- ".
NUMBERING = r"^(?:[(#]?[0-9]+[.):]\s*|#[0-9]+\s+|[-*•–]\s+)(?=[^0-9\s]|\S+\s)"

_PUPIL = "(?:pupil|student|learner|child)"
_WHOSE = f"(?:{_PUPIL}(?: ?s)? ?)?"
_FIRST = f"{_WHOSE}(?:legal )?(?:(?:first|given|christian) ?names?|forenames?(?: s)?|first)"
_LAST = f"{_WHOSE}(?:legal )?(?:(?:last|family|second) ?name|surname|last)"
REGISTER_HEADINGS = {
    "name": (
        f"{_WHOSE}(?:full ?)?names?(?: of {_PUPIL})?|{_PUPIL}s?|children"
        f"|(?:name )?(?:{_LAST} (?:and )?{_FIRST}|{_FIRST} (?:and )?{_LAST})"
    ),
    "first": _FIRST,
    "last": _LAST,
    "level": "(?:(?:work)?sheet |cribbage |maths? )?(?:level|lvl|difficulty)(?: 1 (?:to |2 )?3)?",
    # Nobody is called any of these, so they show a row to be a header.
    "detail": "(?:.* )?(?:e ?mail(?: address)?|id|dob|date of birth|birth ?date|gender|username)",
    "other": "(?:.* )?(?:no|nr|number|class|form|year|grade|group|house|age|seat|table|notes?)|",
}
# What the cells of a column hold, in a class list with no header.
REGISTER_CELLS = {
    "level": r"(?:level|lvl|l)?\s*([0-9]{1,2})(?:[.,]0+)?",
    "ability": "easy|medium|hard|low|middle|high|one|two|three",
    "detail": r"\S+@\S+|\S*[0-9]\S*|[0-9].*[0-9]|(?:year|class|form|grade) .*|[mf]|(?:fe)?male",
    "suffix": r"[js]n?r\.?|ii|iii|iv",
    "title": r"#.*|.*:|(?:class|year|form|grade|period|total)\b[^,]*[0-9].*|.*\b(?:list|register)",
}
