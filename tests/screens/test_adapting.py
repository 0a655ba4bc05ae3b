"""Practice and review follow up a mistake. Other rounds ask what was planned."""

from rumix_edu.learner.attempt import Attempt
from rumix_edu.learner.classify import classify
from rumix_edu.learner.record import roster
from rumix_edu.questions.adaptive import shown_by
from rumix_edu.questions.exercises import KINDS, Recipe, generate
from rumix_edu.screens.quiz import Quiz
from rumix_edu.screens.review.practice import Practice
from rumix_edu.screens.review.today import Review
from rumix_edu.theory.wording import Wording

CAUSE = "rest-not-counted"
SKIPPED = Attempt("rests", False, causes=CAUSE, tested=CAUSE, choices=4)


def play(quiz, cause=""):
    """The items that are put to a learner who follows a cause wherever it can show."""
    items = []
    while not quiz.finished:
        question = quiz.questions[quiz.at]
        items.append(question.item)
        led = (a for a in question.answers if cause in classify(a.decisions[0]).causes.split())
        quiz.give(next(led, question.solution))
        quiz.press("reveal")
        quiz.press("next")
    return items


def practice():
    app = Practice(["rhythms"], seed=3)
    app.start()
    return app.inner


def probes(items):
    return [CAUSE in shown_by(item) for item in dict.fromkeys(items)]


def test_a_miss_is_followed_up_with_fresh_questions_and_still_comes_back():
    planned = generate(Recipe(KINDS["rhythms"].skills()), 3)
    unadapted = play(Quiz(planned, Wording()), CAUSE)
    assert list(dict.fromkeys(unadapted)) == [question.item for question in planned]
    items = play(practice(), CAUSE)
    shown = probes(items)
    assert len(shown) == len(planned)
    assert shown[shown.index(True) :][:4] == [True] * 4
    assert sum(shown) > sum(probes(unadapted))
    assert all(items.count(item) == (3 if CAUSE in shown_by(item) else 1) for item in items)


def test_what_the_record_suspects_is_sought_until_it_is_cleared():
    unsuspected = probes(play(practice()))
    roster().learner.add([SKIPPED] * 3)
    suspected = probes(play(practice()))
    assert all(suspected[1:4])
    assert sum(unsuspected) < sum(suspected) < 9


def test_a_review_adapts_within_each_skill_and_not_when_it_is_tried_again():
    def skills(questions):
        return [classify(question.solution.decisions[0]).skill for question in questions]

    wrong = Attempt("minor-triad", False, "", "", "wrong-spelling", "wrong-spelling", time=1)
    roster().learner.add([wrong, wrong._replace(skill="major-triad")])
    review = Review(lambda: 4e9)
    review.start()
    quiz = review.inner
    planned = list(quiz.questions)
    items = play(quiz)
    assert items != [question.item for question in planned]
    assert skills(quiz.questions) == skills(planned)
    quiz.press("again")
    assert play(quiz) == items
