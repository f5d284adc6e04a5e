"""Finds which skills make evenly spaced levels 1 to 5 in each game, and prints them for its `game.py`.

    python tools/space_levels.py [--workers N] GAME ...

Skills play each other, their strengths are fitted (Bradley-Terry, with a mild belief that more is better), and the
skills nearest to even steps are picked. More games are then played between those, and they are picked again.
Levels 6 to 8 are set by time alone. `benchmarks/levels.py` checks the outcome, with other seeds.
"""

import argparse
from collections import defaultdict
from itertools import combinations, pairwise
from math import exp, log

import numpy as np

from fairboard.lab.arena import Pairing, play_all
from fairboard.search.effort import USUAL_SKILLS

SEED = 1_000_003
HIGHEST_FIRST = 4  # the last skill that is weaker than a plain look at every turn
HIGHEST_FIFTH = USUAL_SKILLS[4]
WANTED_STEP = log(76 / 24)
GAMES_A_PAIR = 24
RECHECKS = 3

Scores = dict[tuple[int, int], list[float]]


def strengths(scores: Scores) -> list[float]:
    """In log-odds above skill 0. They are sums of steps that are never negative."""
    steps = np.full(HIGHEST_FIFTH, 0.3)
    for _ in range(3000):
        slope = 2.0 * (steps.mean() - steps)
        for (upper, lower), results in scores.items():
            slope[lower:upper] += sum(results) - len(results) / (1 + exp(-steps[lower:upper].sum()))
        steps = np.maximum(steps + 0.004 * slope, 0.01)
    return [0.0, *np.cumsum(steps).tolist()]


def best_five(strength: list[float]) -> tuple[int, ...]:
    """Level 5 stays near the top if it can, because level 6 is fixed. Level 1 should see enough to beat chance."""

    def cost(skills: tuple[int, ...]) -> float:
        gaps = [strength[upper] - strength[lower] for lower, upper in pairwise(skills)]
        uneven = sum((log(gap) - log(WANTED_STEP)) ** 2 for gap in gaps)
        return uneven + 0.5 * (strength[-1] - strength[skills[-1]]) + 0.06 * max(0, 2 - skills[0])

    choices = (each for each in combinations(range(HIGHEST_FIFTH + 1), 5) if each[0] <= HIGHEST_FIRST)
    return min(choices, key=cost)


def space(game_id: str, workers: int | None) -> str:
    scores: Scores = defaultdict(list)
    skills: tuple[int, ...] = tuple(range(0, HIGHEST_FIFTH + 1, 2))
    for _ in range(1 + RECHECKS):
        games = [
            (Pairing(game_id, {}, (f"skill{upper}", f"skill{lower}"), SEED), len(scores[upper, lower]) + number)
            for lower, upper in pairwise(skills)
            for number in range(GAMES_A_PAIR)
        ]
        for pairing, _number, result in play_all(games, workers):
            upper, lower = (int(name.removeprefix("skill")) for name in pairing.players)
            scores[upper, lower].append(result.score)
        strength = strengths(scores)
        skills = best_five(strength)
    expected = " ".join(f"{1 / (1 + exp(strength[lower] - strength[upper])):.0%}" for lower, upper in pairwise(skills))
    fitted = " ".join(f"{each:.1f}" for each in strength)
    return f"{game_id}: skills={(*skills, *USUAL_SKILLS[5:])}  {expected}  ({fitted})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ids", nargs="+", metavar="GAME")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    for game_id in arguments.ids:
        print(space(game_id, arguments.workers), flush=True)


if __name__ == "__main__":
    main()
