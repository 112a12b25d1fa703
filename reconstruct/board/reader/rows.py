"""Cutting the text of a board into rows, and its rows into tiles, which are still as they were typed."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from reconstruct.board.grid import HOLE
from reconstruct.board.reader.drawn import BARS
from reconstruct.errors import InputError, RowError
from reconstruct.text.letters import letter_count, pieces_of
from reconstruct.text.phrases import counted

_GAP = re.compile(
    rf"""
    (?<=\w\w) [ ]-[ ] (?=\w\w)      # A spaced dash between rows,
    | [\s,;{BARS}"'“”‘’`\[\]]+      # or any run of spaces, delimiters, quotes and brackets,
    | (?<=[\w\#]) [–-] (?=[\w\#])   # or a dash with a tile on each side.
    """,
    re.VERBOSE,
)
_END_OF_ROW = re.compile(
    r"""
    [/\n]
    | \] \s*+ ,? \s*+ \[          # Between two lists,
    | (?<=\w[ ]\w) " , [ ]? "     # or between two strings of spaced tiles.
    """,
    re.VERBOSE,
)
_LONG_TILE = r"\(\w+\)|[Ll]·[Ll]"
"""Among letters that are run together, a tile in brackets is one tile, and so is the Catalan L·L."""
_HOW_TO_GIVE_ROWS = "Put / between rows, as in ABCD/EFGH/IJKL. One row is CAT/."


def tokens_of(text: str) -> list[str]:
    """What stands between the gaps. Each may be a tile, or a row of them."""
    return [token for token in _GAP.split(text) if token]


def split_board(text: str) -> list[list[str]]:
    pieces = _END_OF_ROW.split(text)
    return split_rows(pieces) if len(pieces) > 1 else _split_line(text)


def split_rows(texts: Sequence[str]) -> list[list[str]]:
    """Rows whose tiles are either set apart or run together."""
    rows = [tokens for tokens in map(tokens_of, texts) if tokens]
    by_case = _case_marks_tiles([token for row in rows for token in row])
    return [row if len(row) > 1 else _run_together(row[0], by_case) for row in rows]


def check_rectangle(rows: Sequence[Sequence[str]], most_cells: int) -> None:
    if all(tile == HOLE for row in rows for tile in row):
        raise InputError("the board has no tiles", fix=_HOW_TO_GIVE_ROWS)
    if (cells := sum(map(len, rows))) > most_cells:
        raise InputError(f"there are {cells:,} cells; the limit is {most_cells:,}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"row {number} has {counted(len(row), 'tile')}, but row 1 has {len(rows[0]):,}"
            fix = f"Make the rows equal. Write {HOLE} for a hole, and Qu or spaces (QU I) for a long tile."
            raise RowError(cause, number, fix=fix)


def _split_line(line: str) -> list[list[str]]:
    """With no / and no line ends, gaps separate rows, unless the tiles make a square."""
    tokens = tokens_of(line)
    if len(tokens) == 1:
        return _square(_run_together(tokens[0], _case_marks_tiles(tokens)))
    lengths = {letter_count(token) for token in tokens}
    is_flat_list = line.startswith("[") and 1 in lengths
    are_tiles = lengths in ({1}, {1, 2})
    if is_flat_list or (are_tiles and _is_square(len(tokens))):
        return _square(tokens)
    return split_rows(_by_rarer_gap(line) if are_tiles else tokens)


def _square(tiles: list[str]) -> list[list[str]]:
    if not _is_square(len(tiles)):
        raise InputError(f"{len(tiles):,} letters do not make a square", fix=_HOW_TO_GIVE_ROWS)
    side = isqrt(len(tiles))
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]


def _is_square(number: int) -> bool:
    return isqrt(number) ** 2 == number


def _by_rarer_gap(line: str) -> list[str]:
    """The rows of `A,B,C;D,E,F`. Where the gaps are all alike, each is between rows."""
    gaps = Counter(_GAP.findall(line))
    if len(gaps) != 2 or len(set(gaps.values())) == 1:
        return tokens_of(line)
    between_rows = min(gaps, key=gaps.__getitem__)
    return _GAP.sub(lambda gap: "/" if gap[0] == between_rows else " ", line).split("/")


def _case_marks_tiles(tokens: Sequence[str]) -> bool:
    """Whether small letters finish tiles, as in QuI. In Ca/Fe and Wmet/Ocgn they are just letters."""
    cases = " ".join("".join("a" if character.islower() else "A" for character in token) for token in tokens)
    has_capital_alone = re.search("A(?!a)", cases) is not None
    has_small_alone = re.search("(?<!A)a", cases) is not None
    return has_capital_alone and not has_small_alone


def _run_together(text: str, by_case: bool) -> list[str]:
    tiles: list[str] = []
    for piece in pieces_of(text, _LONG_TILE):
        # The German ß has no capital in common use, so it stands among capitals as a tile of its own.
        is_small = piece.islower() and len(piece.upper()) == 1
        if by_case and is_small and tiles and tiles[-1].isupper():
            tiles[-1] += piece
        else:
            tiles.append(piece)
    return tiles
