"""How quick and how strong the computer players are. Arguments: the games to measure."""

import sys
from time import process_time

import rumix_edu as rx
from benchmarks import p95
from rumix_edu.engine.game import Level
from rumix_edu.engine.match import RawMatch

GAMES = 200
HINTED = 10


def measure(name: str) -> str:
    """Strong against easy with seats alternating; in a solitaire, following the hints."""
    game = rx.GAMES[name]
    solitaire = game.players == 1
    deals, moves, turns, hints, wins = [], [], [], [], 0
    for seed in range(GAMES):
        began = process_time()
        match = RawMatch(game, seed)
        deals.append(process_time() - began)
        strong, turn = seed % game.players, 0.0
        while not match.outcome and (seed < HINTED or not solitaire):
            if seed < HINTED:
                began = process_time()
                hint = match.hint()
                hints.append(process_time() - began)
            seat, began = match.turn, process_time()
            level: Level = "strong" if seat == strong else "easy"
            match.play(hint.move if solitaire else match.advise(level).move)
            if seat == strong and not solitaire:
                moves.append(process_time() - began)
                turn += moves[-1]
                if match.turn != seat or match.outcome:
                    turns.append(turn)
                    turn = 0
        wins += match.outcome is not None and match.outcome.winners == (strong,)
    times = [f"{p95(part) * 1000:.0f}" if part else "" for part in (deals, moves, turns, hints)]
    return f"| {name} | {'' if solitaire else f'{wins / GAMES:.0%}'} | {' | '.join(times)} |"


if __name__ == "__main__":
    print("| Game | Strong wins | Deal | Move | Turn | Hint |\n|---|---|---|---|---|---|")
    for chosen in sys.argv[1:] or rx.GAMES:
        print(measure(chosen), flush=True)
