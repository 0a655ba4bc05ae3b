"""The contest: each board with its points, and the pieces to choose from."""

from rumix_edu.games.four_measures.board import FourMeasuresState
from rumix_edu.games.four_measures.contest import FourMeasuresContest
from rumix_edu.games.four_measures.layout.boards import downloads, paper
from rumix_edu.games.four_measures.layout.playback import play_button
from rumix_edu.games.four_measures.pieces import NOTES, RESTS, kind_name
from rumix_edu.render.manuscript import Symbol
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import count, whose
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Node, Play, el


def _piece(kind: str) -> Node:
    family = "blue" if kind in NOTES else "green" if kind in RESTS else "red"
    return el(
        f"button.rx-card.rx-fm-piece.rx-{family}",
        el("span.rx-face", art=Symbol(kind)),
        id=f"piece-{kind}",
        action=Play(f"lay {kind}"),
        type="button",
        title=kind_name(kind),
        aria_label=kind_name(kind),
    )


def contest(game: FourMeasuresContest, view: FourMeasuresState, viewer: Viewer) -> Felt:
    over = game.outcome(view)

    def board(seat: int) -> Node:
        score, ref = game.score_of(view.boards[seat]), f"board{seat}"
        hear = play_button(ref, f"Hear {whose(seat)} board", score, viewer)
        return el(
            ".rx-fm-board",
            felt.player(seat, -1 if over else view.turn, count(view.points[seat], "point"), hear),
            paper(game, view, seat),
        )

    boards = map(board, sorted(game.seats, key=lambda seat: seat == viewer.seat))
    pieces = [_piece(piece.kind) for piece in view.boards[viewer.seat].hand]
    hand = felt.zone(f"hand-{viewer.seat}", pieces, "fm-choices", label="Your hand")
    turn = min(game.rounds, view.played // game.players + 1)
    return Felt(
        [
            el(".rx-fm-contest", boards, data_layers=game.layers),
            felt.band(downloads(game, view, viewer)) if over else None if view.coming else hand,
            felt.prompt("**Choose a piece** for your music."),
        ],
        topic=f"Turn {turn} of {game.rounds}",
        card=68,
        across=6.5,
        music=perform(game.score_of(view.boards[viewer.seat])) if over else None,
    )
