"""Level 8 against GNU Go at its level 10, on 9 by 9 with a komi of 7.5.

    python -m benchmarks.against_gnugo [--games 30] [--level 8] [--workers 1]

GNU Go plays by Chinese rules and positional superko, captures dead stones before it passes, and may resign.
Fairboard's rules give the result. Colours alternate.
"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import fairboard
from benchmarks.common import parser, program, score_with_interval

FLAGS = "--mode gtp --level 10 --boardsize 9 --komi 7.5 --chinese-rules --positional-superko --capture-all-dead"
# GTP skips the letter I.
TO_GTP, FROM_GTP = str.maketrans("i", "j"), str.maketrans("j", "i")


def play(level: int, number: int) -> float:
    game, bot, seat = fairboard.new("go", variant="standard", size=9), fairboard.Bot(level, seed=number), number % 2
    command = [program("gnugo"), *FLAGS.split(), "--seed", str(number + 1)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:

        def ask(line: str) -> str:
            assert peer.stdin
            assert peer.stdout
            print(line, file=peer.stdin, flush=True)
            answer, _blank = peer.stdout.readline(), peer.stdout.readline()
            assert answer.startswith("="), answer
            return answer[1:].strip().lower()

        while (mover := game.to_move) is not None:
            if mover == seat:
                game.play(bot.choose(game))
                ask(f"play {'bw'[mover]} {game.history[-1].translate(TO_GTP)}")
            elif (answer := ask(f"genmove {'bw'[mover]}")) == "resign":
                game.resign(mover)
            else:
                game.play(answer.translate(FROM_GTP))
    assert game.outcome
    print(f"Game {number + 1}, as {('Black', 'White')[seat]}: {game.outcome.reason}", file=sys.stderr)
    return float(seat in game.outcome.winners)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--games", type=int, default=30)
    options.add_argument("--level", type=int, default=8)
    options.add_argument("--workers", type=int, default=1)
    arguments = options.parse_args()
    with ProcessPoolExecutor(arguments.workers) as pool:
        scores = list(pool.map(partial(play, arguments.level), range(arguments.games)))
    print(f"Won {scores.count(1)} of {len(scores)}: {score_with_interval(scores)}")


if __name__ == "__main__":
    main()
