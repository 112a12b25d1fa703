"""A word list and nothing else."""

from reconstruct.author.generate.choosing import ClueChooser, repeats_a_tile
from reconstruct.author.generate.grading import Standard
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.styles.graded import GradedStyle
from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Clue

_MOST_CELLS = 20
"""Words alone give the rules no way into a larger grid."""


class Words(GradedStyle):
    """The words of a Boggle round, from which the board is to be rebuilt any way round."""

    name = "words"
    summary = "words alone"
    revisit = False
    may_turn = True

    def check_request(self, request: Request) -> None:
        if request.difficulty != "hard" and request.cells > _MOST_CELLS:
            cause = f"a words puzzle of more than {_MOST_CELLS} cells is always hard"
            raise InputError(cause, fix="Ask for a hard one, or a smaller size.")

    def standard(self, request: Request) -> Standard:
        has_repeats = request.board is not None and repeats_a_tile(request.board)
        may_split = request.cells > _MOST_CELLS or has_repeats
        # With no letter placed, even an easy puzzle must open by arguing from shared neighbours at length.
        return Standard(request.difficulty, request.deadline, may_split=may_split, has_short_steps=False)

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        return chooser.just_enough_words()
