"""What a style of puzzle decides, and what most styles do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

from reconstruct.author.explain import (
    DIFFICULTIES,
    can_reason_out,
    can_reason_out_with_what_ifs,
    explain,
    gives_foothold,
)
from reconstruct.author.explain.narration import LONGEST_STEP
from reconstruct.author.explain.reasoner import FEW_WHAT_IFS
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.grid_builder import GridBuilder
from reconstruct.author.generate.request import Rejected, Request
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Rules
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Clue
from reconstruct.solver.verdict import Result


class Style(ABC):
    name: str
    summary: str
    size = (4, 4)
    revisit = True
    is_graded = True
    """Whether it takes reasoning to find the grid. If not, the difficulty is ignored."""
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

    def size_for(self, theme: Sequence[str]) -> tuple[int, int]:
        """The rows and columns, where none are asked for."""
        return self.size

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
        return False

    def check_puzzle(self, result: Result, request: Request) -> None:
        """Raise `Rejected` unless the puzzle, which is proved to have one answer, has the grade asked for."""
        puzzle, answer, asked, deadline = result.puzzle, result.grid, request.difficulty, request.deadline
        assert answer
        easier = DIFFICULTIES[: DIFFICULTIES.index(asked)]
        if easier and can_reason_out(puzzle, answer, easier[-1], deadline):
            raise Rejected(f"the puzzle came out easier than {asked}")
        if asked != "hard":
            if not can_reason_out(puzzle, answer, asked, deadline):
                raise Rejected(f"the puzzle came out harder than {asked}")
            if asked == "easy" and not self.may_turn and not gives_foothold(puzzle, deadline):
                raise Rejected("the puzzle gave no letter to start from")
        elif not self.may_split(request):
            if not can_reason_out_with_what_ifs(puzzle, answer, FEW_WHAT_IFS, deadline):
                raise Rejected(f"the puzzle needed more than {FEW_WHAT_IFS} what-ifs")
            if explain(puzzle, result=result, deadline=deadline).longest_step > LONGEST_STEP:
                raise Rejected("a step of the puzzle's explanation was too long")
