"""Fives: chromatic, when it asks for spellings: each turn has a hard spelling of the next kind."""

from collections.abc import Sequence
from functools import cache

from rumix_edu.base.chance import Chance
from rumix_edu.engine.cards import Card
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.games.fives.spelling import awkward, colour_text
from rumix_edu.games.fives.state import GIVEN, FivesState, Group, Laid, Opening
from rumix_edu.questions.hard_spellings import SKILLS, HardSpelling, hard_spellings
from rumix_edu.theory.clef import POSITIONS, Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, named, row
from rumix_edu.theory.note import Note, nearest, same_sound
from rumix_edu.theory.sound import melody

RULES = [
    "Each turn asks for one note: an enharmonic, a double sharp or flat, the next note of a "
    "chromatic scale, or the top of an inverted or compound interval.",
    "Choose a card with the right letter, high or low, in any colour, and give it the right sign, "
    "from ♭♭ to ♯♯.",
]


def spelling_of(group: Group) -> HardSpelling | None:
    return HardSpelling(group.kind, *group.notes) if group.kind else None


def opening_on(card: Card) -> Opening:
    base = card.coloured
    spelling = HardSpelling(SKILLS[0], base, base.down("d2") if base.alter < 0 else base.up("d2"))
    why = Explanation("The first note", steps=steps(colour_text(card), spelling.nudge))
    group = Group.on(0, (base, spelling.wanted), kind=spelling.skill)
    text = f"The opening card was {base:name}."
    return Opening((Laid(card, base),), (group,), (f"{base:name}",), text, why)


@cache
def _pool(skill: str, clef: Clef, codes: tuple[str, ...]) -> list[HardSpelling]:
    every = hard_spellings(skill, map(clef.note, POSITIONS[1:10]), codes)
    fitting = [spelling for spelling in every if clef.position(spelling.wanted) in POSITIONS]
    return [spelling for spelling in fitting if not awkward(spelling.given)] or fitting


def next_group(state: FivesState, clef: Clef, codes: Sequence[str], chance: Chance) -> Group:
    spelling = chance.pick(_pool(SKILLS[len(state.groups) % len(SKILLS)], clef, tuple(codes)))
    return Group.on(GIVEN, (spelling.base, spelling.wanted), kind=spelling.skill)


def refusal(spelling: HardSpelling, note: Note, clef: Clef) -> IllegalMove:
    tried = nearest(note, spelling.wanted)
    if note.letter == spelling.wanted.letter:
        high = tried.midi > spelling.wanted.midi
        kind, title = "wrong-quality", f"The right letter, but too {'high' if high else 'low'}"
    elif same_sound(note, spelling.wanted):
        kind, title = "wrong-spelling", "The right sound, but the wrong spelling"
    else:
        kind, title = "wrong-letter", f"The letter is not {tried.natural:name}"
    notes = (*spelling.given, tried)
    roles: list[Role] = ["base" for _ in spelling.given]
    why = Explanation(
        title,
        spelling.nudge,
        figures=(row(notes, clef, named(notes), [*roles, "wrong"]),),
        sounds=(melody(notes, "Hear mine"),),
        covers=(kind,),
    )
    return IllegalMove(kind, why, spelling.judged(note))
