"""Every word clue, lowered to one form that both engines understand.

A *node* is a tile that the path can be on, having spelled so much of the word, with whatever the clue
needs remembered of the moves so far. A *link* says which moves lead from one node to another. A path
meets the clue exactly when it follows links from a first node to a last one. A plain word of
one-letter tiles is simply a chain.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from reconstruct.board.masks import cells_of, mask_of
from reconstruct.board.places import Heading, Place
from reconstruct.board.shape import Direction, Move, Shape
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Word
from reconstruct.solver.census import Options


class Steps:
    """Where some of a shape's moves lead from each cell, and where they come from, as masks."""

    def __init__(self, shape: Shape, allowed: frozenset[Move]) -> None:
        self.forward, self.backward = [0] * shape.area, [0] * shape.area
        for cell, moves in enumerate(shape.moves):
            for target, move in moves.items():
                if move in allowed:
                    self.forward[cell] |= 1 << target
                    self.backward[target] |= 1 << cell
        self.after = lru_cache(maxsize=4096)(lambda mask: _union(self.forward, mask))
        self.before = lru_cache(maxsize=4096)(lambda mask: _union(self.backward, mask))


def _union(table: list[int], mask: int) -> int:
    union = 0
    for cell in cells_of(mask):
        union |= table[cell]
    return union


_steps = lru_cache(maxsize=256)(Steps)


@lru_cache(maxsize=16)
def _kinds_of_move(shape: Shape) -> tuple[Move, ...]:
    return tuple(dict.fromkeys(move for moves in shape.moves for move in moves.values()))


@dataclass(eq=False)
class Node:
    tile: str
    spelled: int
    cells: int
    """The mask of cells that the clue allows here."""
    is_first: bool
    is_last: bool
    links: list[tuple["Node", Steps]] = field(default_factory=list)


class _Memory(NamedTuple):
    """What a clue needs remembered. A field that the clue does not need never changes."""

    moves: int = 0
    line: frozenset[Direction] = frozenset(Direction)
    some_move: bool = False
    run: int = 0


class Automaton:
    def __init__(self, word: Word, shape: Shape, alphabet: tuple[str, ...], deadline: Deadline) -> None:
        self._word = word
        self._deadline = deadline
        text = word.word
        tiles = [tile for tile in alphabet if tile in text]
        layers: list[dict[tuple[str, _Memory], Node]] = [{} for _ in range(len(text) + 1)]

        def node(start: int, tile: str, memory: _Memory) -> Node | None:
            spelled = start + len(tile)
            is_last = spelled == len(text)
            if is_last and not self._is_satisfied(memory):
                return None
            key = (tile, _Memory() if is_last else memory)
            if key not in layers[spelled]:
                cells = _mask(word.start if start == 0 else None) & _mask(word.end if is_last else None)
                layers[spelled][key] = Node(tile, spelled, cells, start == 0, is_last)
            return layers[spelled][key]

        for tile in filter(text.startswith, tiles):
            node(0, tile, _Memory())
        for start in range(1, len(text)):
            deadline.check()
            following = [tile for tile in tiles if text.startswith(tile, start)]
            for (_, memory), source in layers[start].items():
                for tile in following:
                    is_last = start + len(tile) == len(text)
                    targets: dict[Node, set[Move]] = {}
                    for after, moves in self._moves(shape, memory, source.is_first, is_last).items():
                        if target := node(start, tile, after):
                            targets.setdefault(target, set()).update(moves)
                    source.links += [(to, _steps(shape, frozenset(moves))) for to, moves in targets.items()]
        self.nodes = [each for layer in layers for each in layer.values()]
        """Each node comes before those it links to."""
        repeats = max(Counter(text).values()) > 1
        self.must_not_revisit = repeats and not word.may_revisit(shape)
        """Whether reusing a cell is both forbidden and conceivable."""

    @cached_property
    def certain(self) -> list[Node]:
        """The nodes that every path goes through: those that alone spell some letter."""
        spelling = Counter(letter for node in self.nodes for letter in _letters(node))
        return [node for node in self.nodes if any(spelling[letter] == 1 for letter in _letters(node))]

    def narrow(self, options: Options) -> dict[Node, int]:
        """The cells where each node lies on some path over `options`, if cells could be reused."""
        masks = {node: -1 if node.is_first else 0 for node in self.nodes}
        for node in self.nodes:
            masks[node] = mask = masks[node] & node.cells & options.get(node.tile, 0)
            for target, steps in node.links:
                masks[target] |= steps.after(mask)
        for node in reversed(self.nodes):
            if not node.is_last:
                onward = 0
                for target, steps in node.links:
                    onward |= steps.before(masks[target])
                masks[node] &= onward
        return masks

    def paths(self, options: Options) -> Iterator[dict[int, str]]:
        """Each path over `options` that does not revisit, as the tile it needs in each cell."""
        masks = self.narrow(options)

        def extend(node: Node, choices: int, path: dict[int, str]) -> Iterator[dict[int, str]]:
            self._deadline.check()
            for cell in cells_of(choices & masks[node]):
                if cell not in path:
                    longer = path | {cell: node.tile}
                    if node.is_last:
                        yield longer
                    for target, steps in node.links:
                        yield from extend(target, steps.forward[cell], longer)

        for node in self.nodes:
            if node.is_first:
                yield from extend(node, -1, {})

    def has_path(self, options: Options) -> bool:
        if self.must_not_revisit:
            return any(self.paths(options))
        return any(self.narrow(options).values())

    def _moves(
        self, shape: Shape, memory: _Memory, is_first: bool, is_last: bool
    ) -> dict[_Memory, list[Move]]:
        """The moves that may come next, grouped by what is remembered after them."""
        word = self._word
        if word.is_plain:
            return {memory: list(_kinds_of_move(shape))}
        demands = [heading for number, heading in word.moves if number == memory.moves + 1]
        demands += [word.first_move] if is_first and word.first_move else []
        demands += [word.last_move] if is_last and word.last_move else []
        groups: dict[_Memory, list[Move]] = {}
        for move in _kinds_of_move(shape):
            after = self._remember(memory, move)
            if all(move & heading.members for heading in demands) and (after.line or not word.straight):
                groups.setdefault(after, []).append(move)
        return groups

    def _remember(self, memory: _Memory, move: Move) -> _Memory:
        word = self._word
        moves, line, some_move, run = memory
        moves = min(moves + 1, self._moves_needed)
        if word.straight is not None:
            line &= move if isinstance(word.straight, bool) else move & word.straight.members
        if word.run and run < word.run.moves:
            run = run + 1 if _goes(move, word.run.heading) else 0
        return _Memory(moves, line, some_move or _goes(move, word.some_move), run)

    @cached_property
    def _moves_needed(self) -> int:
        word = self._word
        return max([1 if word.first_move or word.last_move else 0, *(number for number, _ in word.moves)])

    def _is_satisfied(self, memory: _Memory) -> bool:
        word = self._word
        return (
            memory.moves == self._moves_needed
            and (word.straight is not False or not memory.line)
            and (word.some_move is None or memory.some_move)
            and (word.run is None or memory.run == word.run.moves)
        )


def _goes(move: Move, heading: Heading | None) -> bool:
    return heading is not None and not move.isdisjoint(heading.members)


def _mask(place: Place | None) -> int:
    return mask_of(place.members) if place else -1


def _letters(node: Node) -> range:
    return range(node.spelled - len(node.tile), node.spelled)
