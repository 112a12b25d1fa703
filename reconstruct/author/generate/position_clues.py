"""Clues on position and direction that are true of an answer."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from reconstruct.author.clue_words import PlacedWord
from reconstruct.author.generate.choosing import ClueChooser
from reconstruct.author.word_forms import is_new
from reconstruct.board.grid import Grid
from reconstruct.board.places import EACH, HEADINGS, REGIONS, Place, heading, lines_of, place, place_of
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.demands import FirstMove, From, LastMove, Run, SomeMove, Straight, To
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import VOWELS, Tiles

_GROUPS = ("horizontal", "vertical", "diagonal")
_DIAGONALS = ("up-left", "up-right", "down-left", "down-right")
_SHORTEST_LINE = 3
_CELLS_PER_EXACT_START = 8
"""Above 4x4 a solver needs some exact cells to start from: one more for every so many."""


def position_clues(chooser: ClueChooser, listed: Sequence[str]) -> Iterator[Condition]:
    """The opening, and then the kinds in turn, in a random order. No word or letter is the subject of two."""
    answer, random = chooser.grid, chooser.request.random
    checker, taken = Checker(answer, chooser.request.deadline), set[str]()
    kinds = [random.sample(kind, len(kind)) for kind in _kinds(answer, listed)]
    random.shuffle(kinds)
    kinds.insert(0, _lines(chooser.entries, listed, checker, random))
    supplies = [filter(checker.holds, kind) for kind in kinds]
    if opening := next(filter(checker.holds, _openings(chooser, listed)), None):
        taken.add(opening.subjects()[0])
        yield opening
    while supplies:
        supply = supplies.pop(0)
        if clue := next((each for each in supply if each.subjects()[0] not in taken), None):
            taken.add(clue.subjects()[0])
            supplies.append(supply)
            yield clue


def _openings(chooser: ClueChooser, listed: Sequence[str]) -> list[Condition]:
    """Candidates for a clue that places a letter at once. Consecutive seeds get different kinds.

    Above easy, one seed in five gets none, and the solver starts from the letters' neighbours.
    """
    answer, request = chooser.grid, chooser.request
    cells = [cell for cell in answer.shape.cells if cell not in chooser.secret_cells] or answer.shape.cells
    places = {cell: _exact_place(answer, cell) for cell in answer.shape.cells}
    corners = [cell for cell in cells if 1 << cell & place(answer.shape, "corner").cells]
    others = [cell for cell in cells if cell not in corners]
    kinds: list[list[Condition]] = [
        list(tiles_at(answer, corners or cells)),
        [Word(word, (From(at),)) for word in listed for at in places.values()],
        list(tiles_at(answer, others or cells)),
        [Word(word, (To(at),)) for word in listed for at in places.values()],
        *([] if request.difficulty == "easy" else [[]]),
    ]
    kind = kinds[request.seed % len(kinds)]
    return request.random.sample(kind, len(kind))


def _exact_place(answer: Grid, cell: int) -> Place:
    named = (each for name in REGIONS if (each := place(answer.shape, name)).cells == 1 << cell)
    return next(named, None) or place_of(answer.shape, [cell])


def tiles_at(answer: Grid, cells: Iterable[int]) -> Iterator[Condition]:
    """What each of the cells holds."""
    return (Letter(Tiles((answer.tiles[cell],)), _exact_place(answer, cell)) for cell in cells)


def _lines(
    entries: Sequence[PlacedWord], listed: Sequence[str], checker: Checker, random: Random
) -> list[Condition]:
    """New words that run straight, the longest and plainest first."""
    words = list(listed)
    for entry in sorted(entries, key=lambda entry: random.random() - len(entry.word) * entry.appeal):
        if (
            len(entry.word) >= _SHORTEST_LINE
            and checker.holds(Word(entry.word, (Straight(),)))
            and is_new(entry.word, words)
        ):
            words.append(entry.word)
    return [Word(word, (Straight(),)) for word in words[len(listed) :]]


def _kinds(answer: Grid, words: Sequence[str]) -> list[list[Condition]]:
    """Candidates of each kind, true or not."""
    lines = lines_of(answer.shape, place(answer.shape, *EACH))
    regions = [place(answer.shape, name) for name in REGIONS if name != "edge"]
    tiles = [Tiles((tile,)) for tile in sorted({answer.tiles[cell] for cell in answer.shape.cells})]
    places, corners = [*lines, *regions], [each for each in regions if each.cells.bit_count() == 1]
    longest_line = max(answer.shape.rows, answer.shape.columns)
    cells = [place_of(answer.shape, [cell]) for cell in answer.shape.cells]
    exact_starts: list[Condition] = [Word(word, (From(at),)) for word in words for at in cells]
    return [
        *[exact_starts] * ((len(cells) - 1) // _CELLS_PER_EXACT_START - 1),
        [Word(word, (FirstMove(heading(name)),)) for word in words for name in HEADINGS],
        [Word(word, (LastMove(heading(name)),)) for word in words for name in HEADINGS],
        [Word(word, (From(at),)) for word in words for at in places],
        [Word(word, (To(at),)) for word in words for at in places],
        [
            *(Word(word, (SomeMove(heading(name)),)) for word in words for name in _DIAGONALS),
            *(Word(word, (Run(heading(name), 2),)) for word in words for name in _GROUPS),
        ],
        [Letter(tile, at) for tile in tiles for at in regions],
        [
            *(Letter(tile, at) for tile in tiles for at in lines),
            *(Not(Letter(tile, at)) for tile in tiles for at in regions if at not in corners),
        ],
        [
            Letter(Tiles((VOWELS,)), at, Count.exactly(count))
            for at in lines
            for count in range(longest_line + 1)
        ],
    ]
