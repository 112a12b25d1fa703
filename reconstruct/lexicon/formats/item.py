"""What the readers of word lists find."""

import re
from typing import NamedTuple

from reconstruct.errors import quoted

_START_OF_NUMBER = re.compile(r"[-+.]?[0-9]")


class Item(NamedTuple):
    """Something in a list that may be a word, or that was passed over."""

    line: int | None
    text: str
    weight: str = ""
    """As it was typed. It may turn out to be no number."""
    skipped_as: str = ""
    """Why it is no word, if its format shows that."""
    remark: str = ""
    """What the user should know about how it was read. `{}` stands for the first item with this remark."""

    def __str__(self) -> str:
        place = f"line {self.line}, " if self.line else ""
        return place + quoted(self.text, 24)


def starts_as_number(text: str) -> bool:
    return _START_OF_NUMBER.match(text) is not None
