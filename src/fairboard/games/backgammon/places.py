"""The names of backgammon's places, in the mover's numbering. Turns and taps use the same ones."""

from fairboard.games.backgammon.rules import BAR, OFF


def name_of(place: int) -> str:
    return "bar" if place == BAR else "off" if place == OFF else str(place)


def number_of(name: str) -> int:
    """People also write the bar and off by their first letters."""
    return BAR if name.startswith("b") else OFF if name.startswith("o") else int(name)
