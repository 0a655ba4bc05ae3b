"""The pictures and sounds of a plan: notes, then options, as in "D4 F#4 | labels names"."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import cast

from rumix_edu.base.errors import RumixError, choose
from rumix_edu.curriculum.written.fields import Field, worded
from rumix_edu.theory.beat_words import numeral
from rumix_edu.theory.clef import clef_named
from rumix_edu.theory.figure import Bar, Figure, Item, Layer, Role, Score, keys
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.notation import MOST_LAYERS, read_layer
from rumix_edu.theory.note import Note
from rumix_edu.theory.parse import notes
from rumix_edu.theory.playback import playback
from rumix_edu.theory.sound import Sound, broken_then_struck, melody, perform, together
from rumix_edu.theory.steps.interval import semitone_keys
from rumix_edu.theory.steps.measure import counted
from rumix_edu.theory.tune import read_score

MOST_NOTES = 32
PICTURES = ["show", "keys", "semitones", "tune"]
MUSIC = [*PICTURES, "hear", "listen"]
_COLOURS = {"-": "", "start": "base", "step": "step", "right": "right", "wrong": "wrong"}
_PACES = {"usual": 0.45, "quick": 0.35, "slow": 0.8}
_LABELS: dict[str, Callable[[int, Item], str]] = {
    "names": lambda _, item: f"{item.notes[0]:name}" if len(item.notes) == 1 else "",
    "full": lambda _, item: f"{item.notes[0]:full}" if len(item.notes) == 1 else "",
    "degrees": lambda number, item: f"{_LABELS['names'](number, item)}\n{number}",
    "beats": lambda _, item: numeral(item.beats),
}
Options = dict[str, str]


def _parts(text: str, *known: str) -> tuple[Score, Options]:
    """Notes with lengths make a measure of 4/4, whose layers are parted by semicolons."""
    music, *given = text.split("|")
    pairs = (option.strip().partition(" ") for option in given)
    options = {choose(name, known, "an option here"): value.strip() for name, _, value in pairs}
    layers = [read_layer(layer) for layer in music.split(";")]
    if not all(layers):
        raise RumixError("it needs some notes, such as C4 E4 G4.")
    if len(layers) > MOST_LAYERS or max(max(len(x), len(_notes([x]))) for x in layers) > MOST_NOTES:
        raise RumixError(f"it may have {MOST_LAYERS} layers, of at most {MOST_NOTES} notes.")
    if "/" not in music:
        if layers[1:] or not all(item.notes for item in layers[0]):
            raise RumixError("rests and layers need lengths, as in C4/2 r/2.")
        layers = [tuple(Item(item.notes) for item in layers[0])]
    bar = Bar(tuple(layers), "repeat" in options)
    return Score((bar,), meter=FOUR_FOUR if "/" in music else None), options


def _notes(layers: Sequence[Layer]) -> list[Note]:
    return [note for layer in layers for item in layer for note in item.notes]


def _listed(text: str, most: int, what: str) -> list[str]:
    words = [word.strip() for word in text.split(",")] if text else []
    if len(words) > most:
        raise RumixError(f"it has {len(words)} {what}, and room for {most}.")
    return words


def _roles(options: Options, most: int) -> list[Role]:
    words = _listed(options.get("colours", ""), most, "colours")
    return [cast(Role, _COLOURS[choose(word, _COLOURS, "a colour")]) for word in words]


def _labels(text: str, layers: Sequence[Layer]) -> list[str]:
    if text == "count":
        return [item.label for layer in layers for item in counted(layer)]
    if text in _LABELS:
        return [_LABELS[text](*numbered) for layer in layers for numbered in enumerate(layer, 1)]
    words = _listed(text, sum(map(len, layers)), "labels")
    return ["" if word == "-" else worded(word) for word in words]


def _staff(text: str) -> list[Figure]:
    known = ("labels", "colours", "keyboard", "clef", "sharps", "flats", "shade", "repeat")
    score, options = _parts(text, *known)
    (bar,), clef = score.bars, clef_named(options.get("clef", "treble"))
    roles = _roles(options, sum(map(len, bar.layers)))
    labels = chain(_labels(options.get("labels", ""), bar.layers), repeat(""))
    painted: Iterator[Role] = chain(roles, repeat(""))
    layers = tuple(
        tuple(
            replace(item, label=next(labels), roles=(next(painted),) * max(1, len(item.notes)))
            for item in layer
        )
        for layer in bar.layers
    )
    sharps, flats = (
        int(choose(options.get(sign, "0"), "01234567", f"a number of {sign}"))
        for sign in ("sharps", "flats")
    )
    shaded = notes(options["shade"]) if "shade" in options else ()
    guides = tuple((clef.position(n), str(i) * (len(shaded) > 1)) for i, n in enumerate(shaded, 1))
    staff = Score((replace(bar, layers=layers),), clef, score.meter, sharps - flats, guides)
    singles = [item.notes[0] for item in layers[0] if len(item.notes) == 1] or _notes(layers)
    return [staff, keys(singles, roles[: len(singles)])] if "keyboard" in options else [staff]


def _keys(text: str) -> list[Figure]:
    score, options = _parts(text, "colours")
    pressed = _notes(score.bars[0].layers)
    return [keys(pressed, _roles(options, len(pressed)))]


def _semitones(text: str) -> list[Figure]:
    score, options = _parts(text, "colours")
    if len(pair := _notes(score.bars[0].layers)) != 2:
        raise RumixError("it needs two notes, as in E4 F#4.")
    return [semitone_keys(pair[0], pair[1], *_roles(options, 1))]


def _sound(text: str) -> Sound:
    score, options = _parts(text, "pace", "chord", "label", "clicks", "count-in", "repeat")
    (bar,), label = score.bars, worded(options.get("label", "Hear it"))
    heard = _notes(bar.layers)
    if "count-in" in options:
        return playback(score, 80, count_in=True, metronome=True, label=label).unlit
    if score.meter:
        clicked = "clicks" in options
        return (
            playback(score, 80, metronome=True, label=label)
            if clicked
            else perform(score, 90, label)
        )
    if "chord" in options:
        return broken_then_struck(heard, label)
    if len(bar.layers[0]) < len(heard):
        return together(heard, label) if len(bar.layers[0]) == 1 else perform(score, 80, label)
    return melody(heard, label, _PACES[choose(options.get("pace", "usual"), _PACES, "a pace")])


def _tune(text: str) -> Score:
    """The notation of `rx.tune`, with semicolons between staves."""
    return read_score(text.split(";"), FOUR_FOUR, 0, None, "english")


def _tunes(text: str) -> list[Figure]:
    return [_tune(text)]


def figures(part: Field) -> tuple[Figure, ...]:
    readers = dict(zip(PICTURES, (_staff, _keys, _semitones, _tunes), strict=True))
    return tuple(one for line in part.every(*PICTURES) for one in line.read(readers[line.name]))


def sounds(part: Field) -> tuple[Sound, ...]:
    def sound(line: Field) -> Sound:
        if line.name == "hear":
            return line.read(_sound)
        played = perform(line.read(_tune), 90)
        return played if line.name == "tune" else replace(played.unlit, label="Listen")

    return tuple(map(sound, part.every("hear", "tune", "listen")))


def button(part: Field) -> Figure | None:
    line = part.one("button")
    return line.read(_tunes if line.text[:1] == "[" else _staff)[0] if line else None
