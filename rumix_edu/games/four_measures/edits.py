"""The moves that change a measure or a hand without ending the turn."""

from dataclasses import dataclass, replace
from itertools import chain

from rumix_edu.engine.cards import put, without
from rumix_edu.engine.moves import IllegalMove, refuse
from rumix_edu.games.four_measures.board import Board, Laid, Place, Row, filled, respelled, written
from rumix_edu.games.four_measures.pieces import (
    FULL,
    LENGTHS,
    SIGNS,
    Pieces,
    beats,
    find_piece,
    in_order,
    kind_name,
    name_all,
    number_of,
)
from rumix_edu.games.four_measures.skills import fitted
from rumix_edu.games.words import not_now, read_note, read_number
from rumix_edu.theory.beat_words import amount, filling, numeral
from rumix_edu.theory.clef import POSITIONS, Clef
from rumix_edu.theory.decisions import Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Bar, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.steps.measure import beat_sum

_MARKED = Judged("accents-and-repeats", right=True)


def write_note(note: Note | None) -> str:
    return f"{write_name(note)}{note.octave}" if note else ""


@dataclass(frozen=True)
class Edit:
    board: Board
    text: str
    """What the player did, to follow their name."""
    touched: Place | None = None
    tossed: Pieces = ()
    decision: Decision | None = None


def edit(board: Board, words: list[str], clef: Clef) -> Edit:
    match words:
        case ["lay", "bracket"]:
            piece = find_piece("bracket", board.hand)
            sheet = replace(board.sheet, extras=(*board.sheet.extras, piece))
            laid = replace(board, hand=without(board.hand, piece), sheet=sheet)
            what = "so the measure repeats" if sheet.brackets == 2 else "but a repeat needs both"
            made: Decision | None = _MARKED if sheet.brackets == 2 else None
            return Edit(laid, f"laid a repeat bracket, {what}", decision=made)
        case ["take", "bracket"]:
            return _take_bracket(board)
        case ["lay" | "take" as verb, "accent", layer, index]:
            return _accent(board, _place(board, layer, index), on=verb == "lay")
        case ["lay", kind, layer, index, *pitch] if kind in LENGTHS and len(pitch) < 2:
            piece = find_piece(kind, board.hand)
            new = Laid(piece, _pitch(kind, pitch, clef))
            place = _place(board, layer, index, spare=1)
            after = _insert(replace(board, hand=without(board.hand, piece)), place, new, clef)
            row = board.sheet.rows[place[0]]
            # Anything fits in an empty layer.
            made = fitted(row, new, right=True) if row else None
            return Edit(_settle(after), f"laid {_say(new)} in layer {layer}", place, decision=made)
        case ["pitch", layer, index, word]:
            return _repitch(board, _place(board, layer, index), word, clef)
        case ["move", layer, index, to_layer, to_index, *pitch] if len(pitch) < 2:
            lifted, old = _remove(board, _place(board, layer, index))
            new = replace(old, note=_pitch(old.piece.kind, pitch, clef))
            place = _place(lifted, to_layer, to_index, spare=1)
            after = _settle(_insert(lifted, place, new, clef))
            return Edit(after, f"moved {_say(new)} to place {to_index} of layer {to_layer}", place)
        case ["take", layer, index]:
            lifted, old = _remove(board, _place(board, layer, index))
            after = _settle(replace(lifted, hand=(*board.hand, old.piece)))
            return Edit(after, f"took back {kind_name(old.piece.kind, article=True)}")
        case ["clear", layer]:
            number = _place(board, layer, "1")[0]
            back = (laid.piece for laid in board.sheet.rows[number])
            after = replace(_with_row(board, number, ()), hand=(*board.hand, *back))
            return Edit(_settle(after), f"took back all of layer {layer}")
        case ["toss", kind]:
            gone = board.hand if kind == "all" else (find_piece(kind, board.hand),)
            if not gone:
                raise refuse("no-such-piece", "Your hand is empty", "There is nothing to toss.")
            after = replace(board, hand=without(board.hand, *gone))
            return Edit(after, f"tossed back {name_all(gone)}", tossed=gone)
    raise not_now("Lay, change, take back or toss a piece. Then end the turn, or the measure.")


def _say(laid: Laid) -> str:
    return kind_name(laid.piece.kind, article=True) + (f", {laid.note:name}," if laid.note else "")


def _place(board: Board, layer: str, index: str, spare: int = 0) -> Place:
    rows = board.sheet.rows
    number = read_number(layer, range(1, len(rows) + 1), "layer") - 1
    return number, read_number(index, range(1, len(rows[number]) + spare + 1), "place") - 1


