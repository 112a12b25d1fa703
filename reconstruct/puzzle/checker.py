"""The independent checker: does this grid meet these clues?

Every grid passes through here before it is shown. It reads each clue straight from its definition and
shares no logic with the engines: not their automata, their counting, or their table of moves.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, assert_never

from reconstruct.board.grid import HOLE, Grid, Path
from reconstruct.board.masks import cells_of
from reconstruct.board.places import Heading
from reconstruct.board.shape import Direction
from reconstruct.board.trace import Tracer
from reconstruct.deadline import NEVER, Deadline
from reconstruct.puzzle.clues import AnyOf, Clue, Condition, Different, Letter, Not, Puzzle, Same, Word


class CluePath(NamedTuple):
    """The path by which a clue's word is in the grid."""

    clue: Clue
    word: str
    path: Path


def is_solution(puzzle: Puzzle, grid: Grid, deadline: Deadline = NEVER) -> bool:
    return fits(puzzle, grid) and all(map(Checker(grid, deadline).holds, puzzle.conditions))


def fits(puzzle: Puzzle, grid: Grid) -> bool:
    """Whether the grid has the puzzle's shape and is made from its alphabet and dice."""
    if grid.shape != puzzle.shape or len(grid.tiles) != puzzle.shape.area:
        return False
    if {cell for cell, tile in enumerate(grid.tiles) if tile == HOLE} != puzzle.shape.holes:
        return False
    tiles = Counter(tile for tile in grid.tiles if tile != HOLE)
    if not tiles.keys() <= set(puzzle.alphabet) or (puzzle.distinct and len(tiles) < tiles.total()):
        return False
    return not puzzle.dice or _can_be_rolled(puzzle, grid)


def clue_paths(puzzle: Puzzle, grid: Grid, deadline: Deadline = NEVER) -> tuple[CluePath, ...]:
    """A path for each word that makes a clue true."""
    checker = Checker(grid, deadline)
    return tuple(
        CluePath(clue, word.word, grid.path(cells))
        for clue in puzzle.clues
        for word in _wanted_words(clue.condition, True)
        if (cells := checker.path(word))
    )


def _wanted_words(condition: Condition, wanted: bool) -> Iterator[Word]:
    match condition:
        case Word() if wanted:
            yield condition
        case Not(inner):
            yield from _wanted_words(inner, not wanted)
        case AnyOf(options):
            for option in options:
                yield from _wanted_words(option, wanted)


def _can_be_rolled(puzzle: Puzzle, grid: Grid) -> bool:
    """Give each cell a die of its own, moving earlier cells to other dice when that makes room."""
    shown: dict[int, str] = {}

    def seat(tile: str, tried: set[int]) -> bool:
        for die, faces in enumerate(puzzle.dice):
            if tile in faces and die not in tried:
                tried.add(die)
                if die not in shown or seat(shown[die], tried):
                    shown[die] = tile
                    return True
        return False

    return all(seat(tile, set()) for tile in grid.tiles)


class Checker:
    """Judges conditions on one grid."""

    def __init__(self, grid: Grid, deadline: Deadline = NEVER) -> None:
        self._grid = grid
        self._tracer = Tracer(grid, deadline)
        self._deadline = deadline

    def holds(self, condition: Condition) -> bool:
        tiles = self._grid.tiles
        match condition:
            case Word():
                return self.path(condition) is not None
            case Letter(count=count):
                cells = self.matching_cells(condition)
                return bool(cells) if count is None else len(cells) == count
            case Same(at):
                return len({tiles[cell] for cell in at.members}) <= 1
            case Different(at):
                return len({tiles[cell] for cell in at.members}) == len(at.members)
            case AnyOf(options):
                return any(map(self.holds, options))
            case Not(inner):
                return not self.holds(inner)
        assert_never(condition)

    def matching_cells(self, letter: Letter) -> list[int]:
        """The cells that a letter clue counts."""
        tiles, touches = self._grid.tiles, letter.touches
        return [
            cell
            for cell in letter.cells(self._grid.shape)
            if tiles[cell] in letter.tiles
            and (
                not touches
                or any(tiles[near] in touches for near in cells_of(self._tracer.spread(1 << cell)))
            )
        ]

    def path(self, word: Word) -> list[int] | None:
        """The cells of one path that meets the whole of a word clue."""
        cells = self._tracer.trace(word.word, word.revisit)
        if cells is None or word.is_plain:
            return cells
        return _PathSearch(word, self._grid, self._tracer, self._deadline).find()


