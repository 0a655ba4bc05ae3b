"""The course's list of pages, and its sound check."""

from html import escape

from rumix_edu.base.errors import RumixError
from rumix_edu.curriculum.course import HOME, plans
from rumix_edu.curriculum.own_lesson import problems
from rumix_edu.curriculum.paths import COURSE
from rumix_edu.curriculum.plan import Plan
from rumix_edu.games import game_named
from rumix_edu.screens.lesson.examples import Exhibit
from rumix_edu.screens.lesson.page import html_link, table_of
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import row
from rumix_edu.theory.parse import notes
from rumix_edu.theory.sound import perform
from rumix_edu.ui.widget import HTML, Widget

EXTRAS = (
    ("practice.ipynb", "Any time", "Practice", "Exercises, and today’s review"),
    ("exam.ipynb", "Grades 1 to 5", "Practice paper", "Thirty questions, marked by section"),
    ("games_room.ipynb", "Any time", "The games room", "Every game, with any options"),
    ("reference.ipynb", "Any time", "Reference", "Intervals, chords, scales and keys"),
    ("assignment.ipynb", "From your teacher", "Assignment", "Type the code, and hand in"),
    ("teacher.ipynb", "For teachers", "Teacher’s desk", "Demos, teams, assignments and print"),
)


def game_title(plan: Plan) -> str:
    try:
        return game_named(plan.game).title
    except RumixError:
        return "unknown"


def course() -> HTML:
    """A link to the home page, to every lesson in order, and to the other notebooks."""
    every = {plan.number: plan for plan in plans()}
    order = dict.fromkeys([*COURSE.order(every), *every])
    pages = [
        (plan.notebook, f"Lesson {plan.number}", plan.title, f"Game: {game_title(plan)}")
        for plan in map(every.__getitem__, order)
    ]
    tiles = (
        html_link(
            notebook,
            f'<span class="rx-kicker">{kicker}</span><b>{escape(title)}</b>'
            f'<span class="rx-soft">{about}</span>',
            "rx-tile",
        )
        for notebook, kicker, title, about in [
            (HOME, "Home", "Your progress", "And your next step"),
            *pages,
            *EXTRAS,
        ]
    )
    faults = "".join(f'<p class="rumix rx-notice">{escape(p)}</p>' for p in problems(table_of))
    return HTML(f'{faults}<nav class="rumix rx-tiles" aria-label="Lessons">{"".join(tiles)}</nav>')


def sound_check() -> Widget:
    """A button that plays four notes, with what to try if they are silent."""
    score = row(notes("C4 E4 G4 C5"), TREBLE)
    advice = (
        "You should hear four notes, each higher than the last. If you hear nothing, turn up the "
        "volume, check your headphones, and take a phone or tablet off silent."
    )
    sound = perform(score, 80, "Play the sound check")
    return Widget(Exhibit(Explanation("Can you hear this?", advice, (), (score,), (sound,))))
