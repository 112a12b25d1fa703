"""The value of `count`: a number, or a range such as `2-4` or `2+`."""

import re
from typing import NamedTuple, Self

from reconstruct.errors import quoted
from reconstruct.puzzle import values
from reconstruct.puzzle.document import Node

_COUNT = re.compile(
    r"""
    (?P<least> [0-9]{1,9} ) \s*
    (
        (?P<or_more> \+ )
      | ( - | – | \.\. | to ) \s* (?P<most> [0-9]{1,9} )
    )?
    """,
    re.VERBOSE,
)


class Count(NamedTuple):
    least: int
    most: int | None = None
    """None sets no upper bound."""

    @classmethod
    def exactly(cls, number: int) -> Self:
        return cls(number, number)

    @classmethod
    def read(cls, node: Node, key: str) -> Self:
        typed = values.name_of(node, key)
        if not (match := _COUNT.fullmatch(typed)):
            cause = f"{key} must be a whole number from 0 up, or a range, not {quoted(typed)}"
            node.refuse(cause, "Write it like 2, 2-4 or 2+.")
        least = int(match["least"])
        if match["or_more"]:
            return cls(least)
        most = int(match["most"] or least)
        if most < least:
            node.refuse(f"the range {typed} runs backwards", f"Write it as {most}-{least}.")
        return cls(least, most)

    def write(self) -> int | str:
        if self.most is None:
            return f"{self.least}+"
        return self.least if self.least == self.most else f"{self.least}-{self.most}"

    def allows(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)

    def most_of(self, total: int) -> int:
        """The upper bound, where there are `total` things to count."""
        return max(self.least, total) if self.most is None else self.most

    def opposite(self) -> "Count | None":
        """The numbers that this does not allow, if they make one range."""
        if self.most is None:
            return Count(0, self.least - 1) if self.least else None
        return None if self.least else Count(self.most + 1)
