"""How the computer's levels do against random play and against each other, and how long they think.

    python benchmarks/levels.py [--games 20] [--top 6] [GAME ...]

Each pair plays seeded games with the sides alternating. A draw or a shared win scores a half.
"""

import argparse
import random
import time

import fairboard

RANDOM = 0


def play(game_id: str, levels: tuple[int, int], seed: int) -> tuple[list[float], list[list[float]]]:
    """Each seat's score, and the CPU seconds of each of its turns."""
    game, chooser = fairboard.new(game_id, seed=seed), random.Random(seed)
    times: list[list[float]] = [[], []]
    while (seat := game.to_move) is not None:
        if seat == fairboard.CHANCE:
            game.roll()
        elif levels[seat] == RANDOM:
            game.play(chooser.choice(game.legal_turns()))
        else:
            began = time.process_time()
            turn = fairboard.Bot(levels[seat], seed=seed).choose(game)
            times[seat].append(time.process_time() - began)
            game.play(turn)
    winners = game.outcome.winners if game.outcome else ()
    return [float(seat in winners) if len(winners) == 1 else 0.5 for seat in (0, 1)], times


def match(game_id: str, level: int, games: int) -> str:
    score, times = 0.0, []
    for seed in range(games):
        seat = seed % 2
        scores, all_times = play(game_id, (level - 1, level) if seat else (level, level - 1), seed)
        score += scores[seat]
        times += all_times[seat]
    return f"{score / games:.0%}, {1000 * sum(times) / len(times):.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=20, help="for each pair of levels")
    parser.add_argument("--top", type=int, default=6, help="the highest level to try")
    arguments = parser.parse_args()
    levels = range(1, arguments.top + 1)
    print("| Game |", " | ".join(f"{level} v {level - 1 or 'random'}" for level in levels), "|")
    print("|---" * (len(levels) + 1) + "|")
    for game_id in arguments.ids or [info.id for info in fairboard.list_games() if 2 in info.players]:
        print(
            f"| {game_id} |",
            " | ".join(match(game_id, level, arguments.games) for level in levels),
            "|",
            flush=True,
        )


if __name__ == "__main__":
    main()
