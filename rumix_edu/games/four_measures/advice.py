"""Advice about faults: whether to challenge a measure, and how to mend notes that clash."""

from dataclasses import replace

from rumix_edu.engine.moves import Hint, IllegalMove, Move
from rumix_edu.games.four_measures.board import Board, in_force, timed
from rumix_edu.games.four_measures.chords import major_chord
from rumix_edu.games.four_measures.edits import edit, write_note
from rumix_edu.games.four_measures.explain import explain_measure
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.games.four_measures.scoring import Rules
from rumix_edu.theory.beat_words import moment_name
from rumix_edu.theory.clef import POSITIONS, Clef, place
from rumix_edu.theory.note import Note


def pitch_words(note: Note, clef: Clef) -> str:
    return f"{note:name}, {place(clef.position(note))}"


def judge(measure: Measure, clef: Clef) -> Hint:
    move = Move("accept" if measure.valid else "challenge")
    reason = "The measure is right." if measure.valid else measure.faults[0].text
    nudge = "Add up the beats of each layer in turn. Does each make exactly 4?"
    if measure.complete and sum(map(bool, measure.layers)) > 1:
        nudge += " Then check the notes that sound together."
    return Hint(move, reason, nudge, replace(explain_measure(measure, clef), steps=()))


def _wrong_notes(measure: Measure) -> int:
    """How many notes are out of place, counted at each clash."""
    chords = [{note.spelling for note in major_chord(root)} for root in measure.rules.chords]
    return sum(
        3 - max(len(chord & {note.spelling for note in moment.sounding}) for chord in chords)
        if len(moment.sounding) == 3
        else 1
        for moment in measure.moments
        if moment.fault
    )


def mend(board: Board, rules: Rules, clef: Clef) -> Hint | None:
    """The smallest change that eases the first clash, if there is a clash."""
    measure, rows = board.measures(rules)[-1], board.sheet.rows
    clash = next((moment.fault for moment in measure.moments if moment.fault), None)
    if not clash:
        return None
    involved = [
        (n, i, laid.note)
        for n, row in reversed(list(enumerate(rows)))
        for i, (start, laid) in enumerate(timed(row))
        if laid.note and start <= clash.start * 2 < start + laid.length
    ]
    nudge = f"Look at the notes that sound together on {moment_name(clash.start)}."
    shown = replace(explain_measure(measure, clef), steps=())
    tries = [
        (n, i, old, new)
        for n, i, old in involved
        for new in (
            *(old.altered(alter) for alter in (0, 1, -1)),
            *(in_force(rows[n][:i], clef.note(position)) for position in POSITIONS),
        )
    ]
    for n, i, old, new in sorted(tries, key=lambda entry: abs(entry[3].step - entry[2].step)):
        move = Move.of("pitch", n + 1, i + 1, write_note(new))
        try:
            after = edit(board, move.words, clef).board
        except IllegalMove:
            continue
        if _wrong_notes(after.measures(rules)[-1]) < _wrong_notes(measure):
            reason = f"The red notes do not go together. In layer {n + 1}, change {old:name} to "
            return Hint(move, f"{reason}{pitch_words(new, clef)}.", nudge, shown)
    n, i, old = involved[0]
    reason = f"No one change of pitch helps, so take back {old:name} in layer {n + 1}."
    return Hint(Move.of("take", n + 1, i + 1), reason, nudge, shown)
