"""What the table says about questions, answers and guesses."""

from dataclasses import replace

from rumix_edu.games.guess_the_note.questions import Question
from rumix_edu.games.guess_the_note.state import GuessState
from rumix_edu.theory.clef import Clef, place
from rumix_edu.theory.explanation import Explanation, Step, steps
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.note import place_steps
from rumix_edu.theory.wording import count, who, whose


def asked(question: Question, seat: int, clef: Clef) -> Explanation:
    return Explanation(
        f"{who(seat)} asked: is it {question.words}?",
        f"{question.meaning} For the notes shown here, the answer is yes.",
        figures=(question.picture(sorted(question.yes), clef),),
        sounds=(melody(map(clef.note, sorted(question.yes)), "Hear them", 0.25),),
    )


def answered(state: GuessState, clef: Clef) -> Explanation:
    question, answer = state.question, state.answer
    return Explanation(
        f"{'Yes' if answer else 'No'}, it is {question.verdict(answer)}",
        steps=steps(
            question.meaning,
            f"{whose(1 - state.asker)} secret note is **{question.verdict(answer)}**.",
            f"So every card that is **{question.verdict(not answer)}** can be turned down.",
        ),
        figures=(question.picture(sorted(question.yes), clef),),
    )


def one_card(title: str, question: Question, position: int, clef: Clef, end: str) -> Explanation:
    """How one card stands to a question."""
    return Explanation(
        title,
        question.meaning,
        (*place_steps(position), Step(end)),
        (question.picture([position], clef, ["base"]),),
        (melody([clef.note(position)]),),
    )


def true_answer(title: str, question: Question, position: int, clef: Clef) -> Explanation:
    answer = "yes" if position in question.yes else "no"
    end = f"Is it {question.words}? The true answer is **{answer}**."
    return one_card(title, question, position, clef, end)


def still_possible(state: GuessState, position: int, clef: Clef) -> Explanation:
    end = f"The secret note is {state.question.verdict(state.answer)}, so this card **stays up**."
    return one_card("This card could still be the one", state.question, position, clef, end)


def must_go(title: str, state: GuessState, position: int, clef: Clef) -> Explanation:
    end = f"The secret note is {state.question.verdict(state.answer)}, so this card **goes down**."
    return one_card(title, state.question, position, clef, end)


def not_finished(state: GuessState, clef: Clef) -> Explanation:
    left = state.ruled_out
    why = must_go(f"{count(len(left), 'more card')} can go", state, left[0], clef)
    return replace(why, summary=f"Look at the card whose note is {place(left[0])}.")


def remaining(state: GuessState, clef: Clef) -> Explanation:
    left = state.up[state.asker]
    return Explanation(
        f"{count(len(left), 'card')} left for {who(state.asker)}",
        f"{whose(1 - state.asker)} secret note is {state.question.verdict(state.answer)}. "
        + ("It must be this one." if len(left) == 1 else "It is one of these."),
        figures=(state.question.picture(left, clef),),
        sounds=(melody(map(clef.note, left), "Hear what is left", 0.22),),
        verdict="right",
    )
