"""Choosing the clues of each style. `leeway` grows as attempts fail, and loosens the limits on them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import islice, tee

from reconstruct.author.generate.choosing import ClueChooser, word_clue, words_in
from reconstruct.author.generate.clue_words import PlacedWord
from reconstruct.author.generate.gogen import hard_words
from reconstruct.author.generate.request import GOGEN_GIVENS, Rejected, Style
from reconstruct.author.generate.true_clues import hints, unspelled
from reconstruct.board.grid import HOLE
from reconstruct.puzzle.clues import Clue
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.tiles import Tiles
from reconstruct.puzzle.writer import given, named
from reconstruct.solver.census import Census

_CELLS_PER_WORD = 2
_BREVITY = {"easy": 0, "medium": 0.4, "hard": 0.7}
"""Long words say so much that eight of them leave little to the other clues."""
_CELLS_PER_HINT = 4
_FEWEST_HINTS = 2
_HINTS_TRIED = 2
"""How many times the number of hints allowed are put in before the spare ones come out."""


def _logic(chooser: ClueChooser, leeway: int) -> list[Clue]:
    request, cells = chooser.request, chooser.answer.shape.cells
    most_hints = max(_FEWEST_HINTS, len(cells) // _CELLS_PER_HINT) + leeway
    wanted = round(len(cells) / _CELLS_PER_WORD) + leeway // 2
    entries = list(islice(chooser.best_words(_BREVITY[request.difficulty]), max(wanted, len(request.theme))))
    words = [word_clue(entry) for entry in entries]
    census = list(_census_clues(chooser, entries))
    clues = _with_hints(chooser, [*words, *census], _HINTS_TRIED * most_hints)
    clues = chooser.thinned(clues, reversed(clues[len(words) :]))
    if request.difficulty == "hard":
        clues = chooser.thinned(clues, reversed(words))
    if len(set(words_in(clues))) < wanted - 1 - 2 * leeway:
        raise Rejected("the puzzle had too few words for the logic style")
    hint_count = sum(clue.section == "clues" and clue not in census for clue in clues)
    if not _FEWEST_HINTS - leeway <= hint_count <= most_hints:
        raise Rejected("the puzzle needed too many clues on position and direction, or too few")
    return clues


def _with_hints(chooser: ClueChooser, start: Sequence[Clue], most: int) -> list[Clue]:
    truths = hints(chooser.answer, words_in(start), chooser.entries, chooser.random, chooser.deadline)
    (stock,) = tee(map(named, truths), 1)  # each copy starts afresh, and few get far

    def next_hint(clues: Sequence[Clue]) -> Clue | None:
        telling = (hint for hint in copy(stock) if hint not in clues and chooser.is_telling(hint, clues))
        return next(telling, None) if len(clues) < len(start) + most else None

    return chooser.grown([*start, *islice(copy(stock), 1)], next_hint)


def _census_clues(chooser: ClueChooser, entries: Sequence[PlacedWord]) -> Iterator[Clue]:
    """What a solver needs, besides the words, to know which tiles are in the grid."""
    answer, spelled = chooser.answer, "".join(entry.word for entry in entries)
    least = Census(chooser.puzzle([word_clue(entry) for entry in entries])).least
    counts = Counter(tile for tile in answer.tiles if tile != HOLE)
    lone = (cell for cell in answer.shape.cells if counts[answer.tiles[cell]] == 1)
    yield from map(named, unspelled(answer, (cell for cell in lone if answer.tiles[cell] not in spelled)))
    for tile, count in counts.items():
        if count > least[tile] and (count > 1 or tile in spelled):
            yield named(Letter(Tiles((tile,)), count=count))


def _gogen(chooser: ClueChooser, _leeway: int) -> list[Clue]:
    answer = chooser.answer
    givens = [given(answer.shape, cell, answer.tiles[cell]) for cell in GOGEN_GIVENS]
    if chooser.request.difficulty == "hard":
        return [*givens, *hard_words(chooser, givens)]
    return _just_enough_words(chooser, givens)


def _words(chooser: ClueChooser, _leeway: int) -> list[Clue]:
    return _just_enough_words(chooser, [])


def _just_enough_words(chooser: ClueChooser, givens: Sequence[Clue]) -> list[Clue]:
    supply = map(word_clue, chooser.best_words())
    first = islice(supply, max(len(chooser.theme), len(chooser.answer.shape.cells) // 3))
    clues = chooser.grown([*givens, *first], lambda _: next(supply, None))
    return chooser.thinned(clues, sorted(clues[len(givens) :], key=lambda clue: len(clue.text)))


SETTERS: dict[Style, Callable[[ClueChooser, int], list[Clue]]] = {
    "logic": _logic,
    "gogen": _gogen,
    "words": _words,
}
