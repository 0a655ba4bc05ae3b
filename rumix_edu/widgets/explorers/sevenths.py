"""Turn one seventh chord into another, a semitone at a time."""

from rumix_edu.theory.note import Note
from rumix_edu.widgets.explorers._bending import ChordExplorer


class Explorer(ChordExplorer):
    offered = (
        "major seventh",
        "dominant seventh",
        "minor seventh",
        "half-diminished seventh",
        "diminished seventh",
    )
    first_root = Note("D")
