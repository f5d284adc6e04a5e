"""`fairboard games`."""

from rich.console import Console
from rich.table import Table

from fairboard.core.words import _
from fairboard.play.info import list_games


def games() -> None:
    """List the games and their options."""
    table = Table(box=None, pad_edge=False)
    for heading in (_("Game"), _("Title"), _("Age"), _("Minutes"), _("Players"), _("Options")):
        table.add_column(heading, no_wrap=True)
    for game in list_games():
        ranges = {name: (f"{low}..{high}",) for name, (low, high) in game.ranges.items()}
        options = {**game.options, **ranges, "advantage": game.advantages}
        lines = [
            f"{name}={'|'.join(map(str, values)).lower()}"
            for name, values in options.items()
            if values and name != "players"
        ]
        players = ",".join(map(str, game.players))
        table.add_row(game.id, game.title, f"{game.ages}+", str(game.minutes), players, "\n".join(lines))
    console = Console()
    console.width = max(console.width, console.measure(table, options=console.options.update(width=200)).maximum)
    console.print(table)
