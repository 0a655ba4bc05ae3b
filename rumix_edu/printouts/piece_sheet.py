"""A worksheet on a teacher's piece, and its answer key."""

from rumix_edu.paper.document import Blank, Block, Document, Heading, Line, Table
from rumix_edu.printouts.worksheet import answer_row, asked_block
from rumix_edu.repertoire.piece import Piece
from rumix_edu.repertoire.questions import questions_on


def piece_sheet(piece: Piece, seed: int, length: int) -> tuple[Document, Document]:
    """The worksheet, and its key."""
    numbered = list(enumerate(questions_on(piece, seed, length), 1))
    title = f"{piece.title}, sheet {seed}"
    sheet: list[Block] = [
        Heading(piece.title, 1),
        Line([Blank("Name", 80), Blank("Date", 35), Blank("Mark", 15)]),
        "Tick one box for each question.",
    ]
    rows = [answer_row(*each) for each in numbered]
    answers = Table(["", "Question", "Answer", "Picture"], rows, [0, 3, 4, 4])
    return (
        Document(title, [*sheet, *(asked_block(*each) for each in numbered)]),
        Document(f"{title}, answers", [Heading(f"Answer key: {title}", 1), answers]),
    )
