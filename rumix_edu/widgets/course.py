"""The parts of a lesson's notebook that come from its plan, and the course's home."""

from html import escape
from typing import Any
from urllib.parse import quote

import mistune
from IPython.display import HTML

from rumix_edu.games import game_named
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import row
from rumix_edu.theory.reading import notes
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import Wording
from rumix_edu.tutor.course import HOME, Plan, plan_files, plan_of, read_plan
from rumix_edu.widgets.playing import play
from rumix_edu.widgets.quiz import Quiz
from rumix_edu.widgets.reading import Exhibit, Stepper
from rumix_edu.widgets.widget import Widget

EXTRAS = (
    ("games_room.ipynb", "Any time", "The games room", "Every game, with any options"),
    ("reference.ipynb", "Any time", "Reference", "Intervals, chords, scales and keys"),
)


def _link(notebook: str, body: str, style: str = "") -> str:
    # A relative address works in Voilà and JupyterLab alike, under any base URL.
    return f'<a class="rx-button {style}" href="{quote(notebook)}" target="_self">{body}</a>'


class Lesson:
    """One lesson of the course. Each method gives something for a cell to show."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.number, self.title = plan.number, plan.title

    @property
    def _rhythmic(self) -> bool:
        return game_named(self._plan.game).rhythmic

    def example(self, *, names: str = "english", lengths: str = "american") -> Widget:
        """The worked example, to step through."""
        wording = Wording(names, lengths)
        return Widget(Stepper(self._plan.example(), wording, rhythmic=self._rhythmic))

    def quiz(self, *, names: str = "english", lengths: str = "american") -> Widget:
        """The questions that check themselves."""
        wording = Wording(names, lengths)
        return Widget(Quiz(self._plan.questions(), wording, rhythmic=self._rhythmic))

    def play(self, **changes: Any) -> Widget:
        """The lesson's game with its preset. Keywords are those of `rx.play`."""
        return play(self._plan.game, **(self._plan.preset | changes))

    def links(self) -> HTML:
        """Links to the lessons before and after, and the teacher's plan, folded away."""
        files = plan_files()
        before = [read_plan(files[n]) for n in [n for n in files if n < self.number][-1:]]
        after = [read_plan(files[n]) for n in [n for n in files if n > self.number][:1]]
        links = [
            *(_link(p.notebook, f"← {p.number}. {escape(p.title)}") for p in before),
            _link(HOME, "All lessons"),
            *(_link(p.notebook, f"{p.number}. {escape(p.title)} →", "rx-primary") for p in after),
        ]
        plan = mistune.create_markdown(escape=True, plugins=["table"])(self._plan.text)
        return HTML(
            '<div class="rumix rx-stack">'
            f'<nav class="rx-line" aria-label="Lessons">{"".join(links)}</nav>'
            '<details class="rx-plan"><summary>For teachers: the plan and the answers'
            f"</summary>{plan}</details></div>"
        )

    def __repr__(self) -> str:
        return f"<Lesson {self.number}: {self.title}>"


def lesson(number: int) -> Lesson:
    """A lesson of the course, by its number."""
    return Lesson(plan_of(number))


def course() -> HTML:
    """A link to every lesson, in order, and then to the other notebooks."""
    pages = [
        (plan.notebook, f"Lesson {plan.number}", plan.title, f"Game: {game_named(plan.game).title}")
        for plan in map(read_plan, plan_files().values())
    ]
    tiles = (
        _link(
            notebook,
            f'<span class="rx-kicker">{kicker}</span><b>{escape(title)}</b>'
            f'<span class="rx-soft">{about}</span>',
            "rx-tile",
        )
        for notebook, kicker, title, about in [*pages, *EXTRAS]
    )
    return HTML(f'<nav class="rumix rx-tiles" aria-label="Lessons">{"".join(tiles)}</nav>')


def sound_check() -> Widget:
    """A button that plays four notes, with what to try if they are silent."""
    score = row(notes("C4 E4 G4 C5"), TREBLE)
    advice = (
        "You should hear four notes, each higher than the last. If you hear nothing, turn up the "
        "volume, check your headphones, and take a phone or tablet off silent."
    )
    sound = perform(score, 80, "Play the sound check")
    return Widget(Exhibit(Explanation("Can you hear this?", advice, (), (score,), (sound,))))
