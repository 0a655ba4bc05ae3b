"""A teacher's question whose answer is written on the staff: notes, a chord or a rhythm."""

from dataclasses import dataclass, replace
from itertools import accumulate

from rumix_edu.base.errors import RumixError, listing, quote
from rumix_edu.base.text import clean
from rumix_edu.questions.exercises.built_answers import Notes, building
from rumix_edu.questions.exercises.chosen_answers import corrected, praised, reply
from rumix_edu.questions.facts import write
from rumix_edu.questions.question import Answer, Pad, Question
from rumix_edu.theory.beat_words import VALUES
from rumix_edu.theory.chord import Chord
from rumix_edu.theory.clef import LINES, POSITIONS, TREBLE, Clef, clef_for
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Bar, Item, Layer, Score, duration, named, row
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.notation import read_layer
from rumix_edu.theory.note import Note
from rumix_edu.theory.parse import notes
from rumix_edu.theory.sound import broken_then_struck, melody, perform
from rumix_edu.theory.steps.measure import counted

MOST_NOTES = 8
MOST_PIECES = 16


def _near(wanted: Notes, clef: Clef, *, stacked: bool) -> Notes:
    """Notes that have no octave, each near the last, or above it in a chord."""
    placed: list[Note] = []
    for note in wanted:
        lowest = clef.position(placed[-1]) + (1 if stacked else -3) if placed else 1
        octaves = sorted(
            (note.in_octave(octave) for octave in range(1, 8)),
            key=lambda near: clef.position(near) < lowest,
        )
        placed.append(next(near for near in octaves if clef.position(near) in POSITIONS))
    return tuple(placed)


