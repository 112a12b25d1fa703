"""A board in a drawn box or table, as this product prints one."""

import re
from collections.abc import Sequence

from reconstruct.errors import InputError

BARS = "|¦│┃║"

_BORDER = re.compile(rf"[\s{BARS}+=:`\u2500-\u257f-]+")
"""A line of nothing but ASCII rules and Unicode's box-drawing characters."""
_CORNERS_OF_TWO_BOXES = re.compile(r"\+ +\+")


def is_border(line: str) -> bool:
    return _BORDER.fullmatch(line) is not None


def inside_box(lines: Sequence[str]) -> list[str]:
    """The rows of the box, whatever is written around it. There are none if there is no box."""
    borders = [line for line in lines if is_border(line)]
    if not borders:
        return []
    top_left_corners = sum(line.count("┌") for line in borders)
    if top_left_corners > 1 or any(map(_CORNERS_OF_TWO_BOXES.search, borders)):
        raise InputError("there is more than one grid here", fix="Give one at a time.")
    return [line for line in lines if line.startswith(tuple(BARS)) and not is_border(line)]
