"""What each primitive costs on a grid, in plain Python. A grid that meets it costs nothing.

The search does not run this. It is the definition that the kernels in `costs` and `path_costs` are tested
against, and the place to read first. The kernels differ only in giving up on a very long search for a path.
"""

from collections.abc import Iterator, Sequence

from reconstruct.board.grid import Grid
from reconstruct.board.masks import cells_of, mask_of
from reconstruct.board.relations import standing
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import (
    ANY_TILE,
    And,
    CellCount,
    Fails,
    HasPath,
    HasWord,
    NoPath,
    Or,
    PartCount,
    Primitive,
    Reads,
    Spelling,
)
from reconstruct.solver.annealer.chains import Chain, chains_of

Path = tuple[int, ...]


def cost(primitive: Primitive, puzzle: Puzzle, grid: Grid) -> int:
    """The primitive must have been `relaxed`."""
    match primitive:
        case HasPath():
            return _cheapest([_chain_cost(chain, grid) for chain in chains_of(primitive, puzzle)])
        case NoPath(path):
            return sum(_chain_cost(chain, grid) == 0 for chain in chains_of(path, puzzle))
        case CellCount(least=least, most=most):
            count = _counted_cells(primitive, grid).bit_count()
            return max(least - count, 0, count - most)
        case Reads(cells, spellings):
            return _tiles_left(cells, spellings, grid)
        case HasWord():
            return _cheapest(
                [_word_cost(chain, primitive, grid) for chain in chains_of(primitive.path, puzzle)]
            )
        case Fails(inner):
            return int(cost(inner, puzzle, grid) == 0)
        case And(parts):
            return sum(cost(part, puzzle, grid) for part in parts)
        case Or(parts):
            return _cheapest([cost(part, puzzle, grid) for part in parts])
        case PartCount(parts, least, most):
            costs = sorted(cost(part, puzzle, grid) for part in parts)
            too_many = max(0, costs.count(0) - most)
            return sum(costs[:least]) + too_many
    raise ValueError(f"{primitive} has no cost")


def dice_cost(puzzle: Puzzle, grid: Grid) -> int:
    """The cells that are left without a die when as many as possible have one."""
    cell_of_die: dict[int, int] = {}

    def find_die(cell: int, tried: set[int]) -> bool:
        for die, faces in enumerate(puzzle.dice):
            if grid.tiles[cell] in faces and die not in tried:
                tried.add(die)
                if die not in cell_of_die or find_die(cell_of_die[die], tried):
                    cell_of_die[die] = cell
                    return True
        return False

    return sum(not find_die(cell, set()) for cell in range(grid.shape.area))


def _cheapest(costs: Sequence[int]) -> int:
    """A choice among nothing cannot be met."""
    return min(costs, default=1)


def _holding(grid: Grid, *tiles: str) -> int:
    return mask_of(cell for cell in grid.shape.cells if grid.tiles[cell] in tiles or ANY_TILE in tiles)


def _counted_cells(count: CellCount, grid: Grid) -> int:
    cells = count.cells & _holding(grid, *count.tiles)
    for related in count.related:
        in_relation = standing(grid.shape, related.relation, _holding(grid, *related.tiles))
        cells &= in_relation if related.present else ~in_relation
    return cells


def _chain_cost(chain: Chain, grid: Grid) -> int:
    """How often a walk along the chain must break off and start again; or 1 if only a revisit spoils it."""
    breaks, allowed = 0, chain.start
    for index, tile in enumerate(chain.tiles):
        reached = allowed & _holding(grid, tile)
        if not reached:
            breaks += 1
            reached = _holding(grid, tile)
        if index < len(chain.moves):
            allowed = chain.moves[index](reached)
    if breaks or not chain.must_not_revisit:
        return breaks
    has_path = any(len(path) == len(chain.tiles) for path in _paths_begun(chain, grid))
    return 0 if has_path else 1


def _word_cost(chain: Chain, word: HasWord, grid: Grid) -> int:
    """The tiles that are left of a spelling, after the longest start of one that follows the chain."""
    length = len(chain.tiles)
    beginnings = {spelling[:end] for spelling in word.spellings for end in range(length + 1)}
    return length - max(len(path) for path in _paths_begun(chain, grid) if _spelled(path, grid) in beginnings)


def _tiles_left(cells: Path, spellings: frozenset[Spelling], grid: Grid) -> int:
    """The cells that are left after the longest start of a spelling that they read."""
    tiles = _spelled(cells, grid)
    ends = range(len(tiles) + 1)
    return len(tiles) - max(end for end in ends for spelling in spellings if spelling[:end] == tiles[:end])


def _spelled(path: Path, grid: Grid) -> Spelling:
    return tuple(grid.tiles[cell] for cell in path)


def _paths_begun(chain: Chain, grid: Grid, path: Path = ()) -> Iterator[Path]:
    """Every path that follows the chain, for any part of its length."""
    yield path
    if len(path) == len(chain.tiles):
        return
    allowed = chain.moves[len(path) - 1](1 << path[-1]) if path else chain.start
    for cell in cells_of(allowed & _holding(grid, chain.tiles[len(path)])):
        if cell not in path or not chain.must_not_revisit:
            yield from _paths_begun(chain, grid, (*path, cell))
