"""What a style of puzzle decides, and what most styles do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

from reconstruct.author.explain import DIFFICULTIES, can_reason_out
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.grid_builder import GridBuilder
from reconstruct.author.generate.request import Rejected, Request
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Clue, Puzzle


class Style(ABC):
    name: str
    summary: str
    size = (4, 4)
    revisit = True
    may_turn = False
    """Whether the answer need only be unique up to symmetry."""
    letters: tuple[str, ...] = ()
    """If there are any, the grid holds exactly these, once each."""
    given_cells: tuple[int, ...] = ()
    has_only_words = True
    """Whether words must hold every letter in place, there being no other clue to do it."""

    def usual_rules(self, theme: Sequence[str] = (), blocklist: Lexicon | None = None) -> Rules:
        """Revisits are off if they would let the theme spell a blocked word."""
        moves = {frozenset(pair) for word in theme for pair in pairwise(word.upper())}
        blocked = blocklist.entries() if blocklist and moves else ()
        is_clean = not any(moves.issuperset(map(frozenset, pairwise(word))) for word, _ in blocked)
        return Rules(revisit=self.revisit and is_clean)

    def check_request(self, request: Request) -> None:  # noqa: B027 - a style may take any request
        """Raise `InputError` for a request that this style can never meet."""

    def lay(self, request: Request) -> Grid:
        """An answer that holds the theme. Raise `Rejected` to be asked again."""
        return GridBuilder(request).lay()

    @abstractmethod
    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        """Clues that lead to the answer, or `Rejected`. `leeway` grows as attempts fail, to loosen limits."""

    def may_split(self, request: Request) -> bool:
        """Whether a hard puzzle may need a split into cases, as counting gives too little to go on."""
        board = request.board
        return board is not None and len({board.tiles[cell] for cell in board.shape.cells}) < request.cells

    def check_puzzle(self, puzzle: Puzzle, answer: Grid, chooser: ClueChooser) -> None:
        """Raise `Rejected` unless the puzzle, which is proved to have one answer, has the grade asked for."""
        request = chooser.request
        asked, deadline = request.difficulty, request.deadline
        easier = DIFFICULTIES[: DIFFICULTIES.index(asked)]
        if any(can_reason_out(puzzle, answer, each, deadline) for each in easier):
            raise Rejected(f"the puzzle came out easier than {asked}")
        may_split = asked == "hard" and self.may_split(request)
        if not may_split and not can_reason_out(puzzle, answer, asked, deadline):
            raise Rejected("the puzzle could not be solved by reasoning alone")
        for clue in puzzle.clues if asked == "hard" else ():
            if clue.word in request.theme and chooser.is_enough([c for c in puzzle.clues if c is not clue]):
                raise Rejected(f"the theme word {clue.word} was spare, and a hard puzzle has no spare clue")
