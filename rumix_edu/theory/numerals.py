"""Roman numerals, read and written. Capitals mean a major third, and small letters a minor one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.base.text import clean
from rumix_edu.theory.chord import Chord, built
from rumix_edu.theory.names import sign
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.qualities import quality_of
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.symbols import Symbol

ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII")
_FIGURES = {3: ("", "6", "64"), 4: ("7", "65", "43", "42"), 5: ("9",)}
"""For each number of members, the figures of each inversion."""
_IN_FULL = {"53": "", "63": "6", "753": "7", "653": "65", "643": "43", "642": "42", "2": "42"}
_NICKNAMES = {"N": "bII", "N6": "bII6"}
_SIGNS = str.maketrans("♭♯ØΔ", "b#øM", " ")
_NUMERAL = re.compile(
    r"(?P<sign>[b#]?)(?P<roman>VII|VI|V|IV|III|II|I|vii|vi|v|iv|iii|ii|i)(?P<fifth>°|dim|ø|\+|aug)?"
    r"(?P<seventh>M|maj|dom|b(?=7))?(?P<figures>(?:\d(?:/?\d){0,2})?)(?P<letter>[abcd]?)"
)


class Numeral(NamedTuple):
    """A numeral as it was read in a key."""

    text: str
    chord: Chord
    degree: int
    """Of its root, counted from `target` if it has one."""
    target: Chord | None = None
    """The chord after the slash, which it treats as its tonic."""


def _refusal(text: str) -> RumixError:
    return RumixError(
        f"{quote(text)} is not a Roman numeral. Write I to VII in capitals for a major chord or in "
        'small letters for a minor one, then any figures: "IV", "ii6", "V65", "vii°", "V7/IV".'
    )


def _scale(tonic: Note, kind: str) -> tuple[Note, ...]:
    return Scale(tonic.in_octave(4), kind).ascending[:7]


def _root(tonic: Note, mode: str, roman: str, accidental: str) -> Note:
    index = ROMAN.index(roman.upper())
    # In a minor key vi° and vii° stand on the raised degrees, and ♭VI and ♭VII are VI and VII.
    raised = index >= 5 and roman.islower() and not accidental
    root = _scale(tonic, "major" if raised or accidental == "b" else mode)[index]
    return root.altered(root.alter + {"b": -1, "#": 1, "": 0}[accidental])


def _read(tonic: Note, mode: str, text: str, whole: str) -> Numeral:
    """A numeral with no slash."""
    text = _NICKNAMES.get(text, text)
    if text == "Cad64":
        text = "I64" if mode == "major" else "i64"
    if not (found := _NUMERAL.fullmatch(text)):
        raise _refusal(whole)
    figures = found["figures"].replace("/", "")
    figures = _IN_FULL.get(figures, figures) or ("7" if found["fifth"] == "ø" else "")
    size = next((size for size, row in _FIGURES.items() if figures in row), 0)
    if not size or (size == 3 and (found["seventh"] or found["fifth"] == "ø")):
        raise _refusal(whole)
    inversion = _FIGURES[size].index(figures)
    if found["letter"]:  # The British way: Ib is I6.
        if inversion or found["letter"] not in "abcd"[: len(_FIGURES[size])]:
            raise _refusal(whole)
        inversion = "abcd".index(found["letter"])

    root, scale = _root(tonic, mode, found["roman"], found["sign"]), _scale(tonic, mode)
    degree = ROMAN.index(found["roman"].upper())
    fifth = {"°": "d5", "dim": "d5", "ø": "d5", "+": "A5", "aug": "A5"}.get(found["fifth"], "P5")
    codes = ["M3" if fifth == "A5" or (found["roman"].isupper() and fifth == "P5") else "m3", fifth]

    def in_key(number: int) -> str:
        return Interval(root, scale[(degree + number - 1) % 7].above(root)).code

    if size > 3:
        if found["seventh"]:
            codes.append("M7" if found["seventh"] in ("M", "maj") else "m7")
        elif fifth == "d5":
            codes.append("m7" if found["fifth"] == "ø" else "d7")
        else:  # A chord of the key takes the key's seventh, and any other a minor one.
            codes.append(in_key(7) if root in scale and codes[0] == in_key(3) else "m7")
    if size > 4:
        codes.append("m9" if in_key(2) == "m2" else "M9")
    if not (kind := quality_of(tuple(codes))):
        raise _refusal(whole)
    symbol = Symbol(root, *kind, bass=root.up(("P1", *codes)[inversion]))
    return Numeral(whole, built(symbol), degree + 1)


def is_numeral(text: str) -> bool:
    """Whether a word is meant as a numeral, rather than as a chord symbol."""
    return bool(re.match("[b♭#♯]?[IViv]|N|Cad64", text))


def read_numeral(tonic: Note, mode: str, text: str) -> Numeral:
    """A numeral such as "V65", "vii°7/V" or the British "iib"."""
    typed = clean(text, 'a Roman numeral such as "V7"')
    signs = re.sub("(?<!d)o", "°", typed.translate(_SIGNS)).replace("/°", "ø")
    written = signs.replace("b7", "♭7").replace("#", "♯")
    written = re.sub(r"b(?=[IViv])", "♭", re.sub(r"(?<=\d)/(?=\d)", "", written))
    first, *targets = re.split(r"/(?!\d)", signs)
    if len(targets) > 2:
        raise _refusal(typed)
    target = None
    for part in reversed(targets):
        target = _read(tonic, mode, part, typed).chord
        tonic, mode = target.root, "major" if "M3" in target.intervals else "minor"
    return _read(tonic, mode, first, typed)._replace(text=written, target=target)


def _spellings(tonic: Note, mode: str, chord: Chord, figures: str) -> Iterator[str]:
    """Numerals on the chord's root, the plainest first. Some stand for other chords."""
    codes, index = chord.intervals, (chord.root.step - tonic.step) % 7
    roman = ROMAN[index] if "M3" in codes else ROMAN[index].lower()
    fifth = "+" if "A5" in codes else "" if "d5" not in codes else "ø" if "m7" in codes else "°"
    for accidental in ("", sign(-1), sign(1)):
        for seventh in ("", "M", "dom"):
            yield f"{accidental}{roman}{fifth}{seventh}{figures}"


