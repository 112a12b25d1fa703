"""The compiled word finder, which adds up what a board's words are worth without listing them.

`finder.search` is the plain version, and the tests hold the two together. This one stays beside it because
`score` and `pack` rate millions of boards, and it is over a hundred times as fast.

A depth-first search spends most of its time on mispredicted branches. This one keeps a queue of unfinished
paths and does the same work for each. It writes every successor at the queue's tail, and moves the tail on
only if that successor is real, so `tail += condition` stands where an `if` would.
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
"""The worth of a board so repetitive that its paths outgrow the queue."""
FOREIGN = 63
"""The code of every character that is in no word. The others have codes from 0, and so fit in a mask."""
NO_CHARACTER = -1
"""What follows the end of a tile that is shorter than its board's longest."""
SLOTS = 8
"""The most neighbours that a cell has, and the number of masks that `overlaps` tests at once."""

# The columns of `Tree.nodes`.
_CHILD_CODES = 0
_FIRST_CHILD_AND_FLAG = 1
# The columns of `Tree.values`.
_WORTH = 0
_COUNT = 1
# The columns of `Scratch.queue`.
_HEAD = 0
_USED = 1

# A path's head is one number: its node of the trie, its row of the routes, and that row's untried slots.
_NODE_SHIFT = 24
_ROW_SHIFT = 8
_ROW_MASK = 0xFFFF
_SLOTS_MASK = 0xFF

_START_ROWS_AT_A_TIME = 2
"""Sixteen starting cells fill the queue well enough, and a large board's paths would overflow it together."""


class Tree(NamedTuple):
    """A trie over the codes of characters. Node 0 is the root."""

    nodes: Integers
    """For each node: a mask of its children's codes; twice its first child, plus one if it has a value."""
    values: Integers
    """For each node: the worth of the word that ends there, and 1 if that word is to be counted."""


class Routes(NamedTuple):
    """Where a path can go next, as rows of eight slots.

    Each cell has the row of its own number, which holds its neighbours. The rows after those hold every
    cell, for a path to start on. A spare slot holds the number of the board's padding cell.
    """

    cells: Integers
    cell_bits: Integers
    """The same cells, each as a bit. They are all zero if `by_trail`."""
    closing: int
    """The mask of the cells that a path may not return to once it has used them: all, or none."""
    by_trail: bool
    """Whether there are too many cells for a mask, so that a revisit is noticed by walking back."""
    code_bits: Integers
    """Scratch: the code of the first character on each of those cells, as a bit."""


class Scratch(NamedTuple):
    """The working memory of one thread."""

    queue: Integers
    """The paths to extend. Each has a head, and the mask of its cells or else the last step of its trail."""
    reached: Integers
    """The nodes with a value that paths have reached, once for each path."""
    last_board: Integers
    """For each node, the number of the last board that reached it."""
    board_number: Integers
    """An array of one number, so that a kernel can raise it."""


class Totals(NamedTuple):
    worth: int
    word_count: int
    covered: int
    """The mask of the cells on any path of a word with a value. It means nothing past 64 cells."""


@kernel
def _child(tree: Tree, node: int, code_bit: int) -> int:
    """A node's children are consecutive, in the order of their codes."""
    first_child = shift_right(tree.nodes[node, _FIRST_CHILD_AND_FLAG], 1)
    elder_siblings = tree.nodes[node, _CHILD_CODES] & (code_bit - 1)
    return first_child + count_bits(elder_siblings)


@kernel
def _after_rest_of_tile(tree: Tree, node: int, board: Integers, cell: int) -> int:
    """The node that a long tile's other characters lead to, or 0 if no word goes on that way."""
    for index in range(1, board.shape[1]):
        code = board[cell, index]
        if code == NO_CHARACTER:
            break
        if not tree.nodes[node, _CHILD_CODES] >> code & 1:
            return 0
        node = _child(tree, node, 1 << code)
    return node


@kernel
def _is_on_trail(queue: Integers, step: int, cell: int) -> bool:
    """A trail is a chain of spent entries of the queue, each with a cell and the step before, down to 0."""
    while step and queue[step, _HEAD] != cell:
        step = queue[step, _USED]
    return step != 0


