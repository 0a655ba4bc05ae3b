"""What the Fives games of triads, inversions and sevenths share.

The first card, spelled by its colour, is a root. The colours of the next cards give the type of
chord and its inversion, which hold for the whole game. Build the chord upward, a card at a time,
in any octave. Its top note is the lowest note of the next chord.
"""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.engine.cards import Card, Cards
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.engine.options import option, subset, switch
from rumix_edu.games.fives import chord_steps
from rumix_edu.games.fives.chord_steps import from_root, full_name, member, on_bass
from rumix_edu.games.fives.loop import Fives
from rumix_edu.games.fives.mistakes import graded
from rumix_edu.games.fives.spelling import (
    COLOUR_RULE,
    FIRST_NOTES,
    GRADES,
    PLAIN_LABEL,
    SPELLINGS,
    colour_text,
    grade_rules,
    group_on,
    obstacle,
)
from rumix_edu.games.fives.state import FivesState, Group, Laid, Need, Opening
from rumix_edu.games.fives.task import ON_STAFF
from rumix_edu.games.words import read_note
from rumix_edu.theory.chord import INVERSIONS, Chord, chord_name, stack
from rumix_edu.theory.clef import POSITIONS
from rumix_edu.theory.decisions import ChordBuilt, Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, Score, named, row
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.note import Note, nearest, same_sound, write_name
from rumix_edu.theory.qualities import CHORDS
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.wording import an, capital, count

TRIADS = {"red": "major", "blue": "minor", "yellow": "diminished", "green": "augmented"}


@dataclass(frozen=True)
class Reading:
    """What the opening cards after the root say."""

    quality: str
    inversion: int
    meanings: tuple[tuple[str, str], ...]
    """For each card, a caption and a sentence."""


def triad_meaning(card: Card) -> tuple[str, str]:
    kind = TRIADS[card.suit]
    return kind, f"The second card is {card.suit}, which means {an(f'**{kind}**')} triad."


def inversion_meaning(card: Card, inversion: int) -> tuple[str, str]:
    caption = ("root pos.", "1st inv.", "2nd inv.", "3rd inv.")[inversion]
    return caption, f"The third card is {card.suit}, which means **{INVERSIONS[inversion]}**."


