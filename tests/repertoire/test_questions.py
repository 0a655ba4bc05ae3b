import music21
import pytest

import rumix_edu as rx
from harness.pieces import READINGS, agrees, compared
from rumix_edu.learner.classify import classify
from rumix_edu.learner.skills import SKILLS
from rumix_edu.repertoire.piece import uploaded
from rumix_edu.repertoire.questions import asked_of, questions_on
from rumix_edu.theory.figure import duration
from rumix_edu.theory.wording import Wording

CORPUS = (
    "bach/bwv66.6.mxl",
    "mozart/k545/movement1_exposition.mxl",
    "chopin/mazurka06-2.krn",
    "ryansMammoth/BlindNorrysReel.abc",
)


def abc(body, key="C", time="4/4"):
    return uploaded("a.abc", f"X:1\nM:{time}\nL:1/4\nK:{key}\n{body}\n".encode())


def facts(piece, kind):
    return [asked.fact for asked in asked_of(piece, 1, 60) if asked.kind == kind]


def test_answers_agree_with_music21():
    root = music21.common.getCorpusFilePath()
    rows = [row for name in CORPUS for row in compared(root / name)]
    assert [row for row in rows if not agrees(*row[2:])] == []
    assert len(rows) == 40 and {kind for kind, *_ in rows} >= READINGS.keys() - {"signature"}


def test_each_answer_has_its_own_reply_and_a_skill():
    piece = rx.piece(CORPUS[0])
    played = uploaded("a.mid", piece.file(".mid"))
    german = Wording("german", "british")
    for question in [*questions_on(piece, 3, 24), *questions_on(played, 3)]:
        answers = question.answers
        assert sum(answer.right for answer in answers) == 1
        assert len({german.plain(answer.label) for answer in answers}) == len(answers) > 2
        assert len({answer.why.summary for answer in answers}) == len(answers)
        for answer in answers:
            (attempt,) = map(classify, answer.decisions)
            assert attempt.skill in SKILLS and attempt.right == answer.right
        assert len(question.figures[0].bars) <= 2


def test_midi_is_asked_nothing_that_it_does_not_record():
    played = uploaded("a.mid", rx.tune("F#4 A4 C#5 D5 | D4+F#4+A4/1", key="D").file(".mid"))
    assert {asked.kind for asked in asked_of(played, 1, 60)} == {"piano key", "semitones"}
    labels = {Wording().plain(q.solution.label) for q in questions_on(played, 1, 60)}
    assert "F♯ or G♭" in labels


def test_a_signature_alone_gives_no_mode():
    body = "E F G A|B2 E2|"
    assert facts(abc(body, "Em"), "key") == [rx.key("Em")]
    assert (facts(abc(body, "Edor"), "key"), facts(abc(body, "Edor"), "signature")) == ([], [2])
    assert facts(abc("E F G A|B4|", "Em"), "key") == []


def test_the_meter_is_hidden_and_has_no_rival_of_its_length():
    for seed in range(6):
        asked = asked_of(abc("C D E|F G A|B c d|", time="3/4"), seed)
        (question,) = (each.question for each in asked if each.kind == "meter")
        assert len({rx.meter(answer.label).length for answer in question.answers}) == 4
        assert question.figures[0].meter.symbol == "open"
    assert facts(abc("C D E F|G4|", time="none"), "meter") == []


def test_the_missing_value_is_what_the_measure_lacks():
    asked = [a for a in asked_of(abc("C|D>E F2-|F G A|"), 1, 60) if a.kind == "value"]
    assert sorted(each.fact for each in asked) == [0.5, 1.5]
    for each in asked:
        (layer,) = each.question.figures[0].bars[0].layers
        assert duration(tuple(item for item in layer if item.notes)) + each.fact == 4


def test_a_note_in_doubt_is_not_asked():
    assert facts(abc("^F2 f2|"), "note") == [("F", 1)]


def test_a_quiz_takes_a_piece_and_a_seed_repeats_it():
    piece = abc("C D E F|G A B c|e2 g2|c4|")

    def texts(seed):
        return [q.figures for q in rx.quiz(piece, length=7, seed=seed).app.questions]

    assert len(texts(1)) == 7 and texts(1) == texts(1) != texts(2)
    assert rx.quiz(rx.tune("C4 E4 G4 C5")).app.questions
    for wrong in (0, 61, "3"):
        with pytest.raises(rx.RumixError):
            rx.quiz(piece, length=wrong)
    with pytest.raises(rx.RumixError, match="nothing to ask"):
        rx.quiz(abc("z4|"))
