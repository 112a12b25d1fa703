"""The one reader for boards, however they were typed or pasted."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import isqrt

from reconstruct import limits
from reconstruct.board.grid import HOLE, UNKNOWN, Grid, read_tile
from reconstruct.board.shape import Rules
from reconstruct.errors import InputError, Note, RowError, quoted
from reconstruct.text.decoding import tidy
from reconstruct.text.letters import pieces_of
from reconstruct.text.phrases import counted

_BARS = "|¦│┃║"
_GAP = re.compile(rf"""(?<=\w\w) - (?=\w\w)|[\s,;{_BARS}"'“”‘’`\[\]]+|(?<=[\w#])[–-](?=[\w#])""")
_BORDER = re.compile(rf"[\s{_BARS}+=:`\u2500-\u257f-]+")
_HOW_TO_GIVE_ROWS = "Put / between rows, as in ABCD/EFGH/IJKL. One row is CAT/."
_WRAPPING = re.compile(r"(?m)^[ \t]*(```\w*|sep=.)[ \t]*$")
_SIZE = re.compile(r"\d{1,3}([ \t,;xX×*]+\d{1,3})?[ \t,;]*\n|\d{1,3} ?[x×] ?\d{1,3}[\s,;:/]+|")
_BOARD_KEY = re.compile(r"(?:^|_|(?<=[a-z])(?=[A-Z]))(?i:board|grid|letters|tiles|rows)$")
_SIZE_KEYS = ("rows", "height", "columns", "cols", "width")
_BLANK_CELL = re.compile(r'(?s)\w,,\w|\w ?\| +\| ?\w|\A(?=.*\]).*?[\[,]\s*("( *| \w+ *|\w+ +)"|null)\s*[,\]]')
_EITHER_OR = re.compile(r"(?<!\w)[^\W\d]/[^\W\d](?!\w)")


def read_board(text: str, rules: Rules | None = None, *, qu: bool = False, note: Note | None = None) -> Grid:
    """Read a board. `qu` reads each Q as a QU tile; `note` is told of anything that is skipped."""
    rules = rules or Rules()
    rows = read_rows(board_in_json(text) or text, rules.language, note or (lambda text: None))
    for number, row in enumerate(rows, 1):
        if UNKNOWN in row:
            fix = f"A board needs a tile in every cell, or {HOLE} for a hole."
            raise InputError(f"row {number} has an unknown cell", fix=fix)
    grid = Grid.from_rows(rows, rules)
    return with_qu(grid) if qu else grid


def with_qu(grid: Grid) -> Grid:
    return Grid(grid.shape, tuple("QU" if tile == "Q" else tile for tile in grid.tiles))


def board_in_json(text: str) -> str | None:
    """The board in a JSON object, under a line with any size that the object states."""
    with suppress(json.JSONDecodeError, RecursionError, AttributeError, IndexError):
        fields = json.loads(text, parse_int=float)
        size = "x".join(f"{n:g}" for k, n in fields.items() if k.lower() in _SIZE_KEYS and type(n) is float)
        keys = [key for key in fields if _BOARD_KEY.search(key) and isinstance(fields[key], str | list)]
        if len(keys := [*filter(_BOARD_KEY.match, keys)] or keys) > 1:
            raise InputError(f"the board could be {' or '.join(map(quoted, keys))}", fix="Keep one of them.")
        rows = fields[keys[0]]
        return f"{size}\n{rows if isinstance(rows, str) else json.dumps(rows, ensure_ascii=False)}"
    return None


def read_rows(
    text: str, language: str, note: Note | None = None, most_cells: int = limits.BOARD_CELLS
) -> list[list[str]]:
    """Equal rows of folded tiles, among which may be holes and unknown cells.

    Text around the rows is skipped only if there is a `note` to tell of it.
    """
    if len(text) > limits.BOARD_BYTES:
        raise InputError(f"the board is over the limit of {most_cells:,} cells")
    text = _WRAPPING.sub("", unicodedata.normalize("NFC", tidy(text)))
    boxed = _inside_box(lines := [line.strip() for line in text.split("\n")])
    _refuse_empty_cells("\n".join(boxed) or text)
    text = "\n".join(line for line in lines if not _BORDER.fullmatch(line)).strip()
    rows = _split_rows(boxed) or _split(_board_alone(text, note) if note else text)
    _check_rectangle(rows, most_cells)
    return [[_tile(typed, number, language) for typed in row] for number, row in enumerate(rows, 1)]


def _inside_box(lines: Sequence[str]) -> list[str]:
    """The rows of a drawn box or table, whatever is written around it."""
    borders = [line for line in lines if _BORDER.fullmatch(line)]
    if sum(line.count("┌") for line in borders) > 1 or any(re.search(r"\+ +\+", line) for line in borders):
        raise InputError("there is more than one grid here", fix="Give one at a time.")
    return [line for line in lines if borders and line and line[0] in _BARS and not _BORDER.fullmatch(line)]


