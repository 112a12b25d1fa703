"""What the search asks of an engine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline

SatSolver = Literal["cp-sat", "glucose"]
Method = Literal[SatSolver, "csp", "annealer", "counting", "checker"]
"""Whatever can find a grid or prove a verdict."""


class EngineReply(NamedTuple):
    """A grid, or None as *proof* that no grid is left; and what gave it."""

    grid: Grid | None
    method: Method


class Engine(ABC):
    """Finds the solutions of one puzzle, one at a time, until it can prove that none is left."""

    @abstractmethod
    def find(self, deadline: Deadline) -> EngineReply:
        """A solution that has not been excluded, or the proof that there is none.

        Raises `OutOfTime` rather than guess. An engine may skip a solution if it would find an image.
        """

    @abstractmethod
    def exclude(self, family: Sequence[Grid]) -> None:
        """Never find any of these again. They are all the images of one grid."""

    def close(self) -> None:  # noqa: B027 - most engines hold nothing
        """Stop any work in the background."""
