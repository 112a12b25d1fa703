"""The primitives of some clues as data, from which `pages/puzzle/judge.js` gives each clue its tick.

Each primitive becomes a *test* of one of five types:

- `some`: from `least` to `most` of its `parts` hold. This is "and", "or" and "not" too.
- `cells`: from `least` to `most` of its `cells` hold one of its `tiles`, and meet all of `related`.
- `path`: some path follows its `states`, which are those of an `Automaton`, and spells a word of any `list`.
- `onePlace`: every path of its `path` uses the same cells.
- `cover`: its `paths` use every cell once, and make no two moves that are a pair of its `crossings`.

A *table* has some cells for each cell, such as those that one move leads to. Many tests share a table or a
list of words, so each is given once, and a test names it by its number.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import assert_never

from reconstruct.board.masks import cells_of
from reconstruct.board.moves import Spread
from reconstruct.board.relations import Relation, related_cells
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.primitives import (
    ANY_TILE,
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    PartCount,
    Primitive,
    Reads,
    Related,
    Spelling,
)
from reconstruct.render.data import Data
from reconstruct.solver.covers.check import crossings
from reconstruct.solver.deduction.automaton import automaton_of
from reconstruct.text.letters import letter_count


def judge_view(puzzle: Puzzle, clues: Sequence[Clue]) -> Data:
    """A test for each of these clues, with the tables and lists that they name."""
    writer = _Writer(puzzle)
    tests = [writer.test(puzzle.lower(clue.condition)) for clue in clues]
    return {
        "tests": tests,
        "tables": [[list(cells_of(mask)) for mask in table] for table in writer.tables],
        "lists": [{"words": words, "gap": gap} for words, gap in writer.lists],
    }


class _Writer:
    """Writes tests, and numbers their tables and lists as it meets them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._shape = puzzle.shape
        self._alphabet = puzzle.alphabet
        self._tables_of_moves: dict[Spread, int] = {}
        self.tables: dict[tuple[int, ...], int] = {}
        """Each is a mask for each cell."""
        self.lists: dict[tuple[str, str], int] = {}
        """Each is its words, one to a line, and the gap that follows every tile in them."""

    def test(self, primitive: Primitive) -> Data:
        match primitive:
            case And(parts):
                return _some(map(self.test, parts), len(parts), len(parts))
            case Or(parts):
                return _some(map(self.test, parts), 1, len(parts))
            case PartCount(parts, least, most):
                return _some(map(self.test, parts), least, most)
            case NoPath(opposite) | Fails(opposite):
                return _not(self.test(opposite))
            case CellCount():
                return self._cells(primitive)
            case HasPath():
                return self._path(primitive)
            case HasWord():
                return self._path(primitive.path) | {"list": self._spellings(primitive.spellings)}
            case Reads():
                return self._reading(primitive)
            case NoWords():
                return _not(self._any_word(primitive))
            case OnePlace(word, revisit):
                return {"type": "onePlace", "path": self._path(HasPath(word, revisit))}
            case HasCover():
                return self._cover(primitive)
        assert_never(primitive)

    def _cells(self, count: CellCount) -> Data:
        return {
            "type": "cells",
            "cells": list(cells_of(count.cells)),
            "tiles": sorted(count.tiles),
            "least": count.least,
            "most": count.most,
            "related": [self._related(each) for each in count.related],
        }

    def _related(self, related: Related) -> Data:
        table = self._table(related_cells(self._shape, related.relation))
        return {"table": table, "tiles": sorted(related.tiles), "present": related.present}

    def _path(self, path: HasPath) -> Data:
        automaton = automaton_of(path, self._shape, self._alphabet)
        numbers = {state: number for number, state in enumerate(automaton.states)}
        states = []
        for state in automaton.states:
            links = {numbers[link.target]: self._moves(link.after) for link in state.links}
            states.append(_state(state.tile, state.start, links, is_last=state.is_last))
        return {"type": "path", "states": states, "revisit": path.revisit}

    def _reading(self, reads: Reads) -> Data:
        """A path of blanks that has one way to go, which is through the cells in their order."""
        first, *later = reads.cells
        states = []
        for number, cell in enumerate(later):
            leap = self._table([1 << cell] * self._shape.area)
            states.append(_state(ANY_TILE, 0, {number + 1: leap}, is_last=False))
        states.append(_state(ANY_TILE, 0, {}, is_last=True))
        states[0]["start"] = [first]
        return {"type": "path", "states": states, "revisit": True, "list": self._spellings(reads.spellings)}

    def _any_word(self, forbidden: NoWords) -> Data:
        """A path of any number of blanks, which only the list brings to an end."""
        moves = self._table(related_cells(self._shape, Relation.TOUCHES))
        state = _state(ANY_TILE, self._shape.mask, {0: moves}, is_last=True)
        words = _words_from(forbidden.lexicon, self._alphabet, forbidden.min_length)
        listed = self._list((word for word in words if word not in forbidden.excepted), gap="")
        return {"type": "path", "states": [state], "revisit": self._shape.rules.revisit, "list": listed}

    def _cover(self, cover: HasCover) -> Data:
        crossed = {} if cover.crossing else crossings(self._shape)
        return {
            "type": "cover",
            "paths": [self._path(path) for path in cover.paths],
            "letters": "".join(path.word for path in cover.paths),
            "crossings": [[list(cells_of(move)) for move in pair] for pair in crossed.items()],
        }

    def _moves(self, spread: Spread) -> int:
        """Every link of every plain word has the same moves, so their table is worked out only once."""
        if spread not in self._tables_of_moves:
            self._tables_of_moves[spread] = self._table(spread(1 << cell) for cell in range(self._shape.area))
        return self._tables_of_moves[spread]

    def _table(self, masks: Iterable[int]) -> int:
        return self.tables.setdefault(tuple(masks), len(self.tables))

    def _spellings(self, spellings: frozenset[Spelling]) -> int:
        """The gaps keep a QU tile apart from a Q and a U, of which only one may fit the clue."""
        return self._list((" ".join(tiles) + " " for tiles in sorted(spellings)), gap=" ")

    def _list(self, words: Iterable[str], gap: str) -> int:
        return self.lists.setdefault(("\n".join(words), gap), len(self.lists))


def _some(parts: Iterable[Data], least: int, most: int) -> Data:
    return {"type": "some", "parts": list(parts), "least": least, "most": most}


def _not(test: Data) -> Data:
    return _some([test], 0, 0)


def _state(tile: str, start: int, links: dict[int, int], *, is_last: bool) -> Data:
    """`links` has, for each state that may come next, the table of the moves that lead to it."""
    return {
        "tile": tile,
        "start": list(cells_of(start)),
        "links": [{"to": target, "table": table} for target, table in links.items()],
        "isLast": is_last,
    }


@lru_cache(maxsize=2)
def _words_from(lexicon: Lexicon, alphabet: tuple[str, ...], min_length: int) -> list[str]:
    """Those that these tiles might spell. The editor asks again after each edit, and listing is slow."""
    characters = set("".join(alphabet))
    return [word for word in lexicon if characters.issuperset(word) and letter_count(word) >= min_length]
