"""Fives: chromatic.

Two cards, spelled by their colours, set an interval such as a major third. The higher is the first
base. Play the note that lies that interval above the base, with the right accidental, in any
octave. It becomes the next base, and changes its sign if it must to avoid a double accidental.
"""

from dataclasses import dataclass, replace

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.cards import Card, Cards
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.engine.options import option, subset, switch
from rumix_edu.games.fives import hard_spellings
from rumix_edu.games.fives.hard_spellings import spelling_of
from rumix_edu.games.fives.loop import Fives
from rumix_edu.games.fives.mistakes import (
    as_counted,
    graded,
    step_size,
    step_working,
    stepped,
    wrong_interval,
    wrong_step,
)
from rumix_edu.games.fives.spelling import (
    ALTERS,
    COLOUR_RULE,
    DOUBLES,
    GRADES,
    PLAIN_LABEL,
    Build,
    awkward,
    colour_text,
    grade_rules,
    group_on,
    obstacle,
    open_bases,
)
from rumix_edu.games.fives.state import GIVEN, FivesState, Group, Laid, Need, Opening
from rumix_edu.theory.decisions import Decision, IntervalBuilt, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.interval import code_name, number_name
from rumix_edu.theory.note import Interval, Note, same_sound
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.interval import explain_interval, semitone_keys
from rumix_edu.theory.wording import an, capital, count

SIZES = {
    2: ("m2", "M2"),
    3: ("m3", "M3"),
    4: ("P4", "A4"),
    5: ("d5", "P5"),
    6: ("m6", "M6"),
    7: ("m7", "M7"),
}
"""The smaller and the larger interval of each number."""
INTERVALS = {code: code_name(code) for pair in SIZES.values() for code in pair}
TRITONES = {"A4": "P4", "d5": "P5"}
"""Each with the interval that the easier game has in its place."""
STEPS = {"m2": "semitone", "M2": "tone"}


def _build(code: str) -> Build:
    return lambda base: (base, base.up(code))


