"""The compiled word finder. `finder.search` is the plain version, and the tests hold the two together.

A depth-first search spends most of its time on mispredicted branches. This one keeps a queue of
unfinished paths and does the same work for each, writing every successor down and advancing the tail
only past those that are real.
"""

from typing import NamedTuple

from reconstruct.compiled import (
    Integers,
    count_bits,
    kernel,
    lowest_bit,
    overlaps,
    shift_right,
    without_lowest,
)

OVERFLOW = -(2**62)
"""The totals of a board so repetitive that its paths outgrow the queue."""
NO_LETTER = -1
FOREIGN = 63
"""The code of every letter that is in no word."""


class Tree(NamedTuple):
    """A trie over letter codes from 0 to 62."""

    nodes: Integers
    """For each node: a mask of its children's letters; twice its first child, plus one if it has values."""
    values: Integers
    """For each node, two numbers to add up over the nodes that a board reaches."""


class Routes(NamedTuple):
    """A shape as rows of eight cells: each cell's neighbours, then all the cells, for a path to start on."""

    cells: Integers
    bits: Integers
    """Each of those cells as a bit. All zero if paths may revisit, or if `by_trail`."""
    by_trail: bool
    """Whether there are too many cells for a mask, so that a path is checked by walking back along it."""
    letter_bits: Integers
    """Scratch: the first letter of each of those cells' tiles, as a bit."""


class Scratch(NamedTuple):
    """One thread's scratch."""

    queue: Integers
    """Paths to extend: (node << 24 | row << 8 | the slots of the row still to try), and the cells used."""
    reached: Integers
    seen: Integers
    """For each node, the last board that reached it. Entry 0, the root's, counts the boards."""


@kernel
def _child(tree: Tree, node: int, letter_bit: int) -> int:
    return shift_right(tree.nodes[node, 1], 1) + count_bits(tree.nodes[node, 0] & letter_bit - 1)


@kernel
def _rest_of_tile(tree: Tree, node: int, board: Integers, cell: int) -> int:
    """The node after a long tile's other letters, or 0."""
    for index in range(1, board.shape[1]):
        letter = board[cell, index]
        if letter == NO_LETTER:
            break
        if not tree.nodes[node, 0] >> letter & 1:
            return 0
        node = _child(tree, node, 1 << letter)
    return node


@kernel
def _on_trail(queue: Integers, step: int, cell: int) -> bool:
    while step and queue[step, 0] != cell:
        step = queue[step, 1]
    return step != 0


@kernel
def _explore(
    tree: Tree, routes: Routes, scratch: Scratch, board: Integers, first_row: int, last_row: int
) -> int:
    """List in `scratch.reached` the valued nodes of all paths from these starts. Gives how many, or -1."""
    queue, has_long_tiles = scratch.queue, board.shape[1] > 1
    head = tail = 1
    count = 0
    for row in range(first_row, last_row):
        slots = overlaps(routes.letter_bits, row, tree.nodes[0, 0])
        queue[tail, 0], queue[tail, 1] = row << 8 | slots, 0
        tail += slots != 0
    while head < tail:
        if tail + 2 > len(queue):
            return -1
        path, used = queue[head, 0], queue[head, 1]
        head += 1
        queue[tail, 0], queue[tail, 1] = without_lowest(path), used
        tail += without_lowest(path) & 255 != 0

        row, slot = path >> 8 & 0xFFFF, lowest_bit(path)
        cell = routes.cells[row, slot] & 0xFFFF
        node = _child(tree, shift_right(path, 24), routes.letter_bits[row, slot])
        if has_long_tiles:
            node = _rest_of_tile(tree, node, board, cell)
            if node == 0:
                continue
        if routes.by_trail:  # the entry just used becomes a step of the trail
            if _on_trail(queue, used, cell):
                continue
            used = head - 1
            queue[used, 0] = cell
        used |= routes.bits[row, slot]

        scratch.reached[count] = node
        count += tree.nodes[node, 1] & 1
        slots = overlaps(routes.letter_bits, cell, tree.nodes[node, 0]) & ~overlaps(routes.bits, cell, used)
        queue[tail, 0], queue[tail, 1] = node << 24 | cell << 8 | slots, used
        tail += slots != 0
    return count


@kernel
def totals(tree: Tree, routes: Routes, scratch: Scratch, board: Integers) -> tuple[int, int]:
    """The sums of the two values over the nodes that a board reaches, each node once.

    `board` has a row of letter codes for each cell, and one more, `FOREIGN`, that pads the routes.
    """
    area, rows = len(board) - 1, len(routes.cells)
    for row in range(rows):
        for slot in range(8):
            routes.letter_bits[row, slot] = 1 << board[routes.cells[row, slot] & 0xFFFF, 0]
    stamp = scratch.seen[0] = scratch.seen[0] + 1
    first = second = 0
    for row in range(area, rows, 2):
        count = _explore(tree, routes, scratch, board, row, min(row + 2, rows))
        if count < 0:
            return OVERFLOW, OVERFLOW
        for index in range(count):
            node = scratch.reached[index]
            is_new = scratch.seen[node] != stamp
            scratch.seen[node] = stamp
            first += tree.values[node, 0] * is_new
            second += tree.values[node, 1] * is_new
    return first, second


@kernel
def totals_of_each(tree: Tree, routes: Routes, scratch: Scratch, boards: Integers, results: Integers) -> None:
    for index in range(len(boards)):
        results[0, index], results[1, index] = totals(tree, routes, scratch, boards[index])
