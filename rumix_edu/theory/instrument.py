"""Instruments, and how far from the written note each one sounds."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, Self, TypeVar, overload

from rumix_edu.base.errors import RumixError, choose, fold, listing
from rumix_edu.base.text import clean
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.interval import read_move
from rumix_edu.theory.key import Key, key
from rumix_edu.theory.note import Note, pitch_of
from rumix_edu.theory.parse import note

if TYPE_CHECKING:
    import music21

_AS_WRITTEN = "flute oboe bassoon trombone tuba violin viola cello harp piano"
INSTRUMENTS: dict[str, tuple[str, ...]] = {
    "piccolo": ("P8",),
    "alto flute": ("-P4",),
    "descant recorder": ("P8",),
    "oboe d'amore": ("-m3",),
    "cor anglais": ("-P5",),
    "clarinet": ("-M2", "-m3", "m3", "M2", "P1"),
    "basset horn": ("-P5",),
    "alto clarinet": ("-M6",),
    "bass clarinet": ("-M9",),
    "contrabassoon": ("-P8",),
    "soprano saxophone": ("-M2",),
    "alto saxophone": ("-M6",),
    "tenor saxophone": ("-M9",),
    "baritone saxophone": ("-M13",),
    "horn": ("-P5", "-P4", "-m6", "-M6", "-m7"),
    "tenor horn": ("-M6",),
    "trumpet": ("-M2", "-m3", "P1", "M2", "m3", "P4"),
    "cornet": ("-M2", "-m3", "m3"),
    "flugelhorn": ("-M2",),
    "guitar": ("-P8",),
    "bass guitar": ("-P8",),
    "double bass": ("-P8",),
    "xylophone": ("P8",),
    "celesta": ("P8",),
    "glockenspiel": ("P15",),
    **dict.fromkeys(_AS_WRITTEN.split(), ("P1",)),
}
"""From the written note to the sound, for each size that is made. The usual size is first."""
_OTHER_NAMES = {
    "english horn": "cor anglais",
    "french horn": "horn",
    "contrabass": "double bass",
    "string bass": "double bass",
    "double bassoon": "contrabassoon",
    "violoncello": "cello",
    "soprano recorder": "descant recorder",
}
_PITCH = r"[a-h](?: ?(?:[b♭#♯]|flat|sharp)|e?s)?"
_NAME = re.compile(rf"(?:(?P<before>{_PITCH}) )?(?P<kind>.*?)(?: in (?P<after>.+))?")
WRITTEN_C = Note("C", 0, 5)


class Transposable(Protocol):
    def transpose(self, interval: str, /) -> Self: ...


T = TypeVar("T", bound=Transposable)


@dataclass(frozen=True)
class Instrument(Explained):
    kind: str
    transposition: str
    """From the written note to the sound: "-M2" is a major second down."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", choose(self.kind, INSTRUMENTS, "a known instrument"))
        if self.transposition not in INSTRUMENTS[self.kind]:
            raise RumixError(f'No {self.kind} transposes so. Write rx.instrument("{self.kind}").')

    @property
    def pitch(self) -> Note:
        """What a written C5 sounds as. The instrument is "in" this note."""
        return WRITTEN_C.transpose(self.transposition)

    @property
    def name(self) -> str:
        several = len(INSTRUMENTS[self.kind]) > 1
        return f"{self.kind} in {self.pitch.name()}" if several else self.kind

    @overload
    def sounds(self, written: str, names: str = "english") -> Note | Key: ...
    @overload
    def sounds(self, written: T, names: str = "english") -> T: ...
    def sounds(self, written: str | Transposable, names: str = "english") -> Transposable:
        """What is heard when the player reads this note, key, chord or tune."""
        return _music(written, names).transpose(self.transposition)

    @overload
    def written(self, sound: str, names: str = "english") -> Note | Key: ...
    @overload
    def written(self, sound: T, names: str = "english") -> T: ...
    def written(self, sound: str | Transposable, names: str = "english") -> Transposable:
        """What the player must read for this to be heard."""
        code, up = read_move(self.transposition)
        return _music(sound, names).transpose(f"-{code}" if up else code)

    def to_music21(self) -> "music21.instrument.Instrument":
        import music21

        made = music21.instrument.Instrument(self.name)
        made.transposition = music21.interval.Interval(pitch_of(WRITTEN_C), pitch_of(self.pitch))
        return made

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"instrument({self.name!r})"


def _music(given: str | Transposable, names: str) -> Transposable:
    if not isinstance(given, str) and hasattr(given, "transpose"):
        return given
    text = clean(given, 'a note such as "C5", or a key such as "F major"')
    is_key = re.search(r"(m|maj|min|major|minor|dur|moll)$", text.lower())
    return key(text, names=names) if is_key else note(text, names)


def instrument(name: str, names: str = "english") -> Instrument:
    """An instrument, such as "clarinet in B♭", "Eb alto sax" or "horn"."""
    typed = fold(clean(name, 'an instrument such as "clarinet in Bb"')).replace("’", "'")
    found = _NAME.fullmatch(re.sub(r"\bsax\b", "saxophone", typed))
    assert found  # Its middle takes any text.
    kind = choose(_OTHER_NAMES.get(found["kind"], found["kind"]), INSTRUMENTS, "a known instrument")
    sizes = [Instrument(kind, move) for move in INSTRUMENTS[kind]]
    if not (said := found["before"] or found["after"]):
        return sizes[0]
    pitch = note(said, names)
    for size in sizes:
        if size.pitch.spelling == pitch.spelling:
            return size
    known = listing((size.pitch.name(names) for size in sizes), "or")
    raise RumixError(f"The {kind} is known here in {known}, but not in {pitch.name(names)}.")