@dataclass(frozen=True, kw_only=True)
class FivesChromatic(Fives):
    name = "fives-chromatic"
    title = "Fives: chromatic"

    intervals: tuple[str, ...] = subset(INTERVALS, "Intervals", INTERVALS)
    tritones: bool = switch(True, "Augmented fourths and diminished fifths")
    colours: str = option(
        "spell",
        "Opening colours",
        {"spell": "give both cards their signs", "size": "the first gives the size"},
    )
    asking: str = option(
        "intervals",
        "Ask for",
        {
            "intervals": "interval names",
            "tones": "tones and semitones",
            "spellings": "doubles, inversions and more",
        },
    )
    bases: str = option(
        "chain",
        "Starting notes",
        {"chain": "the last card played", "fresh": "a new question each time"},
    )
    plain_spellings: bool = switch(False, PLAIN_LABEL)
    grade: int = option(0, "Keys", GRADES, later=True)

    def __post_init__(self) -> None:
        if not self._allowed and self.asking == "tones":
            raise RumixError("Asking for tones and semitones needs 'm2' or 'M2' in intervals.")
        if not self._allowed:
            raise RumixError("With tritones off, intervals needs more than 'A4' and 'd5'.")

    def unused(self) -> tuple[str, ...]:
        return ("grade",) * (self.asking == "spellings")

    @property
    def _allowed(self) -> list[str]:
        codes = STEPS if self.asking == "tones" else INTERVALS
        return [c for c in self.intervals if c in codes and (self.tritones or c not in TRITONES)]

    @property
    def alters(self) -> tuple[int, ...]:
        return DOUBLES if self.asking == "spellings" else ALTERS

    @property
    def turned_up(self) -> int:
        return 1 if self.asking == "spellings" else 2

    def _name(self, code: str) -> str:
        return (STEPS if self.asking == "tones" else INTERVALS)[code]

    def rules(self) -> list[str]:
        if self.asking == "spellings":
            return [*hard_spellings.RULES, *self.turn_rules()]
        asked = "a tone or a semitone" if self.asking == "tones" else "an interval"
        colours = (
            COLOUR_RULE
            if self.colours == "spell"
            else "A red or green first card means the larger size; blue or yellow, the smaller."
        )
        note = "next letter, that far" if self.asking == "tones" else "note that is that interval"
        return [
            f"Two cards set {asked}. {colours} The higher card is the **starting note**.",
            f"On your turn, play the {note} above the starting note. Choose a card with the right "
            "letter, high or low, in any colour, and give it the right sign: ♭, ♮ or ♯.",
            "After each card the table asks a new question, with a new starting note."
            if self.bases == "fresh"
            else "Your note becomes the new starting note. If the next would be too hard to spell, "
            "the table changes the starting note’s sign and tells you.",
            *grade_rules(self.grade),
            *self.turn_rules(),
        ]

    def _read(self, opening: Cards) -> tuple[Note, Note, str]:
        """The lower note, the higher within an octave of it, and the interval that they set."""
        spell = self.colours == "spell"
        low, high = (card.coloured if spell else card.note for card in sorted(opening))
        made = Interval(low, high.above(low))
        if spell or made.number not in SIZES:
            return low, made.high, made.code
        code = SIZES[made.number][opening[0].suit in ("red", "green")]
        return low, made.high, code if self.tritones else TRITONES.get(code, code)

    def accepts(self, opening: Cards) -> bool:
        if self.asking == "spellings":
            return not awkward([opening[0].coloured])
        low, top, code = self._read(opening)
        if code not in self._allowed or (self.plain_spellings and awkward([low, top])):
            return False
        return not (self.grade and obstacle(_build(code), low, plain=False, grade=self.grade))

    def _group(self, link: int, base: Note, code: str) -> Group:
        plain, grade = self.plain_spellings, self.grade
        return group_on(link, base, _build(code), self.staff, plain=plain, grade=grade)

    def begin(self, opening: Cards) -> Opening:
        if self.asking == "spellings":
            return hard_spellings.opening_on(opening[0])
        (low, top, code), cards = self._read(opening), sorted(opening)
        name, group = self._name(code), self._group(1, top, code)
        wide = cards[1].note.octave != top.octave
        lowered = f"Bring {top:name} down an octave, next to {low:name}." if wide else ""
        if self.colours == "spell":
            example = (low, top)
            captions = named(card.coloured for card in opening)
            size = count(top.midi - low.midi, "piano key" if self.asking == "tones" else "semitone")
            verdict = f"{top:name} is {size} above {low:name}: {an(f'**{name}**')}."
            if self.asking == "intervals":
                letters = Interval(low, top).number
                verdict = f"{low:name} up to {top:name} spans {letters} letters and {size}: "
                verdict += f"{an(f'**{name}**')}."
            texts = [*map(colour_text, cards), lowered, verdict]
        else:
            example = (low, low.up(code))
            number, suit = Interval(low, top).number, opening[0].suit
            kind = "larger" if suit in ("red", "green") else "smaller"
            texts = [
                lowered,
                f"{low:name} up to {top:name} is {an(number_name(number))}.",
                f"In the easier game that is always {an(f'**{name}**')}."
                if not self.tritones and number in (4, 5)
                else f"The first card is {suit}, which means the {kind} size: "
                f"{an(f'**{name}**')}, like {low:name} to {example[1]:name}.",
            ]
            captions = named(card.note for card in opening)
        fresh = self.bases == "fresh"
        why = Explanation(
            f"The first question is {an(name)}" if fresh else f"This game is in {name}s",
            group.remark
            if group.links[0] == GIVEN
            else f"The higher card, {top:name}, is the starting note. {group.remark}".strip(),
            steps(*texts),
            (row(example, self.staff, named(example), ["base"]), semitone_keys(*example)),
            (broken_then_struck(example),),
        )
        return Opening(
            (Laid(cards[0], low), Laid(cards[1], top)),
            (Group((low, top), (0, 1)), group),
            tuple(captions),
            f"The opening cards, {low:name} and {top:name}, set {an(name)}.",
            why,
        )

    def _next_code(self, state: FivesState, chance: Chance) -> str:
        same = Interval(*state.group.notes).code
        return same if self.bases == "chain" else chance.pick(self._allowed)

    def follow(self, state: FivesState, chance: Chance) -> Group:
        if self.asking == "spellings":
            return hard_spellings.next_group(state, self.staff, self._allowed, chance)
        played, code = state.chain[-1].note, self._next_code(state, chance)
        if self.bases == "chain":
            return self._group(len(state.chain) - 1, played, code)
        build, old = _build(code), (state.base.letter, played.letter)
        bases = open_bases(build, self.staff, plain=self.plain_spellings, grade=self.grade)
        return Group.on(GIVEN, build(chance.pick([b for b in bases if b.letter not in old])))

    def _asked(self, state: FivesState) -> str:
        return self._name(Interval(*state.group.notes).code)

    def shown(self, state: FivesState) -> list[tuple[Need, str]]:
        places = super().shown(state)
        if state.group.links[0] == GIVEN:
            places[0] = (state.need(1, -2), "played")
        return places

    def task(self, state: FivesState) -> str:
        if spelling := spelling_of(state.group):
            return spelling.task
        asked = an(f"**{self._asked(state)} above {state.base:name}**")
        return f"the next letter, {asked}" if self.asking == "tones" else asked

    def topic(self, state: FivesState) -> str:
        if self.asking == "spellings":
            return "Hard spellings"
        if self.bases == "fresh" and len(self._allowed) > 1:
            return "Tones and semitones" if self.asking == "tones" else "Mixed intervals"
        return f"{capital(self._asked(state))}s"

    def nudge(self, state: FivesState) -> str:
        if spelling := spelling_of(state.group):
            return spelling.nudge
        base, made = state.base, Interval(*state.group.notes)
        if self.asking == "tones":
            return (
                f"Take the letter after {base.natural:name}. Which sign puts it "
                f"{count(made.semitones, 'piano key')} above {base:name}?"
            )
        return (
            f"Call {base:name} number 1, and count letters up to {made.number}. "
            f"Then choose the sign that makes {count(made.semitones, 'semitone')}."
        )

    def role(self, state: FivesState, need: Need) -> str:
        if spelling := spelling_of(state.group):
            return spelling.task.replace("**", "")
        return f"{an(self._asked(state))} above {state.base:name}"

    def working(self, state: FivesState, need: Need) -> Explanation:
        if spelling := spelling_of(state.groups[need.group]):
            return spelling.explain(self.staff)
        base, note = state.groups[need.group].notes
        why = explain_interval(Interval(base, note), self.staff)
        if self.asking == "intervals":
            return why
        title = f"{base:name} to {note:name} is {step_size(base, note)}"
        return replace(why, title=title, steps=steps(*step_working(base, note)))

    def decided(
        self, state: FivesState, need: Need, note: Note, *, right: bool
    ) -> tuple[Decision, ...]:
        if spelling := spelling_of(state.group):
            return (replace(spelling.judged(note), right=right),)
        base, wanted = state.base, need.note
        given = as_counted(base, wanted, note)
        # A sign or a spelling is tested only once the letter, or the piano key, has been found.
        signed = bool(wanted.alter or given.alter) and (right or given != wanted)
        if self.asking == "tones":
            sign = (Judged("accidentals", right=right),) * (signed and note.letter == wanted.letter)
            return stepped(base, wanted, given, right=right), *sign
        name = (Judged("interval-spelling", right=right),) * (signed and same_sound(given, wanted))
        return IntervalBuilt(base, wanted, given, right=right), *name

    def mistake(self, state: FivesState, card: Card, note: Note) -> IllegalMove:
        if spelling := spelling_of(state.group):
            return hard_spellings.refusal(spelling, note, self.staff)
        answer = wrong_step if self.asking == "tones" else wrong_interval
        refusal = answer(state.base, state.group.notes[1], note, self.staff)
        return graded(refusal, self.decided(state, state.need(1), note, right=False))