def _secondary(mode: str, figures: str) -> Iterator[str]:
    """The dominant, and the leading-note chords, of each other chord of the key."""
    targets = ("ii", "iii", "IV", "V", "vi") if mode == "major" else ("III", "iv", "V", "VI", "VII")
    for target in targets:
        for numeral in ("V", "vii°", "viiø"):
            yield f"{numeral}{figures}/{target}"


def write_numeral(tonic: Note, mode: str, chord: Chord) -> str:
    """The numeral that `read_numeral` reads as this chord."""
    row = _FIGURES.get(len(chord.intervals), ())
    if not chord.added_bass and chord.inversion < len(row):
        figures = row[chord.inversion]
        kinds = ["major"] if mode == "major" else ["minor", "harmonic minor", "melodic minor"]
        members = {note.spelling for note in chord.members}
        own = any(members <= {note.spelling for note in _scale(tonic, kind)} for kind in kinds)
        # A major triad on a minor key's tonic may be V/iv, but as a last chord it can only be I.
        picardy = chord.root.spelling == tonic.spelling and chord.quality == "major"
        borrowed = () if own or picardy else _secondary(mode, figures)
        for text in (*borrowed, *_spellings(tonic, mode, chord, figures)):
            try:
                read = read_numeral(tonic, mode, text).chord
            except RumixError:
                continue
            if (read.root.spelling, read.intervals) == (chord.root.spelling, chord.intervals):
                return text
    raise RumixError(
        f"{chord.symbol} has no Roman numeral in {tonic.name()} {mode}. Numerals name triads and "
        "seventh chords whose root is a note of the key, or that note raised or lowered."
    )
