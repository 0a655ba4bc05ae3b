"""Buttons, pictures and explanations: the parts that every widget is made of."""

from collections.abc import Callable, Iterable, Mapping

from rumix_edu.render.qr import QrCode
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Figure, Keyboard
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.wording import verbatim
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Action, Child, Input, Node, Upload, el

NAME_SYSTEMS = {"english": "C D E … B", "solfege": "do re mi … si", "german": "C D E … H"}
LENGTH_SYSTEMS = {"american": "quarter note", "british": "crotchet"}


def button(
    node_id: str,
    label: Child,
    action: Action | None,
    *,
    primary: bool = False,
    pressed: bool | None = None,
    sound: Sound | None = None,
    **attrs: object,
) -> Node:
    """With no action and no sound it is greyed out, but keeps its place and the focus."""
    return el(
        "button.rx-button" + ".rx-primary" * primary,
        label,
        id=node_id,
        action=action,
        sound=sound,
        art=None,
        type="button",
        aria_pressed=pressed,
        aria_disabled=None if action or sound else True,
        **attrs,
    )


def hear(node_id: str, sound: Sound) -> Node:
    label: Child = [el("span", "▶ ", aria_hidden=True), sound.label]
    return button(node_id, label, None, sound=sound, data_hear="")


def line(*children: Child) -> Node:
    """Things side by side, wrapping when there is no room."""
    return el(".rx-line", children)


def as_choices(values: Iterable[object]) -> dict[str, str]:
    """The choices of a `select` whose values need no other words."""
    return {str(value): str(value) for value in values}


def select(
    node_id: str, label: str, choices: Mapping[str, str], value: str, take: Callable[[str], object]
) -> Node:
    def checked(chosen: str) -> None:
        if chosen in choices:
            take(chosen)

    options = (el("option", words, value=choice) for choice, words in choices.items())
    box = el("select", options, id=node_id, action=Input(checked), data_value=value)
    return el("label.rx-field", el("span", label), box)


def text_box(
    node_id: str, label: str, value: str, take: Callable[[str], object], **attrs: object
) -> Node:
    """With `data_submit="id"`, Enter in the box presses that button.

    The value is never read as markup, so it needs no `verbatim`.
    """
    box = el("input", id=node_id, action=Input(take), sound=None, art=None, **attrs)
    return el("label.rx-field", el("span", label), box.with_attrs(data_value=value))


def file_button(node_id: str, label: str, upload: Upload) -> Node:
    chooser = el(
        "input",
        id=node_id,
        action=upload,
        type="file",
        multiple="" if upload.most > 1 else None,
        data_largest=upload.largest,
        data_most=upload.most,
    )
    return el("label.rx-button.rx-file", label, chooser)


def names_select(app: App) -> Node:
    now = app.wording.names
    return select("names", "Note names", NAME_SYSTEMS, now, lambda new: app.remember(names=new))


def lengths_select(app: App) -> Node:
    now = app.wording.lengths
    return select("lengths", "Lengths", LENGTH_SYSTEMS, now, lambda new: app.remember(lengths=new))


def keyboard_button() -> Node:
    """`static/midi.js` answers it, and the style sheet shows the words that apply."""
    words = el("span", "Connect a keyboard"), el("span", "Disconnect the keyboard")
    return el("button.rx-button", words, id="connect", type="button", data_connect="")


def picture(figure: Figure) -> Node:
    style = ".rx-picture" + ".rx-keys" * isinstance(figure, Keyboard)
    return el(style, art=figure, role="img", aria_label=figure.describe())


def scannable(link: str) -> Node:
    """A link as a QR code, and in words to copy."""
    return el(".rx-scan", picture(QrCode(link)), el("p", verbatim(link), id="link"))


def pictures(figures: Iterable[Figure]) -> Node | None:
    drawn = [picture(figure) for figure in figures]
    return el(".rx-pictures", drawn) if drawn else None


def hear_all(prefix: str, sounds: Iterable[Sound]) -> Node | None:
    buttons = [hear(f"{prefix}-{number}", sound) for number, sound in enumerate(sounds)]
    return line(buttons) if buttons else None


def explained(explanation: Explanation, *extra: Child, prefix: str = "hear") -> Node:
    """A whole explanation. `prefix` keeps the ids of two in one scene apart."""
    texts = [step.text for step in explanation]
    return el(
        ".rx-explanation",
        el("p.rx-heading", explanation.title),
        el("p", explanation.summary) if explanation.summary else None,
        extra,
        pictures(explanation.figures),
        el("ol", (el("li", text) for text in texts)) if texts[1:] else [el("p", t) for t in texts],
        hear_all(prefix, explanation.sounds),
        data_verdict=explanation.verdict,
    )


def announce(*texts: str) -> Node:
    """Text that only a screen reader gets, read out when it changes."""
    return el(".rx-spoken", " ".join(filter(None, texts)), id="spoken", aria_live="polite")


def spoken(explanation: Explanation | None) -> str:
    if not explanation:
        return ""
    title = explanation.title if explanation.title.endswith(("!", "?")) else f"{explanation.title}."
    return " ".join([title, explanation.summary, *(s.text for s in explanation)])


def box(kind: str, label: str, *children: Child) -> Node:
    """The root of a lesson widget."""
    return el(f".rumix.rx-box.rumix-{kind}", children, role="group", aria_label=label)
