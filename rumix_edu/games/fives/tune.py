"""Fives: a tune.

A melody is shown, and the players write it out transposed, a card for each change of note. When it
is complete it plays, and the next is transposed in another way.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.cards import Card, Cards
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.engine.options import option, subset
from rumix_edu.games.fives.loop import Fives
from rumix_edu.games.fives.melody import TUNES, Melody, PieceOption, read_melody
from rumix_edu.games.fives.spelling import ALTERS, DOUBLES
from rumix_edu.games.fives.state import GIVEN, FivesState, Group, Need, Opening
from rumix_edu.questions.transposing import TRANSPOSITIONS, Transposition
from rumix_edu.repertoire.excerpt import cut
from rumix_edu.theory.clef import CLEFS, TREBLE, Clef
from rumix_edu.theory.decisions import Decision
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Item, Score, named, row, shifted
from rumix_edu.theory.note import Note, nearest
from rumix_edu.theory.sound import melody, perform
from rumix_edu.theory.transposing import transposed
from rumix_edu.theory.wording import capital, verbatim

KINDS = {
    "key": "to another key",
    "instrument": "for an instrument",
    "octave": "by an octave, from another clef",
}
MIDDLE_LINE = 7
ON_PAGE = 9
"""The most notes and rests that are shown at once, unless one measure has more."""


class Round(NamedTuple):
    old: Melody
    new: Melody
    how: Transposition


def _by_octaves(score: Score, octaves: int) -> Score:
    def moved(item: Item) -> Item:
        return replace(item, notes=tuple(n.in_octave(n.octave + octaves) for n in item.notes))

    return score.with_items(moved)


@lru_cache(maxsize=256)
def _round(text: str, way: str, clef: Clef) -> Round:
    """In the octave that keeps both versions nearest to their staves."""
    tune, how = read_melody(text), TRANSPOSITIONS[way]
    source = clef if how.kind != "octave" else CLEFS["bass"] if clef == TREBLE else TREBLE
    places = [*map(source.position, tune.notes), *map(clef.position, how.of(tune.notes))]
    octaves = round((MIDDLE_LINE - (min(places) + max(places)) / 2) / 7)
    old = _by_octaves(tune.score, octaves).in_clef(source)
    new = transposed(old, how.move).in_clef(clef)
    return Round(Melody(tune.title, old), Melody(tune.title, new), how)


def _page(tune: Melody, place: int, most: int = ON_PAGE) -> range:
    """The measures that are shown while a note is wanted."""
    wanted, start, size = tune.score.line(0)[tune.places.index(place)][0], 0, 0
    for number, bar in enumerate(tune.score.bars):
        size += len(bar.layers[0])
        if size > most and number > start:
            if number > wanted:
                return range(start, number)
            start, size = number, len(bar.layers[0])
    return range(start, len(tune.score.bars))


@dataclass(frozen=True, kw_only=True)
class FivesTune(Fives):
    name = "fives-tune"
    title = "Fives: a tune"

    transposing: tuple[str, ...] = subset(KINDS, "Transpose", KINDS)
    accidentals: int = option(4, "Most sharps or flats in the new key", range(2, 8))
    tunes: tuple[str, ...] = subset(
        TUNES, "Tunes", {name: text.partition("\n")[0] for name, text in TUNES.items()}
    )
    piece: str = field(default="", metadata={"option": PieceOption("Piece", {"": "none"})})

    def __post_init__(self) -> None:
        if self.piece and not any(self._ways("", kind) for kind in self.transposing):
            raise RumixError("That melody cannot be transposed so. Allow more sharps or flats.")

    @property
    def alters(self) -> tuple[int, ...]:
        odd = self.piece and any(abs(note.alter) > 1 for note in read_melody(self.piece).notes)
        return DOUBLES if odd else ALTERS

    def rules(self) -> list[str]:
        return [
            "Write out the tune together, transposed. The table gives its new key signature and "
            "its first note. A note that is repeated is played once.",
            "On your turn, play the marked note, transposed. Choose a card with the right letter, "
            "high or low, in any colour, and give it the right sign: ♭, ♮ or ♯.",
            "When a tune is complete it plays, and another begins.",
            *self.turn_rules(),
        ]

    def _ways(self, tune: str, kind: str) -> list[str]:
        """The transpositions of a kind that a melody allows."""
        text = self.piece or TUNES[tune]
        sharps, found = read_melody(text).score.sharps, []
        for way, how in TRANSPOSITIONS.items():
            if how.kind != kind or (kind == "octave" and how.up != (self.staff == TREBLE)):
                continue
            try:
                notes = _round(text, way, self.staff).new.notes
            except RumixError:  # Beyond seven sharps or flats, or a double accidental.
                continue
            easy = abs(shifted(sharps, how.move)) <= max(self.accidentals, abs(sharps))
            found += [way] * (easy and all(note.alter in self.alters for note in notes))
        return found

    def round_of(self, group: Group) -> Round:
        tune, _, way = group.kind.partition(":")
        return _round(self.piece or TUNES[tune], way, self.staff)

    def _group(self, before: tuple[Group, ...], chance: Chance) -> Group:
        """The kinds take turns, and no tune comes twice until all have come."""
        met = [group.kind.partition(":")[0] for group in before]
        tunes = [""] if self.piece else sorted(chance.shuffled(self.tunes), key=met.count)
        kinds = islice(cycle(self.transposing), len(before), None)
        tune, ways = next((t, w) for kind in kinds for t in tunes if (w := self._ways(t, kind)))
        group = Group((), (), kind=f"{tune}:{chance.pick(ways)}")
        return Group.on(GIVEN, self.round_of(group).new.notes, kind=group.kind)

    def accepts(self, opening: Cards) -> bool:
        return True

    def under_stock(self, opening: Cards) -> Cards:
        return opening

    def begin(self, opening: Cards) -> Opening:
        """The opening cards only cut for the first tune, and are not shown."""
        group = self._group((), Chance("tune", *opening))
        old, _, how = self.round_of(group)
        why = Explanation(
            self._name(group),
            steps=steps(how.rule(self.staff), how.new_signature(old.score.sharps)),
            sounds=(perform(old.score, label="Hear the tune"),),
        )
        return Opening((), (group,), (), f"The first tune is {self._name(group)}.", why)

    def follow(self, state: FivesState, chance: Chance) -> Group:
        return self._group(state.groups, chance)

    def _name(self, group: Group) -> str:
        old, _, how = self.round_of(group)
        return f"“{verbatim(old.title)}”, {how.words(self.staff)}"

    def task(self, state: FivesState) -> str:
        return f"the marked note, **{self.round_of(state.group).how.words(self.staff)}**"

    def topic(self, state: FivesState) -> str:
        return verbatim(self.round_of(state.group).old.title)

    def nudge(self, state: FivesState) -> str:
        how = self.round_of(state.group).how
        if how.kind == "octave":
            return "Read the marked note in its own clef, with the key signature. Its name stays."
        then = f"Read the marked note, go {how.distance}, and check the new signature."
        return f"{how.rule(self.staff)} {then}".strip()

    def role(self, state: FivesState, need: Need) -> str:
        old, _, how = self.round_of(state.groups[need.group])
        return f"which is {old.notes[need.place]:name} {how.words(self.staff)}"

    def _explained(self, state: FivesState, need: Need) -> Explanation:
        old, _, how = self.round_of(state.groups[need.group])
        return how.explain((old.notes[need.place],), old.score.sharps, old.score.clef, self.staff)

    def working(self, state: FivesState, need: Need) -> Explanation:
        group, why = state.groups[need.group], self._explained(state, need)
        if group.missing:
            return why
        old, new, _ = self.round_of(group)
        return Explanation(
            f"“{verbatim(old.title)}” is complete",
            f"{why.title}.",
            figures=(new.score,),
            sounds=(
                perform(new.score, 132, "Hear it"),
                perform(old.score, 132, "Hear the original"),
            ),
        )

    def decided(
        self, state: FivesState, need: Need, note: Note, *, right: bool
    ) -> tuple[Decision, ...]:
        old, _, how = self.round_of(state.group)
        made = how.judged((old.notes[need.place],), old.score.sharps, (nearest(note, need.note),))
        return (replace(made, right=right),)

    def mistake(self, state: FivesState, card: Card, note: Note) -> IllegalMove:
        (need,) = self.needs(state)
        tried, last = nearest(note, need.note), state.group.present[-1]
        letter = note.letter == need.note.letter
        pair, sharps = (last, tried), self.round_of(state.group).new.score.sharps
        why = Explanation(
            "The right letter, with the wrong sign" if letter else f"It is not {tried:name}",
            "Look at both key signatures, and at any accidental." if letter else self.nudge(state),
            figures=(row(pair, self.staff, named(pair), ["base", "wrong"], sharps=sharps),),
            sounds=(melody(pair, "Hear mine"), melody([last, need.note], "Hear the tune")),
        )
        made = self.decided(state, need, note, right=False)
        return IllegalMove("wrong-quality" if letter else "wrong-letter", why, *made)

    def shown(self, state: FivesState) -> list[tuple[Need, str]]:
        done = len(state.group.present)
        places = range(len(state.group.notes))[max(0, done - 2) : done + 1]
        return [(state.need(place), "") for place in places]

    def chain_staff(self, state: FivesState) -> Score:
        """The whole tune, to end with. One that nobody has begun does not count."""
        fresh = len(state.groups) > 1 and len(state.group.present) == 1
        return self.round_of(state.groups[-2 if fresh else -1]).new.score

    def strips(self, state: FivesState) -> list[tuple[str, Score]]:
        if self.outcome(state):
            whole = Melody("", self.chain_staff(state))
            return [("", cut(whole.score, _page(whole, 0, 2 * ON_PAGE), [0]))]
        (old, new, how), place = self.round_of(state.group), len(state.group.present)
        page = _page(old, place)

        def marked(tune: Melody, *, hiding: bool) -> Score:
            places = iter(tune.places)

            def mark(item: Item) -> Item:
                at = next(places)
                if hiding and at >= place:
                    return Item((), item.beats, tuplet=item.tuplet, rest="blank")
                due = at == place and item.notes
                return replace(item, roles=("base",), label="▲") if due else item

            return cut(tune.score.with_items(mark), page, [0])

        return [
            ("The tune", marked(old, hiding=False)),
            (capital(how.words(self.staff)), marked(new, hiding=True)),
        ]
