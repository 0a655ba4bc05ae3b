"""Calling how much of the measure a card leaves: "left 1.5", "barline" or "over"."""

from fractions import Fraction
from functools import cached_property

from rumix_edu.games.barlines.calls import Calls
from rumix_edu.games.barlines.state import PICKUP
from rumix_edu.theory.beat_words import EIGHTH, amount, numeral
from rumix_edu.theory.figure import Layer, duration
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.steps.measure import values
from rumix_edu.theory.steps.meter import MEASURE, beats_of, units
from rumix_edu.theory.wording import capital


class Counting(Calls):
    def _words(self, length: Fraction) -> str:
        """In beats; but in compound time, in the notes that a beat divides into."""
        meter = self.piece.meter
        number = length / meter.unit_length
        return amount(number) if meter.kind == "simple" else units(int(number), meter)

    def _call(self, left: Fraction) -> str:
        if left <= 0:
            return "over" if left else "barline"
        return f"left {float(left / self.piece.meter.unit_length):g}"

    @cached_property
    def labels(self) -> dict[str, str]:
        lefts = (n * EIGHTH for n in range(1, self.piece.gap // EIGHTH + 1))
        amounts = {self._call(left): capital(f"{self._words(left)} left") for left in lefts}
        amounts.popitem()  # Every card takes some time.
        return amounts | {"barline": "Barline!", "over": "Too long"}

    @property
    def right(self) -> list[str]:
        return [self._call(self.left)]

    @property
    def always(self) -> list[str]:
        return ["barline", "over"]

    @cached_property
    def slips(self) -> dict[str, str]:
        piece, layer, unit = self.piece, self.card.layer, self.piece.meter.unit_length
        plain = piece.gap - sum(item.undotted for item in layer)
        lefts = {"dot-forgotten": plain}
        if piece.meter.kind == "simple":
            lefts["dot-as-beat"] = plain - unit * sum(item.dots for item in layer)
        if unit == 1:
            lefts["half-beat-as-beat"] = self.left - sum(EIGHTH for i in layer if i.beats == EIGHTH)
            lefts["notes-for-beats"] = piece.gap - len(layer)
        elif piece.meter.kind == "simple":
            quarters = piece.meter.count - piece.used - duration(layer)
            lefts["lower-number-ignored"] = quarters * unit
        calls = {cause: self._call(left) for cause, left in lefts.items()}
        return {c: call for c, call in calls.items() if call in self.labels.keys() - self.right}

    @property
    def skill(self) -> str:
        if self.piece.meter.kind == "compound":
            return "compound-rhythms"
        if self.piece.start:
            return "barlines"
        if set(self.piece.meters) != {FOUR_FOUR}:
            return "time-signatures" if self.left > 0 else "barlines"
        if self.left < 0 and not self.card.is_rest:
            return "ties"
        if self.card.kind != "plain":
            return self.card.kind
        # A plain card is as hard as what it is added to.
        bar = (*sum(self.piece.bars[-2:-1], ())[-1:], *self.piece.bars[-1])
        found = {
            "sixteenths": any(item.beats < EIGHTH for item in self.piece.bars[-1]),
            "dots": any(item.dots for item in self.piece.bars[-1]),
            "ties": any(item.tie for item in bar),
        }
        return next((skill for skill in found if found[skill]), "measures")

    def ties(self, call: str) -> bool:
        return call == "over"

    def _sum(self, layer: Layer) -> str:
        """'1 + ½ = 1½ beats'. A dotted note alone is added up from its note and its dot."""
        lengths = [item.beats for item in layer]
        if len(layer) == 1 and layer[0].dots:
            lengths = [layer[0].undotted, layer[0].undotted / 2]
        terms = " + ".join(numeral(length / self.piece.meter.unit_length) for length in lengths)
        return f"{terms} = " * (len(lengths) > 1) + f"**{self._words(duration(layer))}**"

    def truth(self) -> tuple[str, ...]:
        piece, layer, left = self.piece, self.card.layer, self.left
        before = f"The {MEASURE} was empty, with **{self._words(piece.gap)}** to fill."
        if piece.bars[-1]:
            before = f"It already held {self._sum(piece.bars[-1])}, which left "
            before += f"**{self._words(piece.gap)}**."
        if piece.start:
            room = self._words(piece.meter.length - piece.start)
            pickup = f"The {PICKUP} starts on {piece.entry}, so it has **{room}** to fill."
            before = f"{pickup} {before}" if piece.bars[-1] else pickup
        card = (
            f"The card’s {len(layer)} notes last" if layer[1:] else f"The {layer[0].value()} lasts"
        )
        if left < 0:
            title = f"That card is too long, by {self._words(-left)}"
            after = "What is over goes into the next " + MEASURE
            after += (
                ". Rests are never tied." if self.card.is_rest else ", and a **tie** joins it on."
            )
        else:
            title = (
                f"That card leaves {self._words(left)}"
                if left
                else f"That card fills the {MEASURE}"
            )
            same = [item.beats for item in self.written] == [item.beats for item in layer]
            after = (
                ""
                if same
                else f"Here it is written as {values(self.written)}. That is just as long."
            )
        return title, beats_of(piece.meter), before, f"{card} {self._sum(layer)}.", after
