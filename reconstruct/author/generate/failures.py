"""The ways in which making a puzzle can fail, other than by a plainly wrong request."""

from collections.abc import Sequence

from reconstruct.errors import OutOfTime


class Rejected(Exception):
    """One attempt came to nothing, and another may follow. The message follows the words "most often"."""


class Misfit(Exception):
    """The words did not go into the grid, so no other attempt or grade would do better."""

    def __init__(self, words: Sequence[str], cause: str, *, is_proved: bool) -> None:
        super().__init__(cause)
        self.words = words
        self.cause = cause
        self.is_proved = is_proved
        """False if time ran out, in which case they might yet fit."""


class GaveUp(OutOfTime):
    """The time or the attempts ran out."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause}. {self.fix}"
