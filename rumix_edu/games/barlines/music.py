"""The piece as it is seen and heard."""

from dataclasses import replace

from rumix_edu.games.barlines.state import Piece
from rumix_edu.theory.beat_words import EIGHTH
from rumix_edu.theory.clef import LINES, TREBLE, Clef
from rumix_edu.theory.figure import Bar, Item, Layer, Score, duration
from rumix_edu.theory.grouping import write
from rumix_edu.theory.playback import in_reply, playback
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.steps.measure import counted
from rumix_edu.theory.steps.meter import easy_tempo


def staff(piece: Piece, clef: Clef, first: int, new: int = 0, *, room: bool = False) -> Score:
    """From one bar on, with its counting, and with the last `new` notes and rests coloured.

    With `room`, the open measure is drawn at its full length.
    """
    left = sum(map(len, piece.bars[first:])) - new
    middle = clef.note(LINES[2])
    bars: list[Bar] = []
    for number, meter in list(enumerate(piece.changes()))[first:]:
        shown = tuple(
            replace(i, notes=i.notes and (middle,), roles=("base",) if n >= left else ())
            for n, i in enumerate(_counted(piece, number))
        )
        left -= len(shown)
        bars.append(Bar((shown,), meter=meter if bars else None))
    if not first and not any(piece.bars[1:]):
        bars[0] = replace(bars[0], layers=(_waiting(piece) + bars[0].layers[0],))
    if room:
        blank = (Item((), EIGHTH, rest="blank"),) * (piece.gap // EIGHTH)
        bars[-1] = replace(bars[-1], layers=(bars[-1].layers[0] + blank,))
    return Score(tuple(bar for bar in bars if bar.layers[0]), clef, piece.meter_of(first))


def _waiting(piece: Piece) -> Layer:
    """The beats before a pickup. Without them, a lone bar would seem to start on beat 1."""
    beats = map(piece.meters[0].beat, range(piece.meters[0].beat_at(piece.wait)))
    return tuple(Item((), beat.end - beat.start, rest="blank") for beat in beats)


def _counted(piece: Piece, number: int) -> Layer:
    """The count of a note that is held over the barline is in brackets too."""
    layer = counted(piece.bars[number], piece.meter_of(number), piece.wait * (not number))
    if layer and number and piece.bars[number - 1][-1].tie:
        return (replace(layer[0], label=f"({layer[0].label})"), *layer[1:])
    return layer


def sound(score: Score) -> Sound:
    """Over a click."""
    assert score.meter
    tempo = easy_tempo(score.meter) * 1.2
    return in_reply(playback(score, tempo, metronome=True, label="Hear it"))


def _finished(piece: Piece) -> Piece:
    """If the last card ran over, rests complete one more measure.

    A piece that ends in the time of its pickup closes with a note that makes up for it.
    """
    if piece.wait and piece.meter == piece.meters[0]:
        closing = write((TREBLE.landmark,), piece.wait, piece.meter)
        return replace(piece, bars=(*piece.bars[:-1], closing, ()))
    if not (last := piece.bars[-1]):
        return piece
    sounding = last if last[0].notes else ()
    start = duration(sounding)
    rests = write((), piece.meter.length - start, piece.meter, start)
    return replace(piece, bars=(*piece.bars[:-1], sounding + rests, ()))


def whole(piece: Piece, clef: Clef) -> Score:
    return staff(_finished(piece), clef, 0).with_items(lambda item: replace(item, label=""))


def performed(score: Score) -> Sound:
    """At one speed, with each note lit."""
    return playback(score, 108, count_in=True, metronome=True, label="Hear your piece")
