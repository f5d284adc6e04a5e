"""Where the ladybirds start."""

from fairboard.core.rng import Random
from fairboard.games.ladybird.notation import write_board
from fairboard.games.ladybird.rules import CELLS, GRID, Ladybird
from fairboard.games.options import Settings

# Red's cells. Yellow's are the same after half a turn of the board.
RIM = "a1 c1 e1 f2 f4 e5 c5 a5 a3"
BLOCK_BY_STRAGGLERS = {3: "a1 a5 f2 c2 c3 c4 d2 d3 d4", 4: "a1 a5 f2 c2 c3 c4 d2 d3 f4"}
SPOTS = (1, 2, 3) * 3


def start_text(settings: Settings, random: Random | None = None) -> str:
    """With `random`, each side's spots are shuffled over its cells."""
    position = Ladybird()
    for seat in (0, 1):
        missing = int(settings.term("missing")) if seat == settings.weaker else 0
        names = BLOCK_BY_STRAGGLERS.get(missing, RIM).split()
        for name, spots in zip(names, random.shuffled(SPOTS) if random else SPOTS, strict=True):
            position.put(seat, spots, CELLS - 1 - GRID.points[name] if seat else GRID.points[name])
    choosing, carries = int(settings.term("may_swap")), int(settings.term("carries"))
    starter = settings.weaker if choosing or carries else 0
    return f"{write_board(position)} turn={starter} choosing={choosing} carries={carries}"