def _pitch(kind: str, words: list[str], clef: Clef) -> Note | None:
    if kind.endswith("rest"):
        if words:
            why = Explanation("A rest has no pitch", "It is silent. Choose a note instead.")
            raise IllegalMove("rest", why, Judged("rests"))
        return None
    if not words:
        raise refuse("no-note", "A note needs a pitch", "Choose a line or a space for it.")
    note = read_note(words[0])
    if clef.position(note) not in POSITIONS:
        low, high = clef.note(POSITIONS[0]), clef.note(POSITIONS[-1])
        raise refuse("range", "That note is off the board", f"Choose {low:full} to {high:full}.")
    if abs(note.alter) > 1:
        raise refuse("double", "A note takes one sign", "This game has no double sharps or flats.")
    return note


def _with_row(board: Board, number: int, row: Row) -> Board:
    return replace(board, sheet=replace(board.sheet, rows=put(board.sheet.rows, number, row)))


def _entries(row: Row) -> list[tuple[Laid, bool]]:
    return [(laid, sign is not None) for laid, sign in zip(row, written(row), strict=True)]


def _insert(board: Board, place: Place, new: Laid, clef: Clef) -> Board:
    row = board.sheet.rows[place[0]]
    if filled(row) + new.length > FULL:
        raise _too_long(row, new, clef)
    entries = _entries(row)
    entries.insert(place[1], (new, True))
    return _with_row(board, place[0], respelled(entries))


def _remove(board: Board, place: Place) -> tuple[Board, Laid]:
    entries = _entries(board.sheet.rows[place[0]])
    old, _ = entries.pop(place[1])
    return _with_row(board, place[0], respelled(entries)), old


def _too_long(row: Row, new: Laid, clef: Clef) -> IllegalMove:
    layer = tuple(laid.item for laid in row)
    name = kind_name(new.piece.kind, article=True)
    room, total = beats(FULL - filled(row)), beats(filled(row) + new.length)
    items = (*layer, replace(new.item, roles=("wrong",)))
    tried = tuple(replace(item, label=numeral(item.beats)) for item in items)
    why = Explanation(
        f"{name} does not fit there",
        steps=steps(
            f"Count the beats in that layer: {beat_sum(layer)}.",
            f"{name} lasts {amount(new.item.beats)}. That would make {amount(total)}, "
            f"which is **over by {amount(total - 4)}**.",
            f"There is room for {amount(room)}, such as {filling(room)}."
            if room
            else "That layer is full. Take something back to make room.",
        ),
        figures=(Score((Bar((tried,)),), clef, FOUR_FOUR),),
    )
    return IllegalMove("too-long", why, fitted(row, new, right=False))


def _repitch(board: Board, place: Place, word: str, clef: Clef) -> Edit:
    lifted = _entries(board.sheet.rows[place[0]])
    old, _ = lifted[place[1]]
    note = _pitch(old.piece.kind, [word], clef)
    if note == old.note:
        raise refuse(
            "no-change",
            f"That note is already {note:name}",
            "A sharp or flat lasts to the barline, on its own line or space of its own layer.",
        )
    lifted[place[1]] = replace(old, note=note), True
    after = _settle(_with_row(board, place[0], respelled(lifted)))
    return Edit(after, f"changed {old.note:name} to {note:name} in layer {place[0] + 1}", place)


def _accent(board: Board, place: Place, *, on: bool) -> Edit:
    row = board.sheet.rows[place[0]]
    old = row[place[1]]
    if not old.note:
        why = "An accent makes a note louder, and a rest is silent. Choose a note."
        wrong = replace(_MARKED, right=False)
        raise IllegalMove("rest", Explanation("A rest cannot have an accent", why), wrong)
    if old.accent == on:
        has = "already has an" if on else "has no"
        raise refuse("no-change", f"That note {has} accent", "Choose another note.")
    after = _settle(_with_row(board, place[0], put(row, place[1], replace(old, accent=on))))
    did = "laid an accent on" if on else "took the accent off"
    text = f"{did} {old.note:name} in layer {place[0] + 1}"
    return Edit(after, text, place, decision=_MARKED if on else None)


def _take_bracket(board: Board) -> Edit:
    piece = next((piece for piece in board.sheet.extras if piece.kind == "bracket"), None)
    if not piece:
        raise refuse("no-such-piece", "This measure has no repeat bracket")
    sheet = replace(board.sheet, extras=without(board.sheet.extras, piece))
    after = replace(board, hand=in_order((*board.hand, piece)), sheet=sheet)
    return Edit(after, "took back a repeat bracket")


def _settle(board: Board) -> Board:
    """Move signs and accents between hand and measure, so that each one written is a piece."""
    rows, hand, extras = board.sheet.rows, board.hand, board.sheet.extras
    signs = [sign for row in rows for sign in written(row)]
    needed = {kind: signs.count(alter) for kind, alter in SIGNS.items()}
    needed["accent"] = sum(laid.accent for laid in chain(*rows))
    for kind, need in needed.items():
        while number_of(kind, extras) < need:
            piece = find_piece(kind, hand)
            hand, extras = without(hand, piece), (*extras, piece)
        while number_of(kind, extras) > need:
            piece = find_piece(kind, extras)
            hand, extras = (*hand, piece), without(extras, piece)
    return replace(board, hand=in_order(hand), sheet=replace(board.sheet, extras=extras))
