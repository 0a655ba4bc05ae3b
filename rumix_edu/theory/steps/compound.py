"""How to name an interval wider than an octave, by bringing it within one."""

from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Role, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.steps.interval import by_number, counting_keys, counting_staff, counting_text
from rumix_edu.theory.wording import an


def simple_number(number: int) -> int:
    """An interval's number with whole octaves taken off. An octave stays an octave."""
    return number if number <= 8 else (number - 2) % 7 + 2


def lowered(low: Note, high: Note) -> Note:
    """The higher note, moved down by octaves until it is at most an octave above the lower."""
    return Note.at(low.step + simple_number(Interval(low, high).number) - 1, high.alter)


def explain_width(first: Note, second: Note, clef: Clef, last: Role = "right") -> Explanation:
    """The number of an interval of up to two octaves. A compound one is made simple first."""
    low, high = sorted((first, second))
    number, near = Interval(low, high).number, lowered(low, high)
    title = f"{low:name} up to {high:name} is {an(by_number(low, high))}"
    sound = broken_then_struck([low, high])
    if number <= 8:
        figures = (counting_staff(low, high, clef, last), counting_keys(low, high, last))
        if low == high:
            title = f"{low:name} and the very same {high:name} make a unison"
        return Explanation(title, "", (Step(counting_text(low, high), figures),), figures, (sound,))
    simple = simple_number(number)
    labels = [f"{low:name}\n1", f"{near:name}\n{simple}", f"{high:name}\n{number}"]
    roles: list[Role] = ["base", "step", last]
    three = row([low, near, high], clef, labels, roles)
    piano = counting_keys(low, high, last)
    kind = "" if simple == 8 else f", or compound {number_name(simple)}"
    return Explanation(
        title,
        steps=(
            Step(
                "The notes are more than an octave apart. Move the higher one down an octave: "
                f"{high:full} becomes {near:full}.",
                (row([low, near, high], clef, [f"{n:full}" for n in (low, near, high)], roles),),
                melody([high, near]),
            ),
            Step(
                counting_text(low, near),
                (counting_staff(low, near, clef, "step"),),
                broken_then_struck([low, near]),
            ),
            Step(
                f"Put the octave back: {simple} + 7 = {number}. "
                f"The wide interval is {an(f'**{number_name(number)}**')}{kind}.",
                (three, piano),
                sound,
            ),
        ),
        figures=(three, piano),
        sounds=(sound, broken_then_struck([low, near], f"Hear the {number_name(simple)}")),
    )
