"""Tracing a word on a grid, with sets of cells held as bit masks.

Spreading a mask to its neighbours and keeping the next letter's cells answers the question in linear
time when revisits are allowed. Without them the same masks leave a depth-first search little to try.
"""

from collections import Counter
from collections.abc import Sequence

from reconstruct.board.grid import HOLE, UNKNOWN, Grid
from reconstruct.board.masks import cells_of
from reconstruct.board.moves import Spread, spread_of
from reconstruct.deadline import NEVER, Deadline

_STEPS_BEFORE_PRUNING = 200
"""How long a search runs before dearer pruning pays its way."""


class Tracer:
    """Finds paths on one grid. Unknown cells spell nothing, so a draft can be traced too."""

    def __init__(self, grid: Grid, deadline: Deadline = NEVER, spread: Spread | None = None) -> None:
        self.grid = grid
        self.spread = spread or spread_of(grid.shape)
        self.masks: dict[str, int] = {}
        for cell, tile in enumerate(grid.tiles):
            if tile not in (HOLE, UNKNOWN):
                self.masks[tile] = self.masks.get(tile, 0) | 1 << cell
        self._tile_lengths = sorted({len(tile) for tile in self.masks})
        self._deadline = deadline

    def trace(self, word: str, revisit: bool | None = None) -> list[int] | None:
        """The cells of a path that spells the folded `word`, or None if there is none."""
        if revisit is None:
            revisit = self.grid.shape.rules.revisit
        return self.thread(word, self.carried_on(word, [0]), revisit)

    def carried_on(self, word: str, known: list[int]) -> list[int]:
        """The `ends` that `thread` needs, from the first few. Every path has a tile that ends at the last."""
        ends = known + [0] * (len(word) + 1 - len(known))
        for spelled in range(len(known) - 1, len(word)):
            if spelled and not ends[spelled]:
                continue
            reach = self.spread(ends[spelled]) if spelled else -1
            for length in self._tile_lengths:
                if spelled + length <= len(word):
                    ends[spelled + length] |= reach & self.masks.get(word[spelled : spelled + length], 0)
        return ends

    def thread(self, word: str, ends: Sequence[int], revisit: bool) -> list[int] | None:
        """Pick a path, last cell first. `ends[n]` is where the first n letters can end, given revisits."""
        tiles, spread = self.grid.tiles, self.spread
        path: list[int] = []
        untried: list[int] = []
        left, used, steps = len(word), 0, 0
        choices = ends[left]
        while choices or path:
            if not choices:
                cell = path.pop()
                left, used, choices = left + len(tiles[cell]), used ^ 1 << cell, untried.pop()
                continue
            steps += 1
            if steps < _STEPS_BEFORE_PRUNING:
                bit = choices & -choices
            elif self._has_room(word[:left], ends, choices, used):
                bit = self._most_hemmed_in(choices, used, ends[left])
            else:
                choices = 0
                continue
            cell = bit.bit_length() - 1
            path.append(cell)
            left -= len(tiles[cell])
            if not left:
                return path[::-1]
            untried.append(choices ^ bit)
            if not revisit:
                used |= bit
            choices = ends[left] & spread(bit) & ~used
        return None

    def _has_room(self, letters: str, ends: Sequence[int], start: int, used: int) -> bool:
        """Whether the unused cells that can be reached from `start` hold all of `letters`."""
        self._deadline.check()
        free = 0
        for mask in ends[1 : len(letters) + 1]:
            free |= mask & ~used
        room, before = start, 0
        while room != before:
            room, before = room | self.spread(room) & free, room
        wanted = Counter(letters)
        for tile, mask in self.masks.items():
            for letter in tile:
                wanted[letter] -= (mask & room).bit_count()
        return max(wanted.values()) <= 0

    def _most_hemmed_in(self, choices: int, used: int, alike: int) -> int:
        """Warnsdorff's rule: take first the cell that will be hardest to come back for."""
        bits = (1 << cell for cell in cells_of(choices))
        return min(bits, key=lambda bit: (self.spread(bit) & alike & ~used).bit_count())
