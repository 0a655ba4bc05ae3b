"""Terms, signs and ornaments."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.learner.skills import TERMS, slug
from rumix_edu.questions.exercises.built_answers import building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.facts import one_of, read_natural
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Bar, Item, Score, named, row
from rumix_edu.theory.glossary import Term, glossary, plain_sound
from rumix_edu.theory.note import Note
from rumix_edu.theory.snippet import Snippet
from rumix_edu.theory.sound import Sound, melody

CHOICES = 4
_BY_EAR = (
    ("crescendo", "diminuendo", "accelerando", "rallentando", "staccato", "fermata"),
    ("trill", "turn", "upper mordent", "lower mordent", "acciaccatura", "appoggiatura"),
)
"""Within each group, the example of one could not be taken for another."""
_SHAPES = {"turn": (1, 0, -1, 0), "upper mordent": (0, 1, 0), "lower mordent": (0, -1, 0)}


def skill_of(term: Term) -> str:
    return "ornaments" if term.family == "ornament" else f"grade-{term.grade}-terms"


@cache
def read_term(text: str) -> Term:
    return one_of(glossary())(text)


def _offered(term: Term, others: list[Term]) -> tuple[Term, ...]:
    """A term among others of which no two are alike: its own family and sort first."""
    chance, found = Chance("term", term), [term]

    def distance(other: Term) -> tuple[bool, bool]:
        return other.family != term.family, (other.label == other.name) != (term.label == term.name)

    for other in sorted(chance.shuffled(others), key=distance):
        if len(found) < CHOICES and not any(map(other.is_like, found)):
            found.append(other)
    return chance.shuffled(found)


def _unlit(sound: Sound | None) -> Sound:
    """It lights no note, as it is not the music in the picture."""
    return (sound or plain_sound()).unlit


def truth_of(term: Term, clef: Clef) -> Explanation:
    return replace(term.explain(clef), sounds=(_unlit(term.sound()),) if term.sound() else ())


def _term(way: Way, clef: Clef, term: Term, asked: str) -> Question:
    """`asked` is "meaning", or "term" for the other way round."""
    known = [other for other in glossary() if other.grade <= term.grade]
    sign, skill = term.sign(clef), skill_of(term)

    def decide(_said: Term) -> Judged:
        return Judged(skill)

    def truth() -> Explanation:
        return truth_of(term, clef)

    if way == "ear":
        group = next((group for group in _BY_EAR if term.name in group), None)
        if group is None or asked != "term":
            raise RumixError("it cannot be told by ear.")
        what = "ornament" if term.family == "ornament" else "word"
        return choosing(
            f"Listen. Which **{what}** fits what you hear?",
            term,
            _offered(term, [other for other in known if other.name in group]),
            label=lambda said: said.name,
            decide=decide,
            truth=truth,
            instead=lambda said: Explanation(
                "", f"That means “{said.meaning}”.", sounds=(_unlit(said.sound("Hear that")),)
            ),
            heard=_unlit(term.sound()),
        )
    if asked == "meaning":
        return choosing(
            "What does this **sign** mean?" if sign else f"What does **{term.name}** mean?",
            term,
            _offered(term, known),
            label=lambda said: said.meaning,
            decide=decide,
            truth=truth,
            instead=lambda said: reply(f"For that you would see **{said.label}**."),
            figures=[sign] if sign else [],
        )
    same_sort = [other for other in known if (other.label == other.name) == (sign is None)]
    return choosing(
        f"Which {'sign' if sign else 'term'} means “**{term.meaning}**”?",
        term,
        _offered(term, same_sort),
        label=lambda said: said.label,
        drawn=(lambda said: said.sign(clef) or sign) if sign else None,
        decide=decide,
        truth=truth,
        instead=lambda said: reply(f"That means “{said.meaning}”."),
    )


def _is_asked(term: Term, limits: Limits) -> bool:
    return limits.grade is None or term.grade <= limits.grade.number


def _terms(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    for term in glossary():
        if skill_of(term) != skill or not _is_asked(term, limits):
            continue
        if way == "name":
            yield from ((term, "meaning"), (term, "term"))
        elif any(term.name in group for group in _BY_EAR):
            yield term, "term"


def _played(note: Note, shape: str) -> tuple[Note, ...]:
    return tuple(Note.at(note.step + way) for way in _SHAPES[shape])


def _written_out(way: Way, clef: Clef, shape: str, note: Note) -> Question:
    notes, term = _played(note, shape), read_term(slug(shape))
    score = Score((Bar(((Item((note,), signs=(shape,)),),)),), clef)
    return building(
        f"Write the **{len(notes)} notes** that are played for this ornament, in order.",
        way,
        clef,
        notes,
        decide=lambda _: Judged("ornaments"),
        truth=lambda: Explanation(
            term.sentence,
            f"Here that is {' '.join(named(notes))}.",
            figures=(row(notes, clef, named(notes)),),
            sounds=(melody(notes, pace=0.16),),
        ),
        likely=lambda: [tuple(Note.at(2 * note.step - each.step) for each in notes)],
        signs=False,
        figures=[Snippet(score, f"{score.describe()}, under {term.label}")],
    )


def _ornaments(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for shape in (shape for shape in _SHAPES if _is_asked(read_term(slug(shape)), limits)):
        yield from ((shape, n) for n in limits.naturals() if limits.allow(_played(n, shape)))


_ASKED = one_of(["meaning", "term"])
EXERCISES = (
    Exercise("term", ("name", "ear"), _term, (read_term, _ASKED), TERMS, _terms),
    Exercise(
        "ornament",
        ("staff",),
        _written_out,
        (one_of(_SHAPES), read_natural),
        ("ornaments",),
        _ornaments,
    ),
)
