"""Cadences: the tune with its chords so far, four cards, and the names to give them."""

from dataclasses import replace

from rumix_edu.games.cadences import music
from rumix_edu.games.cadences.face import ChordFace
from rumix_edu.games.cadences.game import Cadences
from rumix_edu.games.cadences.phrases import LENGTH
from rumix_edu.games.cadences.state import CadencesState
from rumix_edu.questions.exercises.cadences import TEMPO
from rumix_edu.questions.exercises.numerals import on_staff
from rumix_edu.theory.figure import named
from rumix_edu.theory.key import key_name
from rumix_edu.theory.key_chords import close, read_key_chord
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.progression import CADENCES, cadence_term
from rumix_edu.theory.sound import Sound, perform
from rumix_edu.theory.wording import count
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Child, Node, Play, el
from rumix_edu.ui.parts import button, hear, picture


def _cards(game: Cadences, view: CadencesState, viewer: Viewer) -> Node:
    def card(number: int) -> Node:
        which = view.hand[number - 1]
        face = ChordFace(on_staff(view.key, which, game.staff))
        notes = close(which.chord(view.key), game.staff)
        names = " ".join(named(notes)) * viewer.names
        node = el(
            "button.rx-card.rx-chord",
            el("span.rx-face", art=face),
            el("span.rx-name", names) if names else None,
            id=f"chord-{number}",
            action=viewer.toggle("card", str(number), "name"),
            sound=music.under(view.phrase, which, view.note),
            type="button",
            aria_label=f"Card {number}. {face.describe()} {names}".strip(),
            aria_pressed=viewer.picked("card") == str(number),
        )
        return replace(node, playing=PlayedAnswer.of("position", notes))

    return felt.zone("chords", map(card, range(1, len(view.hand) + 1)), label="The chords")


def _naming(game: Cadences, view: CadencesState, viewer: Viewer) -> Child:
    card, name = viewer.picked("card"), viewer.picked("name")
    if name:
        ask = "Which note is **lowest**? Press the name that says so."
        buttons = [
            button(f"named-{n}", game.label(view.key, full), Play(f"play {card} {full}"))
            for n, full in enumerate(map(read_key_chord(name).inverted, range(3)))
        ]
        buttons.append(button("rename", "Another chord", viewer.toggle("name", name)))
    else:
        ask = "Press a card that **holds the note** at the question mark."
        ask = "Find its **root**. Which chord is it?" if card else ask
        buttons = [
            button(
                f"name-{one}",
                game.label(view.key, one),
                viewer.toggle("name", str(one)) if card else None,
            )
            for one in game.names()
        ]
    return [_cards(game, view, viewer), felt.prompt(ask), felt.controls(buttons)]


def _calling(view: CadencesState) -> Child:
    buttons = (button(f"call-{k}", cadence_term(k), Play(f"call {k}")) for k in CADENCES)
    ask = felt.prompt("The phrase has ended. Which **cadence** do its last two chords make?")
    return [ask, felt.controls(buttons if view.calling else None)]


def _last_tune(view: CadencesState) -> Sound:
    first, second = (
        perform(music.choir(view.phrases[n], view.laid[n * LENGTH :][:LENGTH]), TEMPO)
        for n in (view.number - 1, view.number)
    )
    return first.then(second, 0)


def layout(game: Cadences, view: CadencesState, viewer: Viewer) -> Felt:
    if view.hand:
        names = [game.label(view.key, card) for card in view.chords]
        score = music.tune(view.phrase, [*names, "?"], symbols=game.symbols)
    else:
        score = music.choir(view.phrase, view.chords, symbols=game.symbols)
    key = el("p", f"**{key_name(view.key)}**")
    players = (felt.player(s, view.turn, count(view.points[s], "point")) for s in game.seats)
    return Felt(
        [
            felt.band(players),
            el(".rx-harmonized", el("", key, hear("tune", perform(score, TEMPO))), picture(score)),
            _naming(game, view, viewer) if view.hand else _calling(view),
        ],
        topic=f"Phrase {view.number + 1} of {len(view.phrases)}",
        card=124,
        across=4,
        music=_last_tune(view) if view.over else None,
    )
