"""Mistakes with the staff and its signs."""

from rumix_edu.learner.causes.cause import Cause

CAUSES = (
    Cause(
        "c-clef-as-treble",
        "Reading the alto or tenor clef as treble",
        "Did you read the alto or tenor clef as if it were the treble?",
        "The middle of the sign points at one line: line 3 for alto, line 4 for tenor. "
        "That line is the note between the two staves of piano music. Count from there.",
        "S1",
    ),
)
