import pytest
from hypothesis import given
from hypothesis import strategies as st

import rumix_edu as rx
from rumix_edu.theory.clef import CLEFS, place
from rumix_edu.theory.wording import Wording, who, whose

any_note = st.builds(rx.Note, st.sampled_from("CDEFGAB"), st.integers(-2, 2), st.integers(0, 8))


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("F♯4", ["F#4", "f♯4", "F sharp 4", " F # 4 ", "F-sharp", "fa#4", "FA♯", "\ufeffＦ＃４"]),
        ("B♭4", ["Bb", "B♭", "sib", "b flat", "ti b", "B♭\ufe0f"]),
        ("B♭3", ["bb3", "BB3", "Bb 3"]),
        ("F♯♯4", ["Fx4", "F##", "F𝄪4", "f double sharp"]),
        ("B♭♭4", ["Bbb", "bbb4", "B𝄫", "B double-flat 4"]),
        ("F♭4", ["Fb", "fab"]),
        ("G3", ["sol3", "so3", "G♮3", "g natural 3"]),
        ("D4", ["re", "ré", "d"]),
    ],
)
def test_notes_are_read_as_people_type_them(meant, typed):
    assert {str(rx.note(text)) for text in typed} == {meant}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("G B D", "G4 B4 D5"),
        ("a b c", "A4 B4 C5"),
        ("C, E;G , C", "C4 E4 G4 C5"),
        ("D 3 F sharp A", "D3 F♯3 A3"),
        ("do mi b flat", "C4 E4 B♭4"),
        ("C C# Cb", "C4 C♯4 C♭5"),
    ],
)
def test_a_list_rises_where_it_has_no_octaves(typed, meant):
    assert " ".join(map(str, rx.notes(typed))) == meant


@pytest.mark.parametrize(
    "typed", ["", "Q4", "C9", "C-1", "C###", "C#b", "A B", "C4 E4", None, 60, "C" * 5000, "C٤"]
)
def test_what_is_no_note_is_refused(typed):
    with pytest.raises(rx.RumixError):
        rx.note(typed)


def test_an_error_says_what_would_fit_and_shows_no_traceback():
    with pytest.raises(ValueError, match='names="german"') as caught:
        rx.note("H4")
    assert caught.value._render_traceback_() == [str(caught.value)]


@pytest.mark.parametrize(
    ("english", "german", "solfege"),
    [
        ("B", "H", "si"),
        ("B♭", "B", "si♭"),
        ("B♭♭", "Heses", "si♭♭"),
        ("B♯", "His", "si♯"),
        ("E♭", "Es", "mi♭"),
        ("A♭", "As", "la♭"),
        ("F♯", "Fis", "fa♯"),
        ("C♭", "Ces", "do♭"),
    ],
)
def test_three_systems_of_names(english, german, solfege):
    note = rx.note(english)
    assert (note.name(), note.name("german"), note.name(" Solfège")) == (english, german, solfege)


@given(any_note, st.sampled_from(["english", "german", "solfege"]))
def test_every_name_reads_back(note, names):
    assert rx.note(f"{note.name(names)}{note.octave}", names=names) == note


@given(any_note)
def test_pitch_agrees_with_music21(note):
    theirs = note.to_music21().pitch
    assert (note.midi, note.hertz) == (theirs.ps, pytest.approx(theirs.frequency))


@given(st.text(max_size=12))
def test_any_text_is_a_list_of_notes_or_a_clear_error(text):
    try:
        assert rx.notes(text)
    except rx.RumixError as error:
        assert str(error)


def test_c_flat_and_b_sharp_cross_the_octave_but_keep_their_places():
    flat, sharp = rx.note("Cb4"), rx.note("B#3")
    assert (flat.midi, sharp.midi) == (59, 60)
    assert [CLEFS["treble"].position(note) for note in (flat, sharp)] == [1, 0]
    assert sharp != rx.note("C4")
    assert sharp.hertz == rx.note("C4").hertz == pytest.approx(261.626, abs=0.001)


@pytest.mark.parametrize(
    ("clef", "lines"),
    [
        ("treble", "E4 G4 B4 D5 F5"),
        ("bass", "G2 B2 D3 F3 A3"),
        ("alto", "F3 A3 C4 E4 G4"),
        ("tenor", "D3 F3 A3 C4 E4"),
    ],
)
def test_the_lines_of_each_clef(clef, lines):
    places = [place(CLEFS[clef].position(note)) for note in rx.notes(lines)]
    assert places == [f"on line {number}" for number in range(1, 6)]


@pytest.mark.parametrize(
    ("note", "where"),
    [
        ("A3", "on the second ledger line below the staff"),
        ("B3", "under the first ledger line below the staff"),
        ("D4", "just below the staff"),
        ("C5", "in space 3"),
        ("A5", "on the first ledger line above the staff"),
        ("D6", "over the second ledger line above the staff"),
    ],
)
def test_places_outside_the_lines(note, where):
    assert where in str(rx.note(note).explain("treble"))


def test_german_names_reach_the_explanations():
    text = str(rx.note("Bb4").explain(names="german"))
    assert "G, A, H." in text
    assert text.startswith("This note is B\n")


def test_wording_fits_articles_and_players_to_the_sentence():
    text = f"{who(0)} took {whose(1)} {rx.note('F#'):a}. {whose(0)} go, said {who(0)}."
    players = ("you", "Computer")
    assert Wording(players=players).plain(text) == "You took Computer’s an F♯. Your go, said you."
    assert "a Fis" in Wording("german").plain(text)
