"""What the explorers of lessons R1 to R5 share."""

from abc import abstractmethod
from dataclasses import replace

from rumix_edu.questions.facts import read_values
from rumix_edu.screens.explorers._pitch import SoundingExplorer
from rumix_edu.screens.tapping.app import lamps, tap_button
from rumix_edu.theory.counting import over_clicks
from rumix_edu.theory.figure import Bar, Score, timed
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.playback import playback
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.steps.measure import counted
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import hear, lengths_select, line, pictures


class RhythmExplorer(SoundingExplorer):
    """A change is heard at once, so that two can be compared. The button counts in first."""

    label = "Hear it"

    @property
    @abstractmethod
    def score(self) -> Score: ...

    @property
    def played(self) -> Score:
        return self.score

    @property
    def tempo(self) -> float:
        return 90

    def sound(self) -> Sound:
        return playback(self.played, self.tempo, metronome=True, label=self.label)

    def shown(self, invitation: str, said: str, score: Score, *choices: Child) -> Node:
        tools = line(
            hear("hear", over_clicks(self.played, self.tempo, self.label)),
            lamps(score.settings[0].meter.beats),
            tap_button(self, score),
            lengths_select(self),
        )
        return self.embed() or self.frame(
            invitation, said, choices, pictures([score]), el("p", said), tools
        )


class BeatExplorer(RhythmExplorer):
    """One measure, played twice. The note that starts each beat is lower."""

    label = "Hear it twice"

    @property
    @abstractmethod
    def meter(self) -> Meter: ...

    @property
    @abstractmethod
    def beats(self) -> list[str]:
        """The rhythm of each beat, such as "4,8"."""

    @property
    def tempo(self) -> float:
        return 100

    @property
    def score(self) -> Score:
        layer = tuple(
            replace(item, notes=(self.clef.note(4 if time in self.meter.beat_starts else 6),))
            for time, item in timed(read_values(",".join(self.beats)))
        )
        return Score((Bar((counted(layer, self.meter),)),), self.clef, self.meter)

    @property
    def played(self) -> Score:
        (bar,) = self.score.bars
        return replace(self.score, bars=(replace(bar, repeat=True),))
