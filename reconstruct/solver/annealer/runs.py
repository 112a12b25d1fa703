"""The annealer's schedule: one run after another from a random grid, each cooled for longer than the last."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from itertools import count, product
from random import Random

import numpy as np

from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.shape import Shape
from reconstruct.board.symmetry import images, symmetries
from reconstruct.compiled import Integers, integers
from reconstruct.deadline import NEVER
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.primitives import HasPath, Primitive
from reconstruct.solver.annealer.kernels import Annealing, Moves, anneal
from reconstruct.solver.annealer.messages import UncheckedGrid
from reconstruct.solver.annealer.tables import annealing_from, terms_of
from reconstruct.solver.deduction.breaches import Tested, breaches
from reconstruct.solver.deduction.census import Census

_MOVES_IN_A_BATCH = 5_000
_FIRST_RUN_MOVES_PER_PAIR_OF_CELLS = 80
_RUN_GROWTH = 1.2
_LONGEST_RUN_IN_FIRST_RUNS = 5
_HOT, _COLD = 0.8, 0.2
"""The temperatures for up to `_FEW_TERMS`. With more terms, a move breaks more of them."""
_FEW_TERMS, _HEAT_EXPONENT = 20, 0.85
_RUNS_BEFORE_IGNORING = 4
"""A clue that cannot be met distorts every grid. So if this many runs fail, every other one from
then on ignores a term, most likely the one that has been broken most."""
_FAILURES_EXPONENT = 6
_USEFUL_TILE_DRAWS = 5
_MOST_LEARNT = 400
"""The oldest are forgotten, since every term slows every move."""
_SOLUTIONS_IN_A_RUN = 40
"""A run that has reached a solution goes on for this many more, since others often lie close by."""


def batches(puzzle: Puzzle, seed: int) -> Iterator[UncheckedGrid | None]:
    """After each few milliseconds of search: a new solution, a grid as near as any so far, or None.

    What it gives depends on the seed alone. It ends only if the tiles cannot fill the grid.
    """
    supply = Census(puzzle.with_clues([])).most
    if sum(supply.values()) < len(puzzle.shape.cells):
        return
    annealer = _Annealer(puzzle, [supply[tile] for tile in puzzle.alphabet], seed)
    length = first_length = float(_FIRST_RUN_MOVES_PER_PAIR_OF_CELLS * len(puzzle.shape.cells) ** 2)
    for number in count(1):
        solutions = yield from annealer.run(
            length, may_ignore=number > _RUNS_BEFORE_IGNORING and number % 2 == 1
        )
        yield None
        length = min(length * (1 if solutions else _RUN_GROWTH), first_length * _LONGEST_RUN_IN_FIRST_RUNS)


class _Annealer:
    """What lasts from one run to the next."""

    def __init__(self, puzzle: Puzzle, most: list[int], seed: int) -> None:
        self._puzzle, self._most, self._random = puzzle, most, Random(seed)
        self._primitives = _without_inner_words(puzzle.primitives, puzzle.alphabet)
        self._learnt: deque[Primitive] = deque(maxlen=_MOST_LEARNT)
        self._terms = terms_of(puzzle, self._primitives)
        needed = Census(puzzle).least
        draws = [_USEFUL_TILE_DRAWS if needed[tile] else 1 for tile in puzzle.alphabet]
        bag = [index for index, times in enumerate(draws) for _ in range(times)]
        shape = puzzle.shape
        self._moves = Moves(integers(shape.cells), integers(bag), integers(most), _rearrangements(shape))
        self._heat = max(1, len(self._primitives) / _FEW_TERMS) ** _HEAT_EXPONENT
        self._failures = np.ones(len(self._primitives))
        self._fewest_broken = len(self._terms.starts)
        self._seen: set[Grid] = set()

    def run(self, length: float, *, may_ignore: bool) -> Generator[UncheckedGrid | None, None, int]:
        """Cool a random grid for so many moves. Returns how often it met every term."""
        run, failures = self._start(self._random_tiles()), self._failures
        ignores_one = may_ignore and len(failures) > 0 and not self._seen
        if ignores_one:
            run.weights[
                self._random.choices(range(len(failures)), (failures**_FAILURES_EXPONENT).tolist())
            ] = 0
        earlier_moves = clock = solutions = 0
        while (progress := (earlier_moves + clock) / length) < 1 and solutions < _SOLUTIONS_IN_A_RUN:
            temperature, before = self._heat * _HOT * (_COLD / _HOT) ** progress, run.best[-1]
            clock = anneal(run, self._terms, self._moves, temperature, clock, clock + _MOVES_IN_A_BATCH)
            if not ignores_one and progress > 0.5:
                failures += run.costs[: len(failures)] > 0
            if run.costs.any():
                is_nearer = 0 < run.best[-1] < before and run.best[-1] <= self._fewest_broken
                yield UncheckedGrid(self._grid(run.best[:-1]).tiles, False) if is_nearer else None
            elif self._learn_from(grid := self._grid(run.position.grid)):
                run, earlier_moves, clock = self._start(run.position.grid.tolist()), earlier_moves + clock, 0
                yield UncheckedGrid(grid.tiles, False)
            else:
                solutions += 1
                if grid not in self._seen:
                    self._seen.update(images(grid))
                    yield UncheckedGrid(grid.tiles, True)
            self._fewest_broken = min(self._fewest_broken, run.best[-1])
        return solutions

    def _learn_from(self, grid: Grid) -> bool:
        """Test the primitives that have no cost of their own, and add a term for each breach of one."""
        tested = (each for each in self._primitives if isinstance(each, Tested))
        if found := [breach for each in tested for breach in breaches(each, grid, NEVER)]:
            self._learnt += found
            self._terms = terms_of(self._puzzle, [*self._primitives, *self._learnt])
        return bool(found)

    def _random_tiles(self) -> list[int]:
        shape, hole = self._puzzle.shape, len(self._most)
        drawn = iter(self._random.sample(range(hole), len(shape.cells), counts=self._most))
        return [hole if cell in shape.holes else next(drawn) for cell in range(shape.area)]

    def _start(self, tiles: list[int]) -> Annealing:
        return annealing_from(tiles, self._terms, self._random.getrandbits(62))

    def _grid(self, indexes: Integers) -> Grid:
        tiles = (*self._puzzle.alphabet, HOLE)
        return Grid(self._puzzle.shape, tuple(tiles[index] for index in indexes))


def _without_inner_words(primitives: Sequence[Primitive], alphabet: Sequence[str]) -> list[Primitive]:
    """A plain word inside another, forwards or backwards, holds whenever that does.

    A long tile spoils this, since UIT is in QUIT but not on its QU tile.
    """
    long_tiles = [tile for tile in alphabet if len(tile) > 1]
    words = [each for each in primitives if isinstance(each, HasPath)]
    inner, covered = set(), {False: "", True: ""}
    for path in sorted(words, key=lambda path: -len(path.word)):
        if not path.patterns and path.word in covered[path.revisit]:
            inner.add(path)
        elif not any(tile in path.word for tile in long_tiles):
            covered[path.revisit] += f" {path.word} {path.word[::-1]}"
    return [each for each in primitives if each not in inner]


def _rearrangements(shape: Shape) -> Integers:
    """The grid turned; and all of it, or the part on one side of a line, shifted or mirrored."""
    cells = np.arange(shape.area).reshape(shape.rows, shape.columns)
    shifts = [partial(np.roll, shift=step, axis=axis) for step, axis in product((1, -1), (0, 1))]
    mirrors = [partial(np.flip, axis=axis) for axis in (0, 1)]
    sides = [[np.s_[:cut], np.s_[cut:]] for cut in range(1, max(cells.shape))]
    bands = [band for pair in sides for side in pair for band in (np.s_[side, :], np.s_[:, side])]
    whole = [*(turn.cells for turn in symmetries(shape)[:8]), *(shift(cells).ravel() for shift in shifts * 2)]
    found = whole * 3
    for band, change in product(bands, [*shifts, *mirrors]):
        changed = cells.copy()
        changed[band] = change(cells[band])
        found.append(changed.ravel())
    return integers([each for each in found if all(each[hole] in shape.holes for hole in shape.holes)])
