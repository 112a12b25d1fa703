"""About eight words, and a few clues on position and direction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import islice, tee

from reconstruct.author.generate.choosing import ClueChooser, words_in
from reconstruct.author.generate.position_clues import position_clues, unspelled
from reconstruct.author.generate.request import Rejected
from reconstruct.author.generate.styles.style import Style
from reconstruct.board.grid import HOLE
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import named
from reconstruct.solver.census import Census

_CELLS_PER_WORD = 2
_BREVITY = {"easy": 0, "medium": 0.4, "hard": 0.7}
"""Long words say so much that eight of them leave little to the other clues."""
_CELLS_PER_POSITION_CLUE = 4
_FEWEST_POSITION_CLUES = 2
_POSITION_CLUES_TRIED = 2
"""How many times the number of position clues allowed are put in before the spare ones come out."""


class Logic(Style):
    name = "logic"
    summary = "words with clues on position"
    has_only_words = False

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        request = chooser.request
        most = max(_FEWEST_POSITION_CLUES, request.cells // _CELLS_PER_POSITION_CLUE) + leeway
        wanted = round(request.cells / _CELLS_PER_WORD) + leeway // 2
        best = chooser.best_words(_BREVITY[request.difficulty])
        words = [entry.clue for entry in islice(best, max(wanted, len(request.theme)))]
        census = list(_census_clues(chooser, words))
        clues = _with_position_clues(chooser, [*words, *census], _POSITION_CLUES_TRIED * most)
        clues = chooser.thinned(clues, reversed(clues[len(words) :]))
        if request.difficulty == "hard":
            clues = chooser.thinned(clues, reversed(words))
        if len(set(words_in(clues))) < wanted - 1 - 2 * leeway:
            raise Rejected("the puzzle had too few words for the logic style")
        if (
            not _FEWEST_POSITION_CLUES - leeway
            <= sum(c.section == "clues" and c not in census for c in clues)
            <= most
        ):
            raise Rejected("the puzzle needed too many clues on position and direction, or too few")
        return clues


def _with_position_clues(chooser: ClueChooser, start: Sequence[Clue], most: int) -> list[Clue]:
    truths = position_clues(chooser, words_in(start))
    (stock,) = tee(map(named, truths), 1)  # each copy reads from the start, and they are made on demand

    def next_clue(clues: Sequence[Clue]) -> Clue | None:
        """One that rules out a known rival, if any is left."""
        rivals = chooser.rivals.known(clue.condition for clue in clues)
        unused = (clue for clue in copy(stock) if clue not in clues)
        useful = (c for c in unused if not rivals or chooser.rivals.known([c.condition], rivals) != rivals)
        return next(useful, None) if len(clues) < len(start) + most else None

    return chooser.grown([*start, *islice(copy(stock), 1)], next_clue)


def _census_clues(chooser: ClueChooser, words: Sequence[Clue]) -> Iterator[Clue]:
    """What a solver needs, besides the words, to know which tiles are in the grid."""
    answer, spelled = chooser.answer, "".join(words_in(words))
    least = Census(chooser.puzzle(words)).least
    counts = Counter(tile for tile in answer.tiles if tile != HOLE)
    lone = (cell for cell in answer.shape.cells if counts[answer.tiles[cell]] == 1)
    yield from map(named, unspelled(answer, (cell for cell in lone if answer.tiles[cell] not in spelled)))
    for tile, count in counts.items():
        if count > least[tile] and (count > 1 or tile in spelled):
            yield named(Letter(Tiles((tile,)), count=count))
