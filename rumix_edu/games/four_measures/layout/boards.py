"""Each player's whole board, in small."""

from functools import lru_cache, partial

from rumix_edu.games.four_measures.board import Board, FourMeasuresState
from rumix_edu.games.four_measures.explain import explain_measure
from rumix_edu.games.four_measures.game import FourMeasures
from rumix_edu.games.four_measures.layout.playback import play_button, settings, tempo
from rumix_edu.games.four_measures.pieces import name_all
from rumix_edu.render.export import midi, musicxml
from rumix_edu.render.manuscript import Draft, Symbol
from rumix_edu.theory.wording import who, whose
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Viewer
from rumix_edu.ui.nodes import Download, Node, Tell, el
from rumix_edu.ui.parts import button, picture

_explained = lru_cache(maxsize=64)(explain_measure)


def paper(game: FourMeasures, view: FourMeasuresState, seat: int) -> Node:
    """A phone shows two measures of a single staff, around the last that is begun."""
    score = game.score_of(view.boards[seat])
    drawn, bars = el(".rx-fm-paper", picture(Draft(score, f"board{seat}"))), len(score.bars)
    if game.layers > 1 or bars <= 2 or game.outcome(view):
        return drawn
    begun = max(1, sum(any(bar.layers) for bar in score.bars))
    return drawn.with_attrs(style=f"--zoom:{bars / 2};--along:{(begun - 1) / (bars - 1):.2f}")


def _board(game: FourMeasures, view: FourMeasuresState, viewer: Viewer, seat: int) -> Node:
    board, over = view.boards[seat], game.outcome(view)
    score, ref = game.score_of(board), f"board{seat}"
    measures = board.measures(game.scoring)
    counted = measures if over and any(board.sheet.rows) else measures[:-1]
    chips = [
        button(
            f"score-{seat}-{number}",
            str(measure.score),
            Tell(_explained(measure, game.staff)),
            aria_label=f"{whose(seat)} measure {number}: {measure.score} points. Show why",
        )
        for number, measure in enumerate(counted, 1)
    ]
    total = sum(measure.score for measure in counted)
    held = [el("span.rx-fm-small", art=Symbol(piece.kind)) for piece in board.hand]
    return el(
        ".rx-fm-board",
        felt.player(
            seat,
            -1 if over else view.turn,
            str(total),
            el(".rx-fm-chips", chips),
            play_button(ref, f"Hear {whose(seat)} board", score, viewer),
        ),
        paper(game, view, seat),
        el(
            ".rx-fm-held",
            held,
            role="img",
            aria_label=f"{who(seat)} holds {name_all(board.hand) if held else 'nothing'}",
            data_zone=f"hand-{seat}",
            data_size=len(held),
        )
        if seat != viewer.seat
        else None,
    )


def boards(game: FourMeasures, view: FourMeasuresState, viewer: Viewer) -> Node:
    seats = sorted(game.seats, key=lambda seat: seat == viewer.seat)
    return el(".rx-fm-boards", (_board(game, view, viewer, s) for s in seats), settings(viewer))


def _downloads(game: FourMeasures, board: Board, viewer: Viewer, seat: int) -> Node:
    score, begun = game.score_of(board), board.done or any(board.sheet.rows)
    other = f"-{seat + 1}" * (seat != viewer.seat)
    name = "four-measures" + f"-player-{seat + 1}" * (viewer.shared or bool(other))
    return el(
        ".rx-fm-saving",
        el("span", f"Save {whose(seat)} music:"),
        (
            button(
                ending + other,
                label,
                Download(f"{name}.{ending}", partial(make, score, tempo(viewer)))
                if begun
                else None,
                aria_label=f"Save {whose(seat)} music as {label}",
            )
            for label, ending, make in (("MusicXML", "musicxml", musicxml), ("MIDI", "mid", midi))
        ),
    )


def downloads(game: FourMeasures, view: FourMeasuresState, viewer: Viewer) -> list[Node]:
    """For the viewer's board, and at the end for every board."""
    seats = game.seats if game.outcome(view) else [viewer.seat]
    return [_downloads(game, view.boards[seat], viewer, seat) for seat in seats]