def _tokens(text: str) -> list[str]:
    return [token for token in _GAP.split(text) if token]


def _refuse_empty_cells(text: str) -> None:
    """Closing up the gaps in a spreadsheet's rows, or in rows padded with blanks, would move tiles."""
    fields = [row for line in text.split("\n") if len(row := re.split(f"[,;\t{_BARS}]", line)) > 1]
    padded = re.findall(r"(?m)^ *(?:[^\W\d]+|[^\W\d](?: +[^\W\d])+) *$", re.sub(f"[{_BARS}]", " ", text))
    for rows, is_wide in ((fields, None), (padded, re.search(r"\A  +\w|\w   +\w", "\n".join(padded)))):
        filled = {tuple(index for index, cell in enumerate(row) if cell.strip(" []/")) for row in rows}
        are_columns = is_wide or len({*map(len, rows)}) == 1
        if (are_columns and len(filled) > len({*map(len, filled)})) or _BLANK_CELL.search(text):
            raise InputError("some cells are empty", fix=f"Write {HOLE} for each hole.")


def _board_alone(text: str, note: Note) -> str:
    """The rows as this product writes them, from the forms that puzzle sites and exercises use."""
    text = "\n".join(_without_titles(_without_numbering(_lines_above_other_text(text, note), note), note))
    sides = {*map(int, re.findall(r"\d+", size := next(_SIZE.finditer(text))[0]))}
    could_be_row, below = size and not re.search("[xX×*]", size) and _size(text), text.removeprefix(size)
    is_row = could_be_row and ("\n" not in below or sides != {*_size(below)})
    text = text if is_row else below
    if "\n" in text and (tile := _EITHER_OR.search(text)):
        raise InputError(f"either/or tiles, such as {tile[0]}, are not supported", fix="Write one letter.")
    if "_" in text:
        note("read each _ as a hole")
        text = text.replace("_", HOLE)
    if (joined := re.sub("(?i)qu", "(QU)", text)) != text and not _size(text) and _size(joined):
        note("read QU as one tile, so that the rows are equal")
        text = joined
    if size and not is_row and (found := _size(text)) and {*found} != sides:
        raise InputError(f"the size given is {quoted(size.strip())}, but the grid is {found[0]}x{found[1]}")
    return text


def _size(text: str) -> tuple[int, ...]:
    with suppress(InputError):
        _check_rectangle(rows := _split(text), limits.BOARD_CELLS)
        return len(rows), len(rows[0])
    return ()


def _lines_above_other_text(text: str, note: Note) -> list[str]:
    """A blank line after two equal rows ends the grid. Text below it that could be more rows is refused."""
    forms = [*map(_form, rows := re.findall("[^/\n]+", text))]
    side = forms[0][0] if rows else 0
    doubtful = side > 1 and forms[: side + 1] == [(side, True)] * side + [(side, False)] and rows[side]
    for end in re.finditer(r"(?<![^/\n])([^/\n]+)[/\n]([^/\n]+)\n\n+(.+)", text):
        before, last, below = map(_form, end.groups())
        if before[0] == (width := last[0]) and not _is_prose(end[2], end[3]):
            if below != last and (forms.count(last) == width or abs(below[0] - width) > 1):
                note(f"skipped the text below the grid, from {quoted(end[3])}")
                return re.findall(".+", text[: end.end(2)])
            doubtful = doubtful or (sum(form[0] == width for form in forms) != width and end[3])
    if doubtful:
        fix = "Remove it, or write it like the other rows, with no blank line above."
        raise InputError(f"{quoted(doubtful)} could be a row, or text below the grid", fix=fix)
    return re.findall(".+", text)


def _form(line: str) -> tuple[int, bool]:
    """How many tiles a row has, and whether they are set apart."""
    tiles = [tile for row in _split_rows([line]) for tile in row if len(tile) <= limits.TILE_LETTERS]
    return len(tiles), len(_tokens(line)) > 1


def _without_numbering(lines: list[str], note: Note) -> list[str]:
    """Drop the numbers 1, 2, 3... from before rows of letters, and from above them."""
    heading = _tokens(lines[0]) if lines else []
    rows = lines[1:] if heading == [str(number + 1) for number in range(len(heading))] else lines
    numbered = [match for row in rows if (match := re.fullmatch(r"([0-9]+)[.):]?[\s,;|]++(\D\D+)", row))]
    if len(rows) < 3 or [match[1] for match in numbered] != [str(index + 1) for index in range(len(rows))]:
        return lines
    note("skipped the numbers of the rows")
    return [match[2] for match in numbered]


