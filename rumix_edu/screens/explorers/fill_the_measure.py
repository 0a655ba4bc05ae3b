"""Puzzles: add notes and rests until the measure has exactly four beats."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.screens.explorers._rhythm import one_measure, rhythm, symbol
from rumix_edu.screens.tapping.app import tap_button
from rumix_edu.theory.beat_words import VALUES, amount
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import WHOLE, Item, Layer, duration
from rumix_edu.theory.grouping import slips
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.playback import playback
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.measure import beat_sum, counted, slip_text
from rumix_edu.theory.wording import count, length_name
from rumix_edu.ui import parts
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, line

MOST_ADDED = 8


@dataclass(frozen=True)
class Puzzle:
    given: str
    pieces: int
    """How many the learner must add."""


PUZZLES = (
    Puzzle("4 4 4", 1),
    Puzzle("4 r4", 1),
    Puzzle("2 4 8", 1),
    Puzzle("2 r4", 2),
    Puzzle("8 8 4", 3),
    Puzzle("r8 8", 2),
    Puzzle("", 5),
)


class Explorer(StaffExplorer):
    at = 0
    added: Layer = ()
    told: Explanation | None = None

    @property
    def _layer(self) -> Layer:
        return rhythm(PUZZLES[self.at].given, self.clef) + self.added

    def _set(self, added: Layer) -> None:
        self.added, self.told = added, None

    def _next(self) -> None:
        self.at = (self.at + 1) % len(PUZZLES)
        self._set(())

    def _check(self) -> None:
        layer, wanted = self._layer, PUZZLES[self.at].pieces
        total = f"Beats: {beat_sum(layer)}."
        pieces = f"You added {count(len(self.added), 'piece')}, and the puzzle asks for {wanted}."
        if gap := WHOLE - duration(layer):
            found = f"That is **{'short' if gap > 0 else 'over'} by {amount(abs(gap))}**."
            advice = f"Take one back, and try a {'longer' if gap > 0 else 'shorter'} one."
            if len(self.added) > wanted:
                advice = f"{pieces} Take one back."
            elif len(self.added) < wanted and gap > 0:
                advice = "Add another piece."
            self.told = Explanation("Not yet", f"{total} {found} {advice}", verdict="wrong")
        elif wrong := slips(layer, FOUR_FOUR):
            rule = slip_text(wrong[0], layer, FOUR_FOUR)
            self.told = Explanation("Full, but hard to read", f"{total} {rule} Try another way.")
        elif len(self.added) != wanted:
            size = "longer" if len(self.added) > wanted else "shorter"
            self.told = Explanation("That is full!", f"{total} {pieces} Try {size} lengths.")
        else:
            self.told = Explanation("Solved!", f"{total} The measure is full.", verdict="right")
        self.cue = playback(one_measure(layer, self.clef), 80, metronome=True)

    def _piece(self, value: Fraction, *, rest: bool) -> Node:
        item = Item(() if rest else (self.clef.note(6),), value, roles=("base",))
        room = len(self.added) < MOST_ADDED
        return el(
            "button.rx-button.rx-fill-piece",
            symbol(value, rest=rest),
            el("span", length_name(value, rest=rest)),
            id=f"{'rest' if rest else 'note'}-{WHOLE // value}",
            action=partial(self._set, (*self.added, item)) if room else None,
            sound=melody(item.notes) if room and not rest else None,
            type="button",
            aria_disabled=None if room else True,
        )

    def draw(self) -> Node:
        layer, told, wanted = self._layer, self.told, PUZZLES[self.at].pieces
        solved = told is not None and told.verdict == "right"
        score = one_measure(counted(layer) if solved else layer, self.clef)
        back = partial(self._set, self.added[:-1]) if self.added else None
        return self.embed() or self.frame(
            f"Puzzle {self.at + 1} of {len(PUZZLES)}",
            parts.spoken(told) or score.describe(),
            el("p.rx-question", f"Make 4 beats by adding **exactly {count(wanted, 'piece')}**."),
            parts.picture(score),
            line(
                (self._piece(value, rest=False) for value in VALUES),
                (self._piece(value, rest=True) for value in VALUES[1:]),
            ),
            line(
                button("check", "Check", self._check if self.added else None, primary=not solved),
                button("back", "Take one back", back),
                button("next", "Next puzzle", self._next, primary=solved),
                tap_button(self, score) if solved else None,
                parts.lengths_select(self),
            ),
            el(".rx-feedback", parts.explained(told)) if told else None,
        )
