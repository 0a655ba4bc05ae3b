"""The measure being built, enlarged, with a place to press for each beat and pitch."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.games.four_measures.board import FourMeasuresState, Row, Sheet, filled, timed
from rumix_edu.games.four_measures.game import FourMeasures
from rumix_edu.games.four_measures.layout.playback import mute_button, play_button
from rumix_edu.games.four_measures.layout.selection import Selection
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.games.four_measures.pieces import FULL, LENGTHS, NOTES, beats, kind_name
from rumix_edu.render.manuscript import Grid, columns, height_of
from rumix_edu.theory.beat_words import count_at, moment_name, numeral
from rumix_edu.theory.clef import POSITIONS, place
from rumix_edu.theory.figure import Layer, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import whose
from rumix_edu.ui.felt import Viewer
from rumix_edu.ui.nodes import Child, Node, Play, el
from rumix_edu.ui.pads import spot
from rumix_edu.ui.parts import button, picture

Columns = tuple[float, ...]
STEP = height_of(0) - height_of(1)


def _span(middles: Columns, start: int, length: int) -> tuple[float, float]:
    """The left edge and width of some columns."""
    width = middles[1] - middles[0]
    return middles[0] + (start - 0.5) * width, length * width


def _strip(selector: str, middles: Columns, start: int, length: int, *text: Child) -> Node:
    left, width = _span(middles, start, length)
    return el(selector, text, style=f"left:{left:.2%};width:{width:.2%}")


def _spots(n: int, row: Row, middles: Columns, chosen: Selection) -> Iterator[Node]:
    if chosen.piece == "bracket":
        yield spot(f"edge-{n + 1}", "Lay the repeat bracket", (0, 0, 1, 1), Play("lay bracket"))
    if chosen.carried not in LENGTHS:
        return
    stretches = [(start, laid.length) for start, laid in timed(row)]
    stretches += [(filled(row), FULL - filled(row))] * (filled(row) < FULL)
    last = len(row) - (chosen.lifted is not None and chosen.lifted[0] == n)
    for i, (start, length) in enumerate(stretches):
        left, width = _span(middles, start, length)
        name, label = f"spot-{n + 1}-{i + 1}", f"layer {n + 1}, {moment_name(beats(start))}"
        target = n, min(i, last)
        pitched = chosen.carried in NOTES
        # A MIDI key moves a lifted note up or down, and lays a new one where there is room.
        room = i == len(row) and LENGTHS[chosen.carried] <= length
        playable = chosen.lifted == (n, i) if chosen.lifted else room
        # The style sheet shows either the lines and spaces or, for a finger, the whole height.
        for position in POSITIONS if pitched else ():
            area = left, height_of(position + 0.5), width, STEP
            action = chosen.put(target, position)
            note = chosen.pitch(target, position) if playable else None
            fine = spot(
                f"{name}-{position}", f"{label}, {place(position)}", area, action, note=note
            )
            yield fine.with_attrs(data_aim="fine")
        whole = spot(name, label, (left, 0, width, 1), chosen.put(target, chosen.height(n)))
        yield whole.with_attrs(data_aim="coarse" if pitched else None)


def _heads(n: int, row: Row, middles: Columns, viewer: Viewer, chosen: Selection) -> Iterator[Node]:
    """A button over each note and rest. They come after the spots, and so lie on top."""
    for i, (start, laid) in enumerate(timed(row)):
        note = laid.note
        position = chosen.clef.position(note) if note else 7
        words = [f"Layer {n + 1}", moment_name(beats(start)), kind_name(laid.piece.kind)]
        if note:
            words += [place(position), {1: "sharp", -1: "flat"}.get(note.alter, "")]
            words += ["accented" * laid.accent, f"{note:name}" * viewer.names]
        yield el(
            "button.rx-fm-head",
            el("span", f"{note:name}") if note and viewer.names else None,
            id=f"item-{n + 1}-{i + 1}",
            action=chosen.press((n, i)),
            sound=melody([note]) if note and not chosen.sign else None,
            type="button",
            aria_label=", ".join(filter(None, words)),
            aria_pressed=(n, i) == chosen.lifted,
            data_focus="" if (n, i) == chosen.focus else None,
            data_under="" if chosen.piece in (*LENGTHS, "bracket") else None,
            data_drag=None if chosen.piece or chosen.sign else "",
            style=f"left:{middles[start]:.2%};top:{height_of(position):.2%}",
        )


def _marked(row: Row, measure: Measure | None) -> Layer:
    """A layer with the notes that clash in red."""
    clashes = [m.fault for m in measure.moments if m.fault] if measure else []
    return tuple(
        replace(laid.item, roles=("wrong",))
        if any(laid.note in c.notes and start <= c.start * 2 < start + laid.length for c in clashes)
        else laid.item
        for start, laid in timed(row)
    )


def _layer(
    n: int, sheet: Sheet, checked: Measure | None, viewer: Viewer, chosen: Selection
) -> Node:
    row, repeat = sheet.rows[n], sheet.brackets == 2
    middles = columns(chosen.clef, repeat=repeat)
    shading = [_strip(".rx-fm-beat", middles, start, 2) for start in (0, 4)]
    shading.append(_strip(".rx-fm-filled", middles, 0, filled(row)))
    # Playback lights whatever has a sounding note's ref, so these strips make a moving cursor.
    cursor = (
        _strip(".rx-fm-cursor", middles, start, laid.length).with_attrs(data_ref=f"desk-0-{n}-{i}")
        for i, (start, laid) in enumerate(timed(row))
    )
    amount = f"{numeral(beats(filled(row)))} of 4"
    several = len(sheet.rows) > 1
    return el(
        ".rx-fm-layer",
        el(
            ".rx-fm-margin",
            mute_button(n, viewer) if several else None,
            el("span.rx-fm-count", amount) if checked else None,
        ),
        el(
            ".rx-fm-staff",
            [shading, cursor] if checked else None,
            picture(Grid(_marked(row, checked), chosen.clef, repeat, f"desk-0-{n}")),
            _spots(n, row, middles, chosen),
            _heads(n, row, middles, viewer, chosen),
        ),
        role="group",
        aria_label=f"Layer {n + 1}",
        data_full=filled(row) == FULL if checked else None,
    )


def _ruler(caption: str, middles: Columns, marks: dict[int, str]) -> Node:
    cells = (_strip("span", middles, time, 1, text) for time, text in marks.items())
    return el(".rx-fm-ruler", el("span", caption), el("", cells), aria_hidden=True)


def editor(game: FourMeasures, view: FourMeasuresState, viewer: Viewer, chosen: Selection) -> Node:
    over = game.outcome(view)
    seat = viewer.seat if over else game.builder(view)
    board = view.boards[seat]
    sheets = (*board.done, board.sheet)
    number = len(board.done) - bool(over and board.done and not any(board.sheet.rows))
    sheet, measure = sheets[number], board.measures(game.scoring)[number]
    # With challenges the players do the counting, so the table shows none.
    checked = measure if over or not game.challenges else None
    middles = columns(game.staff, repeat=sheet.brackets == 2)
    take = Play("take bracket") if chosen.building else None
    score = Score((sheet.bar,), game.staff, FOUR_FOUR)
    points = {int(m.start * 2): "✗" if m.fault else f"**{m.points}**" for m in measure.moments}
    return el(
        ".rx-fm-editor",
        el(
            ".rx-fm-heading",
            el("span", f"**{whose(seat)} measure {number + 1}**"),
            button("bracket", f"Brackets: {sheet.brackets} of 2 ↩", take).with_attrs(
                aria_label=f"Brackets: {sheet.brackets} of 2. Take one back"
            )
            if sheet.brackets
            else None,
            play_button("desk", "Hear this measure", score, viewer, "Hear it"),
        ),
        _ruler("Beat", middles, {t: count_at(beats(t)) for t in range(FULL)}) if checked else None,
        (_layer(n, sheet, checked, viewer, chosen) for n in range(game.layers)),
        _ruler("Points", middles, points) if checked else None,
        data_zone="measure",
        data_size=len(sheet.pieces),
        data_own=seat == viewer.seat,
    )
