"""Four Measures.

Each player draws eight pieces from a bag and composes four measures of 4/4, one at a time, in up
to three layers. Notes that start together multiply their points. The game ends when somebody
completes the last measure, and the higher score wins.

Moves (layers and places count from 1):

    lay quarter 2 1 G4    lay half-rest 2 3    lay accent 2 1    lay bracket
    pitch 2 1 F#4         move 2 1 3 1 B4      clear 2
    take 2 1              take accent 2 1      take bracket
    toss sharp            toss all
    end                   complete             challenge         accept

Those on the first four lines may be joined with semicolons.
"""
