"""Four Measures as a contest: choose a piece, and answer a question about it for points.

The table chooses the pitches, so a game of one layer is about rhythm alone.
Moves: "lay quarter", "lay half-rest", "lay accent", "lay bracket".
"""

from dataclasses import replace
from itertools import chain

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.card_game import toss
from rumix_edu.engine.cards import put
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Deal, Game, Level
from rumix_edu.engine.moves import Event, Hint, Move, Outcome, best_score
from rumix_edu.games.four_measures.board import Board, Laid, Place, Sheet, filled, timed
from rumix_edu.games.four_measures.chords import major_chord
from rumix_edu.games.four_measures.contest_questions import question
from rumix_edu.games.four_measures.game import FourMeasures
from rumix_edu.games.four_measures.options import State
from rumix_edu.games.four_measures.pieces import (
    FULL,
    LENGTHS,
    NOTES,
    Piece,
    Pieces,
    find_piece,
    kind_name,
)
from rumix_edu.games.four_measures.turns import Result
from rumix_edu.games.words import not_now
from rumix_edu.questions.question import Question
from rumix_edu.theory.figure import Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import count, who, whose

PRIZE, PRICE = 10, 5
TUNE, CHORDS = (3, 4, 5, 1), (5, 6)
"""How many notes and rests each measure takes: with one layer, and with more."""
MARKS = ("accent", "bracket")
PENTATONIC = "CDEGA"


