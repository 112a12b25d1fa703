"""Moves as the checker has them: worked out from the rules of chess, and not from the table in `shape`.

The engines all use that table, so a mistake in it would show as a grid that the checker refuses.
"""

from collections.abc import Callable

from reconstruct.board.shape import Direction, Move, MoveSet, Shape

_IS_A_MOVE: dict[MoveSet, Callable[[int, int], bool]] = {
    "king": lambda rows, columns: max(rows, columns) == 1,
    "rook": lambda rows, columns: rows + columns == 1,
    "knight": lambda rows, columns: rows * columns == 2,
}
"""Whether going so many rows and so many columns is one move."""


def plain_moves(shape: Shape) -> list[dict[int, Move]]:
    """For each cell, its neighbours in order, and the directions that lead to each."""
    is_a_move = _IS_A_MOVE[shape.rules.moves]
    directions = [direction for direction in Direction if is_a_move(*map(abs, direction.value))]
    cells = {shape.position(cell): cell for cell in shape.cells}
    moves: list[dict[int, Move]] = [{} for _ in range(shape.area)]
    for (row, column), cell in cells.items():
        for direction in directions:
            down, across = direction.value
            new_row, new_column = row + down, column + across
            if shape.rules.wrap:
                new_row, new_column = (new_row - 1) % shape.rows + 1, (new_column - 1) % shape.columns + 1
            target = cells.get((new_row, new_column))
            if target is not None and target != cell:
                moves[cell][target] = moves[cell].get(target, frozenset()) | {direction}
    return [dict(sorted(targets.items())) for targets in moves]
