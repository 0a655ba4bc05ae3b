"""The computer player, and the hints.

It only ever adds to the end of a layer, so its advice builds on whatever a person has laid.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from rumix_edu.engine.game import Level
from rumix_edu.engine.moves import Hint, Move
from rumix_edu.games.four_measures.advice import mend, pitch_words
from rumix_edu.games.four_measures.board import Board, filled, timed
from rumix_edu.games.four_measures.chords import listed_root, major_chord
from rumix_edu.games.four_measures.edits import edit, write_note
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.games.four_measures.pieces import (
    FULL,
    LENGTHS,
    NOTES,
    RESTS,
    SIGNS,
    VALUES,
    beats,
    kind_name,
    number_of,
)
from rumix_edu.games.four_measures.scoring import Rules
from rumix_edu.games.four_measures.voicing import PROGRESSION, Voicing
from rumix_edu.theory.beat_words import amount, moment_name
from rumix_edu.theory.clef import Clef

AIM: dict[Level, int] = {"easy": 2, "normal": 3, "strong": 3}
"""How many layers each level tries for."""
PATIENCE: dict[Level, int] = {"easy": 2, "normal": 2, "strong": 3}
"""On which turn of a measure it settles for the layers that it can finish."""
MOST_STEPS = 30
"""In one move, which must stay shorter than the longest that a match accepts."""


@dataclass(frozen=True)
class Race:
    measures: int
    rival: Board | None
    last_turn: bool
    limit: int
    challenges: bool


@dataclass(frozen=True)
class Computer:
    level: Level
    rules: Rules
    clef: Clef
    race: Race

    def turn(self, board: Board) -> Hint:
        """Every change that it wants, as one move; or else how it ends the turn."""
        first = hint = self.step(board)
        if self._miscounts(board):
            return Hint(Move("complete"), "It looks like 4 beats.")
        moves: list[str] = []
        while hint.move not in ("end", "complete") and len(moves) < MOST_STEPS:
            moves.append(hint.move)
            board = edit(board, hint.move.words, self.clef).board
            if self._miscounts(board):
                break
            hint = self.step(board)
        return replace(first, move=Move("; ".join(moves))) if moves else first

    def _miscounts(self, board: Board) -> bool:
        """With challenges, easy now and then takes a layer that is a little short for full."""
        if self.level != "easy" or not self.race.challenges or len(board.hand) > self.race.limit:
            return False
        gaps = [FULL - filled(row) for row in board.sheet.rows if row]
        # Decided by the pieces and not by chance, so that it holds from one move to the next.
        careless = sum(piece.copy for piece in board.sheet.pieces) % 3 == 0
        return careless and board.spent == 1 and 0 < sum(gaps) <= 2

    def step(self, board: Board) -> Hint:
        hurry = self._hurry(board)
        return (
            mend(board, self.rules, self.clef)
            or self._lay(board, hurry)
            or self._clear(board, hurry)
            or self._decorate(board)
            or self._close(board, hurry)
        )

    def _measure(self, board: Board) -> Measure:
        return board.measures(self.rules)[-1]

    def _lead(self, board: Board) -> int | None:
        """By how much it would win by ending the game now. None unless it can end it."""
        if not self.race.rival or len(board.done) + 1 < self.race.measures:
            return None
        ready = replace(board, sheet=board.sheet.only_full)
        if not any(ready.sheet.rows):
            return None
        return ready.total(self.rules) - self.race.rival.total(self.rules)

    def _hurry(self, board: Board) -> bool:
        """Whether to settle for the layers that can be finished in this turn."""
        rival, lead = self.race.rival, self._lead(board)
        if self.race.last_turn:
            return True
        if self.level == "strong" and rival:
            if lead is not None and lead > 0:
                return True
            # An unfinished measure scores nothing if the rival ends the game first.
            if len(rival.done) + 1 == self.race.measures and rival.spent:
                return True
            if lead is not None:
                return board.spent > 2 * PATIENCE[self.level]
        return board.spent >= PATIENCE[self.level]

    def _open_layers(self, board: Board) -> list[int]:
        """Those still to fill, the fullest first, with at most one that is not begun."""
        fills = list(map(filled, board.sheet.rows))
        begun = sorted((n for n, f in enumerate(fills) if 0 < f < FULL), key=lambda n: -fills[n])
        may_start = 0 in fills and sum(map(bool, fills)) < AIM[self.level]
        return [*begun, fills.index(0)] if may_start else begun

    def _voicing(self, board: Board, layer: int) -> Voicing:
        earlier = [laid.note for sheet in board.done for laid in sheet.rows[layer] if laid.note]
        harmony = PROGRESSION[len(board.done) - self.race.measures]
        return Voicing(
            board.sheet.rows,
            layer,
            self.rules,
            self.clef,
            frozenset(SIGNS[piece.kind] for piece in board.hand if piece.kind in SIGNS),
            self._measure(board).struck,
            harmony if board.done or self.race.measures == 1 else PROGRESSION[0],
            earlier[-1] if earlier else None,
        )

    def _rhythm(self, board: Board, voicing: Voicing) -> tuple[bool, tuple[str, ...]]:
        """The best pieces to add to a layer, and whether they fill it."""
        kinds = list(LENGTHS)

        @cache
        def gain(time: int, kind: str) -> float | None:
            length = LENGTHS[kind]
            untidy = 3 * bool(time % min(length, 4))
            if kind in RESTS:
                # Notes that gather at the start of each layer are the likeliest to meet.
                return -untidy - length * (FULL - time) / 3
            if not any(voicing.options(time, length)):
                return None
            if self.level == "easy":
                return VALUES[kind] / 2 - untidy
            under = [VALUES[other] for other in voicing.starting[time]]
            times = 1 if len(under) == 2 and voicing.is_stale(time) else len(under) + 1
            added = (sum(under) + VALUES[kind]) * times - sum(under) * len(under)
            # A note is worth keeping for another layer, so only half its own value counts here.
            return added - VALUES[kind] / 2 - untidy + 2 * (time % 4 == 0)

        @cache
        def best(time: int, left: tuple[int, ...]) -> tuple[bool, float, tuple[str, ...]]:
            # Stopping between beats would leave a gap that only an eighth can fill.
            found: tuple[bool, float, tuple[str, ...]] = (time == FULL, -20 * (time % 2), ())
            for k, kind in enumerate(kinds):
                fits = left[k] and time + LENGTHS[kind] <= FULL
                if fits and (points := gain(time, kind)) is not None:
                    fewer = (*left[:k], left[k] - 1, *left[k + 1 :])
                    full, more, rest = best(time + LENGTHS[kind], fewer)
                    if (full, points + more) > found[:2]:
                        found = full, points + more, (kind, *rest)
            return found

        row = board.sheet.rows[voicing.layer]
        held = tuple(number_of(kind, board.hand) for kind in kinds)
        full, points, chosen = best(filled(row), held)
        worthless = not row and points <= 0 and any(board.sheet.rows)
        return (False, ()) if worthless else (full, chosen)

    def _lay(self, board: Board, hurry: bool) -> Hint | None:
        has_full = any(board.sheet.only_full.rows)
        for rank, layer in enumerate(self._open_layers(board)):
            voicing = self._voicing(board, layer)
            fills, kinds = self._rhythm(board, voicing)
            if kinds and (fills or not hurry or not (has_full or rank)):
                return self._lay_one(board, voicing, kinds[0])
        return None

    def _lay_one(self, board: Board, voicing: Voicing, kind: str) -> Hint:
        row, number = board.sheet.rows[voicing.layer], voicing.layer + 1
        time = filled(row)
        note = voicing.best(time, LENGTHS[kind]) if kind in NOTES else None
        name = f"Layer {number}" if len(board.sheet.rows) > 1 else "The measure"
        nudge = f"{name} has room for {amount(beats(FULL - time))}. Which of your pieces fit?"
        reason = f"{kind_name(kind, article=True)} lasts {amount(beats(LENGTHS[kind]))}. "
        reason += f"Lay it on {moment_name(beats(time))}"
        reason += f" of layer {number}." if len(board.sheet.rows) > 1 else "."
        if note and (others := voicing.sounding[time]):
            reason += f" Make it {pitch_words(note, self.clef)}"
            if root := listed_root((note, *others), self.rules.chords):
                reason += f", to finish the {major_chord(root)[0]:name} major triad."
            elif voicing.starting[time]:
                reason += f". It starts with {others[0]:name}, so both score double."
            else:
                reason += f", which sounds well with {others[0]:name}."
        elif note:
            alone = not any(voicing.sounding[time : time + LENGTHS[kind]])
            why = "Any pitch will do." if alone else "It must suit the notes that join it later."
            reason += f" {why} Try {pitch_words(note, self.clef)}."
        return Hint(Move.of("lay", kind, number, len(row) + 1, write_note(note)), reason, nudge)

    def _clear(self, board: Board, hurry: bool) -> Hint | None:
        unfinished = [n for n in self._open_layers(board) if board.sheet.rows[n]]
        spare = unfinished if any(board.sheet.only_full.rows) else unfinished[1:]
        if not hurry or not spare:
            return None
        return Hint(
            Move.of("clear", spare[-1] + 1),
            f"You cannot fill layer {spare[-1] + 1} now. Take it back, and keep its pieces.",
            "A measure scores only when every layer in it is full. Is one holding you up?",
        )

    def _decorate(self, board: Board) -> Hint | None:
        if number_of("accent", board.hand):
            plain = [
                (start % 4, start, n, i)
                for n, row in enumerate(board.sheet.only_full.rows)
                for i, (start, laid) in enumerate(timed(row))
                if laid.note and not laid.accent
            ]
            if plain:
                *_, n, i = min(plain)
                reason = "An accent adds 5 points to any note."
                nudge = "One of your pieces adds points and takes up no beats."
                return Hint(Move.of("lay accent", n + 1, i + 1), reason, nudge)
        held = number_of("bracket", board.hand)
        if held and held + board.sheet.brackets == 2:
            nudge = "You have two pieces that work only as a pair."
            return Hint(Move("lay bracket"), "Both repeat brackets double the measure.", nudge)
        return None

    def _keeps(self, board: Board, *, moving_on: bool) -> Counter[str]:
        """The pieces worth a place in the hand. The rest make way for new ones."""
        signs = self.rules.most_layers == 3 and self.level != "easy"
        signs &= self.rules.fresh or not {"C", "F", "G"} & set(self.rules.chords)
        most = {"bracket": 1, "accent": 2, "quarter": 8, "half": 8, "whole": 8, "eighth": 4}
        most |= {"sharp": signs, "half-rest": 1, "quarter-rest": 1, "eighth-rest": 1}
        wanted = [k for k, n in most.items() for _ in range(min(n, number_of(k, board.hand)))]
        return Counter(wanted[: 7 if moving_on else 4])

    def _close(self, board: Board, hurry: bool) -> Hint:
        measure, lead = self._measure(board), self._lead(board)
        room = bool(self._open_layers(board))
        losing = self.level == "strong" and lead is not None and lead < 0
        done = measure.valid and (not room or (hurry and not losing) or self.race.last_turn)
        over = self.race.last_turn or (done and len(board.done) + 1 == self.race.measures)
        spare = Counter(piece.kind for piece in board.hand) - self._keeps(board, moving_on=done)
        if spare and (not over or len(board.hand) > self.race.limit):
            nudge = "You draw up to 8 pieces next turn. Which ones are you better off without?"
            kind = list(spare)[-1]
            kept = len(board.hand) - spare.total()
            if kept <= 1 and spare.total() > kept + 1:
                return Hint(Move("toss all"), "Toss these back, and draw 8 new pieces.", nudge)
            reason = f"Toss back {kind_name(kind, article=True)}, to draw another piece next turn."
            return Hint(Move.of("toss", kind), reason, nudge)
        if done:
            reason = f"The measure is complete, and scores {measure.score}."
            return Hint(Move("complete"), reason, "Count the beats. Is anything still missing?")
        reason = "Nothing else is worth laying now. End the turn, and draw new pieces."
        if measure.valid:
            reason = "Another layer would score more. End the turn, and draw pieces for it."
        return Hint(Move("end"), reason, "You may stay on a measure for more than one turn.")
