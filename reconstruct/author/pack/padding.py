"""Finding the cells that no word needs, and filling them with letters that do no harm."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from reconstruct.author.pack.objective import Objective
from reconstruct.board.grid import Grid
from reconstruct.board.places import place_of
from reconstruct.board.trace import Tracer
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.lexicon.query import Query


def padded(objective: Objective, grid: Grid, random: Random) -> Grid:
    """The grid with a fresh letter in each cell that no wanted word needs. It is worth no less."""
    grid = _with_spare_cells_blank(objective, grid)
    for cell in grid.shape.cells:
        if grid.tiles[cell] == objective.blank:
            grid = _with_fresh_letter(objective, grid, cell, random)
    return grid


def loss_without(objective: Objective, grid: Grid, held: list[FoundWord], cell: int) -> int:
    """The value of the wanted words, of those `held` on the grid, that cannot do without this cell."""
    position = grid.shape.position(cell)
    tracer = Tracer(grid.with_tile(cell, objective.blank))
    lost = [found.word for found in held if position in found.path and not tracer.trace(found.word)]
    return sum(max(objective.value(word), 0) for word in lost)


def _with_spare_cells_blank(objective: Objective, grid: Grid) -> Grid:
    held = objective.held_on(grid)
    for cell in grid.shape.cells:
        if loss_without(objective, grid, held, cell):
            continue
        grid = grid.with_tile(cell, objective.blank)
        if any(grid.shape.position(cell) in found.path for found in held):
            held = objective.held_on(grid)  # Some words have had to take other paths.
    return grid


def _with_fresh_letter(objective: Objective, grid: Grid, cell: int, random: Random) -> Grid:
    """If it can be helped, the letter gives no word a second place. If all do harm, the blank stays."""
    tracer = Tracer(grid)
    through_cell = Query(through=place_of(grid.shape, [cell]))
    harmless = []
    for letter in _letters_to_try(objective, grid, cell, random):
        draft = grid.with_tile(cell, letter)
        if search(draft, objective.blocklist, min_length=1, query=through_cell):
            continue
        spelled = search(draft, objective.lexicon, objective.min_length, query=through_cell)
        gained = [found.word for found in spelled if not tracer.trace(found.word)]
        if sum(map(objective.value, gained)) < 0:
            continue
        if len(gained) == len(spelled) and _suits_the_list(letter, objective):
            return draft
        harmless.append(draft)
    return harmless[0] if harmless else grid


def _letters_to_try(objective: Objective, grid: Grid, cell: int, random: Random) -> Iterator[str]:
    """The list's letters, with those unlike the cell's neighbours first; and then the rest of A to Z."""
    neighbouring = [grid.tiles[other] for other in grid.shape.neighbours[cell]]
    uses = {letter: count for letter, count in objective.letters.items() if letter != objective.blank}
    # An exponential draw puts each letter first as often as the list uses it.
    shuffled = sorted(uses, key=lambda letter: random.expovariate(uses[letter]))
    yield from sorted(shuffled, key=neighbouring.count)
    others = [letter for letter in ascii_uppercase if letter not in uses]
    yield from random.sample(others, len(others))


def _suits_the_list(letter: str, objective: Objective) -> bool:
    """A letter from A to Z would stand out among those of another script, so there it is a last resort."""
    return letter in objective.letters or not objective.letters.keys().isdisjoint(ascii_uppercase)
