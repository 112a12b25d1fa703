"""A word list and nothing else."""

from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.styles.style import Style
from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Clue

_MOST_CELLS = 20
"""Words alone give the rules no way into a larger grid."""


class Words(Style):
    name = "words"
    summary = "words alone"
    revisit = False
    may_turn = True

    def check_request(self, request: Request) -> None:
        if request.difficulty != "hard" and request.cells > _MOST_CELLS:
            cause = f"a words puzzle of more than {_MOST_CELLS} cells is always hard"
            raise InputError(cause, fix="Ask for a hard one, or a smaller size.")

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        return chooser.just_enough_words([])

    def may_split(self, request: Request) -> bool:
        tiles = {request.board.tiles[cell] for cell in request.shape.cells} if request.board else None
        return request.cells > _MOST_CELLS or (tiles is not None and len(tiles) < request.cells)
