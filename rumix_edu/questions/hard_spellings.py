"""Five ways to ask for a note that is hard to spell, for exercises and for Fives alike."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from rumix_edu.base.errors import RumixError
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, moved, named, row
from rumix_edu.theory.interval import code_name, split_code
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.wording import an, capital, count

SKILLS = (
    *("enharmonics", "double-accidentals", "inverted-intervals"),
    *("chromatic-scale", "compound-quality"),
)
QUALITY_KEPT = "inversion-keeps-quality"
_NUDGES = {
    "enharmonics": "Find its piano key. Then take the new letter, and choose the sign that fits.",
    "double-accidentals": "Count letters first. If one sign is not enough, use a double one.",
    "inverted-intervals": "The numbers add up to 9. Major and minor change places, and so do "
    "augmented and diminished. Perfect stays perfect.",
    "chromatic-scale": "Go to the very next piano key. No letter may come three times in a row.",
    "compound-quality": "Take 7 from the number. The quality stays the same.",
}


def inversion_of(code: str) -> str:
    """'M3' as 'm6'."""
    quality, number = split_code(code)
    return f"{ {'M': 'm', 'm': 'M', 'A': 'd', 'd': 'A'}.get(quality, quality) }{9 - number}"


def widened(code: str, by: int = 7) -> str:
    """'M3' as 'M10'."""
    quality, number = split_code(code)
    return f"{quality}{number + by}"


def inversion_text(code: str) -> str:
    (quality, number), other = split_code(code), inversion_of(code)
    old, new = (code_name(each).split()[0] for each in (code, other))
    return (
        f"Invert {an(code_name(code))}: 9 − {number} is {9 - number}, and {old} "
        f"{'stays' if quality == 'P' else 'becomes'} {new}. "
        f"That is {an(f'**{code_name(other)}**')}."
    )


@dataclass(frozen=True)
class HardSpelling:
    skill: str
    base: Note
    wanted: Note

    @property
    def _way(self) -> int:
        return 1 if self.base < self.wanted else -1

    @property
    def _code(self) -> str:
        return Interval(self.base, self.wanted).code

    @property
    def given(self) -> tuple[Note, ...]:
        """In a chromatic scale a letter has come twice, so only one spelling can follow."""
        base = self.base
        before = [base.altered(base.alter - self._way)] if self.skill == "chromatic-scale" else []
        return (*before, base)

    @property
    def task(self) -> str:
        base, way = f"{self.base:name}", "up" if self._way > 0 else "down"
        match self.skill:
            case "enharmonics":
                return f"the **enharmonic of {base}** on the next letter {way}"
            case "chromatic-scale":
                run = ", ".join(named(self.given))
                return f"the note after **{run}** in a **chromatic scale** going {way}"
            case "inverted-intervals":
                other = an(code_name(inversion_of(self._code)))
                return f"the note **above {base}** whose interval **inverts to {other}**"
        return an(f"**{code_name(self._code)} above {base}**")

    @property
    def nudge(self) -> str:
        return _NUDGES[self.skill]

    def _steps(self) -> list[str]:
        base, wanted = self.base, self.wanted
        way, letter = "up" if self._way > 0 else "down", f"{wanted.natural:name}"
        shift = f"{count(abs(wanted.alter), 'semitone')} {'above' if wanted.alter > 0 else 'below'}"
        key = f"That piano key is {shift} {letter}, so it is **{wanted:name}**."
        key = key if wanted.alter else f"That piano key is plain **{letter}**."
        if self.skill == "enharmonics":
            first = f"Keep the piano key of {base:name}, and take the next letter {way}: {letter}."
            return [first, key]
        if self.skill == "chromatic-scale":
            twice = f"The letter {base.natural:name} has come twice, so go on to {letter}."
            return [f"Go one piano key {way} from {base:name}.", twice, key]
        code, first = self._code, ""
        if self.skill == "inverted-intervals":
            first = inversion_text(inversion_of(code))
        if self.skill == "compound-quality":
            wide, code = capital(an(code_name(code))), widened(code, -7)
            first = f"{wide} is an octave and {an(f'**{code_name(code)}**')}."
        top = base.up(code)
        return [
            first,
            f"Count {split_code(code)[1]} letters: {', '.join(named(walk(base, top)))}.",
            f"For {an(code_name(code))}, go up {count(top.midi - base.midi, 'semitone')} from "
            f"{base:name}. {key}",
        ]

    def explain(self, clef: Clef) -> Explanation:
        notes = (*self.given, self.wanted)
        roles: list[Role] = ["base" for _ in self.given]
        return Explanation(
            f"{self.wanted:name} is {self.task.replace('**', '')}",
            steps=steps(*self._steps()),
            figures=(row(notes, clef, named(notes), [*roles, "right"]),),
            sounds=(melody(notes, pace=0.6),),
        )

    def slips(self) -> dict[Note, str]:
        """The wrong answers that have a known cause."""
        base, wanted, found = self.base, self.wanted, {}
        for other in (Note.at(wanted.step + by) for by in (-1, 1)):
            if abs(wanted.midi - other.midi) <= 2:
                found[other.altered(wanted.midi - other.midi)] = "wrong-spelling"
        if wanted.alter:
            found[wanted.altered(-wanted.alter)] = "sharps-for-flats"
            found[wanted.altered(wanted.alter - wanted.alter // abs(wanted.alter))] = (
                "accidental-forgotten"
            )
        if self.skill == "inverted-intervals":
            quality, number = split_code(inversion_of(self._code))
            with suppress(RumixError):  # It would need a triple accidental.
                found[base.up(f"{quality}{9 - number}")] = QUALITY_KEPT
        return {note: cause for note, cause in found.items() if note != wanted}

    def judged(self, given: Note) -> Judged:
        slips = {note.spelling: cause for note, cause in self.slips().items()}
        return Judged(
            self.skill, slips.get(given.spelling, ""), tuple(dict.fromkeys(slips.values()))
        )


def hard_spellings(
    skill: str, naturals: Iterable[Note], codes: Iterable[str]
) -> Iterator[HardSpelling]:
    """Those that start on some lines and spaces. `codes` are the simple intervals to use."""
    moves = {
        "enharmonics": ["d2", "-d2"],
        "chromatic-scale": ["m2", "-m2"],
        "compound-quality": [widened(code) for code in codes],
    }.get(skill) or list(codes)
    doubles = skill in ("enharmonics", "double-accidentals")
    for natural in naturals:
        for base in map(natural.altered, range(-2, 3) if skill == "enharmonics" else (0, 1, -1)):
            for move in moves:
                with suppress(RumixError):  # It would need a triple accidental.
                    spelling = HardSpelling(skill, base, moved(base, move))
                    most = max(abs(note.alter) for note in (*spelling.given, spelling.wanted))
                    if most == 2 if skill == "double-accidentals" else doubles or most < 2:
                        yield spelling
