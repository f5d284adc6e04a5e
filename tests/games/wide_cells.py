"""For games in which a cell takes more than one letter: diagrams with spaces between the cells."""

import re

import fairboard
from tests.helpers import Seen


def cells_of(diagram):
    return [line.split() for line in re.split(r"[/\n]", diagram) if line.strip()]


class SeenInWords(Seen):
    separator = ""  # between cells in the game's own position text

    def __call__(self, diagram, turn=0, fields="", **options):
        rows = cells_of(diagram)
        self.files, self.ranks = len(rows[0]), len(rows)
        if "weaker" in options:
            options["weaker"] = self.seat(options["weaker"])
        start = f"{self.board(diagram)} turn={self.seat(turn)} {self.text(fields)}"
        self.game = fairboard.new(self.game_id, start=start, **options)
        return self

    def word(self, word):
        return word.translate(self.letters)

    def board(self, diagram):
        rows = cells_of(diagram)[::-1]
        cells = {self.place(file, rank): word for rank, row in enumerate(rows) for file, word in enumerate(row)}
        return "/".join(
            self.separator.join(self.word(cells[file, rank]) for file in range(self.files))
            for rank in reversed(range(self.ranks))
        )
