"""The explorers of rhythm and harmony."""

from itertools import combinations_with_replacement

import pytest

from harness.tables import text_of
from rumix_edu.screens.explorers import explorer
from rumix_edu.screens.explorers._rhythm import rhythm
from rumix_edu.screens.explorers.fill_the_measure import PUZZLES
from rumix_edu.theory.beat_words import VALUES
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.wording import Wording


def opened(name, *presses):
    app = explorer(name, TREBLE, Wording())
    for node_id in presses:
        app.press(node_id)
    return app


@pytest.mark.parametrize("at", range(len(PUZZLES)))
def test_every_puzzle_can_be_solved(at):
    gap = 4 - sum(item.beats for item in rhythm(PUZZLES[at].given, TREBLE))
    way = next(
        w for w in combinations_with_replacement(VALUES, PUZZLES[at].pieces) if sum(w) == gap
    )
    app = opened("fill-the-measure", *["next"] * at, *(f"note-{4 / v}" for v in way), "check")
    assert "Solved!" in text_of(app)


@pytest.mark.parametrize(
    ("presses", "words"),
    [
        (["rest-8"], "short by half a beat"),
        (["note-2"], "over by 1 beat"),
        (["note-4", "note-4"], "You added 2 pieces, and the puzzle asks for 1. Take one back."),
        (["note-8", "rest-8"], "That is full!"),
        (["note-2", "back", "rest-4"], "Solved!"),
    ],
)
def test_a_puzzle_answers_the_try(presses, words):
    assert words in text_of(opened("fill-the-measure", *presses, "check"))


def test_the_tree_in_british_names():
    app = opened("note-tree", "row-2")
    assert [tone.seconds for tone in app.cue.tones if tone.note] == [1.5, 1.5]
    app.press("lengths", "british")
    assert "A minim lasts 2 beats. That is as long as two crotchets." in text_of(app)


def test_layers_make_a_major_and_then_a_minor_chord():
    app = opened("layers")
    app.press("rhythm-2", "whole")
    assert "C major: (15 + 20 + 20) × 3" in text_of(app)
    app.press("flat-1")
    assert "C minor" in text_of(app)
