"""Lexicons, shapes and tiles as the arrays that the compiled finder reads."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from reconstruct.board.shape import Shape
from reconstruct.compiled import Integers, integers
from reconstruct.lexicon.kernels import FOREIGN, NO_CHARACTER, SLOTS, Routes, Scratch, Tree
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.text.letters import has_joining_characters, letter_count

MOST_CHARACTERS = FOREIGN
"""A lexicon with more different characters than this has too few codes to go round."""
MOST_CELLS_IN_MASK = 64
PADDING_TILE = " "
"""What a board holds in the cell after its last, which the routes' spare slots lead to. It is in no word."""
_QUEUE_LENGTH = 1 << 19
"""It takes 8 MB. The richest boards need a few thousand entries, and only repetitive ones need more."""


def character_codes(lexicon: Lexicon) -> dict[str, int]:
    """The characters of the lexicon's words, numbered in alphabetical order."""
    code_points = np.flatnonzero(np.bincount(_label_code_points(lexicon)))
    return {chr(code_point): code for code, code_point in enumerate(code_points)}


def has_codes_enough(lexicon: Lexicon) -> bool:
    return len(character_codes(lexicon)) <= MOST_CHARACTERS


def cut_to_fit(lexicon: Lexicon, needed: str = "") -> Lexicon:
    """The lexicon or, if it has too few codes, those of its words that have only its commonest characters.

    The `needed` characters count as the commonest. A search for a good grid loses little by the cut, but
    nothing can be proved from what is left.
    """
    if has_codes_enough(lexicon):
        return lexicon
    words = list(lexicon)
    by_use = [character for character, _ in Counter("".join(words)).most_common()]
    in_order = list(dict.fromkeys([*needed, *by_use]))
    kept = set(in_order[: MOST_CHARACTERS - 1])  # The root's label takes one code.
    return compile_words({word: word for word in words if kept.issuperset(word)})


def tile_rows(tiles: Sequence[str], codes: Mapping[str, int]) -> Integers:
    """A row for each tile, with the codes of its characters."""
    rows = np.full((len(tiles), max(map(len, tiles))), NO_CHARACTER, np.int64)
    for index, tile in enumerate(tiles):
        rows[index, : len(tile)] = [codes.get(character, FOREIGN) for character in tile]
    return rows


def word_lengths(lexicon: Lexicon) -> Integers:
    """For each node, the number of letters in the word that ends there, or 0."""
    lengths = np.zeros(len(lexicon.levels), np.int64)
    if has_joining_characters(lexicon.labels):
        for word in lexicon:
            lengths[lexicon.node(word)] = letter_count(word)
        return lengths
    # The nodes of one depth are consecutive, and end where the children of the first of them begin.
    first_node = 0
    depth = 0
    while first_node < len(lengths):
        first_child = lexicon.first[first_node]
        lengths[first_node:first_child] = depth
        first_node = first_child
        depth += 1
    ends_a_word = np.frombuffer(lexicon.levels, np.uint8) > 0
    return lengths * ends_a_word


def tree_of(lexicon: Lexicon, worths: Integers, counts: Integers) -> Tree:
    """The lexicon, with a worth and a count for each node. It has at most `MOST_CHARACTERS` characters."""
    code_points = _label_code_points(lexicon)
    code_of_point = np.cumsum(np.bincount(code_points) > 0) - 1
    code_bits = 1 << code_of_point[code_points]

    # A node's children are consecutive and their codes differ, so their mask is a difference of running sums.
    bits_before_node = np.cumsum(np.concatenate(([0, 0], code_bits)))
    first = integers(lexicon.first)
    first_child = first[:-1]
    past_last_child = first[1:]
    child_codes = bits_before_node[past_last_child] - bits_before_node[first_child]

    has_value = (worths != 0) | (counts != 0)
    nodes = np.column_stack((child_codes, first_child * 2 + has_value))
    return Tree(nodes, np.column_stack((worths, counts)))


def routes_of(shape: Shape) -> Routes:
    padding_cell = shape.area
    starts = [shape.cells[first : first + SLOTS] for first in range(0, len(shape.cells), SLOTS)]
    rows = [*shape.neighbours, *starts]
    cells = integers([row + (padding_cell,) * (SLOTS - len(row)) for row in rows])

    by_trail = not shape.rules.revisit and shape.area > MOST_CELLS_IN_MASK
    cell_bits = np.zeros_like(cells) if by_trail else 1 << (cells % MOST_CELLS_IN_MASK)
    closing = 0 if shape.rules.revisit else -1
    return Routes(cells, cell_bits, closing, by_trail, code_bits=np.zeros_like(cells))


def new_scratch(tree: Tree) -> Scratch:
    return Scratch(
        queue=np.zeros((_QUEUE_LENGTH, 2), np.int64),
        reached=np.zeros(_QUEUE_LENGTH, np.int64),
        last_board=np.zeros(len(tree.nodes), np.int64),
        board_number=integers([0]),
    )


def _label_code_points(lexicon: Lexicon) -> Integers:
    """The character that leads to each node but the root, as its number in Unicode."""
    return np.frombuffer(lexicon.labels[1:].encode("utf-32-le"), "<u4").astype(np.int64)