class _Walk(NamedTuple):
    """All that a word clue can ask about the part of a path already walked."""

    cell: int
    spelled: int
    moves: int = 0
    every_move: frozenset[Direction] = frozenset(Direction)
    had_some_move: bool = False
    longest_run: int = 0
    current_run: int = 0


class _PathSearch:
    """Depth-first search, led only to walks that could be finished if cells could be used again."""

    def __init__(self, word: Word, grid: Grid, tracer: Tracer, deadline: Deadline) -> None:
        self._word = word
        self._grid = grid
        self._tracer = tracer
        self._deadline = deadline
        self._can_finish = cache(
            lambda walk: self._is_whole(walk) or any(map(self._can_finish, self._next(walk)))
        )

    def find(self) -> list[int] | None:
        word, tiles = self._word, self._grid.tiles
        for cell in self._grid.shape.cells:
            may_start = word.word.startswith(tiles[cell]) and (not word.start or cell in word.start.members)
            if may_start and (path := self._finish(_Walk(cell, len(tiles[cell])), [cell])):
                return path
        return None

    def _finish(self, walk: _Walk, path: list[int]) -> list[int] | None:
        self._deadline.check()
        if self._is_whole(walk):
            return path
        for step in self._next(walk):
            free = step.cell not in path or self._word.may_revisit(self._grid.shape)
            if free and self._can_finish(step) and (whole := self._finish(step, [*path, step.cell])):
                return whole
        return None

    def _next(self, walk: _Walk) -> Iterator[_Walk]:
        self._deadline.check()
        word = self._word
        for cell in cells_of(self._tracer.spread(1 << walk.cell)):
            tile = self._grid.tiles[cell]
            if not word.word.startswith(tile, walk.spelled):
                continue
            move, spelled, number = (
                self._directions(walk.cell, cell),
                walk.spelled + len(tile),
                walk.moves + 1,
            )
            demands = (
                word.first_move if number == 1 else None,
                word.last_move if spelled == len(word.word) else None,
                dict(word.moves).get(number),
            )
            if all(move & demand.members for demand in demands if demand):
                run = walk.current_run + 1 if word.run and _is_in(move, word.run.heading) else 0
                longest = min(max(run, walk.longest_run), word.run.moves if word.run else 0)
                some = walk.had_some_move or _is_in(move, word.some_move)
                yield _Walk(cell, spelled, number, walk.every_move & move, some, longest, run)

    def _is_whole(self, walk: _Walk) -> bool:
        word = self._word
        moves_named = max([bool(word.first_move or word.last_move), *dict(word.moves)])
        if isinstance(word.straight, bool):
            straight_enough = bool(walk.every_move) == word.straight
        else:
            straight_enough = word.straight is None or _is_in(walk.every_move, word.straight)
        return (
            walk.spelled == len(word.word)
            and walk.moves >= moves_named
            and straight_enough
            and (not word.some_move or walk.had_some_move)
            and (not word.run or walk.longest_run >= word.run.moves)
            and (not word.end or walk.cell in word.end.members)
        )

    def _directions(self, start: int, end: int) -> frozenset[Direction]:
        shape = self._grid.shape
        (row, column), (end_row, end_column) = shape.position(start), shape.position(end)

        def leads_there(down: int, across: int) -> bool:
            miss = (row + down - end_row, column + across - end_column)
            if shape.rules.wrap:
                miss = (miss[0] % shape.rows, miss[1] % shape.columns)
            return miss == (0, 0) and (shape.rules.moves == "king" or 0 in (down, across))

        return frozenset(direction for direction in Direction if leads_there(*direction.value))


def _is_in(directions: frozenset[Direction], heading: Heading | None) -> bool:
    return heading is not None and bool(directions & heading.members)
