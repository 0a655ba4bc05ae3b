"""A music21 stream as a draft."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

import music21
from music21 import bar, chord, clef, dynamics, expressions, harmony, key, note, spanner, stream

from rumix_edu.base.errors import RumixError
from rumix_edu.repertoire.reading.draft import (
    DRUMS,
    NO_METER,
    OTHER_SIGNATURE,
    UNSURE,
    Draft,
    Event,
    Line,
    Measure,
    limit,
    literal,
    pitched,
    tidy,
    timed_as,
)
from rumix_edu.theory.clef import CLEFS, MIDDLE_C, OCTAVE_TREBLE, Clef
from rumix_edu.theory.figure import Item, Tuplet
from rumix_edu.theory.interval import read_code
from rumix_edu.theory.key import key_with
from rumix_edu.theory.signs import DYNAMICS, FORCED, SLUR_END, SLUR_START, TEMPO_CHANGES, TEMPOS
from rumix_edu.theory.to_music21 import EXPRESSIONS

_SIGNS = {kind: sign for sign, kind in EXPRESSIONS.items()} | {
    "Staccato": "staccato",
    "Staccatissimo": "staccatissimo",
    "Tenuto": "tenuto",
    "StrongAccent": "marcato",
}
_CLEFS = {(c.landmark.letter, c.line): c for c in CLEFS.values()} | {
    ("C", line): Clef(name, MIDDLE_C, line)
    for line, name in ((1, "soprano"), (2, "mezzo-soprano"), (5, "baritone"))
}
_MOST_VERSES = 4


def read_stream(music: "stream.Stream[Any]", draft: Draft) -> Draft:
    """The stream itself is left as it was."""
    if isinstance(music, stream.Opus):
        draft.say("This file holds several pieces. This is the first.")
        music = music.scores.first() or stream.Score()
    if about := music.metadata:
        draft.title = draft.title or tidy(about.title or about.movementName)
    parts: list[Any] = [*music.getElementsByClass(stream.Part)]
    parts = parts or [music]
    limit(len(parts), "staves")
    signs: dict[int, list[str]] = defaultdict(list)
    endings: dict[int, Any] = {}
    joined: set[int] = set()
    for line in music[spanner.Spanner]:
        if not (held := line.getSpannedElements()):
            continue
        if isinstance(line, spanner.Slur) and held[1:]:
            signs[id(held[0])].append(SLUR_START)
            signs[id(held[-1])].append(SLUR_END)
        elif isinstance(line, dynamics.Crescendo | dynamics.Diminuendo):
            signs[id(held[0])].append(str(line.type))
        elif isinstance(line, spanner.RepeatBracket):
            endings[id(held[0])] = line
        elif isinstance(line, music21.layout.StaffGroup):
            if line.symbol == "brace" and all(isinstance(p, stream.PartStaff) for p in held):
                joined.update(map(id, held[:-1]))
        elif isinstance(line, spanner.Ottava):
            if line.transposing:
                return read_stream(music.toSoundingPitch(), draft)
            draft.say("Notes under an octave sign (8va) are written out where they sound.")
    for part in parts:
        staff = _Staff(draft, part, signs, endings)
        if staff.pitches or not staff.drums:
            draft.lines.append(replace(staff.line, braced=id(part) in joined))
    return draft


def _measures(part: Any) -> list[Any]:
    if isinstance(part, stream.Measure):
        return [part]
    if not part.hasMeasures():
        limit(part.highestTime / 16, "measures")
        timed = bool(part[music21.meter.TimeSignature])
        part = music21.stream.makeNotation.makeMeasures(part)
        part.makeTies(inPlace=True)
        for added in () if timed else list(part[music21.meter.TimeSignature]):
            part.remove(added, recurse=True)
    return list(part.getElementsByClass(stream.Measure))


def _transposition(player: Any) -> str:
    """As `Staff.sounds` has it."""
    way = player.transposition
    if way is None or not way.semitones:
        return ""
    try:
        code = read_code(way.name)
    except RumixError:  # It is wider than any interval that we name.
        code = read_code(way.semiSimpleName)
    return f"-{code}" if way.semitones < 0 else code


class _Staff:
    def __init__(
        self, draft: Draft, part: Any, signs: dict[int, list[str]], endings: dict[int, Any]
    ) -> None:
        self.draft, self.signs = draft, signs
        name = tidy(getattr(part, "partName", ""), 40)
        self.line = Line("" if name == "MusicXML Part" else literal(name))  # Finale's "no name".
        self.drums = self.pitches = self.on_drum_staff = self.changed = False
        self.written = part.atSoundingPitch is False
        players = [p for p in part[music21.instrument.Instrument] if self.written]
        ways = [(p.getOffsetInHierarchy(part), _transposition(p)) for p in players]
        self.line.sounds = next((way for time, way in reversed(ways) if not time), "")
        change = min((t for t, way in ways if t and way != self.line.sounds), default=None)
        measures = _measures(part)
        limit(len(measures), "measures")
        self.now = self.next = Measure()
        outside = part.getElementsByClass([clef.Clef, key.KeySignature, "TimeSignature"])
        for sign in outside.getElementsByOffset(0):
            self._change(sign, self.next)
        bracket = None
        for source in measures:
            if change is not None and source.offset >= change:
                self.changed = True
                draft.say("A player changes instrument, but is heard as the first all through.")
            self.now, self.next = self.next, Measure()
            if bracket := endings.get(id(source), bracket):
                self.now.mark(ending=min(bracket.numberRange or [1]))
                bracket = None if bracket.isLast(source) else bracket
            self._measure(source)
            self.line.measures.append(self.now)

    def _measure(self, source: Any) -> None:
        marks: list[tuple[Fraction, Any]] = []
        for voice, start, element in _contents(source):
            if isinstance(element, harmony.Harmony | dynamics.Dynamic):
                marks.append((start, element))
            elif isinstance(element, note.GeneralNote):
                self.now.events.append(Event(start, self._item(element, source.number), voice))
            elif isinstance(element, bar.Barline):
                self._barline(element, opens=element is source.leftBarline)
            elif isinstance(element, music21.tempo.MetronomeMark | expressions.TextExpression):
                self._tempo(element)
            elif isinstance(element, music21.repeat.RepeatExpression):
                self.draft.say("Jumps such as D.C. and D.S. are shown, but not played.")
                self.now.mark(words=literal(tidy(element.getText(), 40)))
            else:  # Our changes stand at barlines, so one within a measure waits for the next.
                self._change(element, self.next if start else self.now)
        for start, mark in marks:
            seen = [e for e in self.now.events if e.item.beats and e.item.rest != "blank"]
            if event := min(seen, key=lambda e: abs(e.start - start), default=None):
                event.item = _marked(event.item, mark)

    def _barline(self, line: Any, *, opens: bool) -> None:
        if isinstance(line, bar.Repeat):
            starts = line.direction == "start"
            (self.next if starts and not opens else self.now).mark(
                **{"starts_repeat" if starts else "ends_repeat": True}
            )
        elif line.type in ("double", "final") and not opens:
            self.now.mark(barline=line.type)

    def _tempo(self, mark: Any) -> None:
        if isinstance(mark, expressions.TextExpression):
            words = tidy(mark.content, 40)
            if {*TEMPOS, *TEMPO_CHANGES, "tempo"} & set(re.findall("[a-z]+", words.lower())):
                self.now.mark(words=literal(words))
        elif (mark.number or mark.numberSounding) and (speed := mark.getQuarterBPM()):
            speed = min(max(round(speed), 20), 300)
            self.draft.tempo = self.draft.tempo or speed
            if not self.draft.played:
                self.now.mark(tempo=speed)

    def _change(self, sign: Any, measure: Measure) -> None:
        if isinstance(sign, clef.Clef):
            self.on_drum_staff = isinstance(sign, clef.PercussionClef)
            found = _CLEFS.get((sign.sign or "", sign.line or 0))
            lowered = found == CLEFS["treble"] and sign.octaveChange == -1
            measure.clef = OCTAVE_TREBLE if lowered else found
            if not found or (sign.octaveChange and not lowered):
                self.draft.say("Tablature and unusual clefs are shown in a usual clef.")
        elif isinstance(sign, key.KeySignature):
            self._signature(sign, measure)
        elif isinstance(sign, music21.meter.TimeSignature):
            typed = {"common": "C", "cut": "cut"}.get(sign.symbol, "")
            if (typed, sign.ratioString) not in (("C", "4/4"), ("cut", "2/2")):
                typed = re.sub(
                    rf"/{sign.denominator}(?=\+.*/{sign.denominator}$)", "", sign.ratioString
                )
            hidden = sign.hasStyleInformation and sign.style.hideObjectOnPrint
            measure.mark(meter=NO_METER if hidden else timed_as(self.draft, typed))
        elif isinstance(sign, music21.meter.SenzaMisuraTimeSignature):
            measure.mark(meter=NO_METER)

    def _signature(self, sign: Any, measure: Measure) -> None:
        sharps, mode = sign.sharps or 0, getattr(sign, "mode", "")
        if sign.isNonTraditional:
            self.draft.say(OTHER_SIGNATURE)
        if not mode or measure.frame.sharps is None:  # Kern gives a key beside its signature.
            measure.mark(sharps=sharps)
        opening = measure is self.now and not self.line.measures
        if opening and mode in ("major", "minor") and not (self.line.sounds or self.draft.played):
            self.draft.key = self.draft.key or (key_with(sharps, mode) if abs(sharps) < 8 else None)

    def _item(self, element: Any, number: object) -> Item:
        beats, tuplet = _length(element.duration)
        hidden = element.hasStyleInformation and element.style.hideObjectOnPrint
        members = element.notes if isinstance(element, chord.ChordBase) else [element]
        heads = [head for head in members if isinstance(head, note.Note)]
        if len(heads) < len(members) and not element.isRest:
            self.drums = True
            self.draft.say(DRUMS)
        marks = [type(mark).__name__ for mark in (*element.expressions, *element.articulations)]
        signs = [_SIGNS[mark] for mark in marks if mark in _SIGNS]
        if not heads:
            whole = element.isRest and element.fullMeasure in (True, "always")
            item = Item(
                (), beats, tuplet=tuplet, rest="blank" if hidden else "measure" if whole else ""
            )
            return replace(item, signs=tuple(s for s in signs if s == "fermata"))
        self.pitches = True
        spelled = [
            (pitched(h.step, h.pitch.alter, h.pitch.implicitOctave, number), h) for h in heads
        ]
        held = {n for n, head in spelled if head.tie and head.tie.type in ("start", "continue")}
        if not beats:
            signs = ["appoggiatura"] * (getattr(element.duration, "slash", True) is False)
        if self.on_drum_staff:
            self.draft.say("Notes on a drum staff are shown at the pitches that the file gives.")
        if "Tremolo" in marks:
            self.draft.say("Tremolos are shown and played as plain notes.")
        if self.on_drum_staff or self.changed or hidden or any(h.id == UNSURE for h in heads):
            signs.append(UNSURE)
        notes = tuple(sorted(n for n, _ in spelled))
        return Item(
            notes,
            beats,
            "\n".join(map(_syllable, element.lyrics[:_MOST_VERSES])).rstrip(),
            accent="Accent" in marks,
            tie=bool(held),
            untied=tuple(n for n in notes if held and n not in held),
            tuplet=tuplet,
            signs=(*signs, *self.signs.get(id(element), ())),
        )


def _contents(measure: Any) -> Iterator[tuple[str, Fraction, Any]]:
    """Everything in a measure in order of time, after its voice and its start."""
    found: list[tuple[str, Fraction, Any]] = []
    for element in measure:
        start = Fraction(measure.elementOffset(element))
        if isinstance(element, stream.Stream):
            voice = str(element.id) if isinstance(element.id, str) else f"{len(found):04}"
            found += [(voice, start + Fraction(each.offset), each) for each in element.flatten()]
        else:
            found.append(("", start, element))
    yield from sorted(found, key=lambda entry: entry[1])


def _length(duration: Any) -> tuple[Fraction, Tuplet | None]:
    """The written value wins over a count of ticks that only rounds it."""
    beats = Fraction(duration.quarterLength).limit_denominator(100_000)
    if not beats or not duration.tuplets:
        return beats, None
    ratio, first = Fraction(duration.aggregateTupletMultiplier()), duration.tuplets[0]
    count, within = first.numberNotesActual, first.numberNotesNormal
    if Fraction(within, count) != ratio:
        count, within = ratio.denominator, ratio.numerator
    if plain := music21.duration.typeToDuration.get(duration.type):
        written = Fraction(plain) * (2 - Fraction(1, 2**duration.dots)) * ratio
        beats = written if abs(written - beats) < beats / 20 else beats
    return beats, Tuplet(count, within, first.type == "start") if ratio != 1 else None


def _syllable(lyric: Any) -> str:
    return literal(tidy(lyric.text, 30)) + "-" * (lyric.syllabic in ("begin", "middle"))


def _marked(item: Item, mark: Any) -> Item:
    if isinstance(mark, dynamics.Dynamic):
        known = mark.value in (*DYNAMICS, *FORCED) and mark.value not in item.signs
        return replace(item, signs=(*item.signs, mark.value)) if known else item
    if not isinstance(mark, harmony.ChordSymbol) or "Cannot" in (figure := mark.figure or ""):
        return item
    figure = re.sub(r"(?<=[A-G])-+", lambda flats: "♭" * len(flats[0]), figure).replace("#", "♯")
    return replace(item, above=f"{item.above} {literal(tidy(figure, 20))}".strip())
