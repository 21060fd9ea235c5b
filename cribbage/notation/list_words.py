"""The headings and signs of lists, as patterns. The browser reads the same tables.

A heading is matched whole, in lower case, with its punctuation made spaces.
"""

from cribbage.notation.words import CRIB_WORDS, RANK, STARTER_WORDS, SUIT

# A line that is only drawn, as under a Markdown header, or a spreadsheet's note of its separator.
RULED = r"[-=_*|:+`~ \t]*|```[a-z]+|sep=."
# As in "1. ", "(2) ", "#3 ", "a) " and "- ".
NUMBERING = r"^(?:[(#]?[0-9]+[.):]\s*|(?:#[0-9]+|\(?[a-z]\)|[-*•–])\s+)(?=[^0-9\s]|\S+\s)"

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
    "ability": "easy|medium|hard|low|middle|high",
    "detail": r"\S+@\S+|\S*[0-9]\S*|[0-9].*[0-9]|(?:year|class|form|grade) .*|[mf]|(?:fe)?male",
    "suffix": r"[js]n?r\.?|ii|iii|iv",
    "title": (
        r"#.*|.*:|(?:class|year|form|grade|period|total)\b[^,]*[0-9].*"
        r"|.*\b(?:class list|register|roster|['’]s class)"
    ),
}

_STARTER = f"(?:{'|'.join(STARTER_WORDS)})"
_CRIB = f"(?:{'|'.join(CRIB_WORDS)})"
_OWNER = "(?:(?:the|my|your|our|(?:player|dealer|pone)(?: s)?) )?"
_NTH = "(?:[1-7](?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)"
_WHICH = "(?: ?[0-9]{1,3}| [a-f]| one| two| three| four| five)?(?: rank| suit)?"
_POINTS = "(?:points?|pts|scores?|total|answers?|count)"
HAND_HEADINGS = {
    # These two may hold a number instead.
    "hand": f"{_OWNER}hands?",
    "turn": "turn|start",
    "starter": f"(?:the )?{_STARTER}(?: (?:{_STARTER}|or|up|over|card|rank|suit))*|up card",
    "cards": (
        f"{_OWNER}(?:{_NTH} |four |4 )?(?:hand|cards?|c|hand cards?|rank|suit){_WHICH}|{_NTH}"
        "|cards in hand|(?:cards )?(?:kept|held)|(?:kept|held) cards|keep|holding|hand [0-9] cards"
    ),
    # Either yes or no, or the crib's cards.
    "crib": f"(?:is (?:it )?)?(?:the |a )?{_CRIB}(?: y n| yes no)?|hand (?:or )?crib",
    "cribCards": f"{_OWNER}(?:{_NTH} )?{_CRIB}(?:s|es| ?cards?| ?hands?)?{_WHICH}|cards in crib",
    "kind": "(?:hand )?(?:type|kind)",
    "points": f"(?:(?:expected|correct|right|total|hand) ?)?{_POINTS}(?: expected)?|expected",
    "other": (
        "(?:(?:hand|turn|deal|game) )?(?:no|nr|num|number|id)|(?:start )?(?:time|date)"
        "|name|pupil|player|deal|game|question|notes?|comments?|"
    ),
}
_RANK_ALONE = r"(?:[0-9]|\b[atjqk])"
# What may stand beside the cards, or in place of them.
HAND_SIGNS = {
    "yes": f"yes|y|true|1|x|✓|✔|{_CRIB}",
    "no": "no|n|false|0|hand|",
    "crib": rf"\b{_CRIB}(?:s|es)?(?![a-z])",
    "starter": rf"\b{_STARTER}s?(?![a-z])",
    # A suit, and no letter next that shows it to be a word, as in "the".
    "suited": f"{_RANK_ALONE}{SUIT}(?![b-gi-pr-z])",
    # What a suit's symbol becomes in an encoding that lacks it.
    "lost": rf"{_RANK_ALONE} ?[?\ufffd]|[?\ufffd](?:[0-9]|[atjqk]\b)",
    "numberedCard": r"\b(?:card|c)[ _]?1\b",
    "comment": "^(?:#(?![0-9])|//)",
    "total": "(?:total|average|sum):?[ 0-9.,]*",
    "tag": "(?:hand|q) ?[0-9]+|[0-9]+[-/.][0-9]+[-/.][0-9]{2,}",
    "note": r"(?:^|[\s,;])(?:#(?![0-9])|//).*",
    "label": (
        rf"^(?:(?:hand|q|question|no\.?|example|deal|({_CRIB})) ?#?[0-9]+[.:)]|#[0-9]+[.:),]?)\s"
    ),
    # As in "= 29" and "29 points", but not "starter = 5".
    "claim": (
        r"(?:=>?|->|→|\b(?:scores?|points|total|worth)[:=]?) ?([0-9]+)"
        rf"(?: ?{_POINTS})?(?=$|[\s,.)])"
        r"|\b([0-9]+) ?(?:points?|pts)\b"
    ),
    "assigned": rf"\b(?:{_STARTER}|{_CRIB}|hand|cards?) ?=",
    "number": rf"([0-9]{{1,4}})(?:[.,]0+)?(?: ?{_POINTS})?",
    "numberFirst": f"^([0-9]+) (?=(?:{RANK}){SUIT})",
    "lastCard": rf"(\b(?:{RANK}){SUIT}) (?=[0-9]*[a-z !.']*$)",
    "pause": r"([,;:()|]| [-–—]+ )",
}
