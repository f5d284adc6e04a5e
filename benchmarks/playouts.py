"""Random games a second, beside OpenSpiel's C++, by CPU time on one core.

    python benchmarks/playouts.py [--seconds 2] [--rounds 5]

The two take turns, and the medians are compared. OpenSpiel's loop stays in C++: an MCTSBot of one simulation
asks its RandomRolloutEvaluator for a batch of rollouts from the first position.
"""

import argparse
import platform
import random
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from statistics import median

import pyspiel

import fairboard
from fairboard.core.build import COMPILED

BATCH = 200
# Each of our games, and OpenSpiel's name for it.
PEERS = {"checkers": "checkers"}


def games_a_second(play_batch: Callable[[int], object], seconds: float) -> float:
    began, batches = time.process_time(), 0
    while time.process_time() - began < seconds:
        play_batch(batches)
        batches += 1
    return batches * BATCH / (time.process_time() - began)


def peer_steps_a_game(name: str) -> float:
    """Draw rules differ, so the two sides' games are not equally long. This is not timed."""
    chooser, steps = random.Random(1), 0
    for _game in range(BATCH):
        state = pyspiel.load_game(name).new_initial_state()
        while not state.is_terminal():
            state.apply_action(chooser.choice(state.legal_actions()))
            steps += 1
    return steps / BATCH


def compare(ours: str, theirs: str, seconds: float, rounds: int) -> None:
    game = fairboard.new(ours)
    peer = pyspiel.load_game(theirs)
    start = peer.new_initial_state()
    evaluator = pyspiel.RandomRolloutEvaluator(BATCH, 1)
    bot = pyspiel.MCTSBot(peer, evaluator, 2.0, 1, 1000, False, 1, False)
    rates = [
        (
            games_a_second(lambda seed: fairboard.playouts(game, BATCH, seed=seed), seconds),
            games_a_second(lambda _seed: bot.mcts_search(start), seconds),
        )
        for _round in range(rounds)
    ]
    our_rate, their_rate = (median(column) for column in zip(*rates, strict=True))
    ratios = [our / their for our, their in rates]
    print(
        f"{ours:12}{our_rate:12,.0f}{their_rate:12,.0f}{our_rate / their_rate:8.1f}x"
        f"   {min(ratios):.1f}x to {max(ratios):.1f}x"
        f"   {fairboard.playouts(game, BATCH, seed=1) / BATCH:.0f} and {peer_steps_a_game(theirs):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=2, help="for each side, in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if not COMPILED:
        sys.exit("This Fairboard is not compiled. Use the Python in .venv, which run.py sets up.")
    print(f"Python {platform.python_version()}, {platform.machine()}, OpenSpiel {version('open_spiel')}")
    print(f"{'games/s':12}{'Fairboard':>12}{'OpenSpiel':>12}{'ratio':>9}   by round         steps a game")
    for ours, theirs in PEERS.items():
        compare(ours, theirs, arguments.seconds, arguments.rounds)


if __name__ == "__main__":
    main()
