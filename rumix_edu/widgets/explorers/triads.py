"""Turn one triad into another, a semitone at a time."""

from rumix_edu.theory.note import Note
from rumix_edu.widgets.explorers._bending import ChordExplorer


class Explorer(ChordExplorer):
    offered = ("major", "minor", "diminished", "augmented")
    first_root = Note("C")
