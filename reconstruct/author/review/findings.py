"""What a review holds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from reconstruct.author.explain import Difficulty, Explanation
from reconstruct.board.grid import Grid
from reconstruct.board.trace import Tracer
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Clue
from reconstruct.solver.impossible.nearest import Nearest
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import counted

Part = Literal[
    "blocked", "difficulty", "suggestions", "open_cells", "redundant", "mends", "slips", "revisits_mend"
]
"""An attribute of `Review` that takes a search to fill."""


class OpenCell(NamedTuple):
    """A cell in which solutions differ, with every tile that it holds in one of them."""

    cell: int
    tiles: tuple[str, ...]


class Slip(NamedTuple):
    """A clue's word, or a given tile, that looks mistyped."""

    clue: Clue
    typed: str
    meant: str
    mends: bool
    """Whether correcting it leaves a grid. If not, it ends one clash and there is another."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Review:
    """A draft's verdict, with what its author might change. Every finding is proved."""

    result: Result
    intended: Grid | None = None
    """The solution that the advice aims at: the author's answer if one was given, or else `grid`."""
    broken: tuple[Clue, ...] = ()
    """The clues that the author's answer does not meet. If there are any, there is no `intended`."""
    blocked: tuple[FoundWord, ...] = ()
    """Blocklisted words that can be traced on `intended`."""
    explanation: Explanation | None = None
    suggestions: tuple[Clue, ...] = ()
    """Clues that, all added, leave `intended` as the only solution."""
    open_cells: tuple[OpenCell, ...] = ()
    """The cells in which solutions differ, mirror images included."""
    redundant: tuple[Clue, ...] = ()
    """Without any one of these, exactly the same grids remain."""
    mends: tuple[Clue, ...] = ()
    """For `impossible`: without any one of these, there is a grid."""
    slips: tuple[Slip, ...] = ()
    revisits_mend: bool = False
    """For `impossible`: whether there is a grid once paths may return to a cell."""
    unsettled: tuple[Part, ...] = ()
    """The parts whose search did not finish, and which may have more to them."""

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    @property
    def grid(self) -> Grid | None:
        return self.result.grid

    @property
    def other_grid(self) -> Grid | None:
        return self.result.other_grid

    @property
    def conflict(self) -> tuple[Clue, ...]:
        return self.result.conflict

    @property
    def conflict_minimal(self) -> bool:
        return self.result.conflict_minimal

    @property
    def reason(self) -> str | None:
        return self.result.reason

    @property
    def nearest(self) -> Nearest | None:
        return self.result.nearest

    @property
    def difficulty(self) -> Difficulty | None:
        return self.explanation.difficulty if self.explanation else None

    @property
    def effort(self) -> int | None:
        return self.explanation.effort if self.explanation else None

    @property
    def missing_secret(self) -> tuple[str, ...]:
        """The secret words that cannot be traced on `intended`."""
        if not self.intended:
            return ()
        tracer = Tracer(self.intended)
        return tuple(word for word in self.result.puzzle.secret if not tracer.trace(word))

    def __repr__(self) -> str:
        lists = {"suggestion": self.suggestions, "redundant clue": self.redundant, "slip": self.slips}
        facts: list[str] = [self.verdict]
        if self.difficulty:
            facts.append(self.difficulty)
        facts += [counted(len(items), name) for name, items in lists.items() if items]
        return f"<Review: {', '.join(facts)}>"
