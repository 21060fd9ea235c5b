"""Worksheets as one self-contained page that needs no script."""

from cribbage.classroom.sheets import Sheet
from cribbage.drawing.templates import templates


def page(sheets: list[Sheet], title: str = "") -> str:
    """The sheets, then their key if they are all alike, or else one marking sheet."""
    alike = all(sheet.questions == sheets[0].questions for sheet in sheets)
    template = templates(__package__).get_template("worksheet.html")
    return template.render(sheets=sheets, title=title or sheets[0].title, alike=alike)
