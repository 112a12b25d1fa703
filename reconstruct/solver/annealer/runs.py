"""The annealer's schedule: one run after another from a random grid, each cooled for longer than the last."""

from collections import deque
from collections.abc import Iterator, Sequence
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
from reconstruct.solver.annealer.kernels import Moves, anneal
from reconstruct.solver.annealer.messages import UncheckedGrid
from reconstruct.solver.annealer.tables import annealing_from, terms_of
from reconstruct.solver.census import Census
from reconstruct.solver.lazy_tests import Tested, breaches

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
_MOST_LESSONS = 400
"""The oldest are forgotten, since every term slows every move."""
_SOLUTIONS_IN_A_RUN = 40
"""A run that has reached a solution goes on for this many more, since others often lie close by."""


def batches(puzzle: Puzzle, seed: int) -> Iterator[UncheckedGrid | None]:
    """After each few milliseconds of search: a new solution, a grid as near as any so far, or None.

    What it gives depends on the seed alone. It ends only if the tiles cannot fill the grid.
    """
    shape, tiles, random = puzzle.shape, (*puzzle.alphabet, HOLE), Random(seed)
    primitives = _without_inner_words(puzzle.primitives, puzzle.alphabet)
    terms, supply = terms_of(puzzle, primitives), Census(puzzle.with_clues([])).most
    most = [supply[tile] for tile in puzzle.alphabet]
    if sum(most) < len(shape.cells):
        return
    needed = Census(puzzle).least
    draws = [_USEFUL_TILE_DRAWS if needed[tile] else 1 for tile in puzzle.alphabet]
    bag = [index for index, times in enumerate(draws) for _ in range(times)]
    moves = Moves(integers(shape.cells), integers(bag), integers(most), _rearrangements(shape))
    heat = max(1, len(primitives) / _FEW_TERMS) ** _HEAT_EXPONENT
    length = first_length = float(_FIRST_RUN_MOVES_PER_PAIR_OF_CELLS * len(shape.cells) ** 2)
    fewest_broken, seen = len(terms.starts), set[Grid]()
    lessons: deque[Primitive] = deque(maxlen=_MOST_LESSONS)
    failures = np.ones(len(primitives))
    for number in count(1):
        drawn = iter(random.sample(range(len(most)), len(shape.cells), counts=most))
        start = [len(most) if cell in shape.holes else next(drawn) for cell in range(shape.area)]
        run, clock, solutions = annealing_from(start, terms, random.getrandbits(62)), 0, 0
        ignores_one = number > _RUNS_BEFORE_IGNORING and number % 2 and primitives and not seen
        if ignores_one:
            run.weights[random.choices(range(len(failures)), (failures**_FAILURES_EXPONENT).tolist())] = 0
        scored_at = 0
        while clock < length and solutions < _SOLUTIONS_IN_A_RUN:
            temperature, before = heat * _HOT * (_COLD / _HOT) ** (clock / length), run.best[-1]
            age = clock - scored_at
            clock = scored_at + anneal(run, terms, moves, temperature, age, age + _MOVES_IN_A_BATCH)
            if not ignores_one and temperature < heat * _HOT / 2:
                failures += run.costs[: len(failures)] > 0
            is_solved = not run.costs.any()
            grid = Grid(
                shape, tuple(tiles[tile] for tile in (run.position.grid if is_solved else run.best[:-1]))
            )
            if is_solved and (breached := _breaches(primitives, grid)):
                lessons += breached
                terms, scored_at = terms_of(puzzle, [*primitives, *lessons]), clock
                run = annealing_from(run.position.grid.tolist(), terms, random.getrandbits(62))
                yield UncheckedGrid(grid.tiles, is_solution=False)
                continue
            solutions += is_solved
            if is_solved and grid not in seen:
                seen.update(images(grid))
                yield UncheckedGrid(grid.tiles, is_solution=True)
            elif not is_solved:
                is_nearer = 0 < run.best[-1] < before and run.best[-1] <= fewest_broken
                yield UncheckedGrid(grid.tiles, is_solution=False) if is_nearer else None
            fewest_broken = min(fewest_broken, run.best[-1])
        yield None
        length = min(length * (1 if solutions else _RUN_GROWTH), first_length * _LONGEST_RUN_IN_FIRST_RUNS)


def _breaches(primitives: Sequence[Primitive], grid: Grid) -> list[Primitive]:
    """What the grid shows to be wrong, among the primitives that have no cost of their own."""
    return [
        breach for each in primitives if isinstance(each, Tested) for breach in breaches(each, grid, NEVER)
    ]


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
