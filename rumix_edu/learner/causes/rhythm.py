"""Mistakes with lengths and beats."""

from rumix_edu.learner.causes.cause import Cause

CAUSES = (
    Cause(
        "rest-not-counted",
        "Not counting the rests",
        "Did you skip a rest? Rests take time too.",
        "A rest is silent, but it takes time. Count its beats just as you would a note’s.",
        16,
    ),
    Cause(
        "notes-for-beats",
        "Counting notes instead of beats",
        "Did you count one beat for each note?",
        "Notes have different lengths. Say how many beats each one lasts, and add those up.",
        16,
    ),
    Cause(
        "half-beat-as-beat",
        "Counting a half beat as a whole one",
        "Did you count a half beat as a whole one?",
        "A note with one flag or one beam lasts half a beat. It takes two to fill a beat.",
        16,
    ),
    Cause(
        "dot-forgotten",
        "Forgetting the dot",
        "Did you miss a dot?",
        "A dot after a note makes it longer by half of its own length.",
        16,
    ),
    Cause(
        "dot-as-beat",
        "Taking a dot for one more beat",
        "Did you count the dot as one beat? It adds half of its note.",
        "A dot is not always one beat. It adds half of whichever note it follows.",
        "R1",
    ),
    Cause(
        "tie-as-slur",
        "Taking a tie for a slur",
        "Did you play a tied note again? A tie makes one sound.",
        "Look at both ends of a curve. If the pitch is the same, it is a tie: play once and hold.",
        "R1",
    ),
    Cause(
        "slur-as-tie",
        "Taking a slur for a tie",
        "Did you take a slur for a tie? Different pitches are both played.",
        "Look at both ends of a curve. If the pitch changes, it is a slur: play every note.",
        "R1",
    ),
    Cause(
        "lower-number-ignored",
        "Ignoring the lower number",
        "Did you look at the lower number? It says which note is one beat.",
        "Read the lower number of the time signature first. It says which note counts as one beat.",
        "R2",
    ),
    Cause(
        "note-hides-beat",
        "Hiding a beat with a note",
        "Does one of your notes hide the start of a beat?",
        "Write the counts underneath. If a note hides a main beat, split it there and tie it.",
        "R3",
    ),
    Cause(
        "rest-hides-beat",
        "Hiding a beat with a rest",
        "Does one of your rests hide the start of a beat?",
        "Finish the beat that has begun. Then give each silent beat its own rest.",
        "R3",
    ),
    Cause(
        "compound-as-simple",
        "Counting 6/8 in three",
        "Did you take the notes in pairs? Here they go in threes.",
        "In 6/8, 9/8 and 12/8 each beat is a dotted note. Divide the top number by 3.",
        "R4",
    ),
    Cause(
        "tuplet-ignored",
        "Missing the number over a group",
        "Did you miss the small number over the group?",
        "A small number over a group changes its length. Count the whole group as one piece.",
        "R5",
    ),
)
