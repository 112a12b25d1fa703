"""What puzzle sites and exercises write around a board: a title, a size, numbers, and text below it.

Whatever is skipped is told in a note, and whatever could as well be a row is refused.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from reconstruct import limits
from reconstruct.board.grid import HOLE
from reconstruct.board.reader.rows import check_rectangle, split_board, split_rows, tokens_of
from reconstruct.errors import InputError, Note, quoted
from reconstruct.text.letters import letter_count

_ROW = re.compile(r"[^/\n]+")
_BLANK_LINE_BELOW_ROWS = re.compile(
    r"""
    (?<![^/\n])  # At the start of a row:
    (?P<before> [^/\n]+ ) [/\n]
    (?P<last> [^/\n]+ ) \n\n+
    (?P<below> .+ )
    """,
    re.VERBOSE,
)
_NUMBERED_ROW = re.compile(r"(?P<number>[0-9]+)[.):]?[\s,;|]++(?P<row>\D\D+)")
_FEWEST_NUMBERED_ROWS = 3
"""Two rows that start with 1 and 2 may well be rows of digits and letters."""
_STATED_SIZE = re.compile(
    r"""
    \d{1,3} ( [ \t,;xX×*]+ \d{1,3} )? [ \t,;]* \n  # A line of one number or two,
    | \d{1,3} [ ]? [x×] [ ]? \d{1,3} [\s,;:/]+     # or 4x4 on the same line as the rows.
    """,
    re.VERBOSE,
)
_TIMES = re.compile("[xX×*]")
_EITHER_OR_TILE = re.compile(r"(?<!\w)[^\W\d]/[^\W\d](?!\w)")
_LONGISH_WORD = re.compile(r"[^\W\d_]{3,}")


class _Size(NamedTuple):
    rows: int
    columns: int


class _RowForm(NamedTuple):
    """How a line looks when it is read as a row."""

    width: int
    is_spaced: bool

    @classmethod
    def of(cls, line: str) -> "_RowForm":
        tiles = [tile for row in split_rows([line]) for tile in row if _could_be_tile(tile)]
        return cls(len(tiles), is_spaced=len(tokens_of(line)) > 1)


def board_alone(text: str, note: Note) -> str:
    """The rows, written as this product writes them."""
    lines = [line for line in _without_text_below(text, note).split("\n") if line]
    lines = _without_titles(_without_numbering(lines, note), note)
    stated, text = _stated_size_and_rest("\n".join(lines))
    if "\n" in text and (tile := _EITHER_OR_TILE.search(text)):
        raise InputError(f"either/or tiles, such as {tile[0]}, are not supported", fix="Write one letter.")
    if "_" in text:
        note("read each _ as a hole")
        text = text.replace("_", HOLE)
    text = _with_qu_joined(text, note)
    if stated and (size := _size(text)) and set(size) != _sides(stated):
        cause = f"the size given is {quoted(stated.strip())}, but the grid is {size.rows}x{size.columns}"
        raise InputError(cause)
    return text


def _without_text_below(text: str, note: Note) -> str:
    """A blank line after two equal rows ends the grid, unless what follows looks like more of them."""
    rows = _ROW.findall(text)
    forms = [_RowForm.of(row) for row in rows]
    doubtful = _word_below_spaced_square(rows, forms)
    for gap in _BLANK_LINE_BELOW_ROWS.finditer(text):
        before, last, below = (_RowForm.of(gap[name]) for name in ("before", "last", "below"))
        if before.width != last.width or _is_prose(gap["last"], gap["below"]):
            continue
        is_square_already = forms.count(last) == last.width
        is_no_mistyped_row = abs(below.width - last.width) > 1 or gap["below"].endswith(":")
        if below != last and (is_square_already or is_no_mistyped_row):
            note(f"skipped the text below the grid, from {quoted(gap['below'])}")
            return text[: gap.end("last")]
        is_square_with_the_rest = sum(form.width == last.width for form in forms) == last.width
        if not is_square_with_the_rest:
            doubtful = doubtful or gap["below"]
    if doubtful:
        fix = "Remove it, or write it like the other rows, with no blank line above."
        raise InputError(f"{quoted(doubtful)} could be a row, or text below the grid", fix=fix)
    return text


def _word_below_spaced_square(rows: Sequence[str], forms: Sequence[_RowForm]) -> str | None:
    """A line just below a square of spaced tiles that has as many letters as a row, but run together."""
    side = forms[0].width if forms else 0
    expected = [_RowForm(side, is_spaced=True)] * side + [_RowForm(side, is_spaced=False)]
    return rows[side] if side > 1 and forms[: side + 1] == expected else None


def _without_numbering(lines: list[str], note: Note) -> list[str]:
    """Drop the numbers 1, 2, 3... from before rows of letters, and from above them."""
    has_column_numbers = bool(lines) and _counts_from_one(tokens_of(lines[0]))
    rows = lines[1:] if has_column_numbers else lines
    numbered = [match for match in map(_NUMBERED_ROW.fullmatch, rows) if match]
    if len(numbered) != len(rows) or len(rows) < _FEWEST_NUMBERED_ROWS:
        return lines
    if not _counts_from_one([match["number"] for match in numbered]):
        return lines
    note("skipped the numbers of the rows")
    return [match["row"] for match in numbered]


def _counts_from_one(numbers: Sequence[str]) -> bool:
    return all(typed == str(number) for number, typed in enumerate(numbers, 1))


def _without_titles(lines: list[str], note: Note) -> list[str]:
    """Drop lines of prose from above the board."""
    first = 0
    while first < len(lines) - 1 and _is_prose(lines[first], lines[-1]):
        (title,), (last_row,) = split_rows([lines[first]]), split_rows([lines[-1]])
        if len(title) == len(last_row) and all(map(_could_be_tile, title)):
            fix = "Remove it if it is a title, or write it like the other rows."
            raise InputError(f"{quoted(lines[first])} could be a title or a row", fix=fix)
        note(f"skipped the title line {quoted(lines[first])}")
        first += 1
    return lines[first:]


def _is_prose(line: str, row: str) -> bool:
    """Whether a line is words, when it is compared with one that is taken to be a row."""
    words = _LONGISH_WORD.findall(line)
    tokens = tokens_of(row)
    is_several_rows = "/" in line and line.replace("/", "").isalnum()
    if not words or not tokens or is_several_rows:
        return False
    is_in_another_case = row.isupper() and not line.islower() and re.search("[a-z]{3}", line) is not None
    if line.endswith(":") or is_in_another_case:
        return True
    has_long_tiles = len(tokens) > 1 and max(map(letter_count, tokens)) > 2
    if has_long_tiles:  # Then the words may be tiles too, and only a comment is surely prose.
        return line.startswith(f"{HOLE} ") and not all(map(_could_be_tile, words))
    return len(tokens_of(line)) > 1 and not _could_be_tile("".join(words))


def _could_be_tile(text: str) -> bool:
    return letter_count(text) <= limits.TILE_LETTERS


def _stated_size_and_rest(text: str) -> tuple[str, str]:
    """Digits that fit as a row are one, unless they give the size of two rows or more below them."""
    found = _STATED_SIZE.match(text)
    if not found:
        return "", text
    stated, rest = found[0], text[found.end() :]
    could_be_row = not _TIMES.search(stated) and _size(text) is not None
    is_size_of_rest = "\n" in rest and _sides(stated) == set(_size(rest) or ())
    return ("", text) if could_be_row and not is_size_of_rest else (stated, rest)


def _sides(stated_size: str) -> set[int]:
    """A set, since sites differ on whether rows or columns come first."""
    return {int(number) for number in re.findall(r"\d+", stated_size)}


def _with_qu_joined(text: str, note: Note) -> str:
    joined = re.sub("(?i)qu", "(QU)", text)
    if joined == text or _size(text) or not _size(joined):
        return text
    note("read QU as one tile, so that the rows are equal")
    return joined


def _size(text: str) -> _Size | None:
    """None if the text is no rectangle of tiles."""
    try:
        rows = split_board(text)
        check_rectangle(rows, limits.BOARD_CELLS)
    except InputError:
        return None
    return _Size(len(rows), len(rows[0]))