@kernel
def _explore(
    tree: Tree, routes: Routes, scratch: Scratch, board: Integers, first_row: int, end_row: int
) -> tuple[int, int]:
    """Follow every path that starts in these rows, and list in `scratch.reached` the words that they spell.

    Gives the length of that list, or -1 if the queue overflowed, and the mask of the cells of those words.
    """
    queue = scratch.queue
    has_long_tiles = board.shape[1] > 1
    front = tail = 1  # Entry 0 is left empty, to stand for the start of every trail.
    for row in range(first_row, end_row):
        slots = overlaps(routes.code_bits, row, tree.nodes[0, _CHILD_CODES])
        queue[tail, _HEAD] = row << _ROW_SHIFT | slots
        queue[tail, _USED] = 0
        tail += slots != 0

    reached = 0
    covered = 0
    while front < tail:
        if tail + 2 > len(queue):
            return -1, 0
        head = queue[front, _HEAD]
        used = queue[front, _USED]
        front += 1

        # The path takes its lowest untried slot now, and goes back in the queue if it has others.
        slot = lowest_bit(head)
        other_slots = without_lowest(head)
        queue[tail, _HEAD] = other_slots
        queue[tail, _USED] = used
        tail += (other_slots & _SLOTS_MASK) != 0

        row = head >> _ROW_SHIFT & _ROW_MASK
        cell = routes.cells[row, slot] & _ROW_MASK  # The mask tells the compiler that it is not negative.
        node = _child(tree, shift_right(head, _NODE_SHIFT), routes.code_bits[row, slot])
        if has_long_tiles:
            node = _after_rest_of_tile(tree, node, board, cell)
            if node == 0:
                continue
        if routes.by_trail:
            if _is_on_trail(queue, used, cell):
                continue
            used = front - 1  # The entry just taken becomes the trail's last step.
            queue[used, _HEAD] = cell
        used |= routes.cell_bits[row, slot]

        has_value = tree.nodes[node, _FIRST_CHILD_AND_FLAG] & 1
        scratch.reached[reached] = node
        reached += has_value
        covered |= used * has_value

        slots_that_spell = overlaps(routes.code_bits, cell, tree.nodes[node, _CHILD_CODES])
        closed_slots = overlaps(routes.cell_bits, cell, used & routes.closing)
        slots = slots_that_spell & ~closed_slots
        queue[tail, _HEAD] = node << _NODE_SHIFT | cell << _ROW_SHIFT | slots
        queue[tail, _USED] = used
        tail += slots != 0
    return reached, covered


@kernel
def totals(tree: Tree, routes: Routes, scratch: Scratch, board: Integers) -> Totals:
    """What the board's words add up to, each word once.

    `board` has a row of codes for each cell's tile, and then a row for the padding cell, which is `FOREIGN`.
    """
    area = len(board) - 1
    rows = len(routes.cells)
    for row in range(rows):
        for slot in range(SLOTS):
            cell = routes.cells[row, slot] & _ROW_MASK
            routes.code_bits[row, slot] = 1 << board[cell, 0]
    scratch.board_number[0] += 1
    this_board = scratch.board_number[0]

    worth = count = covered = 0
    for first_row in range(area, rows, _START_ROWS_AT_A_TIME):
        end_row = min(first_row + _START_ROWS_AT_A_TIME, rows)
        reached, cells = _explore(tree, routes, scratch, board, first_row, end_row)
        if reached < 0:
            return Totals(OVERFLOW, 0, 0)
        covered |= cells
        for index in range(reached):
            node = scratch.reached[index]
            is_new = scratch.last_board[node] != this_board
            scratch.last_board[node] = this_board
            worth += tree.values[node, _WORTH] * is_new
            count += tree.values[node, _COUNT] * is_new
    return Totals(worth, count, covered)


@kernel
def total_each(
    tree: Tree, routes: Routes, scratch: Scratch, boards: Integers, worths: Integers, counts: Integers
) -> None:
    for index in range(len(boards)):
        board_totals = totals(tree, routes, scratch, boards[index])
        worths[index] = board_totals.worth
        counts[index] = board_totals.word_count
