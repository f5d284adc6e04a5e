"""How hard the computer tries."""

from dataclasses import dataclass
from math import inf

from fairboard.search.strategy import UNLIMITED

ROUGH_WORK_A_SECOND = 5_000_000


@dataclass(frozen=True)
class Effort:
    """Limits on one turn's thinking. Without `seconds`, a seed gives the same turn on every machine."""

    depth: int = 64  # turns looked ahead
    work: int = UNLIMITED  # positions looked at, each weighted by its game's cost
    reach: int = 8  # further turns of captures and threats
    sight: int = 100  # the percentage of its own steps that it notices
    care: int = 100  # the percentage of its turns in which it thinks of the reply at all
    whim: int = 2  # turns whose values differ by less than this may be taken in any order
    seconds: float = inf

    def expected_work(self) -> int:
        return int(min(self.work, self.seconds * ROUGH_WORK_A_SECOND))


# From the least to the most. The same step is worth much in one game and little in another, so each game says which
# eight of these are its levels.
SKILLS = (
    Effort(depth=1, work=400, reach=0, sight=10, whim=30),
    Effort(depth=1, work=600, reach=0, sight=17, whim=30),
    Effort(depth=1, work=900, reach=0, sight=27, whim=30),
    Effort(depth=1, work=1_300, reach=0, sight=40, whim=25),
    Effort(depth=1, work=1_800, reach=0, sight=55, whim=20),
    Effort(depth=1, work=2_300, reach=1, sight=58, care=20, whim=20),
    Effort(depth=1, work=2_900, reach=1, sight=62, care=40, whim=20),
    Effort(depth=1, work=3_600, reach=1, sight=66, care=58, whim=18),
    Effort(depth=1, work=4_500, reach=1, sight=72, care=72, whim=16),
    Effort(depth=2, work=5_600, reach=1, sight=78, care=84, whim=14),
    Effort(depth=2, work=7_000, reach=2, sight=86, care=92, whim=12),
    Effort(depth=2, work=8_800, reach=2, sight=94, care=97, whim=10),
    Effort(depth=2, work=11_000, reach=3, whim=8),
    Effort(depth=3, work=15_000, reach=3, whim=7),
    Effort(depth=4, work=20_000, reach=4, whim=6),
    Effort(depth=5, work=27_000, reach=5, whim=5),
    Effort(depth=7, work=40_000, reach=6, whim=4),
    Effort(work=90_000, whim=3),
    Effort(work=220_000),
    Effort(work=550_000),
    Effort(work=1_400_000),
    Effort(work=3_500_000),
    Effort(work=9_000_000),
)
USUAL_SKILLS = (3, 7, 11, 13, 16, 18, 20, 22)
LEVELS = len(USUAL_SKILLS)
