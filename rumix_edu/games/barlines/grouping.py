"""Calling how a card must be written: "stay", "split 3" (at that count) or "split barline"."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from rumix_edu.games.barlines.calls import Calls
from rumix_edu.theory.beat_words import moment_name
from rumix_edu.theory.figure import Layer, dots_of, timed
from rumix_edu.theory.grouping import Slip, slips
from rumix_edu.theory.steps.measure import slip_text, values
from rumix_edu.theory.steps.meter import MEASURE


class Grouping(Calls):
    """Only the firm rules are held against a call, so several may be right."""

    def _call(self, time: Fraction) -> str:
        meter = self.piece.meter
        if time == meter.length:
            return "split barline"
        return f"split {float(time / meter.unit_length + 1):g}"

    @property
    def _lines(self) -> list[Fraction]:
        meter = self.piece.meter
        step = min(Fraction(1), meter.unit_length)
        return [n * step for n in range(self.piece.used // step + 1, meter.length // step)]

    def _slip(self, layer: Layer) -> Slip | None:
        """What is wrong with writing the card so, if it fits."""
        bar = self.piece.bars[-1]
        found = slips(bar + layer, self.piece.meter, self.piece.start)
        return next((slip for slip in found if slip.items.start >= len(bar)), None)

    def _halves(self, cut: Fraction) -> bool:
        """Whether one cut here would do."""
        (item,), first = self.card.layer, cut - self.piece.used
        second = item.beats - first
        if self.left < 0 or dots_of(first) is None or dots_of(second) is None:
            return False
        parts = replace(item, beats=first, tie=bool(item.notes)), replace(item, beats=second)
        return not self._slip(parts)

    @cached_property
    def labels(self) -> dict[str, str]:
        meter = self.piece.meter
        cuts = {self._call(time): f"Split at {moment_name(time, meter)}" for time in self._lines}
        return {"stay": "It can stay"} | cuts | {"split barline": "Split at the barline"}

    @cached_property
    def right(self) -> list[str]:
        if len(self.written) == 1:
            return ["stay"]
        cuts = [time for time, _ in timed(self.written, self.piece.used)][1:]
        slip = self._slip(self.card.layer)
        must = self.piece.meter.length if self.left < 0 else slip and slip.time
        cuts = sorted([*cuts, *filter(self._halves, self._lines)], key=lambda cut: cut != must)
        calls = [call for call in dict.fromkeys(map(self._call, cuts)) if call in self.labels]
        return calls if self.left < 0 or slip else [*calls, "stay"]

    @property
    def always(self) -> list[str]:
        return ["stay", "split barline"]

    @property
    def slips(self) -> dict[str, str]:
        if self.left < 0 or "stay" in self.right:
            return {}
        return {"rest-hides-beat" if self.card.is_rest else "note-hides-beat": "stay"}

    @property
    def skill(self) -> str:
        return "grouping-rests" if self.card.is_rest else "grouping-notes"

    def ties(self, call: str) -> bool:
        return call != "stay"

    def truth(self) -> tuple[str, ...]:
        piece, (item,) = self.piece, self.card.layer
        start = f"The {item.value()} starts on {moment_name(piece.used, piece.meter)}."
        written = f"It is written as {values(self.written)}."
        if self.left < 0:
            rule = f"It is too long for the {MEASURE}, and nothing is written across a barline."
            never = " Rests are never tied." * self.card.is_rest
            return "That card must be split at the barline", start, rule, written + never
        if len(self.written) == 1:
            rule = f"It fits in the {MEASURE}, and it hides no beat that has to be shown."
            return "That card can stay as it is", start, rule
        if slip := self._slip(self.card.layer):
            rule = slip_text(slip, piece.bars[-1] + self.card.layer, piece.meter)
            where = self.labels[self.right[0]].removeprefix("Split ")
            return f"That card must be split {where}", start, rule, written
        rule = (
            "Some musicians would leave it whole here. Splitting it shows the beats more clearly."
        )
        return "That card may stay or be split", start, rule, written
