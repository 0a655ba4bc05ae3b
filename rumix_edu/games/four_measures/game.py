"""The options, the turns and the ending."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rumix_edu.engine.cards import put
from rumix_edu.engine.chance import Chance
from rumix_edu.engine.game import Deal, Game, Level
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, subset, switch
from rumix_edu.games.four_measures.board import (
    HAND,
    Board,
    FourMeasuresState,
    Sheet,
    filled,
    in_force,
    timed,
)
from rumix_edu.games.four_measures.checking import judge
from rumix_edu.games.four_measures.computer import Computer, Race
from rumix_edu.games.four_measures.edits import edit, write_note
from rumix_edu.games.four_measures.pieces import (
    BOX,
    FULL,
    LENGTHS,
    NOTES,
    UNSEEN,
    Pieces,
    in_order,
    read_pieces,
    worth,
)
from rumix_edu.games.words import not_now
from rumix_edu.theory.errors import RumixError, listing
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Score
from rumix_edu.theory.harmony import CHORD_ROOTS, major_chord
from rumix_edu.theory.measure import Measure, Rules
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import Sound, Tone, perform, together
from rumix_edu.theory.steps.measure import explain_measure
from rumix_edu.theory.wording import count, who, whose

State = FourMeasuresState
Result = tuple[State, list[Event]]
_CHORD_LABELS = {root: root[0] + "♭" * len(root[1:]) for root in CHORD_ROOTS}


@dataclass(frozen=True, kw_only=True)
class FourMeasures(Game[State]):
    name = "four-measures"
    title = "Four Measures"
    rhythmic = True

    players: int = option(2, "Players", {1: "1: practise alone", 2: "2"})
    measures: int = option(4, "Measures to finish", range(1, 5))
    layers: int = option(3, "Most layers", range(1, 4))
    consonant: bool = switch(False, "Consonant pairs only")
    fresh_chords: bool = switch(False, "A chord triples only once")
    challenges: bool = switch(False, "Players check each other")
    turns: int = option(30, "Most turns each", [10, 15, 20, 30, 60])
    chords: tuple[str, ...] = subset(CHORD_ROOTS, "Major chords allowed", _CHORD_LABELS)

    def __post_init__(self) -> None:
        if self.challenges and self.players == 1:
            raise RumixError("Challenges need two players: one to compose and one to check.")

    @property
    def scoring(self) -> Rules:
        return Rules(self.layers, self.consonant, self.fresh_chords, self.chords)

    def rules(self) -> list[str]:
        roots = listing((f"{major_chord(root)[0]:name}" for root in self.chords), "or")
        harmony = [
            f"Use up to {self.layers} layers. Each layer that you use needs 4 beats of its own.",
            "Two different notes that start together score double."
            + " They must be consonant: a major or minor third or sixth, or a perfect fourth, "
            "fifth or octave." * self.consonant,
            f"Three notes that sound together must make a major chord: {roots}. "
            "If they start together, they score triple"
            + ", but only the first time that you use that chord" * self.fresh_chords
            + ".",
        ]
        return [
            "Each turn, you draw until you have 8 pieces. Lay any of them in your measure. "
            "You choose how high each note is.",
            "A measure is complete when its notes and rests add up to exactly 4 beats.",
            "A note scores the points on its piece. An accent adds 5. "
            "Both repeat brackets together double a measure.",
            *harmony[: self.layers if self.layers > 1 else 0],
            "Toss pieces that you do not want back into the bag. Then end your turn, or call "
            "the measure complete, which locks it.",
            "The other player may challenge your measure. If it has a fault, you stay on it. "
            "A faulty measure scores nothing."
            * self.challenges
            or "The table checks each measure for you.",
            f"The game ends when {'somebody completes' if self.players > 1 else 'you complete'} "
            f"{count(self.measures, 'measure')}, or after {self.turns} turns"
            + (" each. The higher score wins." if self.players > 1 else "."),
        ]

    def _blank(self) -> Sheet:
        return Sheet(((),) * self.layers)

    def deal(self, chance: Chance) -> Deal:
        return {"bag": " ".join(map(str, chance.shuffled(BOX)))}

    def start(self, deal: Deal) -> Result:
        bag = read_pieces(deal["bag"])
        hands = [bag[seat * HAND : (seat + 1) * HAND] for seat in self.seats]
        bag = bag[self.players * HAND :]
        events = []
        while self.players > 1 and worth(hands[0]) == worth(hands[1]) and bag[1:]:
            text = f"Both hands were worth {worth(hands[0])} points, so each drew one more piece."
            events.append(Event("tie", text))
            hands, bag = [(*hand, bag[seat]) for seat, hand in enumerate(hands)], bag[2:]
        totals = [worth(hand) for hand in hands]
        first = totals.index(min(totals))
        text = f"{who(first)} drew 8 pieces."
        if self.players > 1:
            text = f"{who(first)} had fewer points in hand, {min(totals)} to {max(totals)}, "
            text += "and so went first."
        boards = tuple(Board(in_order(hand), self._blank()) for hand in hands)
        state, _ = self._begin(State(bag, boards, first), first, 0)
        return state, [*events, Event("deal", text)]

    def view(self, state: State, seat: int) -> State:
        return replace(state, bag=(UNSEEN,) * len(state.bag))

    def builder(self, state: State) -> int:
        """The seat whose measure is being built or judged."""
        return self.after(state.turn) if state.phase == "judge" else state.turn

    def present(self, state: State) -> Measure:
        return state.boards[self.builder(state)].measures(self.scoring)[-1]

    def score_of(self, board: Board) -> Score:
        """A whole board, with the measures still to come left blank."""
        sheets = (*board.done, board.sheet, *[self._blank()] * self.measures)[: self.measures]
        return Score(tuple(sheet.bar for sheet in sheets), self.staff, (4, 4))

    def moves(self, view: State) -> list[Move]:
        """A subset: notes go at the end of a layer, each layer on a pitch of its own."""
        if view.phase == "judge":
            return [Move("challenge"), Move("accept")]
        board = view.boards[view.turn]
        kinds = list(dict.fromkeys(piece.kind for piece in board.hand))
        found = [Move("lay bracket")] * ("bracket" in kinds)
        for n, row in enumerate(board.sheet.rows, 1):
            pitch = write_note(in_force(row, self.staff.note(9 - 2 * n)))
            found += [
                Move.of("lay", kind, n, len(row) + 1, pitch if kind in NOTES else "")
                for kind in kinds
                if filled(row) + LENGTHS.get(kind, 2 * FULL) <= FULL
            ]
            for i, laid in enumerate(row, 1):
                if "accent" in kinds and laid.note and not laid.accent:
                    found.append(Move.of("lay accent", n, i))
            found += [Move.of("take", n, len(row))] * bool(row)
        found += [Move.of("toss", kind) for kind in kinds]
        if len(board.hand) <= view.limit:
            found.append(Move("end"))
            found += [Move("complete")] * self._may_declare(self.present(view))
        return found

    def _may_declare(self, measure: Measure) -> bool:
        return measure.valid or (self.challenges and any(measure.layers))

    def play(self, state: State, move: Move, chance: Chance) -> Result:
        if state.phase == "judge":
            if move.words not in (["challenge"], ["accept"]):
                raise not_now("Check the measure. Then challenge it, or accept it.")
            return self._judge(state, challenged=move.words == ["challenge"])
        if move.words == ["complete"]:
            return self._declare(state)
        if move.words == ["end"]:
            self._check_hand(state)
            ended = Event("end", f"{who(state.turn)} ended the turn.", state.turn)
            return self._next(state, [ended])
        return self._edit(state, [part.split() for part in move.lower().split(";")], chance)

    def _edit(self, state: State, parts: list[list[str]], chance: Chance) -> Result:
        seat, before, events = state.turn, state.boards[state.turn].sheet, []
        for words in parts:
            made = edit(state.boards[seat], words, self.staff)
            state = replace(
                state,
                bag=chance.shuffled(state.bag + made.tossed) if made.tossed else state.bag,
                boards=put(state.boards, seat, made.board),
                touched=made.touched,
                edited=state.edited or not made.tossed,
            )
            notes = _sounding(state)
            events.append(Event(words[0], f"{who(seat)} {made.text}.", seat, notes))
        sheet, sound = state.boards[seat].sheet, None
        if len(parts) > 1 and sheet != before:
            heard = perform(Score((sheet.bar,), self.staff, (4, 4)), 120)
            sound = Sound(tuple(replace(tone, ref=f"desk-{tone.ref}") for tone in heard.tones))
        elif notes:
            sound = together(notes) if notes[1:] else Sound((Tone(notes[0], 0, 0.6),))
        return state, [*events[:-1], replace(events[-1], sound=sound)]

    def _check_hand(self, state: State) -> None:
        held = len(state.boards[state.turn].hand)
        if held > state.limit:
            raise refuse(
                "hand-full",
                f"You have {held} pieces in your hand",
                f"You may keep {state.limit}. Lay or toss {held - state.limit} first.",
            )

    def _declare(self, state: State) -> Result:
        measure, seat = self.present(state), state.turn
        if not self._may_declare(measure):
            faults = sorted(measure.faults, key=lambda fault: fault.kind == "short")
            why = explain_measure(measure, self.staff)
            if faults[0].kind == "short":
                why = replace(why, title="This measure is not complete yet", steps=(), sounds=())
            elif faults[0].kind != "empty":  # The board shows the clash, and the words need room.
                why = replace(why, figures=())
            raise IllegalMove(faults[0].kind, why)
        self._check_hand(state)
        if not self.challenges:
            return self._lock(state, [])
        text = f"{who(seat)} called the measure complete."
        judging = replace(state, turn=self.after(seat), phase="judge", touched=None)
        ask = Explanation(
            "Is that measure right?",
            "Count the beats in each layer"
            + ", and check the notes that sound together" * (self.layers > 1)
            + ". A wrong challenge costs nothing.",
        )
        return judging, [Event("declare", text, seat, explanation=ask)]

    def _judge(self, state: State, *, challenged: bool) -> Result:
        measure, seat, owner = self.present(state), state.turn, self.builder(state)
        state = replace(state, turn=owner, phase="build")
        if challenged and not measure.valid:
            why = explain_measure(measure, self.staff)
            if all(fault.kind == "short" for fault in measure.faults):
                why = replace(why, steps=())
            why = replace(why, title="A good challenge", verdict="right")
            text = f"{who(seat)} challenged and found a fault. {who(owner)} stayed on the measure."
            return self._next(state, [Event("challenge", text, seat, explanation=why)])
        did = "challenged, but the measure was right" if challenged else "accepted the measure"
        kind = "wrong-challenge" if challenged else "accept"
        return self._lock(state, [Event(kind, f"{who(seat)} {did}.", seat)])

    def _lock(self, state: State, events: list[Event]) -> Result:
        measure, seat = self.present(state), state.turn
        board = state.boards[seat]
        number = len(board.done) + 1
        why = explain_measure(measure, self.staff)
        why = replace(why, title=f"{whose(seat)} measure {number} scores {measure.score}")
        text = f"{who(seat)} completed measure {number} for {measure.score} points."
        if not measure.valid:
            faults = " ".join(fault.text for fault in measure.faults[:2])
            why = replace(why, summary=f"It is locked with a fault. {faults}", steps=())
            text = f"{whose(seat)} measure {number} had a fault, so it scored nothing."
        notes = tuple(laid.note for laid in chain(*board.sheet.rows) if laid.note)
        locked = Board(board.hand, self._blank(), (*board.done, board.sheet))
        state = replace(state, boards=put(state.boards, seat, locked))
        return self._next(state, [*events, Event("complete", text, seat, notes, why)])

    def _next(self, state: State, events: list[Event]) -> Result:
        state, drawn = self._begin(state, self.after(state.turn), state.played + 1)
        return state, events + drawn

    def _begin(self, state: State, seat: int, played: int) -> Result:
        state = State(state.bag, state.boards, seat, played=played)
        if self.outcome(state):
            return state, []
        board = state.boards[seat]
        drawn = state.bag[: max(0, HAND - len(board.hand))]
        board = replace(board, hand=in_order(board.hand + drawn), spent=board.spent + 1)
        state = replace(
            state,
            bag=state.bag[len(drawn) :],
            boards=put(state.boards, seat, board),
            limit=max(HAND, len(board.hand)),
        )
        text = f"{who(seat)} drew {count(len(drawn), 'piece')}."
        return state, [Event("draw", text, seat)] * bool(drawn)

    def outcome(self, state: State) -> Outcome | None:
        finished = any(len(board.done) == self.measures for board in state.boards)
        if not finished and state.played < self.turns * self.players:
            return None
        scores = tuple(board.total(self.scoring) for board in state.boards)
        late = "" if finished else f"All {self.turns} turns were used. "
        if self.players == 1:
            reason = f"{late}{whose(0)} music scored {scores[0]} points."
            return Outcome((0,) if finished else (), scores, reason)
        best = best_score(scores, "points")
        return replace(best, reason=late + best.reason)

    def _computer(self, view: State, level: Level) -> Computer:
        rival = view.boards[self.after(view.turn)] if self.players > 1 else None
        last_turn = view.played + self.players >= self.turns * self.players
        race = Race(self.measures, rival, last_turn, view.limit, self.challenges)
        return Computer(level, self.scoring, self.staff, race)

    def advise(self, view: State, level: Level, chance: Chance) -> Hint:
        if view.phase == "judge":
            return judge(self.present(view), self.staff)
        return self._computer(view, level).turn(view.boards[view.turn])

    def hint(self, past: Sequence[State], chance: Chance) -> Hint:
        """One piece at a time, where a computer player lays all of its turn at once."""
        view = self.view(past[-1], past[-1].turn)
        if view.phase == "judge":
            return self.advise(view, "strong", chance)
        return self._computer(view, "strong").step(view.boards[view.turn])

    def box(self) -> Pieces:
        return BOX

    def pieces(self, state: State) -> Pieces:
        sheets = (sheet for board in state.boards for sheet in (*board.done, board.sheet))
        hands = (board.hand for board in state.boards)
        return tuple(chain(state.bag, *hands, *(sheet.pieces for sheet in sheets)))

    def unseen(self, state: State, seat: int) -> Pieces:
        return state.bag


def _sounding(state: State) -> tuple[Note, ...]:
    """The note last touched, with those that sound at its start."""
    if state.touched is None:
        return ()
    rows = state.boards[state.turn].sheet.rows
    time, touched = list(timed(rows[state.touched[0]]))[state.touched[1]]
    if not touched.note:
        return ()
    spans = (span for row in rows for span in timed(row))
    return tuple(x.note for start, x in spans if x.note and start <= time < start + x.length)
