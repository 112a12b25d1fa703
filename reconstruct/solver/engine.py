"""What the search asks of an engine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from reconstruct.board.grid import Grid
from reconstruct.deadline import Deadline


class Engine(ABC):
    @abstractmethod
    def find(self, deadline: Deadline) -> Grid | None:
        """A solution that has not been excluded, or None as *proof* that there is none.

        Raises `OutOfTime` rather than guess. An engine may skip a solution if it would find an image.
        """

    @abstractmethod
    def exclude(self, family: Sequence[Grid]) -> None:
        """Never find any of these again. They are all the images of one grid."""

    def add_core(self) -> None:  # noqa: B027 - most engines have no use for one
        """Another core has come free. This may be called from any thread."""

    def close(self) -> None:  # noqa: B027 - most engines hold nothing
        """Stop any work in the background."""
