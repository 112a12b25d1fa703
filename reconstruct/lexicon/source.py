"""What the reader of a word list is told about it."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

Lines = Literal["word", "first", "all"]
"""What counts on a plain line: the whole as one entry, its first word, or all of its words."""
LINES: tuple[Lines, ...] = get_args(Lines)


class Source(NamedTuple):
    """What is known about a word list apart from its text."""

    suffix: str = ""
    """Its file's, such as `.csv`."""
    affixes: str = ""
    """The text of the Hunspell `.aff` file beside it."""
    lines: Lines | None = None
    """How the user said to read a plain line. With None, the list itself is judged."""
    phrases: bool = False
    """Whether a phrase is wanted as an entry, as it is in a list to pack."""
    is_english: Callable[[str], bool] = lambda word: False
    """Whether a word is in the bundled dictionary, which tells `cat gato` from `hot dog`."""
