"""Fives: scales.

The first card, spelled by its colour, is the tonic, and the colour of the second gives the kind of
scale. The players build it up and down again, fifteen notes, each on its exact line or space. When
it is complete the fewest cards wins, and a tie goes to whoever played last.
"""

from dataclasses import dataclass, replace
from functools import cache

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.engine.cards import Card, Cards
from rumix_edu.engine.moves import IllegalMove, Outcome, best_score
from rumix_edu.engine.options import option, subset
from rumix_edu.games.fives.loop import Fives
from rumix_edu.games.fives.mistakes import (
    graded,
    prefaced,
    step_size,
    step_working,
    wrong_gap,
    wrong_step,
)
from rumix_edu.games.fives.spelling import COLOUR_RULE, FIRST_NOTES, colour_text, obstacle
from rumix_edu.games.fives.state import FivesState, Group, Laid, Need, Opening
from rumix_edu.games.words import read_note
from rumix_edu.questions import modes
from rumix_edu.theory.clef import place
from rumix_edu.theory.decisions import Decision, Judged, ScaleBuilt
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, Score, keys, named, row
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import Note, nearest, write_name
from rumix_edu.theory.scale import SCALES, Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.degree import scale_name
from rumix_edu.theory.steps.interval import semitone_keys
from rumix_edu.theory.steps.scale import explain_scale, pattern
from rumix_edu.theory.wording import an, capital, who

KINDS = {
    "red": "major",
    "blue": "natural minor",
    "yellow": "harmonic minor",
    "green": "melodic minor",
}
HIGHEST_TONIC = 7
"""The position of its card."""
DESCENT = "Melodic minor comes down as natural minor."


@cache
def up_and_down(tonic: Note, kind: str) -> tuple[Note, ...]:
    scale = Scale(tonic, kind)
    return scale.ascending + scale.descending[1:]


def _tonic_card(opening: Cards) -> Card:
    card = opening[0]
    return replace(card, position=card.position - 7) if card.position > HIGHEST_TONIC else card


def _scale(state: FivesState) -> Scale:
    return Scale(state.base, state.group.kind)


def _top(state: FivesState) -> int:
    """The place of the highest note."""
    return len(SCALES[state.group.kind]) - 1


def _degree(state: FivesState, index: int) -> int:
    return _top(state) + 1 - abs(index - _top(state))


def _member(state: FivesState, index: int) -> str:
    """'degree 3 of D major'. A pentatonic scale skips degrees, so its notes are just counted."""
    word = "note" if "pentatonic" in state.group.kind else "degree"
    return f"{word} {_degree(state, index)} of {scale_name(_scale(state))}"


def _way(state: FivesState, index: int) -> str:
    return "going up" if index <= _top(state) else "coming down"


