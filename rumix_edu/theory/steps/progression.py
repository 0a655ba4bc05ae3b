"""How to read Roman numerals, hear a cadence, and follow its four voices."""

from collections.abc import Iterator

from rumix_edu.theory.chord import INVERSIONS, chord_name
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import named
from rumix_edu.theory.key import LEADING_NOTE, key_name
from rumix_edu.theory.numerals import read_numeral
from rumix_edu.theory.part_writing import VOICES, harmony
from rumix_edu.theory.progression import CADENCES, Cadence, Progression, cadence_term
from rumix_edu.theory.sound import perform, together
from rumix_edu.theory.wording import an, term

TEMPO = 110
_WHY = {
    "authentic": "It goes from {first} home to the tonic chord, like the end of a sentence.",
    "plagal": "It goes from the subdominant chord home to the tonic chord, like a sung “Amen”.",
    "half": "It stops on the dominant chord, so it sounds unfinished, like a question.",
    "deceptive": "The dominant chord makes us expect the tonic chord, but {last} comes instead.",
}


def numeral_text(music: Progression, n: int) -> str:
    """What one chord's numeral says."""
    key, numeral, chord = music.key, music.numerals[n], music.chords[n]
    members = " ".join(named(chord.members))
    both = f", or **{numeral}**," if numeral and music.by_symbol else ""
    text = f"**{music.labels[n]}**{both} is {chord_name(chord)}: {members}."
    if numeral:
        read = read_numeral(key.tonic, key.mode, numeral)
        if read.target:
            text += (
                f" The slash means “of”: its root is degree {read.degree} counted from "
                f"{read.target.root:name}, as if {numeral.partition('/')[2]} were the tonic chord."
            )
        else:
            shift = chord.root.alter - key.degree(read.degree).alter
            bent = ", raised" if shift > 0 else ", lowered" if shift else ""
            text += f" Its root is degree {read.degree} of the key{bent}."
            leading = key.degree(7, raised=True)
            if key.mode == "minor" and leading.spelling in (x.spelling for x in chord.members[1:]):
                text += f" Degree 7 is raised to {leading:name}, to make a {LEADING_NOTE}."
    if chord.bass.spelling != chord.root.spelling:
        position = f", so it is in {INVERSIONS[chord.inversion]}, figured {chord.figures}"
        text += f" Its bass is {chord.bass:name}{position if chord.in_thirds else ''}."
    return text


def _resolutions(music: Progression) -> Iterator[tuple[int, str]]:
    """The voices whose notes go where they want to at the last change of chord."""
    before, leading = harmony(music.chords[-2], music.key.scale), music.key.tonic.up("M7")
    for voice, (old, new) in enumerate(zip(*music.voicings[-2:], strict=True)):
        moved, where = new.midi - old.midi, f"In the {VOICES[voice]}, the"
        if old.spelling == leading.spelling and new.spelling == music.key.tonic.spelling:
            if moved == 1:
                yield voice, f"{where} {LEADING_NOTE} {old:name} rises to {new:name}."
        elif before.members.get(old.spelling, "").endswith("7") and new.step == old.step - 1:
            yield voice, f"{where} chord’s seventh, {old:name}, falls to {new:name}."


def _naming(music: Cadence) -> str:
    kind, (first, last) = music.name, music.chords[-2:]
    dominant = first.root.spelling == music.key.degree(5).spelling
    start = "the dominant chord" if dominant else f"the chord on the {LEADING_NOTE}"
    why = _WHY[kind].format(first=start, last=music.labels[-1])
    text = f"{why} That is {term(an(f'**{kind}'), an(f'**{CADENCES[kind]}'))} cadence**."
    if kind == "authentic" and (not dominant or first.inversion or last.inversion):
        text += " It is a weak one: the strongest has V and the tonic chord both in root position."
    return text


@explanation_of.register
def _progression(music: Progression, clef: str | None) -> Explanation:
    """It is always on the grand staff, whatever the clef."""
    key, score, last = music.key, music.score(), len(music.chords) - 1
    sound, home = perform(score, TEMPO), key_name(key)
    firsts = {label: music.labels.index(label) for label in music.labels}
    found = [
        Step(
            f"The scale of {home} is {' '.join(named(key.scale.ascending))}. A Roman numeral tells "
            "which degree a chord is built on: in capitals if its third is major, and in small "
            "letters if it is minor.",
            (score,),
        ),
        *(
            Step(
                numeral_text(music, n),
                (music.score((n, voice) for voice in range(4)),),
                together(music.voicings[n]),
            )
            for n in firsts.values()
        ),
    ]
    title = f"{' '.join(music.labels)} in {home}"
    if isinstance(music, Cadence):
        title = f"{cadence_term(music.name)} cadence in {home}"
        found.append(Step(_naming(music), (score,), sound))
    if last:
        moves = dict(_resolutions(music))
        marked = music.score((n, voice) for voice in moves for n in (last - 1, last))
        rule = "No two of the four voices move in parallel fifths or octaves."
        found.append(Step(" ".join([*moves.values(), rule]), (marked,), sound))
    return Explanation(title, steps=tuple(found), figures=(score,), sounds=(sound,))
