"""Lexicons and shapes as the arrays that the compiled finder reads."""

import numpy as np

from reconstruct.board.shape import Shape
from reconstruct.compiled import Integers, integers
from reconstruct.lexicon.kernels import FOREIGN, Routes, Scratch, Tree
from reconstruct.lexicon.trie import Lexicon

MOST_LETTERS = FOREIGN
_QUEUE_LENGTH = 1 << 19


def letters_of(lexicon: Lexicon) -> str:
    """The lexicon's letters in order. A letter's code is its place here."""
    return "".join(map(chr, np.flatnonzero(np.bincount(_code_points(lexicon)))))


def word_lengths(lexicon: Lexicon) -> Integers:
    """For each node, the length of the word that ends there, or 0."""
    lengths = np.zeros(len(lexicon.levels), np.int64)
    start, depth = 0, 0
    while start < len(lengths):
        lengths[start : lexicon.first[start]] = depth
        start, depth = lexicon.first[start], depth + 1
    return lengths * (np.frombuffer(lexicon.levels, np.uint8) > 0)


def tree_of(lexicon: Lexicon, first_values: Integers, second_values: Integers) -> Tree:
    """The lexicon, which has at most `MOST_LETTERS` letters, with two values on each node."""
    first, code_points = integers(lexicon.first), _code_points(lexicon)
    codes = np.cumsum(np.bincount(code_points) > 0)[code_points] - 1
    # The children of a node are consecutive and differ, so their mask is a difference of running sums.
    running = np.cumsum(np.append(0, 1 << codes))
    children = running[first[1:] - 1] - running[first[:-1] - 1]
    has_values = (first_values != 0) | (second_values != 0)
    nodes = np.column_stack((children, first[:-1] * 2 + has_values))
    return Tree(nodes, np.column_stack((first_values, second_values)))


def routes_of(shape: Shape) -> Routes:
    starts = [shape.cells[start : start + 8] for start in range(0, len(shape.cells), 8)]
    cells = integers([row + (shape.area,) * (8 - len(row)) for row in (*shape.neighbours, *starts)])
    by_trail = not shape.rules.revisit and shape.area > 64
    by_mask = not shape.rules.revisit and not by_trail
    return Routes(cells, (1 << cells % 64) * by_mask, by_trail, np.zeros_like(cells))


def new_scratch(tree: Tree) -> Scratch:
    queue, reached = np.zeros((_QUEUE_LENGTH, 2), np.int64), np.zeros(_QUEUE_LENGTH, np.int64)
    return Scratch(queue, reached, seen=np.zeros(len(tree.nodes), np.int64))


def _code_points(lexicon: Lexicon) -> Integers:
    return np.frombuffer(lexicon.labels[1:].encode("utf-32-le"), "<u4").astype(np.int64)
