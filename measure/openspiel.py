"""Times OpenSpiel's C++ random bots on one game, as `cargo xtask bench` times ours.

Usage: openspiel.py GAME SECONDS. Prints player moves per second of CPU time.
"""

import sys
import time

import pyspiel

BATCH = 50


def moves_per_second(name, seconds):
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    moves, spent, seed = 0, 0.0, 0
    while spent < seconds:
        start = time.process_time()
        states = [game.new_initial_state() for _ in range(BATCH)]
        for seed, state in enumerate(states, seed + 1):
            pyspiel.evaluate_bots(state, bots, seed)
        spent += time.process_time() - start
        # Counting is slow in Python, so it is off the clock. Chance has a negative number.
        moves += sum(step.player >= 0 for state in states for step in state.full_history())
    return moves / spent


if __name__ == "__main__":
    print(moves_per_second(sys.argv[1], float(sys.argv[2])))