def _without_titles(lines: list[str], note: Note) -> list[str]:
    """Drop lines of prose from above the board. One that could as well be a row is refused."""
    first = 0
    while first < len(lines) - 1 and _is_prose(lines[first], lines[-1]):
        title, last = _split_rows([lines[first]])[0], _split_rows([lines[-1]])[0]
        if len(title) == len(last) and all(len(tile) <= limits.TILE_LETTERS for tile in title):
            fix = "Remove it if it is a title, or write it like the other rows."
            raise InputError(f"{quoted(lines[first])} could be a title or a row", fix=fix)
        note(f"skipped the title line {quoted(lines[first])}")
        first += 1
    return lines[first:]


def _is_prose(line: str, last_line: str) -> bool:
    words = re.findall(r"[^\W\d_]{3,}", line)
    if not words or not _tokens(last_line) or ("/" in line and line.replace("/", "").isalnum()):
        return False
    if line.endswith(":") or (re.search("[a-z]{3}", line) and last_line.isupper() and not line.islower()):
        return True
    if len(tiles := _tokens(last_line)) > 1 and max(map(len, tiles)) > 2:  # the words may be long tiles
        return line.startswith(f"{HOLE} ") and any(len(word) > limits.TILE_LETTERS for word in words)
    return len(_tokens(line)) > 1 and sum(map(len, words)) > limits.TILE_LETTERS


def _split(text: str) -> list[list[str]]:
    pieces = re.split(r'[/\n]|\]\s*+,?\s*+\[|(?<=\w \w)", ?"', text)
    return _split_rows(pieces) if len(pieces) > 1 else _split_line(text)


def _split_rows(texts: Sequence[str]) -> list[list[str]]:
    """Rows whose tiles are either set apart or run together."""
    rows = [tokens for tokens in map(_tokens, texts) if tokens]
    by_case = _case_marks_tiles([token for row in rows for token in row])
    return [row if len(row) > 1 else _run_together(row[0], by_case) for row in rows]


def _split_line(line: str) -> list[list[str]]:
    """With no / and no line ends, gaps separate rows, unless the tiles make a square."""
    tokens = _tokens(line)
    lengths = {len(token) for token in tokens}
    if len(tokens) == 1 or (1 in lengths and line.startswith("[")):
        tiles = tokens if len(tokens) > 1 else _run_together(tokens[0], _case_marks_tiles(tokens))
        if isqrt(len(tiles)) ** 2 != len(tiles):
            raise InputError(f"{len(tiles):,} letters do not make a square", fix=_HOW_TO_GIVE_ROWS)
    elif lengths in ({1}, {1, 2}) and isqrt(len(tokens)) ** 2 == len(tokens):
        tiles = tokens
    else:
        return _split_rows(_by_rarer_gap(line) if 1 in lengths and max(lengths) <= 2 else tokens)
    side = isqrt(len(tiles))
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]


def _by_rarer_gap(line: str) -> list[str]:
    """The rows of `A,B,C;D,E,F`. Where the gaps are all alike, each is between rows."""
    gaps = Counter(_GAP.findall(line)).most_common()
    if len(gaps) == 2 and gaps[0][1] > gaps[1][1]:
        return _GAP.sub(lambda gap: "/" if gap[0] == gaps[1][0] else " ", line).split("/")
    return _tokens(line)


def _case_marks_tiles(tokens: Sequence[str]) -> bool:
    """Whether small letters finish tiles, as in QuI. In Ca/Fe and Wmet/Ocgn they are just letters."""
    pattern = " ".join("".join("a" if c.islower() else "A" for c in token) for token in tokens)
    return bool(re.search("A(?!a)", pattern)) and not re.search("(?<!A)a", pattern)


def _run_together(text: str, by_case: bool) -> list[str]:
    tiles: list[str] = []
    for piece in pieces_of(text, r"\(\w+\)|[Ll]·[Ll]"):
        second_letter = by_case and piece.islower() and len(piece.upper()) == 1
        if tiles and second_letter and tiles[-1].isupper():
            tiles[-1] += piece
        else:
            tiles.append(piece)
    return tiles


def _check_rectangle(rows: Sequence[Sequence[str]], most_cells: int) -> None:
    if not any(tile != HOLE for row in rows for tile in row):
        raise InputError("the board has no tiles", fix=_HOW_TO_GIVE_ROWS)
    if (cells := sum(map(len, rows))) > most_cells:
        raise InputError(f"there are {cells:,} cells; the limit is {most_cells:,}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"row {number} has {counted(len(row), 'tile')}, but row 1 has {len(rows[0]):,}"
            fix = f"Make the rows equal. Write {HOLE} for a hole, and Qu or spaces (QU I) for a long tile."
            raise RowError(cause, number, fix=fix)


def _tile(typed: str, row: int, language: str) -> str:
    if typed in (HOLE, UNKNOWN, "?"):
        return HOLE if typed == HOLE else UNKNOWN
    try:
        return read_tile(typed[1:-1] if typed[0] + typed[-1] == "()" else typed, language)
    except InputError as error:
        raise RowError(f"row {row}: {error.cause}", row) from None
