"""Every word of a lexicon that can be traced on a grid.

This is the plain finder, which gives each word with a path. `kernels.py` has a compiled one, which only adds
up what the words are worth.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from reconstruct.board.grid import Grid, Path
from reconstruct.board.masks import cells_of, union
from reconstruct.board.trace import ANYWHERE, Tracer
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, one_of, quoted
from reconstruct.lexicon.query import EVERY_WORD, Query
from reconstruct.lexicon.trie import Lexicon
from reconstruct.text.letters import letter_count

Order = Literal["length", "points", "alphabet"]
ORDERS: tuple[Order, ...] = get_args(Order)

SHORTEST_WORD = 3
LONG_WORD = 8
_POINTS_BY_LENGTH = (0, 0, 0, 1, 1, 2, 3, 5)
_POINTS_FOR_LONG_WORD = 11
_DEPTH_OF_CLOCK_CHECKS = 3
"""Reading the clock at every node of the trie would be slow, and little work lies below a node this deep."""


class FoundWord(NamedTuple):
    word: str
    """In the capitals of the tiles."""
    spelling: str
    """As the dictionary writes it."""
    points: int
    path: Path


def points(letters: int) -> int:
    """What Boggle pays for a word of this many letters."""
    return _POINTS_BY_LENGTH[letters] if letters < LONG_WORD else _POINTS_FOR_LONG_WORD


def in_order(words: Iterable[FoundWord], order: Order) -> list[FoundWord]:
    """The longest first, or those with most points; ties, and the order `alphabet`, go from A to Z."""
    alphabetical = sorted(words, key=lambda found: found.word)
    match order:
        case "length":
            return sorted(alphabetical, key=lambda found: -letter_count(found.word))
        case "points":
            return sorted(alphabetical, key=lambda found: -found.points)
        case "alphabet":
            return alphabetical
    raise InputError(f"unknown order {quoted(str(order))}", fix=one_of(str(order), ORDERS))


def total_points(words: Iterable[FoundWord]) -> int:
    return sum(found.points for found in words)


def search(
    grid: Grid,
    lexicon: Lexicon,
    min_length: int = SHORTEST_WORD,
    deadline: Deadline = NEVER,
    query: Query = EVERY_WORD,
) -> list[FoundWord]:
    """The words on the grid under its own rules: longest first, then from A to Z."""
    return _TrieWalk(grid, lexicon, min_length, deadline, query).words()


class _TrieWalk:
    """One search of a grid, which goes down the trie and carries the cells where each prefix can end.

    So each node is visited once, however repetitive the grid is. Those cells may be too many, since no one
    path is followed and so a revisit can go unnoticed. For a whole word, the tracer picks a real path among
    them or finds that there is none.
    """

    def __init__(
        self, grid: Grid, lexicon: Lexicon, min_length: int, deadline: Deadline, query: Query
    ) -> None:
        self._lexicon = lexicon
        self._deadline = deadline
        self._min_length = min_length
        self._query = query
        self._asks_about_spelling = query.pattern is not None or query.max_length is not None
        self._asks_about_path = query.through is not None or query.end is not None
        self._through = query.through.cells if query.through else ANYWHERE
        self._through_cells = frozenset(cells_of(query.through.cells) if query.through else grid.shape.cells)
        self._last_cells = query.end.cells if query.end else ANYWHERE
        self._tracer = Tracer(grid, deadline)
        self._revisit = grid.shape.rules.revisit
        self._positions = grid.path(range(grid.shape.area))
        self._long_tiles = [tile for tile in self._tracer.masks if len(tile) > 1]
        self._long_tile_beginnings = tuple(
            tile[:length] for tile in self._long_tiles for length in range(1, len(tile))
        )
        self._long_tile_letters = set("".join(self._long_tiles))
        self._every_letter_takes_a_cell = not self._revisit and not self._long_tiles
        self._ends = [0] * (lexicon.depth + 1)
        """For each length up to that of the prefix being walked, the cells where that much of it can end."""
        self._reach = [query.start.cells if query.start else ANYWHERE] * (lexicon.depth + 1)
        """For each of those lengths, the cells where the next tile can lie."""
        self._found_by_length: dict[int, list[FoundWord]] = defaultdict(list)

    def words(self) -> list[FoundWord]:
        """Those of one length are met in the trie's order, which is from A to Z."""
        self._descend(0, "", open_cells=self._tracer.grid.shape.mask)
        lengths = sorted(self._found_by_length, reverse=True)
        return [found for length in lengths for found in self._found_by_length[length]]

    def _descend(self, node: int, prefix: str, open_cells: int) -> None:
        """`open_cells` are all but those that every path of the prefix has used."""
        length = len(prefix) + 1
        if length == _DEPTH_OF_CLOCK_CHECKS:
            self._deadline.check()
        lexicon = self._lexicon
        labels = lexicon.labels
        first_child = lexicon.first
        cells_with = self._tracer.masks
        long_tile_letters = self._long_tile_letters
        reach = self._reach[length - 1]
        for child in range(first_child[node], first_child[node + 1]):
            letter = labels[child]
            if letter in long_tile_letters:
                cells = cells_with.get(letter, 0) & reach | self._long_tile_cells(prefix + letter)
                if not cells and not self._may_be_inside_long_tile(prefix + letter):
                    continue
            elif letter not in cells_with or not (cells := cells_with[letter] & reach):
                continue
            longer = prefix + letter
            self._ends[length] = cells
            if lexicon.levels[child] and length >= self._min_length:
                self._keep_if_wanted(longer)
            if first_child[child] < first_child[child + 1]:
                is_certain = self._every_letter_takes_a_cell and cells.bit_count() == 1
                still_open = open_cells & ~cells if is_certain else open_cells
                self._reach[length] = self._tracer.spread(cells) & still_open
                self._descend(child, longer, still_open)

    def _long_tile_cells(self, prefix: str) -> int:
        """The cells where the prefix can end on a tile of several characters, such as QU."""
        cells = 0
        for tile in self._long_tiles:
            if prefix.endswith(tile):
                cells |= self._tracer.masks[tile] & self._reach[len(prefix) - len(tile)]
        return cells

    def _may_be_inside_long_tile(self, prefix: str) -> bool:
        return prefix.endswith(self._long_tile_beginnings)

    def _keep_if_wanted(self, word: str) -> None:
        length = letter_count(word)
        if length < self._min_length:
            return
        if self._asks_about_spelling and not self._query.allows_spelling(word, length):
            return
        if self._asks_about_path:
            cells = self._path_for_query(word)
        else:
            cells = self._tracer.thread(word, self._ends, self._revisit)
        if cells:
            positions = self._positions
            path = tuple([positions[cell] for cell in cells])
            found = FoundWord(word, self._lexicon.spelling(word), points(length), path)
            self._found_by_length[length].append(found)

    def _path_for_query(self, word: str) -> list[int] | None:
        """A path that ends and passes where the query says. Its start is settled by `_reach` already."""
        ends = self._ends[: len(word) + 1]
        ends[-1] &= self._last_cells
        first_path = self._tracer.thread(word, ends, self._revisit)
        if first_path is None or not self._through_cells.isdisjoint(first_path):
            return first_path
        if not union(ends) & self._through:
            return None
        return self._tracer.thread_through(word, ends, self._through, self._last_cells)
