"""Make eight measures of tune and chords, hear them accompanied, and save them."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from rumix_edu.paper.tune import Tune
from rumix_edu.questions.exercises.cadences import a_cadence, kind_of
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.screens.explorers._keys import key_select
from rumix_edu.screens.explorers._song_save import LONGEST_TITLE, read_song, write_song
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import Item, Score
from rumix_edu.theory.key_chords import TRIADS, V7, KeyChord
from rumix_edu.theory.song import DEGREES, FULL, MEASURES, STARTS, STYLES, Measure, Song, TuneNote
from rumix_edu.theory.sound import Sound, melody, perform, together
from rumix_edu.theory.wording import Wording, capital
from rumix_edu.ui import parts
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.nodes import Child, Download, Node, el
from rumix_edu.ui.parts import button, line

TEMPO = 108
_CHORDS = (*TRIADS[:5], V7, *TRIADS[5:])
_FILES = {".pdf": "PDF", ".musicxml": "MusicXML", ".mid": "MIDI"}
_BLANK = Song(KEYS["C major"])


def _step(label: str, *buttons: Child) -> Node:
    return el(".rx-song-step", el("p", label), line(buttons), role="group", aria_label=label)


class Explorer(App):
    def __init__(self, _clef: Clef, wording: Wording) -> None:
        super().__init__(wording)
        self.song, self.at, self.length = _BLANK, 0, 2
        self.before: list[tuple[Song, int]] = []
        """What Undo goes back to."""

    def kept(self) -> SavedWork:
        return SavedWork("song", write_song(self.song) if self.before else None)

    def offer(self, saved: str) -> None:
        song = read_song(saved)
        self.before.append((self.song if self.before else song, self.at))
        self.song = song
        self.at = next((n for n, m in enumerate(song.measures) if m.used < FULL), 0)

    @property
    def measure(self) -> Measure:
        return self.song.measures[self.at]

    def _change(self, **changes: Any) -> None:
        if (song := replace(self.song, **changes)) != self.song:
            self.before.append((self.song, self.at))
            self.song = song

    def _write(self, measure: Measure) -> None:
        measures = self.song.measures
        self._change(measures=(*measures[: self.at], measure, *measures[self.at + 1 :]))

    def _set_chord(self, chord: KeyChord) -> None:
        self._write(replace(self.measure, chord=chord))
        self.cue = together(self.song.voicings()[self.at])

    def _add(self, note: TuneNote) -> None:
        self._write(self.measure.added(note))
        if self.measure.used == FULL:
            self.at = min(self.at + 1, MEASURES - 1)

    def _undo(self) -> None:
        self.song, self.at = self.before[-1]
        # The first entry stays, so that a song that is undone to nothing is kept as that.
        del self.before[max(1, len(self.before) - 1) :]

    def _retitle(self, title: str) -> None:
        self._change(title=" ".join(title.split())[:LONGEST_TITLE])

    def _file(self, ending: str) -> bytes:
        score = self.wording.apply(self.song.score())
        return Tune(score, TEMPO, self.song.title or "My tune").file(ending)

    def _sound(self) -> Sound:
        """As far as the last measure that has anything, with the tune on top."""
        written = [n for n, measure in enumerate(self.song.measures) if measure != Measure()]
        score = self.song.score()
        tones = perform(replace(score, bars=score.bars[: max(written, default=0) + 1]), TEMPO).tones
        soft = (
            tone if tone.ref.split("-")[1] == "0" else replace(tone, loudness=0.5, ref="")
            for tone in tones
        )
        return Sound(tuple(soft), "Play my tune")

    def _sheet(self) -> Score:
        sheet = self.song.lead_sheet()
        bars = list(sheet.bars)
        marked = tuple(replace(item, roles=("base",)) for item in bars[self.at].layers[0])
        bars[self.at] = replace(bars[self.at], layers=(marked,))
        return replace(sheet, bars=tuple(bars))

    def _notes(self) -> Child:
        measure = self.measure
        members = measure.chord.chord(self.song.key).members if measure.chord else ()
        lengths = [length for length, starts in STARTS.items() if measure.used in starts]
        length = max((n for n in lengths if n <= self.length), default=0)
        chosen = (
            button(
                f"length-{n}",
                capital(Item((self.song.note(1),), Fraction(n, 2)).value()),
                partial(setattr, self, "length", n) if n in lengths else None,
                pressed=n == length,
            )
            for n in STARTS
        )

        def note(degree: int) -> Node:
            pitch = self.song.note(degree)
            own = pitch.spelling in {member.spelling for member in members}
            return button(
                f"note-{degree}",
                f"{pitch:full}{' ★' * own}",
                partial(self._add, TuneNote(degree, length)) if length else None,
                primary=own,
                sound=melody([pitch]) if length else None,
            )

        rest = button(
            "rest", "Rest", partial(self._add, TuneNote(None, length)) if length else None
        )
        add = "Add notes. Those with a star are in the chord"
        add = add if length else "This measure is full. Clear it to change its notes"
        return [_step("Choose a length", chosen), _step(add, map(note, DEGREES), rest)]

    def _remarks(self) -> str:
        """How each half ends, once it has its last two chords."""
        said = []
        for half, end in (("first", MEASURES // 2), ("second", MEASURES)):
            chords = [m.chord for m in self.song.measures[end - 2 : end] if m.chord]
            if len(chords) == 2:
                kind = kind_of(self.song.key, chords)
                ending = a_cadence(kind) if kind else "none of the four cadences"
                said.append(f"The {half} half ends with {ending}.")
        return " ".join(said)

    def draw(self) -> Node:
        song, measure = self.song, self.measure
        places = (
            button(
                f"measure-{n + 1}",
                str(n + 1),
                partial(setattr, self, "at", n),
                pressed=n == self.at,
            )
            for n in range(MEASURES)
        )
        chords = (
            button(
                f"chord-{chord}",
                [f"**{chord.symbol(song.key)}**", el("small", chord.numeral(song.key))],
                partial(self._set_chord, chord),
                pressed=chord == measure.chord,
            )
            for chord in _CHORDS
        )
        begun = song.measures != _BLANK.measures
        name = re.sub(r"\W+", "-", song.title).strip("-").lower() or "my-tune"
        files = (
            button(
                f"save-{ending[1:]}",
                f"Save as {kind}",
                Download(name + ending, partial(self._file, ending)) if begun else None,
            )
            for ending, kind in _FILES.items()
        )
        undoable = self.before and self.before[-1][0] != song
        return parts.box(
            "explorer.rx-song",
            "Your own tune",
            el("p.rx-kicker", "Your own tune. This browser keeps it for you"),
            line(
                parts.text_box(
                    "title", "Title", song.title, self._retitle, maxlength=LONGEST_TITLE
                ),
                key_select(song.key, lambda key: self._change(key=key)),
                parts.select(
                    "style", "Accompaniment", STYLES, song.style, lambda s: self._change(style=s)
                ),
            ),
            parts.pictures([self._sheet()]),
            line(
                parts.hear("play", self._sound())
                if begun
                else button("play", "▶ Play my tune", None),
                button("undo", "Undo", self._undo if undoable else None),
                button(
                    "clear",
                    "Clear this measure",
                    partial(self._write, Measure()) if measure != Measure() else None,
                ),
                el("p.rx-soft", self._remarks()),
            ),
            _step("Choose a measure", places),
            _step("Choose its chord", chords),
            self._notes(),
            line(
                files,
                button(
                    "new",
                    "Start again",
                    partial(self._change, measures=_BLANK.measures, title="") if begun else None,
                ),
            ),
            parts.announce(f"Measure {self.at + 1}.", self._remarks()),
        )
