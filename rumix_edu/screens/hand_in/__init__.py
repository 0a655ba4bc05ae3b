"""The learner's side of an assignment: type the code, do it, and save the hand-in."""

from rumix_edu.base.place import asked
from rumix_edu.classroom.code import read_code, write_code
from rumix_edu.screens.hand_in.start_page import StartPage
from rumix_edu.ui.widget import Widget


def assignment(code: str = "") -> Widget:
    """An assignment from a teacher. With no code, it is the link’s, or is asked for."""
    page = StartPage("" if code == "" else write_code(read_code(code)))
    if code == "" and "code" in asked():
        page.follow(asked()["code"])
    return Widget(page)
