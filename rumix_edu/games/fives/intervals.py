"""Fives: intervals.

Two cards set an interval number for the whole game, and the higher is the first base. Play the
note that lies that interval above the base, in any octave. It becomes the next base.
"""

from dataclasses import dataclass, replace

from rumix_edu.engine.cards import Card, Cards, pack
from rumix_edu.engine.chance import Chance
from rumix_edu.engine.moves import Event, IllegalMove, refuse
from rumix_edu.engine.options import option, subset
from rumix_edu.games.fives.loop import Fives, FivesState, Laid, Result
from rumix_edu.theory.errors import RumixError
from rumix_edu.theory.explanation import Explanation, Step, steps
from rumix_edu.theory.figure import Role, named, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.interval import counting_keys, counting_text, explain_number
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.wording import an, capital, who

NUMBERS = {number: number_name(number) for number in range(2, 8)}


def _number(opening: Cards) -> int:
    """The interval between the opening cards, less any octaves."""
    return abs(opening[0].position - opening[1].position) % 7 + 1


@dataclass(frozen=True, kw_only=True)
class FivesIntervals(Fives):
    name = "fives-intervals"
    title = "Fives: intervals"

    intervals: tuple[int, ...] = subset(NUMBERS, "Intervals", NUMBERS)
    direction: str = option("up", "Direction", {"up": "up", "either": "up or down"})
    opening: str = option(
        "any", "Opening cards", {"any": "any distance apart", "close": "within an octave"}
    )

    @property
    def _way(self) -> str:
        return "above" if self.direction == "up" else "above or below"

    def rules(self) -> list[str]:
        return [
            "Two cards set the interval for the whole game. The higher one is the first **base**.",
            f"On your turn, play the note that is that interval {self._way} the base. Any card "
            "with the right letter will do, high or low, in any colour. It becomes the new base.",
            *self.turn_rules(),
        ]

    def draw_opening(self, chance: Chance) -> Cards:
        while True:
            pair = chance.shuffled(pack(self.clef, jokers=False))[:2]
            close = abs(pair[0].position - pair[1].position) < 7
            if _number(pair) in self.intervals and (close or self.opening == "any"):
                return pair

    def begin(self, opening: Cards) -> tuple[tuple[Laid, ...], Event]:
        low, high = sorted(opening)
        number = _number(opening)
        if number == 1:
            raise RumixError("its opening cards have the same letter")
        top = high.note.above(low.note)
        why = explain_number(low.note, top, self.staff)
        wide = (
            f"The cards are more than an octave apart, so bring {top:name} down an octave. "
            if top != high.note
            else ""
        )
        title = f"This game is in {number_name(number)}s"
        why = replace(why, title=title, summary=f"{wide}{why.title}. The base is {top:name}.")
        text = f"The opening cards, {low.note:name} and {top:name}, made {an(NUMBERS[number])}."
        event = Event("deal", text, None, (low.note, top), why)
        return (Laid(low, low.note), Laid(high, top)), event

    def base(self, state: FivesState) -> Note:
        """The last note, moved by octaves if the next would otherwise leave the cards' range."""
        note, reach = state.chain[-1].note, _number(state.opening) - 1
        if self.staff.position(note) + reach > 14:
            return note.in_octave(note.octave - 1)
        if self.direction == "either" and self.staff.position(note) < min(reach, 8 - reach):
            return note.in_octave(note.octave + 1)
        return note

    def needs(self, state: FivesState) -> tuple[Note, ...]:
        base, reach = self.base(state), _number(state.opening) - 1
        ways = (1,) if self.direction == "up" else (1, -1)
        return tuple(Note.at(base.step + way * reach) for way in ways)

    def _name(self, state: FivesState) -> str:
        return NUMBERS[_number(state.opening)]

    def task(self, state: FivesState) -> str:
        return an(f"**{self._name(state)} {self._way} {self.base(state):name}**")

    def topic(self, state: FivesState) -> str:
        return f"{capital(self._name(state))}s"

    def working(self, state: FivesState, need: Note) -> Explanation:
        return explain_number(self.base(state), need, self.staff)

    def nudge(self, state: FivesState) -> str:
        way = "up" if self.direction == "up" else "up or down"
        base, number = self.base(state), _number(state.opening)
        return f"Call {base:name} number 1, and count letters {way} until you reach {number}."

    def lay(self, state: FivesState, card: Card, note: Note) -> Result:
        if note.alter:
            raise refuse("accidental", "No sharps or flats here", "This game uses plain letters.")
        need = next((need for need in self.needs(state) if need.letter == note.letter), None)
        if need is None:
            raise self._mistake(state, note)
        base = self.base(state)
        after = replace(state, chain=(*state.chain, Laid(card, need)))
        why = self.working(state, need)
        notes = steps(
            f"The card’s {need:name} is in another octave. Any {need:name} counts."
            if not card.is_joker and card.note != need
            else "",
            f"The new base moves {'down' if self.base(after) < need else 'up'} an octave, "
            "to stay near the staff."
            if self.base(after) != need
            else "",
        )
        why = replace(why, steps=why.steps + notes, verdict="right")
        what = f"a joker as {need:name}" if card.is_joker else f"{need:name}"
        way = "above" if base < need else "below"
        text = f"{who(state.turn)} played {what}, {an(self._name(state))} {way} {base:name}."
        return after, [Event("play", text, state.turn, (base, need), why)]

    def _mistake(self, state: FivesState, note: Note) -> IllegalMove:
        base, need = self.base(state), self.needs(state)[0]
        number, asked = _number(state.opening), an(self._name(state))
        tried = note.above(base)
        made = tried.step - base.step + 1
        if made == number + 1:
            kind = "counted-from-zero"
            summary = f"That is one letter too far. Count {base:name} itself as 1."
        elif made + number == 9:
            kind = "wrong-direction"
            summary = f"{tried:name} is {asked} **below** {base:name}. This game goes up."
        else:
            kind = "wrong-letter"
            summary = f"That is too {'far' if made > number else 'near'} for {asked}."
        path = walk(base, max(tried, need))
        marks: dict[Note, Role] = {base: "base", need: "right", tried: "wrong"}
        labels = [f"{name}\n{n}" for n, name in enumerate(named(path), 1)]
        wanted = [
            Step(
                f"{capital(asked)} {'up' if base < end else 'down'} has {number} letters: "
                f"{', '.join(named(walk(base, end)[:-1]))}, **{end:name}**."
            )
            for end in self.needs(state)
        ]
        why = Explanation(
            f"{base:name} up to {tried:name} is {an(number_name(made))}",
            summary,
            (Step(counting_text(base, tried)), *wanted),
            (
                row(path, self.staff, labels, [marks.get(n, "step") for n in path]),
                counting_keys(base, tried, "wrong"),
            ),
            (
                broken_then_struck([base, tried], "Hear mine"),
                broken_then_struck([base, need], f"Hear {asked}"),
            ),
        )
        return IllegalMove(kind, why)
