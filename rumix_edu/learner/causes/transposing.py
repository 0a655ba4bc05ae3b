"""Mistakes in moving or changing music: transposing, inverting and making modes."""

from rumix_edu.learner.causes.cause import Cause

CAUSES = (
    Cause(
        "transposed-wrong-way",
        "Transposing the wrong way",
        "Did you transpose the wrong way?",
        "Ask “up or down?” first. An instrument that sounds lower than written needs its part "
        "written higher.",
        "S3",
    ),
    Cause(
        "signature-left-behind",
        "Leaving the key signature behind",
        "Did you keep the old key signature? It moves with the notes.",
        "Move the key first, and write its new signature. Then move the notes.",
        "S3",
    ),
    Cause(
        "inversion-keeps-quality",
        "Keeping the quality of an inverted interval",
        "Did you keep the quality? Only perfect stays the same.",
        "When an interval is inverted, major and minor change places. "
        "So do augmented and diminished.",
        "S4",
    ),
    Cause(
        "mode-left-unchanged",
        "Taking a mode or a pentatonic scale for plain major or minor",
        "Did you think of the plain major or minor scale?",
        "Start from major or natural minor. Then ask which degrees are changed or left out.",
        "H5",
    ),
)