@dataclass(frozen=True)
class WrittenAnswer:
    text: str
    why: Explanation
    """What follows the verdict on any answer."""
    skill: str = ""
    """With none, the answer is not recorded."""
    clef: Clef | None = None
    meter: Meter = FOUR_FOUR

    def question(self, answer: str) -> Question:
        """From "F#4", "C E G" in a row, "C+E+G" as a chord, or "C4/2 r/4 C4/4" as a rhythm.

        Notes that are given with no octave may be written in any.
        """
        text = clean(answer, "an answer")
        if "/" in text:
            return self.rhythm(read_layer(text, meter=self.meter))
        wanted = tuple(notes(text.replace("+", " ")))
        return self.notes(wanted, stacked="+" in text, exact=any(map(str.isdigit, text)))

    def chord(self, chord: Chord) -> Question:
        """Any spacing is right, if the bass is."""
        wanted = tuple({note.spelling: note for note in chord.notes}.values())
        return self.notes(wanted, stacked=True, exact=False, bass=True)

    def _decided(self, answer: Answer) -> Answer:
        made = (Judged(self.skill, right=answer.right),) * bool(self.skill)
        return Answer(
            answer.label,
            answer.right,
            lambda: answer.why,
            answer.figure,
            answer.note,
            made,
            answer.key,
        )

    def _truth(self, title: str, shown: Explanation) -> Explanation:
        figures, sounds = self.why.figures or shown.figures, self.why.sounds or shown.sounds
        return replace(self.why, title=title, figures=figures, sounds=sounds)

    def notes(self, wanted: Notes, *, stacked: bool, exact: bool, bass: bool = False) -> Question:
        if len(wanted) > MOST_NOTES:
            raise RumixError(f"An answer on the staff has at most {MOST_NOTES} notes.")
        clef = self.clef or (clef_for(wanted, None) if exact else TREBLE)
        if not exact:
            wanted = _near(wanted, clef, stacked=stacked)
        elif beyond := [note for note in wanted if clef.position(note) not in POSITIONS]:
            raise RumixError(
                f"{beyond[0]} is more than one ledger line off the {clef.name} staff, so a learner "
                "could not write it. Choose another clef or octave."
            )
        lowest, wanted = wanted[0], tuple(sorted(wanted)) if stacked else wanted
        names = [f"{note:full}" for note in wanted] if exact else named(wanted)

        def spelled(said: Notes) -> bool:
            mine, right = ([note.spelling for note in some] for some in (said, wanted))
            return sorted(mine) == sorted(right) if stacked else mine == right

        def accept(said: Notes) -> bool:
            return not exact and spelled(said) and (not bass or said[0].spelling == lowest.spelling)

        def remark(said: Notes) -> Explanation:
            if spelled(said):
                return reply("Check the octave." if exact else f"{lowest:name} must be the bass.")
            alike = sorted(n.midi % 12 for n in said) == sorted(n.midi % 12 for n in wanted)
            misspelled = alike and {n.spelling for n in said} != {n.spelling for n in wanted}
            return reply("It uses the right piano keys, but is spelled differently." * misspelled)

        play = broken_then_struck if stacked else melody
        shown = Explanation("", "", (), (row(wanted, clef, named(wanted)),), (play(wanted),))
        asked = building(
            self.text,
            "staff",
            clef,
            wanted,
            decide=lambda _: Judged(self.skill),
            truth=lambda: self._truth(f"The answer is {' '.join(names)}", shown),
            remark=remark,
            accept=accept,
            stacked=stacked,
        )
        return replace(
            asked,
            answers=lambda: tuple(map(self._decided, asked.answers)),
            judge=lambda key: self._decided(asked.answer(key)),
        )

    def rhythm(self, layer: Layer) -> Question:
        """Only the lengths count."""
        clef, meter = self.clef or TREBLE, self.meter
        if any(item.tie or item.tuplet or item.rest for item in layer):
            raise RumixError(
                "A rhythm to write has no ties, triplets or whole-measure rests. "
                "To ask about those, give choices."
            )
        if not 0 < duration(layer) <= meter.length or len(layer) > MOST_PIECES:
            raise RumixError(
                f"A rhythm to write has 1 to {MOST_PIECES} notes and rests, and fits in one "
                f"measure of {meter}. Give its time signature, if that is another."
            )
        middle = (clef.note(LINES[2]),)
        wanted = tuple(Item(middle * bool(item.notes), item.beats) for item in layer)
        lengths = sorted({*VALUES, *(item.beats for item in wanted)}, reverse=True)
        pieces = {write(i): i for i in (Item(n, beats) for n in (middle, ()) for beats in lengths)}

        def shown(items: Layer, label: str) -> Explanation:
            score = Score((Bar((counted(items, meter),)),), clef, meter)
            return Explanation("", figures=(score,), sounds=(perform(score, 80, label),))

        def why(said: Layer) -> Explanation:
            title = f"The answer is {listing(item.value(article=True) for item in wanted)}"
            truth = self._truth(title, shown(wanted, "Hear it"))
            if said == wanted:
                return praised(truth)
            same = [a == b for a, b in zip(said, wanted, strict=False)]
            start = (*accumulate(same, min), False).index(False)
            told = f"Yours differs from note or rest number {start + 1} on."
            if start in (len(said), len(wanted)):
                told = f"Yours starts well, but is too {'short' if start == len(said) else 'long'}."
            return corrected(truth, told, shown(said, "Hear mine"))

        def judge(key: str) -> Answer:
            words = key.split(",")
            if len(words) > MOST_PIECES or not {*words} <= {*pieces}:
                raise RumixError(f"{quote(key)} is not a rhythm that this question takes.")
            said = tuple(pieces[word] for word in words)
            label, figure = listing(i.value() for i in said), Score((Bar((said,)),), clef, meter)
            return self._decided(Answer(label, said == wanted, lambda: why(said), figure, key=key))

        pad = Pad("rhythm", MOST_PIECES, meter=meter, pieces=tuple(pieces.values()))
        return Question(self.text, (judge(write(wanted)),), staff=clef, pad=pad, judge=judge)