@dataclass(frozen=True, kw_only=True)
class FivesScales(Fives):
    name = "fives-scales"
    title = "Fives: scales"

    scales: tuple[str, ...] = subset(KINDS.values(), "Scales", [*KINDS.values(), *modes.LIKE])
    tonic: str = option("any", "Tonic", FIRST_NOTES)
    accidentals: int = option(7, "Most sharps or flats in the key", range(8))
    match: str = option(
        "exact", "Cards must match", {"exact": "the exact line or space", "letter": "the letter"}
    )

    def __post_init__(self) -> None:
        if self.tonic == "any":
            return
        tonic = read_note(self.tonic)
        if not any(self._playable(tonic, kind) for kind in self.scales):
            raise RumixError(
                f"On that tonic, {listing(self.scales, 'or')} needs a double sharp or flat, or a "
                f"signature of more than {self.accidentals}. Change tonic, scales or accidentals."
            )

    def _playable(self, tonic: Note, kind: str) -> bool:
        if obstacle(lambda note: up_and_down(note, kind), tonic, plain=False):
            return False
        if kind in modes.LIKE:
            return abs(modes.sharps_of(Scale(tonic, kind))) <= self.accidentals
        return abs(Key(tonic, "major" if kind == "major" else "minor").sharps) <= self.accidentals

    @property
    def _by_colour(self) -> bool:
        return not any(kind in modes.LIKE for kind in self.scales)

    def _dealt(self, opening: Cards) -> Scale:
        second = opening[1]
        listed = self.scales[second.position % len(self.scales)]
        return Scale(
            _tonic_card(opening).coloured, KINDS[second.suit] if self._by_colour else listed
        )

    def _line(self, scale: Scale) -> tuple[Note, ...]:
        return up_and_down(scale.tonic, scale.kind)

    def rules(self) -> list[str]:
        card = (
            "the card on exactly the right line or space"
            if self.match == "exact"
            else "a card with the right letter, high or low"
        )
        key = ": red major, blue natural minor, yellow harmonic minor, green melodic minor"
        return [
            f"The first card is the **tonic**. {COLOUR_RULE} The second card gives the scale"
            f"{key * self._by_colour}.",
            f"Build the scale together, up and then down. On your turn play its next note. Choose "
            f"{card}, in any colour, and give it the right sign: ♭, ♮ or ♯.",
            *self.turn_rules(),
            "When the scale is complete, the fewest cards wins. Ties go to whoever played last.",
        ]

    def accepts(self, opening: Cards) -> bool:
        scale = self._dealt(opening)
        wanted = self.tonic in ("any", write_name(scale.tonic)) and scale.kind in self.scales
        free = _tonic_card(opening) != opening[1]
        return wanted and free and self._playable(scale.tonic, scale.kind)

    def under_stock(self, opening: Cards) -> Cards:
        return opening[1:]

    def begin(self, opening: Cards) -> Opening:
        scale, card = self._dealt(opening), _tonic_card(opening)
        tonic, notes = scale.tonic, self._line(scale)
        lowered = (
            f"The {card.note:name} was swapped for the one an octave lower, to leave room to climb."
            if card != opening[0]
            else ""
        )
        why = Explanation(
            f"Build {scale_name(scale)}, up and down",
            lowered,
            steps(
                f"{colour_text(opening[0])} That is the tonic.",
                f"The second card is {opening[1].suit}, which means **{scale.kind}**."
                if self._by_colour
                else f"The second card drew the scale: **{scale.kind}**.",
                f"Going up, it steps by: {', '.join(pattern(scale.ascending))}.",
                DESCENT * (scale.kind == "melodic minor"),
            ),
            (row([tonic], self.staff, named([tonic]), ["base"]), keys([tonic], ["base"])),
            (melody(notes, "Hear the scale", 0.28),),
        )
        return Opening(
            (Laid(card, tonic),),
            (Group.on(0, notes, lowered, scale.kind),),
            (f"{tonic:name}", scale.kind.split()[0]),
            f"The opening cards asked for {scale_name(scale)}.",
            why,
        )

    def fits(self, card: Card, note: Note) -> bool:
        return super().fits(card, note) and (self.match == "letter" or card.note == note.natural)

    def card_for(self, note: Note) -> str:
        if self.match == "letter":
            return super().card_for(note)
        return f"the {note.natural:name} {place(self.staff.position(note))}"

    def follow(self, state: FivesState, chance: Chance) -> None:
        return None

    def task(self, state: FivesState) -> str:
        index = min(len(state.chain), len(state.group.notes) - 1)
        return f"**{_member(state, index)}**, {_way(state, index)}"

    def topic(self, state: FivesState) -> str:
        return scale_name(_scale(state))

    def _step_text(self, state: FivesState, index: int) -> str:
        kind, notes = state.group.kind, state.group.notes
        size = step_size(notes[index - 1], notes[index])
        if kind in modes.LIKE:
            return f"{capital(kind)} is {modes.recipe(kind)}. This step is **{size}**."
        step = (
            f"degree {_degree(state, index - 1)} to degree {_degree(state, index)} is **{size}**."
        )
        plain = up_and_down(notes[0], "natural minor")[index] if "minor" in kind else notes[index]
        if plain != notes[index]:
            rule = "Harmonic minor" if kind == "harmonic minor" else "Going up, melodic minor"
            return (
                f"In natural minor, degree {_degree(state, index)} is {plain:name}. {rule} "
                f"**raises it by a semitone**, and keeps its letter. So {step}"
            )
        if kind == "melodic minor" and index > _top(state):
            return f"{DESCENT} There, {step}"
        if kind == "harmonic minor" and _degree(state, index - 1) == 7:
            return f"Harmonic minor raises degree 7, so {step}"
        return f"In {an(kind)} scale, {step}"

    def nudge(self, state: FivesState) -> str:
        last, index = state.chain[-1].note, len(state.chain)
        way = "up" if index <= _top(state) else "down"
        take = "Go" if "pentatonic" in state.group.kind else "Take the next letter"
        return f"{take} {way} from {last:name}. {self._step_text(state, index)}"

    def role(self, state: FivesState, need: Need) -> str:
        return f"{_member(state, need.place)}, {_way(state, need.place)}"

    def working(self, state: FivesState, need: Need) -> Explanation:
        notes, index = state.group.notes, need.place
        if not state.group.missing:
            why = explain_scale(_scale(state), self.staff)
            whole = melody(notes, "Hear it all", 0.28)
            return replace(why, title=f"{why.title} is complete", sounds=(whole, *why.sounds))
        run = notes[0 if index <= _top(state) else _top(state) : index + 1]
        roles: list[Role] = ["" for _ in run[2:]]
        return Explanation(
            f"{need.note:name} is {_member(state, index)}",
            steps=steps(self._step_text(state, index), *step_working(*run[-2:])),
            figures=(
                row(run, self.staff, named(run), [*roles, "base", "right"]),
                semitone_keys(run[-2], run[-1]),
            ),
            sounds=(melody(run, pace=0.3),),
        )

    def decided(
        self, state: FivesState, need: Need, note: Note, *, right: bool
    ) -> tuple[Decision, ...]:
        scale, down = _scale(state), need.place > _top(state)
        if scale.kind in modes.LIKE:
            made = modes.judged(scale, state.group.notes[need.place - 1], need.note, note)
            return (replace(made, right=right),)
        built = ScaleBuilt(scale, need.note, nearest(note, need.note), down, right=right)
        # Only a seventh degree a semitone below the tonic is a leading note.
        if _degree(state, need.place) == 7 and state.group.notes[7].midi - need.note.midi == 1:
            return built, Judged("leading-note", right=right)
        return (built,)

    def mistake(self, state: FivesState, card: Card, note: Note) -> IllegalMove:
        last, (need,) = state.chain[-1].note, self.needs(state)
        if card.is_joker or note.letter != need.note.letter or self.fits(card, need.note):
            answer = wrong_step if abs(need.note.step - last.step) == 1 else wrong_gap
            refusal = answer(last, need.note, note, self.staff)
            refusal = prefaced(refusal, self._step_text(state, need.place))
            return graded(refusal, self.decided(state, need, note, right=False))
        tried = card.note.altered(note.alter)
        why = Explanation(
            "The right letter, in the wrong octave",
            f"That card is too {'high' if tried > need.note else 'low'}. "
            "In this game "
            + (
                "each card must be on its exact line or space."
                if "pentatonic" in state.group.kind
                else "the scale moves one line or space at a time."
            ),
            steps(
                f"The last note is {place(self.staff.position(last))}.",
                f"The next must be {place(self.staff.position(need.note))}.",
            ),
            (row([last, tried], self.staff, named([last, tried]), ["base", "wrong"]),),
            (melody([last, tried], "Hear mine"), melody([last, need.note], "Hear the step")),
        )
        return IllegalMove("wrong-octave", why, Judged("octaves", "wrong-octave"))

    def outcome(self, state: FivesState) -> Outcome | None:
        left = tuple(len(hand) for hand in state.hands)
        result = super().outcome(state)
        if result is None and not state.group.missing:
            result = best_score(left, "cards", "The scale is complete.", fewest=True)
        if result is None or len(result.winners) == 1:
            return result
        for laid in reversed(state.chain):
            if laid.seat is not None and laid.seat in result.winners:
                return Outcome((laid.seat,), left, f"{result.reason} {who(laid.seat)} played last.")
        return result

    def shown(self, state: FivesState) -> list[tuple[Need, str]]:
        places = range(len(state.group.notes))[max(0, len(state.chain) - 3) : len(state.chain) + 1]
        return [(state.need(index), _member(state, index).partition(" of ")[0]) for index in places]

    def chain_staff(self, state: FivesState) -> Score:
        notes = state.group.present
        roles: list[Role] = ["" for _ in notes[1:]]
        return row(notes, self.staff, named(notes), [*roles, "base"])
