import json
from hashlib import sha256
from itertools import islice
from pathlib import Path

import pytest
import yaml

from harness.classroom import game, thirds
from rumix_edu import GAMES, RumixError
from rumix_edu.base.chance import Chance
from rumix_edu.classroom import codebook
from rumix_edu.classroom.assignment import COMPUTER, CONTEST, EXERCISES, Assignment
from rumix_edu.classroom.choices import kind_exercises, lesson_game
from rumix_edu.classroom.code import read_code, write_code
from rumix_edu.classroom.digits import ALPHABET, bits, spelled
from rumix_edu.classroom.exercise_work import QuizWork
from rumix_edu.curriculum.course import plans
from rumix_edu.curriculum.drills import lesson_settings
from rumix_edu.engine.game import LEVELS
from rumix_edu.learner.skills import SKILLS
from rumix_edu.questions.exercises import FORMS, KINDS, Recipe
from rumix_edu.questions.exercises.rounds import items_of

RELEASED = Path(__file__).parents[1] / "fixtures/assignments/v1/codebook.yaml"
# Teachers have these written down. None may ever change.
PINNED = {
    "M0Z7-APVD": game("fives-intervals", 10, 8, 7, stock=20, opening="close"),
    "QWY-JA9-E7A": game("pairs", 5, 5, 999, clef="bass", pairs=7),
    "M06B-C09A-VZZX-G4Z": game(
        "four-measures", 3, 1, 1, layers=1, measures=2, players=1, chords=["C", "F", "G"]
    ),
    "G3SJ-0YYR-48S5-QNB9-20BR": game(
        "fives-chromatic", 15, 12, 123456, intervals=["m3", "M3"], computer="strong", players=4
    ),
    "M0YJ-RSN9-REXF-0H1": thirds(5, 4, 7),
    "M59-38S-489": Assignment.of(EXERCISES, {"skills": ["sharp-keys", "flat-keys"]}, 20, 16, 42),
}


@pytest.mark.parametrize("code", PINNED)
def test_a_code_keeps_its_meaning(code):
    assert read_code(code) == PINNED[code]


@pytest.mark.parametrize("code", ["M0YJ-RSN9-REXF-0H1", "M59-38S-489"])
def test_a_code_keeps_its_very_questions(code):
    released = json.loads(RELEASED.with_name("questions.json").read_text())
    questions = QuizWork.begin(read_code(code)).questions
    assert [question.item for question in questions] == released[code]


def test_the_first_edition_of_the_pools_asks_what_it_always_did():
    limits = ("treble", "ledger", "some"), ("bass", "wide", "all"), ("alto", "staff", "none")
    for skill, digest in json.loads(RELEASED.with_name("pools.json").read_text()).items():
        recipes = [Recipe((skill,), tuple(FORMS), *each, edition=1) for each in limits]
        items = [item for recipe in recipes for item in islice(items_of(recipe, 1), 40)]
        assert sha256(" ".join(items).encode()).hexdigest().startswith(digest), skill


def test_a_new_code_draws_on_the_newest_edition_and_an_old_one_does_not():
    def sorts(given):
        return {
            q.item.split(":")[0] for q in QuizWork.begin(read_code(write_code(given))).questions
        }

    assert sorts(PINNED["M59-38S-489"]) == {"signature"}
    new = Assignment.of(EXERCISES, kind_exercises("key-signatures", "treble"), 30, 16, 42)
    assert sorts(new) == {"signature", "relative"}


def test_the_codebook_has_only_grown():
    old = yaml.safe_load(RELEASED.read_text())
    new = yaml.safe_load(Path(codebook.__file__).with_suffix(".yaml").read_text())
    assert new["starts"][: len(old["starts"])] == old["starts"]
    for subject, options in old["options"].items():
        assert list(new["options"][subject])[: len(options)] == list(options)
        for name, before in options.items():
            now = new["options"][subject][name]
            if isinstance(before, dict):
                assert now["usual"] == before["usual"]
                now, before = now["some of"], before["some of"]
            assert now[: len(before)] == before


def test_the_codebook_has_every_option_and_skill():
    for name, each in GAMES.items():
        listed = {k: set(e.values) for k, e in codebook.entries(name).items()}
        assert listed.pop(CONTEST) == {False, True}
        solitaire = set(each.options()["players"].choices) == {1}
        assert listed.pop(COMPUTER, set()) == (set() if solitaire else set(LEVELS)), name
        assert listed == {k: set(option.choices) for k, option in each.options().items()}
        assert name in {start.subject for start in codebook.starts(2)}
    assert set(codebook.entries(EXERCISES)["skills"].values) == set(SKILLS)


def test_the_usual_codes_have_eight_characters():
    usual = [(EXERCISES, lesson_settings(plan)) for plan in plans()]
    usual += [(EXERCISES, kind_exercises(kind, "treble")) for kind in KINDS]
    usual += [*map(lesson_game, plans()), *((name, {CONTEST: True}) for name in GAMES)]
    for subject, settings in usual:
        code = write_code(Assignment.of(subject, settings, 10, 8, 999))
        assert len(code) == len("ABCD-EFGH"), f"The codebook's starts 2 lacks {subject}: {settings}"
        bass = Assignment.of(subject, {**settings, "clef": "bass"}, 30, 24, 999)
        assert len(write_code(bass).replace("-", "")) <= 12


def test_any_options_come_back():
    chance, made = Chance("options"), 0
    for subject, _ in codebook.starts(1) + codebook.starts(2):
        settings = {
            name: chance.shuffled(values)[: 1 + chance.below(len(values))]
            if isinstance(usual, tuple)
            else chance.pick(values)
            for name, (values, usual) in codebook.entries(subject).items()
        }
        length = 1 + chance.below(50)
        try:
            given = Assignment.of(subject, settings, length, 1 + chance.below(length), made**2)
        except RumixError:  # Some options do not go together.
            continue
        assert read_code(write_code(given)) == given
        made += 1
    assert made > 80


@pytest.mark.parametrize(
    "typed",
    [
        "m0yjrsn9rexf0h1",
        " MOYJ RSN9 REXF OHI\n",
        "moyj–rsn9—rexf_ohl.",
        "“M0YJ\u00a0RSN9\u200bREXF-0HL”",
        "Ｍ０ＹＪ－ＲＳＮ９－ＲＥＸＦ－０Ｈ１",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == thirds()


@pytest.mark.parametrize("code", PINNED)
def test_every_wrong_character_and_every_swap_is_caught(code):
    text = code.replace("-", "")
    slips = {text[:i] + other + text[i + 1 :] for i in range(len(text)) for other in ALPHABET}
    slips |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(len(text) - 1)}
    slips |= {text[:i] + text[i + 1 :] for i in range(len(text))}
    for slip in slips - {text}:
        with pytest.raises(RumixError, match="has a mistake in it"):
            read_code(slip)


def test_a_code_from_a_later_release_says_so():
    terms = [bits(7, 10), bits(9, 4), bits(2, 2)]
    for fields in ([bits(2, 1), *terms], [bits(0, 1), *terms, bits(900, 6), bits(0, 0)]):
        with pytest.raises(RumixError, match="newer Rumix Edu"):
            read_code(spelled(fields))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" - ", "Type the code"),
        ("M0Z7-APVЖ", "No code has 'Ж'"),
        (7, "not an"),
        ("A" * 999, "not an"),
    ],
)
def test_what_is_no_code_is_refused(typed, cause):
    with pytest.raises(RumixError, match=cause):
        read_code(typed)
