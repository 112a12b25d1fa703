"""A to Y once each on 5x5, nine of them given, and a word list."""

from string import ascii_uppercase

from reconstruct.author.explain import can_reason_out
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.failures import Rejected
from reconstruct.author.generate.lean_words import LeanWords
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.styles.graded import GradedStyle
from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.writer import given
from reconstruct.text.phrases import listed


class Gogen(GradedStyle):
    """The newspaper puzzle. Its nine given letters always stay, and a hard one needs every one of them."""

    name = "gogen"
    summary = "A to Y with nine given"
    size = (5, 5)
    letters = tuple(ascii_uppercase.removesuffix("Z"))
    given_cells = (0, 2, 4, 10, 12, 14, 20, 22, 24)
    """The corners, the middle of each side, and the centre."""

    def check_request(self, request: Request) -> None:
        shape, board = request.shape, request.board
        if (shape.rows, shape.columns) != self.size:
            raise InputError(f"a Gogen puzzle is 5x5, not {shape}", fix="Use the logic or words style.")
        if board is None:
            return
        missing = [letter for letter in self.letters if letter not in board.tiles]
        if missing:
            lacks = listed(missing, "or")
            raise InputError(f"a Gogen grid holds A to Y once each, and this board has no {lacks}")

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        grid = chooser.grid
        givens = [given(grid.shape, cell, grid.tiles[cell]) for cell in self.given_cells]
        request = chooser.request
        if request.difficulty != "hard":
            return chooser.just_enough_words(givens)
        for words in LeanWords(chooser, self.given_cells):
            clues = [*givens, *(entry.clue for entry in words)]
            if not can_reason_out(chooser.puzzle(clues), grid, "medium", request.deadline):
                return clues
        raise Rejected("the words made the puzzle easier than hard, or a given letter spare")
