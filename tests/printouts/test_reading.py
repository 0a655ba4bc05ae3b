"""Documents, rules and tables, read back from their PDFs."""

import pytest

from harness.pdf import check_pages, placed_words, read, text_of
from rumix_edu.games import GAMES
from rumix_edu.paper.document import Document, Heading, Prose, Table
from rumix_edu.printouts.rules import rules
from rumix_edu.printouts.tables import tables
from rumix_edu.theory.clef import CLEFS, TREBLE
from rumix_edu.theory.wording import Wording


def says(pages, *phrases):
    """Spaces are left out, since a change of font reads back as one."""
    text = text_of(*pages).replace(" ", "")
    assert [phrase for phrase in phrases if phrase.replace(" ", "") not in text] == []


def test_text_is_never_markup():
    names = ["#emph[x]", "<b>", "$x$", "=1+1", "**a**", "_a_ @b \\", "⟦who:0⟧", "Иван", "Ελένη"]
    rows = [[name] for name in [*names, "half a pair \ud800", "x" * 200]]
    document = Document(
        "#title", [Heading("= $"), Prose("#box[**a**]"), Table(["<th>"], rows, [1])]
    )
    pages = read(document.pdf(system_fonts=True))
    says(pages, *names, "#title", "= $", "#box[a]", "<th>", "half a pair ?", "x" * 200)
    assert len({round(y) for word, _, y in placed_words(pages[0]) if "xxxx" in word}) > 1


EXAMPLES = {
    "scale-champ": ["pack, B3, is the danger card", "D minor: D4 E4 F4 G4 A4 B♭4 C5 D5"],
    "parrot": ["higher than B4", "red A4 goes on the red B4"],
    "pear": ["G4 pairs with A4 and with A5", "A4 and G5 make a seventh"],
    "fives-intervals": ["goes on: C F B E"],
    "fives-chromatic": ["start from F♯. Next comes A♯.", "becomes A, and next comes C♯"],
    "fives-triads": ["E♭ G B♭. The next chord is B♭ D F", "major augmented minor diminished"],
    "fives-inversions": ["is E G C. The next chord is C E♭ A♭, which is A♭ major"],
    "fives-sevenths": ["G B D F. The next chord is F A C E♭"],
    "fives-scales": [
        "D E F G A B♭ C♯ D C♯ B♭ A G F E D",
        "major melodic minor natural minor harm",
        "Dorian T, S, T, T, T, S, T",
    ],
    "fives-tune": ["C D E C becomes D E F♯ D"],
    "four-measures": ["(20 + 10) × 2 + 10 + 5 + 5 = 80", "94 pieces"],
}


@pytest.mark.parametrize("name", GAMES)
def test_rules_need_no_screen(name):
    pages = read(rules(name, TREBLE).pdf("letter"))
    check_pages(pages, "letter")
    assert len(pages) <= 2
    says(pages, GAMES[name].title, "Setting up", "Winning", *EXAMPLES.get(name, []))
    assert not [
        word for word in ("press", "computer", "⟦", "**") if word in text_of(*pages).lower()
    ]


def test_rules_follow_the_clef_and_the_names():
    pages = read(rules("Scale Champ", CLEFS["bass"]).pdf("a4", Wording("german")))
    says(pages, "pack, D2, is the danger card", "D3 E3 F3 G3 A3 B3 C4 D4", "A2 H2 C3")


def test_tables():
    pages = read(tables(TREBLE).pdf("letter"))
    check_pages(pages, "letter")
    says(
        pages,
        "B3 C4 D4 E4 F4 G4 A4 B4 C5 D5 E5 F5 G5 A5 B5",
        "D2 E2 F2 G2 A2 B2 C3 D3 E3 F3 G3 A3 B3 C4 D4",
        "Alto clef: line 3 is C4",
        "Eighth note half a beat 8",
        "Augmented fourth (A4) 6 C4 to F♯4",
        "Diminished fifth (d5) 6 C4 to G♭4",
        "A harmonic minor: T, S, T, T, S, T+S, S",
        "A melodic minor, coming down: T, T, S, T, T, S, T",
        "C♯ major A♯ minor F♯ C♯ G♯ D♯ A♯ E♯ B♯",
        "C♭ major A♭ minor B♭ E♭ A♭ D♭ G♭ C♭ F♭",
        "G♯ A♯ B C♯ D♯ E F𝄪 G♯",
        "B D♯ F♯ B D F♯ B D F –",
        "D diminished seventh D F A♭ C♭ minor + minor + minor",
        "Second inversion 6/4",
        "Third inversion 4/2",
    )
    # A table too tall for its page would run down over the footer.
    for page in pages:
        assert not [word for word, _, y in placed_words(page) if 13 < y < 19]
