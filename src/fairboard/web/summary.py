"""How far a table has got and how it ended, in words."""

from collections.abc import Iterable

from fairboard.core.words import _
from fairboard.play.game import Game
from fairboard.play.standing import Standing
from fairboard.web.drawing import Json
from fairboard.web.store import Store
from fairboard.web.table import Table


def progress(table: Table, shown: Game) -> str:
    turn = max(1, shown._position.turns + (not shown._is_over))
    if match := table.arrangement.match:
        return _("Game {number} of {games} · Turn {turn}").format(number=match.number, games=match.games, turn=turn)
    return _("Turn {turn}").format(turn=turn)


def describe_ending(store: Store, table: Table) -> Json | None:
    game, match = table.game, table.arrangement.match
    if game.outcome is None:
        return None
    return {
        "headline": game._headline([seat.name for seat in table.seats]),
        "reason": game.outcome.reason,
        "score": highest_first(game.outcome.scores or ()),
        "winners": game.outcome.winners,
        "standing": match_line(table, match) if match else tally_line(store, table),
        "again": _("Next game") if table.awaits_next_game else _("Play again"),
    }


def highest_first(scores: Iterable[float]) -> str:
    return " \u2013 ".join(f"{score:g}" for score in sorted(scores, reverse=True))


def match_line(table: Table, match: Standing) -> str:
    totals, side = match.totals_with(table.game), table.game._position.side
    score = highest_first({side(seat): total for seat, total in enumerate(totals)}.values())
    leaders = _(" and ").join(
        seat.name for seat, total in zip(table.seats, totals, strict=True) if total == max(totals)
    )
    level = min(totals) == max(totals)
    if table.awaits_next_game:
        message = _("The match is level, {score}.") if level else _("Ahead in the match: {names}, {score}.")
    else:
        message = _("The match is tied, {score}.") if level else _("The match goes to {names}, {score}.")
    return message.format(names=leaders, score=score)


def tally_line(store: Store, table: Table) -> str:
    if table.soloist is None:
        return ""
    counts = store.tally(table.soloist, table.game.id)
    grades = enumerate(table.game._definition.referee.grades)
    return " · ".join(f"{grade.tally_label}: {counts.get(number, 0)}" for number, grade in grades)
