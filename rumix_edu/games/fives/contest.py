"""The contests of Fives. Each new interval, chord, scale or tune is of another kind."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from rumix_edu.base.chance import Chance
from rumix_edu.engine.moves import Event, Move
from rumix_edu.games.fives import hard_spellings
from rumix_edu.games.fives.chord_steps import on_bass
from rumix_edu.games.fives.chords import FivesChords, Reading
from rumix_edu.games.fives.chromatic import FivesChromatic
from rumix_edu.games.fives.contest_turn import FivesContest
from rumix_edu.games.fives.intervals import FivesIntervals
from rumix_edu.games.fives.scales import FivesScales
from rumix_edu.games.fives.sevenths import FivesSevenths
from rumix_edu.games.fives.spelling import grade_rules
from rumix_edu.games.fives.state import FivesState, Group, Laid, Result
from rumix_edu.games.fives.triads import FivesInversions, FivesTriads
from rumix_edu.games.fives.tune import FivesTune
from rumix_edu.questions import modes
from rumix_edu.theory.chord import Chord, chord
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.note import Interval, Note, nearest
from rumix_edu.theory.scale import Scale


class FivesIntervalsContest(FivesContest, FivesIntervals):
    def task_rule(self) -> str:
        return f"Each turn asks for a note at some interval {self._way} the last one."

    def follow(self, state: FivesState, chance: Chance) -> Group:
        number = self.least_met(self.intervals, [group.reach for group in state.groups], chance)
        return self._group(len(state.chain) - 1, state.chain[-1].note, number)


class FivesChromaticContest(FivesContest, FivesChromatic):
    def task_rule(self) -> str:
        if self.asking == "spellings":
            return hard_spellings.RULES[0]
        size = "a tone or a semitone" if self.asking == "tones" else "some interval"
        rule = f"Each turn asks for the note that is {size} above another."
        return " ".join([rule, *grade_rules(self.grade)])

    def placed(self, view: FivesState, note: Note) -> Note:
        return nearest(note, view.group.notes[1]) if view.group.kind else super().placed(view, note)

    def _next_code(self, state: FivesState, chance: Chance) -> str:
        met = [Interval(*group.notes).code for group in state.groups[1:]]
        return self.least_met(self._allowed, met, chance)


@lru_cache(maxsize=512)
def _chord_of(notes: tuple[Note, ...]) -> Chord:
    found = chord(notes)
    return on_bass(notes[0], found.quality, found.inversion)


class _Chords(FivesContest, FivesChords):
    def task_rule(self) -> str:
        rule = (
            "Build chords together, from the bottom up. Each turn asks for the next note. "
            "The top note of one chord is the lowest note of the next."
        )
        return " ".join([rule, *grade_rules(self.grade)])

    def chord(self, state: FivesState, group: int = -1) -> Chord:
        return _chord_of(state.groups[group].notes)

    def follow(self, state: FivesState, chance: Chance) -> Group:
        met = [(c.quality, c.inversion) for c in (_chord_of(g.notes) for g in state.groups)]
        kinds = [*product(self.qualities, getattr(self, "inversions", [0]))]
        quality, inversion = self.least_met(kinds, met, chance)
        reading = Reading(quality, inversion, ())
        return self._group(len(state.chain) - 1, state.chain[-1].note, reading)


class FivesTriadsContest(_Chords, FivesTriads):
    pass


class FivesInversionsContest(_Chords, FivesInversions):
    pass


class FivesSeventhsContest(_Chords, FivesSevenths):
    pass


class FivesScalesContest(FivesContest, FivesScales):
    def task_rule(self) -> str:
        exact = " A card must be on exactly the right line or space." * (self.match == "exact")
        way = ", up and then down" * self._by_colour
        return f"Build scales together{way}. Each turn asks for the next note.{exact}"

    def _line(self, scale: Scale) -> tuple[Note, ...]:
        """A mode or a pentatonic scale only goes up, so that a game meets several."""
        return scale.ascending if scale.kind in modes.LIKE else super()._line(scale)

    def placed(self, view: FivesState, note: Note) -> Note:
        return nearest(note, view.chain[-1].note)

    def moved_on(self, state: FivesState, chance: Chance) -> Result:
        """A finished scale is cleared away for another."""
        if state.group.missing or self.outcome(state):
            return state, []
        fixed = None if self.tonic == "any" else state.base
        kinds = [kind for kind in self.scales if not fixed or self._playable(fixed, kind)]
        last = state.group.kind
        alike = [k for k in modes.LIKE if modes.skill_of(k) == modes.skill_of(last)]
        kind = self.least_met(kinds, [last, *alike * (last in alike)], chance)
        only = replace(self, scales=(kind,))
        opening = only.draw_opening(chance)
        begun, spent = only.begin(opening), (*state.spent, *(laid.card for laid in state.chain))
        state = replace(state, opening=opening, groups=begun.groups, chain=(), spent=spent)
        state = replace(state, chain=(Laid(self.table_card(state, state.base), state.base),))
        return state, [Event("scale", f"The next scale is {self.topic(state)}.")]


class FivesTuneContest(FivesContest, FivesTune):
    def task_rule(self) -> str:
        return (
            "Write out tunes together, transposed. Each turn asks for the marked note. "
            "A note that is repeated is played once."
        )

    def placed(self, view: FivesState, note: Note) -> Note:
        return nearest(note, self.needs(view)[0].note)

    def solution(self, view: FivesState, move: Move) -> Explanation:
        """Its picture is of the transposed note, and not of the one in the tune."""
        working = super().solution(view, move)
        return replace(working, figures=working.figures[-1:])
