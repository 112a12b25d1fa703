"""About eight words, and a few clues on position and direction."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import chain, islice, tee

from reconstruct.author.generate.choosing import ClueChooser, words_in
from reconstruct.author.generate.failures import Rejected
from reconstruct.author.generate.position_clues import position_clues, tiles_at
from reconstruct.author.generate.styles.graded import GradedStyle
from reconstruct.board.grid import HOLE
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import given, named
from reconstruct.solver.deduction.census import Census

_CELLS_PER_WORD = 2
_BREVITY = {"easy": 0, "medium": 0.4, "hard": 0.7}
"""Long words say so much that eight of them leave little to the other clues."""
_CELLS_PER_POSITION_CLUE = 4
_FEWEST_POSITION_CLUES = 2
_MOST_BEFORE_GIVENS = 4
"""Where these are not enough for the setter's own grid, letters are given."""
_POSITION_CLUES_TRIED = 2
"""How many times the number of position clues allowed are put in before the spare ones come out."""


class Logic(GradedStyle):
    name = "logic"
    summary = "words with clues on position"
    has_only_words = False

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        request = chooser.request
        most = max(_FEWEST_POSITION_CLUES, request.cells // _CELLS_PER_POSITION_CLUE) + leeway
        wanted = round(request.cells / _CELLS_PER_WORD) + leeway // 2
        best = chooser.best_words(_BREVITY[request.difficulty])
        words = list(islice(best, max(wanted, len(request.theme))))
        census = list(_census_clues(chooser, words))
        supply: Iterable[Clue] = map(named, position_clues(chooser, words_in(words)))
        if request.is_personal:
            supply = chain(islice(supply, min(most, _MOST_BEFORE_GIVENS)), _givens(chooser))
        clues = _with_enough_of(supply, chooser, [*words, *census], _POSITION_CLUES_TRIED * most)
        opening = clues[len(words) + len(census) :][:1]
        droppable = [clue for clue in reversed(clues[len(words) :]) if clue not in opening]
        if request.difficulty == "hard":
            droppable += [*reversed(words), *opening]
        clues = chooser.thinned(clues, droppable)
        if request.is_personal:
            return clues
        if len(set(words_in(clues))) < wanted - 1 - 2 * leeway:
            raise Rejected("the puzzle had too few words for the logic style")
        used = sum(clue.section == "clues" and clue not in census for clue in clues)
        if not _FEWEST_POSITION_CLUES - leeway <= used <= most:
            raise Rejected("the puzzle needed too many clues on position and direction, or too few")
        return clues


def _with_enough_of(
    supply: Iterable[Clue], chooser: ClueChooser, start: Sequence[Clue], most: int
) -> list[Clue]:
    """The first of the supply, and then each time the first that rules out a known rival, if one is left."""
    (stock,) = tee(supply, 1)  # each copy reads from the start, and they are made on demand

    def next_clue(clues: Sequence[Clue]) -> Clue | None:
        if len(clues) >= len(start) + most and not chooser.request.is_personal:
            return None
        rivals = chooser.rivals.known(clue.condition for clue in clues)
        unused = (clue for clue in copy(stock) if _is_unsaid(clue, clues))
        return next(
            (c for c in unused if not rivals or chooser.rivals.known([c.condition], rivals) != rivals), None
        )

    return chooser.grown([*start, *islice((c for c in copy(stock) if _is_unsaid(c, start)), 1)], next_clue)


def _is_unsaid(clue: Clue, clues: Sequence[Clue]) -> bool:
    return clue not in clues and not (clue.given and any(clue.given == other.given for other in clues))


def _givens(chooser: ClueChooser) -> list[Clue]:
    """Repeated tiles first, as the rules say least about them. Half of the secret is never given."""
    answer, secret = chooser.grid, chooser.secret_cells
    cells = chooser.request.random.sample(answer.shape.cells, len(answer.shape.cells))
    cells.sort(key=lambda cell: (cell in secret, answer.tiles.count(answer.tiles[cell]) == 1))
    return [given(answer.shape, cell, answer.tiles[cell]) for cell in cells[: len(cells) - len(secret) // 2]]


def _census_clues(chooser: ClueChooser, words: Sequence[Clue]) -> Iterator[Clue]:
    """What a solver needs, besides the words, to know which tiles are in the grid."""
    answer, spelled = chooser.grid, "".join(words_in(words))
    least = Census(chooser.puzzle(words)).least
    counts = Counter(tile for tile in answer.tiles if tile != HOLE)
    lone = (cell for cell in answer.shape.cells if counts[answer.tiles[cell]] == 1)
    yield from map(named, tiles_at(answer, (cell for cell in lone if answer.tiles[cell] not in spelled)))
    for tile, count in counts.items():
        if count > least[tile] and (count > 1 or tile in spelled):
            yield named(Letter(Tiles((tile,)), count=Count.exactly(count)))
