"""Mistakes in hearing a tune."""

from rumix_edu.learner.causes.cause import Cause

CAUSES = (
    Cause(
        "up-for-down",
        "Mixing up higher and lower by ear",
        "First decide which way the tune goes.",
        "Hum the two notes slowly, and let your hand follow your voice up or down.",
        "S5",
    ),
    Cause(
        "leap-as-step",
        "Hearing a leap as a step",
        "Could you sing another note of the scale in between? Then it is a leap.",
        "Sing along the scale from one note to the other. If you pass a note, it is a leap.",
        "S5",
    ),
    Cause(
        "step-as-leap",
        "Hearing a step as a leap",
        "Sing along the scale: the very next note is the one.",
        "Sing the next note of the scale first, and check whether that is the one you heard.",
        "S5",
        2,
    ),
    Cause(
        "leap-misjudged",
        "Misjudging the size of a leap",
        "It is a leap. Sing the notes in between, and count them.",
        "Sing degrees 1, 3 and 5 of the key. Most leaps in a simple tune land on one of them.",
        "S5",
        2,
    ),
)
