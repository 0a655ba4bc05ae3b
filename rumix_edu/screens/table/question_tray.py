"""What a contest lays on any game's felt: a question to answer, or an answer to check."""

from dataclasses import replace
from itertools import starmap

from rumix_edu.engine import referee
from rumix_edu.engine.record import Record
from rumix_edu.questions.question import Answer, Question
from rumix_edu.theory.explanation import Explanation
from rumix_edu.ui.felt import Felt, prompt, switched_off
from rumix_edu.ui.nodes import Child, Node, Play, el
from rumix_edu.ui.parts import button, hear, picture, pictures


def _tray(kind: str, text: str, shown: Question | Explanation, buttons: Child) -> Node:
    sounds = [hear(f"asked-{number}", sound) for number, sound in enumerate(shown.sounds[:1])]
    paper = el(".rx-asked", pictures(shown.figures), sounds)
    return el(
        f".rx-tray.rx-{kind}",
        paper if paper.children else None,
        el(".rx-reply", prompt(text), el(".rx-replies", buttons)),
        role="group",
        aria_label=kind.capitalize(),
    )


def _question(question: Question) -> Node:
    def one(number: int, answer: Answer) -> Node:
        face = picture(answer.figure) if answer.figure else answer.label
        node = button(f"say-{number}", face, Play(referee.say(answer)))
        return replace(node, playing=answer.playing())

    return _tray("question", question.text, question, starmap(one, enumerate(question.answers)))


def _check(shown: Explanation) -> Node:
    buttons = (
        button(f"check-{move}", [el("span", sign, aria_hidden=True), move.capitalize()], Play(move))
        for move, sign in zip(referee.VERDICTS, ("✓ ", "✗ "), strict=True)
    )
    return _tray("check", f"{shown.summary} {shown.title} Is that right?".strip(), shown, buttons)


def with_question_tray(felt: Felt, record: Record) -> Felt:
    """Whatever waits for a reply takes the place of the prompt and the controls."""
    if record.claim and record.claim.shown:
        tray = _check(record.claim.shown)
    elif record.question:
        tray = _question(record.question)
    else:
        return felt

    def dressed(node: Node) -> Node:
        if node.id == "prompt":
            return tray
        return el("", hidden="") if node.attrs.get("class") == "rx-controls" else switched_off(node)

    return replace(felt, rows=felt.node.rewritten(dressed).children)
