"""How values draw themselves in a notebook, and `rx.show`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any

from rumix_edu.base.errors import RumixError, choose, quote
from rumix_edu.base.text import clean
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.paper.tune import Tune
from rumix_edu.repertoire.piece import Piece
from rumix_edu.screens.lesson.examples import Exhibit, Stepper
from rumix_edu.theory.chord import Chord
from rumix_edu.theory.clef import LINES, SPACES, clef_for
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Figure, Keyboard, Score, keys, named, row
from rumix_edu.theory.instrument import Instrument
from rumix_edu.theory.key import Key
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.parse import notes
from rumix_edu.theory.progression import Progression
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import marked
from rumix_edu.ui.app import App
from rumix_edu.ui.widget import Widget, draw_by_itself

MOST_NOTES = 32
Value = Note | Interval | Chord | Scale | Key | Instrument | Progression


@dataclass(frozen=True)
class Extras:
    """What the keywords of `show` add to whatever is shown."""

    labels: str | Sequence[object] | None = None
    keyboard: bool = False
    guides: str | None = None
    title: str = ""

    def _figures(self, figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
        """The first staff gets them."""
        if not figures or not isinstance(score := figures[0], Score):
            return figures
        items = [item for bar in score.bars for layer in bar.layers for item in layer]
        stacks = [item.notes for item in items if item.notes]
        if self.labels is not None:
            score = _labelled(score, _labels(self.labels, stacks))
        if self.guides is not None:
            score = replace(score, guides=_guides(self.guides))
        wanted = self.keyboard and not any(isinstance(figure, Keyboard) for figure in figures)
        piano = [keys([note for stack in stacks for note in stack])] if wanted else []
        return score, *figures[1:], *piano

    def on(self, shown: Explanation) -> Explanation:
        title = marked(clean(self.title, "a title")) or shown.title
        return replace(shown, title=title, figures=self._figures(shown.figures))


_NONE = Extras()


@singledispatch
def app_for(value: object, clef: str | None, extras: Extras = _NONE) -> App:
    """The app that shows a value. A new kind of value registers itself here."""
    raise RumixError(
        f'{quote(value)} cannot be shown. Give some notes, such as "C4 E4 G4", '
        "or a note, interval, chord, scale, key, measure or tune."
    )


class _Value(Exhibit):
    """A value's own explanation, which is worded afresh when the note names change."""

    def __init__(self, value: Value, clef: str | None, extras: Extras = _NONE) -> None:
        super().__init__(Explanation(""))
        self.value, self.clef, self.extras = value, clef, extras

    def prefer(self, **preferences: Any) -> None:
        super().prefer(**preferences)
        value = self.value
        shown = value.explain(self.clef, self.wording.names, self.wording.lengths)
        if isinstance(value, Note):
            staff = row([value], clef_for([value], self.clef), named([value]))
            shown = replace(shown, figures=(staff, *shown.figures[1:]))
        elif isinstance(value, Chord) and isinstance(self.extras.labels, list | tuple):
            # A list has a label for each note, and none for the whole chord after them.
            staff = row(value.notes, clef_for(value.notes, self.clef), roles=["base"])
            shown = replace(shown, figures=(staff, *shown.figures[1:]))
        self.shown = self.extras.on(shown)


app_for.register(Value, _Value)


@app_for.register
def _explanation(value: Explanation, clef: str | None, extras: Extras = _NONE) -> App:
    return (Stepper if any(step.figures for step in value) else Exhibit)(extras.on(value))


@app_for.register
def _rhythm(value: Measure | Meter, clef: str | None, extras: Extras = _NONE) -> App:
    return Exhibit(extras.on(explanation_of(value, clef)))


@app_for.register
def _tune(value: Tune, clef: str | None, extras: Extras = _NONE) -> App:
    score = value.drawn(clef)
    sound = perform(score, value.tempo, "Play")
    return Exhibit(extras.on(Explanation(marked(value.title), figures=(score,), sounds=(sound,))))


@app_for.register
def _piece(value: Piece, clef: str | None, extras: Extras = _NONE) -> App:
    shown = explanation_of(value, clef)
    return Exhibit(extras.on(replace(shown, summary=" ".join(value.remarks), steps=())))


def _labelled(score: Score, labels: list[str]) -> Score:
    left = iter(labels)
    return score.with_items(lambda item: replace(item, label=next(left)) if item.notes else item)


def _labels(labels: str | Sequence[object], stacks: list[tuple[Note, ...]]) -> list[str]:
    if isinstance(labels, list | tuple):
        if len(labels) != len(stacks):
            raise RumixError(f"There are {len(stacks)} notes but {len(labels)} labels.")
        return [marked(" ".join(clean(str(label), "a label").split())) for label in labels]
    kind = choose(labels, ("names", "full", "numbers"), "a kind of label")
    if kind == "numbers":
        return [str(number) for number in range(1, len(stacks) + 1)]
    form = "name" if kind == "names" else "full"
    return ["\n".join(format(note, form) for note in reversed(stack)) for stack in stacks]


def _stacks(text: str | Sequence[Note | str], names: str) -> list[tuple[Note, ...]]:
    if isinstance(text, str) and "+" in text:
        words = clean(text, "a list of notes").replace(",", " ").replace(";", " ").split()
        return [tuple(sorted(notes(word.split("+"), names))) for word in words]
    return [(note,) for note in notes(text, names)]


def written_notes(text: str | Sequence[Note | str], clef: str | None, names: str) -> Score:
    stacks = _stacks(text, names)
    if len(stacks) > MOST_NOTES:
        raise RumixError(f"That is {len(stacks)} notes. One staff holds at most {MOST_NOTES}.")
    return row(stacks, clef_for([note for stack in stacks for note in stack], clef))


def _guides(guides: str) -> tuple[tuple[int, str], ...]:
    lines = choose(guides, ("lines", "spaces"), "a kind of guide") == "lines"
    word, ladder = ("line", LINES) if lines else ("space", SPACES)
    return tuple((position, f"{word} {number}") for number, position in enumerate(ladder, 1))


def show(
    what: object,
    *,
    labels: str | Sequence[object] | None = None,
    keyboard: bool = False,
    guides: str | None = None,
    title: str = "",
    clef: str | None = None,
    names: str | None = None,
    lengths: str | None = None,
) -> Widget:
    """Draw and play some notes ("C4 E4 C4+E4"), or any value in a chosen clef and names.

    `labels` is "names", "full" (with octaves), "numbers" or a list; `keyboard` adds
    piano keys; and `guides` numbers the "lines" or the "spaces".
    """
    if isinstance(what, str | list | tuple):
        # The learner's choice of names changes how notes are shown, never how a cell is read.
        score = written_notes(what, clef, names or "english")
        what = Explanation("", figures=(score,), sounds=(perform(score, 80),))
    app = app_for(what, clef, Extras(labels, keyboard, guides, title or ""))
    return Widget(app, names=names, lengths=lengths)


def draw_in_notebooks() -> None:
    """Make every value that `app_for` knows draw itself at the end of a cell."""
    for kind in app_for.registry.keys() - {object}:
        draw_by_itself(kind, show)
