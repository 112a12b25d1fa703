"""What a style of puzzle decides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

from reconstruct.author.generate.request import Answer, Request
from reconstruct.board.shape import Rules
from reconstruct.errors import InputError
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.solver.verdict import Result


class Style(ABC):
    """One kind of puzzle. The generator has it `lay` an answer and write a `puzzle`, and then proves that.

    Either step, and `check_puzzle` after them, may raise `Rejected` to be asked again.
    """

    name: str
    summary: str
    """A few words for the command's help."""
    size = (4, 4)
    revisit = True
    is_graded = False
    """Whether it takes reasoning to find the grid. If not, the difficulty is ignored."""
    may_turn = False
    """Whether the answer need only be unique up to symmetry."""
    uses_dictionary = True
    counts_words = False
    """Whether it can be asked for a number of words."""
    letters: tuple[str, ...] = ()
    """If there are any, the grid holds exactly these, once each."""

    def usual_rules(self, own_words: Sequence[str], blocklist: Lexicon) -> Rules:
        """Revisits are off if they would let the setter's words spell a blocked one."""
        if not (self.revisit and own_words):
            return Rules(revisit=self.revisit)
        pairs = set().union(*(_pairs_of(word.upper()) for word in own_words))
        spells_blocked = any(_pairs_of(blocked) <= pairs for blocked, _ in blocklist.entries())
        return Rules(revisit=not spells_blocked)

    def size_for(self, theme: Sequence[str]) -> tuple[int, int]:
        """The rows and columns, where none are asked for."""
        return self.size

    def check(self, request: Request) -> None:
        """Raise `InputError` for a request that can never be met."""
        request.check_grid()
        if request.word_count and not self.counts_words:
            raise InputError(f"a {self.name} puzzle takes no word count", fix="That is for the hunt style.")
        self.check_request(request)
        request.check_own_words()
        if self.uses_dictionary:
            request.check_dictionary()

    def check_request(self, request: Request) -> None:  # noqa: B027 - a style may take any request
        """Raise `InputError` for a request that this style in particular can never meet."""

    @abstractmethod
    def lay(self, request: Request) -> Answer:
        """The request's board if it has one, and otherwise a new grid that holds the setter's words."""

    @abstractmethod
    def puzzle(self, request: Request, answer: Answer, leeway: int) -> Puzzle:
        """A puzzle with this answer alone. `leeway` grows from 0 as attempts fail, to loosen limits."""

    def check_puzzle(self, result: Result, request: Request) -> None:  # noqa: B027 - any may do
        """Raise `Rejected` unless the puzzle, which is proved to have one answer, is as asked."""


def _pairs_of(word: str) -> set[frozenset[str]]:
    """The letters that are neighbours in the word. With revisits, a path may join them in any order."""
    return {frozenset(pair) for pair in pairwise(word)}