@dataclass(frozen=True, kw_only=True)
class FivesChords(Fives):
    chords: tuple[str, ...] = subset(TRIADS.values(), "Chords", TRIADS.values())
    root: str = option("any", "First root", FIRST_NOTES)
    plain_spellings: bool = switch(False, PLAIN_LABEL)
    grade: int = option(0, "Keys", GRADES, later=True)

    def __post_init__(self) -> None:
        if not self.qualities:
            raise RumixError(
                f"No key of grade {self.grade} has {an(listing(self.chords, 'or'))} chord. "
                "Choose another chord or grade."
            )
        if self.root == "any":
            return
        root = read_note(self.root)
        if all(self._obstacle(root, quality) for quality in self.chords):
            odd = ", or a name that is to be avoided" * self.plain_spellings
            odd += f", or a key beyond grade {self.grade}" * bool(self.grade)
            # An error is not worded late, and an English B would read as a German B flat.
            raise RumixError(
                f"That note cannot be the root of {an(listing(self.chords, 'or'))} chord here: "
                f"it would need a double sharp or flat{odd}. Choose another root or chord."
            )

    @cached_property
    def qualities(self) -> list[str]:
        """The chosen chords that the grade's keys have."""
        return [q for q in self.chords if not all(self._obstacle(root, q) for root in SPELLINGS)]

    @abstractmethod
    def _read(self, opening: Cards) -> Reading: ...

    def _obstacle(self, root: Note, quality: str) -> str:
        plain, grade = self.plain_spellings, self.grade
        return obstacle(lambda note: stack(note, quality), root, plain=plain, grade=grade)

    def _rules(self, more: str, order: str) -> list[str]:
        return [
            f"The first card is the **root**. {COLOUR_RULE} The second card gives the triad: "
            f"red major, blue minor, yellow diminished, green augmented. {more}".strip(),
            f"On your turn, {order} Choose a card with the right letter, high or low, in any "
            "colour, and give it the right sign: ♭, ♮ or ♯.",
            "The top note is the lowest note of the next chord, which is of the same kind. If that "
            "chord would be too hard to spell, the table changes the note’s sign and tells you.",
            *grade_rules(self.grade),
            *self.turn_rules(),
        ]

    def accepts(self, opening: Cards) -> bool:
        root, quality = opening[0].coloured, self._read(opening).quality
        wanted = self.root in ("any", write_name(root)) and quality in self.chords
        return wanted and not self._obstacle(root, quality)

    def under_stock(self, opening: Cards) -> Cards:
        return opening if self._read(opening).inversion else opening[1:]

    def _group(self, link: int, bass: Note, reading: Reading) -> Group:
        def build(note: Note) -> tuple[Note, ...]:
            return on_bass(note, reading.quality, reading.inversion).notes

        return group_on(link, bass, build, self.staff, plain=self.plain_spellings, grade=self.grade)

    def begin(self, opening: Cards) -> Opening:
        root, reading = opening[0].coloured, self._read(opening)
        bass = stack(root, reading.quality)[reading.inversion]
        if self.staff.position(bass) > POSITIONS[-1]:
            bass = bass.in_octave(bass.octave - 1)
        group = self._group(0, bass, reading)
        chord = on_bass(group.notes[0], reading.quality, reading.inversion)
        sizes = listing(an(code_name(code)) for code in CHORDS[reading.quality])
        shown = root if reading.inversion else chord.root
        why = Explanation(
            f"Build {full_name(chord)}",
            f"Above its root it has {sizes}. "
            + (chord_steps.order_text(chord) if reading.inversion else ""),
            steps(
                f"{colour_text(opening[0])} That is the root.",
                *(sentence for _, sentence in reading.meanings),
            ),
            (row([shown], self.staff, named([shown]), ["base"]),),
            (broken_then_struck(chord.notes, "Hear the chord"),),
        )
        return Opening(
            () if reading.inversion else (Laid(opening[0], root),),
            (Group.on(None, chord.notes) if reading.inversion else group,),
            (f"{root:name}", *(caption for caption, _ in reading.meanings)),
            f"The opening cards asked for {full_name(chord)}.",
            why,
        )

    def follow(self, state: FivesState, chance: Chance) -> Group:
        return self._group(len(state.chain) - 1, state.chain[-1].note, self._read(state.opening))

    def chord(self, state: FivesState, group: int = -1) -> Chord:
        reading = self._read(state.opening)
        return on_bass(state.groups[group].notes[0], reading.quality, reading.inversion)

    def task(self, state: FivesState) -> str:
        places: dict[int, list[int]] = {}
        for need in self.needs(state):
            places.setdefault(need.group, []).append(need.place)
        parts = []
        for group, wanted in places.items():
            chord = self.chord(state, group)
            what = " or ".join(member(chord, place) for place in wanted)
            if chord.inversion:
                what = "next note" if wanted[0] else "bass"
            parts.append(f"the **{what} of {full_name(chord)}**")
        return ", or ".join(parts)

    def topic(self, state: FivesState) -> str:
        chord = self.chord(state)
        kind = capital(chord.quality) + (" triads" if len(chord.notes) == 3 else "s")
        return kind + f", {INVERSIONS[chord.inversion]} ({chord.figures})" * bool(chord.inversion)

    def nudge(self, state: FivesState) -> str:
        texts = []
        for need in self.needs(state):
            chord = self.chord(state, need.group)
            texts += [chord_steps.order_text(chord)] * bool(chord.inversion)
            texts.append(chord_steps.member_text(chord, need.place))
            if size := from_root(chord, need.place).semitones:
                texts.append(f"Count {count(size, 'semitone')} up from the root.")
        return " ".join(texts)

    def role(self, state: FivesState, need: Need) -> str:
        chord = self.chord(state, need.group)
        bass = ", in the bass" if need.place == 0 else ""
        return f"the {member(chord, need.place)} of {chord_name(chord)}{bass}"

    def working(self, state: FivesState, need: Need) -> Explanation:
        group, chord = state.groups[need.group], self.chord(state, need.group)
        if group.missing:
            return chord_steps.explain_member(chord, need.place, group.present, self.staff)
        return chord_steps.explain_finished(chord, self.staff)

    def _waiting(self) -> str:
        return "It is in the chord, but its turn comes later."

    def decided(
        self, state: FivesState, need: Need, note: Note, *, right: bool
    ) -> tuple[Decision, ...]:
        chord = self.chord(state, need.group)
        built = ChordBuilt(chord, need.note, nearest(note, need.note), right=right)
        if chord.inversion and member(chord, need.place) == "root":
            return built, Judged("chord-roots", right=right)
        return (built,)

    def mistake(self, state: FivesState, card: Card, note: Note) -> IllegalMove:
        def likeness(need: Need) -> tuple[bool, ...]:
            early = note.spelling in (n.spelling for n in state.groups[need.group].notes[1:])
            newest = need.group == len(state.groups) - 1
            letter = note.letter == need.note.letter
            return early and newest, letter, same_sound(note, need.note), newest

        need = max(self.needs(state), key=likeness)
        chord, present = self.chord(state, need.group), state.groups[need.group].present
        waiting = self._waiting()
        refusal = chord_steps.wrong_member(chord, need.place, present, note, self.staff, waiting)
        return graded(refusal, self.decided(state, need, note, right=False))

    def shown(self, state: FivesState) -> list[tuple[Need, str]]:
        places = [
            (need, f"third of {self.chord(state, need.group).root:name}")
            for need in self.needs(state)
            if need.group < len(state.groups) - 1
        ]
        chord = self.chord(state)
        for place, link in enumerate(state.group.links):
            caption = member(chord, place)
            if chord.inversion and (link is None or place == 0):
                caption = "" if place else "bass"
            places.append((state.need(place), caption))
        return places

    def chain_staff(self, state: FivesState) -> Score:
        """Earlier chords stacked, with their roots or figures; then the newest, note by note."""
        earlier = range(len(state.groups) - 1)[len(state.group.notes) - ON_STAFF :]
        chords = [self.chord(state, group) for group in earlier]
        labels = [c.figures if c.inversion else f"{c.root:name}" for c in chords]
        notes = state.group.present
        roles: list[Role] = ["" for _ in chords]
        roles += ["base" for _ in notes]
        stacks = [state.groups[group].present for group in earlier]
        return row([*stacks, *notes], self.staff, labels + named(notes), roles)
