"""Why each degree has its name, and how one key leads to the next on the circle of fifths."""

from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, Score, named, numbered, row
from rumix_edu.theory.key import DEGREES, LEADING_NOTE, Key, key_name, key_with
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.wording import term

DEGREE_NAMES = dict(enumerate((*DEGREES, LEADING_NOTE), 1))
REASONS = {
    1: "It is the home note, which names the key.",
    2: "“Super” means above: it is the next note above the tonic.",
    3: "It lies midway from the tonic up to the dominant.",
    4: "“Sub” means below: it is a fifth below the tonic, as the dominant is a fifth above.",
    5: "It is a fifth above the tonic, and the strongest note after it.",
    6: "It lies midway from the tonic down to the subdominant.",
    7: "It is a semitone below the tonic, and leads up to it.",
}
TURNS = {1: "clockwise", -1: term("counterclockwise", "anticlockwise")}


def degrees_of(key: Key, clef: Clef) -> tuple[Note, ...]:
    """Degrees 1 to 8, low on the staff. A minor key has its leading note."""
    kind = "major" if key.mode == "major" else "harmonic minor"
    return Scale(key.tonic.above(clef.note(0).altered(2)), kind).ascending


def degrees_row(key: Key, degree: int, clef: Clef) -> Score:
    notes = degrees_of(key, clef)
    roles: list[Role] = ["right" if number == degree else "" for number in range(1, 9)]
    return row(notes, clef, numbered(notes), roles, sharps=key.sharps)


def explain_degree_name(key: Key, degree: int, clef: Clef) -> Explanation:
    notes, name = degrees_of(key, clef), DEGREE_NAMES[degree]
    raised = key.mode == "minor" and degree == 7
    return Explanation(
        f"The {name} of {key_name(key)} is {notes[degree - 1]:name}",
        f"It is degree {degree}.",
        steps(
            REASONS[degree],
            f"Count up from the tonic: {' '.join(named(notes[:degree]))}." * (degree > 1),
            f"In a minor key it is raised, here from {key.degree(7):name}." * raised,
        ),
        (degrees_row(key, degree, clef),),
        (melody(notes[:degree], pace=0.35),),
    )


def explain_fifth(key: Key, way: int, clef: Clef) -> Explanation:
    """`way` is 1 for clockwise, and -1 for the other way."""
    other = key_with(key.sharps + way, key.mode)
    more = abs(other.sharps) > abs(key.sharps)
    sign = "sharp" if key.sharps + other.sharps > 0 else "flat"
    going = "up" if way > 0 else "down"
    end = key.tonic.up("P5") if way > 0 else key.tonic.down("P5")
    return Explanation(
        f"A fifth {going} from {key_name(key)} is {key_name(other)}",
        f"It has {signature_words(other.sharps)}.",
        steps(
            f"One place {TURNS[way]} goes **{going} a perfect fifth**: "
            f"{key.tonic:name} to {other.tonic:name}.",
            f"{key_name(key)} has {signature_words(key.sharps)}, and this move "
            f"{'adds' if more else 'takes away'} **one {sign}**.",
        ),
        tuple(row([], clef, sharps=each.sharps) for each in (key, other)),
        (melody([key.tonic, end], pace=0.7),),
    )
