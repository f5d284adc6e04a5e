"""How hard the computer tries at each level."""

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
    whim: int = 2  # turns whose values differ by less than this may be taken in any order
    seconds: float = inf

    def expected_work(self) -> int:
        return int(min(self.work, self.seconds * ROUGH_WORK_A_SECOND))


LEVELS = {
    1: Effort(depth=1, work=5_000, reach=0, sight=40, whim=30),
    2: Effort(depth=1, work=10_000, reach=1, sight=70, whim=20),
    3: Effort(depth=2, work=15_000, reach=1, sight=85, whim=12),
    4: Effort(depth=3, work=25_000, reach=2, whim=8),
    5: Effort(depth=5, work=50_000, reach=4, whim=4),
    6: Effort(work=250_000),
    7: Effort(work=1_500_000),
    8: Effort(work=10_000_000),
}
