"""Tracing a word on a grid, with sets of cells held as bit masks.

There are two passes. The first finds the word's *ends*: for each number of its characters, the cells where
that much of it can end if a path may revisit cells. It spreads a mask to its neighbours and keeps the cells
of the next tile, so it takes linear time. The second pass *threads* a real path through the ends, from the
last to the first. Without revisits that is a depth-first search, but the ends leave it little to try.
"""

from collections import Counter
from collections.abc import Sequence

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of, mask_of, union
from reconstruct.board.moves import Spread, spread_of
from reconstruct.deadline import NEVER, Deadline

ANYWHERE = -1
"""The mask that has every cell."""
_STEPS_BEFORE_PRUNING = 200
"""Nearly every word is settled in fewer steps. Only a repetitive grid repays the cost of pruning."""


class Tracer:
    """Finds paths on one grid. Unknown cells spell nothing, so a draft can be traced too."""

    def __init__(self, grid: Grid, deadline: Deadline = NEVER, spread: Spread | None = None) -> None:
        self.grid = grid
        self.spread = spread or spread_of(grid.shape)
        self.masks: dict[str, int] = {}
        """The cells that hold each tile."""
        for cell, tile in enumerate(grid.tiles):
            if tile not in (HOLE, UNKNOWN):
                self.masks[tile] = self.masks.get(tile, 0) | 1 << cell
        self._tile_lengths = sorted({len(tile) for tile in self.masks})
        self._deadline = deadline

    def trace(self, word: str, revisit: bool | None = None) -> list[int] | None:
        """The cells of a path that spells the folded `word`, or None if there is none."""
        if revisit is None:
            revisit = self.grid.shape.rules.revisit
        return self.thread(word, self._ends_of(word), revisit)

    def cells_used_by(self, word: str) -> int:
        """The mask of the cells that lie on any path of the word."""
        ends = self._ends_of(word)
        used = 0
        while path := self.thread_through(word, ends, place=~used):
            used |= mask_of(path)
        return used

    def thread_through(
        self, word: str, ends: Sequence[int], place: int, last_cells: int = ANYWHERE
    ) -> list[int] | None:
        """A path that uses a cell of `place`, and stops on one of `last_cells`.

        Each tile of the word in turn is tried as the one that lies in the place.
        """
        for spelled, cells in enumerate(ends):
            if cells & place:
                narrowed = self._ends_after(word, [*ends[:spelled], cells & place])
                narrowed[-1] &= last_cells
                if path := self.thread(word, narrowed, self.grid.shape.rules.revisit):
                    return path
        return None

    def thread(self, word: str, ends: Sequence[int], revisit: bool) -> list[int] | None:
        """Pick a path among the word's ends, from its last tile to its first."""
        if revisit:
            return self._thread_with_revisits(word, ends)
        tiles = self.grid.tiles
        spread = self.spread
        path: list[int] = []
        untried: list[int] = []  # For each cell of the path, the cells that might have stood in its place.
        unspelled = len(word)
        choices = ends[unspelled]
        used = 0
        steps = 0
        while choices or path:
            if not choices:
                cell = path.pop()
                choices = untried.pop()
                unspelled += len(tiles[cell])
                used &= ~(1 << cell)
                continue

            steps += 1
            if steps < _STEPS_BEFORE_PRUNING:
                bit = choices & -choices  # This is the lowest of them.
            elif self._has_room(word[:unspelled], ends, choices, used):
                bit = self._most_hemmed_in(choices, alike=ends[unspelled] & ~used)
            else:
                choices = 0
                continue

            cell = bit.bit_length() - 1
            path.append(cell)
            unspelled -= len(tiles[cell])
            if not unspelled:
                return path[::-1]
            untried.append(choices & ~bit)
            used |= bit
            choices = ends[unspelled] & spread(bit) & ~used
        return None

    def _thread_with_revisits(self, word: str, ends: Sequence[int]) -> list[int] | None:
        """Each of the ends was reached from an earlier one, so any choice will do."""
        tiles = self.grid.tiles
        unspelled = len(word)
        choices = ends[unspelled]
        path = []
        while choices:
            lowest = choices & -choices
            cell = lowest.bit_length() - 1
            path.append(cell)
            unspelled -= len(tiles[cell])
            choices = ends[unspelled] & self.spread(lowest) if unspelled else 0
        return path[::-1] or None

    def _ends_of(self, word: str) -> list[int]:
        return self._ends_after(word, [0])

    def _ends_after(self, word: str, known: list[int]) -> list[int]:
        """The word's ends, of which the first few are known. Every path passes the last of those."""
        ends = known + [0] * (len(word) + 1 - len(known))
        for spelled in range(len(known) - 1, len(word)):
            if spelled and not ends[spelled]:
                continue
            reach = self.spread(ends[spelled]) if spelled else ANYWHERE
            for length in self._tile_lengths:
                end = spelled + length
                if end <= len(word):
                    ends[end] |= reach & self.masks.get(word[spelled:end], 0)
        return ends

    def _has_room(self, characters: str, ends: Sequence[int], start: int, used: int) -> bool:
        """Whether the unused cells that can be reached from `start` hold all of these characters."""
        self._deadline.check()
        free = union(ends[1 : len(characters) + 1]) & ~used
        room = start
        while further := self.spread(room) & free & ~room:
            room |= further
        lacking = Counter(characters)
        for tile, cells in self.masks.items():
            for character in tile:
                lacking[character] -= (cells & room).bit_count()
        return max(lacking.values()) <= 0

    def _most_hemmed_in(self, choices: int, alike: int) -> int:
        """Warnsdorff's rule: take first the cell that will be hardest to come back for."""
        bits = (1 << cell for cell in cells_of(choices))
        return min(bits, key=lambda bit: (self.spread(bit) & alike).bit_count())