class FourMeasuresContest(Contest[State], FourMeasures):
    ignores = ("measures", "turns", "challenges", "consonant", "fresh_chords")
    hint = Game.hint

    @property
    def plan(self) -> tuple[int, ...]:
        return TUNE if self.layers == 1 else CHORDS

    @property
    def rounds(self) -> int:
        """In layers, each measure ends with a turn for an accent or repeat signs."""
        return sum(self.plan) + len(self.plan) * (self.layers > 1)

    def rules(self) -> list[str]:
        layers = f" in {self.layers} layers" * (self.layers > 1)
        about = "its layer, its harmony or its sign" if layers else "its beats"
        end = "the higher score wins" if self.players > 1 else "your music is finished"
        return [
            f"Compose {count(len(self.plan), 'measure')}{layers}, one piece a turn. "
            "The table chooses how high each note is.",
            f"**Choose** a piece, and then **answer** a question about {about}.",
            f"A right answer scores {PRIZE} points. "
            f"The price of a mistake{' or a false alarm' * (self.players > 1)} is {PRICE} points.",
            f"After {self.rounds} turns{' each' * (self.players > 1)}, {end}.",
        ]

    def _dominant(self, root: str) -> bool:
        """Whether the chord on the fifth of this one is allowed."""
        return write_name(major_chord(root)[2]) in self.chords

    def deal(self, chance: Chance) -> Deal:
        """The players have different chords, so that neither board answers for the other."""
        roots = sorted(chance.shuffled(self.chords), key=self._dominant, reverse=True) * 2
        return {
            "chords": " ".join(roots[: self.players]),
            "starter": str(chance.below(self.players)),
        }

    def start(self, deal: Deal) -> Result:
        first, roots = int(deal["starter"]), tuple(deal["chords"].split())
        if len(roots) != self.players or set(roots) - set(self.chords) or first not in self.seats:
            raise RumixError("its chords or its starter are not of this game")
        boards = (self._dealt(Board((), self.blank)),) * self.players
        state = State((), boards, first, points=(0,) * self.players, roots=roots)
        alone = Event("deal", f"{who(0)} began with an empty board.")
        return state, [toss(first) if self.players > 1 else alone]

    def score_of(self, board: Board) -> Score:
        return FourMeasures.score_of(replace(self, measures=len(self.plan)), board)

    def _open_layer(self, sheet: Sheet) -> int:
        """The emptiest layer, and of those the lowest."""
        return min(reversed(range(self.layers)), key=lambda n: filled(sheet.rows[n]))

    def _dealt(self, board: Board) -> Board:
        """A hand of all that can come next, in good notation, and fill the measure on time."""
        if len(board.done) == len(self.plan):
            return replace(board, hand=())
        rows, n = board.sheet.rows, self._open_layer(board.sheet)
        left = self.plan[len(board.done)] - sum(map(len, rows)) - 1

        def fits(kind: str) -> bool:
            length = LENGTHS[kind]
            rooms = [FULL - filled(row) - length * (i == n) for i, row in enumerate(rows)]
            timely = sum(room.bit_count() for room in rooms) <= left <= sum(rooms)
            silent = self.layers > 1 or any(not laid.note for laid in rows[n][-1:])
            return not filled(rows[n]) % length and timely and (kind in NOTES or not silent)

        kinds = MARKS if left < 0 else filter(fits, LENGTHS)
        return replace(board, hand=tuple(Piece(kind, 1) for kind in kinds))

    def _pitch(self, state: State, layer: int, chance: Chance) -> Note:
        board = state.boards[state.turn]
        last = len(board.done) == len(self.plan) - 1
        if self.layers > 1:
            root = major_chord(state.roots[state.turn])[0].above(self.staff.note(0))
            third, fifth = root.up("M3"), root.up("P5")
            # The first chord is inverted, so that no two layers move in fifths.
            first = (root.down("m2"), root.up("M2"), fifth)
            if not self._dominant(state.roots[state.turn]):
                first = (third, fifth, root.up("P8"))
            return ((root, third, fifth) if last else first)[self.layers - 1 - layer]
        sheets = (*board.done, board.sheet)
        tune = [self.staff.note(7), *(x.note for s in sheets for x in s.rows[0] if x.note)]
        notes = [note for note in map(self.staff.note, range(1, 13)) if note.letter in PENTATONIC]
        notes.sort(key=lambda note: abs(note.step - tune[-1].step))
        return next(n for n in notes if n.letter == "C") if last else chance.pick(notes[1:4])

    def _with(self, state: State, piece: Piece, chance: Chance) -> tuple[Sheet, Place]:
        """The measure with a piece laid, and the note or rest that is concerned."""
        sheet = state.boards[state.turn].sheet
        if piece.kind in LENGTHS:
            n = self._open_layer(sheet)
            laid = Laid(piece, self._pitch(state, n, chance) if piece.kind in NOTES else None)
            rows = put(sheet.rows, n, (*sheet.rows[n], laid))
            return replace(sheet, rows=rows), (n, len(sheet.rows[n]))
        n, row = max(enumerate(sheet.rows), key=lambda entry: len(entry[1]))
        if piece.kind == "bracket":
            return replace(sheet, extras=(piece, piece)), (n, 0)
        i = chance.pick([i for i, (start, _) in enumerate(timed(row)) if start % 2 == 0])
        rows = put(sheet.rows, n, put(row, i, replace(row[i], accent=True)))
        return Sheet(rows, (piece,)), (n, i)

    def moves(self, view: State) -> list[Move]:
        return [Move.of("lay", piece.kind) for piece in view.boards[view.turn].hand]

    def play(self, state: State, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["lay", kind] if Move.of("lay", kind) in self.moves(state):
                piece = find_piece(kind, state.boards[state.turn].hand)
                coming, place = self._with(state, piece, chance)
                name = "repeat signs" if kind == "bracket" else kind_name(kind, article=True)
                chose = Event("choose", f"{who(state.turn)} chose {name}.", state.turn)
                return replace(state, coming=coming, touched=place), [chose]
        raise not_now("Choose one of the pieces in your hand.")

    def asks(self, view: State, chance: Chance) -> Question | None:
        if view.coming is None or view.touched is None:
            return None
        return question(view.coming, view.touched, view.played // self.players, self.staff, chance)

    def earned(self, state: State, chance: Chance) -> Result:
        seat = state.turn
        state = replace(state, points=put(state.points, seat, state.points[seat] + PRIZE))
        after, events = self.forfeit(state, Move(), chance)
        return after, [Event("score", f"{who(seat)} scored {PRIZE} points.", seat), *events]

    def forfeit(self, state: State, move: Move, chance: Chance) -> Result:
        """The piece is laid whatever the answer was."""
        assert state.coming
        seat, sheet, events = state.turn, state.coming, []
        board = replace(state.boards[seat], sheet=sheet)
        if sheet.extras or (self.layers == 1 and filled(sheet.rows[0]) == FULL):
            board = Board((), self.blank, (*board.done, sheet))
            text = f"{who(seat)} completed measure {len(board.done)}."
            notes = tuple(laid.note for laid in chain(*sheet.rows) if laid.note)
            heard = perform(Score((sheet.bar,), self.staff, FOUR_FOUR), 120)
            events.append(Event("complete", text, seat, notes, sound=heard))
        boards = put(state.boards, seat, self._dealt(board))
        state = replace(state, boards=boards, coming=None, touched=None)
        return replace(state, turn=self.after(seat), played=state.played + 1), events

    def pay(self, state: State, seat: int, chance: Chance) -> Result:
        lost = min(PRICE, state.points[seat])
        text = f"{who(seat)} lost {lost} points." if lost else f"{who(seat)} had no points to lose."
        points = put(state.points, seat, state.points[seat] - lost)
        return replace(state, points=points), [Event("price", text, seat)]

    def outcome(self, state: State) -> Outcome | None:
        if state.played < self.rounds * self.players:
            return None
        if self.players == 1:
            return Outcome((0,), state.points, f"{whose(0)} music scored {state.points[0]} points.")
        return best_score(state.points, "points", "The music is finished.")

    def advise(self, view: State, level: Level, chance: Chance) -> Hint:
        reason = "Every piece in your hand fits, so choose the one that you like."
        return Hint(chance.pick(self.moves(view)), reason)

    def pieces(self, state: State) -> Pieces:
        """A contest has no bag, and never runs out of a piece."""
        return ()
