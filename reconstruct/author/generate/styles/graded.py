"""What the styles have in common whose grid must be reasoned out."""

from abc import abstractmethod

from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.generate.grading import Standard
from reconstruct.author.generate.laying import GridBuilder
from reconstruct.author.generate.request import Answer, Request
from reconstruct.author.generate.richness import Richness
from reconstruct.author.generate.secret_words import long_word, secret_on
from reconstruct.author.generate.styles.style import Style
from reconstruct.board.grid import Grid
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.solver.verdict import Result

_GRIDS_FOR_A_SECRET = 5
"""More than half of the grids laid around a theme hold a fair secret. After so many, it goes without."""


class GradedStyle(Style):
    """Lays a grid that is rich in words and hides a secret. A subclass chooses the clues."""

    is_graded = True
    given_cells: tuple[int, ...] = ()
    """The cells that every puzzle of the style gives."""
    has_only_words = True
    """Whether words must hold every letter in place, there being no other clue to do it."""

    @abstractmethod
    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        """Clues that lead to the chooser's grid, or `Rejected`."""

    def repeats(self, request: Request) -> int:
        """How many cells of a new grid should repeat a letter."""
        return 0

    def lists_letters(self, grid: Grid) -> bool:
        """Whether the rules name the letters of this grid, so that a solver need not count them."""
        return bool(self.letters)

    def standard(self, request: Request) -> Standard:
        return Standard(request.difficulty, request.deadline)

    def lay(self, request: Request) -> Answer:
        if request.is_personal:
            return self._personal_answer(request)
        # Even with no secret, starting from a long word keeps the grids from all turning out alike.
        word = long_word(request, self.letters)
        words = (word,) if word else ()
        secret = words if request.picks_secret else ()
        return Answer(self._new_grid(request, words, secret), secret)

    def puzzle(self, request: Request, answer: Answer, leeway: int) -> Puzzle:
        chooser = ClueChooser(
            request,
            answer,
            self.standard(request),
            lists_letters=self.lists_letters(answer.grid),
            may_turn=self.may_turn,
        )
        return chooser.puzzle(self.clues(chooser, leeway))

    def check_puzzle(self, result: Result, request: Request) -> None:
        self.standard(request).check(result)

    def _personal_answer(self, request: Request) -> Answer:
        """The setter's words come first, so a secret that is picked is the best that the grid then has."""
        if not request.picks_secret:
            grid = request.board or self._new_grid(request, request.own_words, request.secret)
            return Answer(grid, request.secret)
        tries = 1 if request.board else _GRIDS_FOR_A_SECRET
        for _ in range(tries):
            grid = request.board or self._new_grid(request, request.own_words, secret=())
            if secret := secret_on(grid, request):
                return Answer(grid, (secret,))
        return Answer(grid)

    def _new_grid(self, request: Request, words: tuple[str, ...], secret: tuple[str, ...]) -> Grid:
        builder = GridBuilder(request, letters=self.letters, repeats=self.repeats(request))
        judge = Richness(request, secret, has_only_words=self.has_only_words, given_cells=self.given_cells)
        return builder.lay(words, judge)
