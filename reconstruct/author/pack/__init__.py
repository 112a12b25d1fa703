"""The grid that holds the most of a word list, or the smallest that holds it all.

`objective` says what a grid is worth. `best` and `smallest` are the two goals. Both start from `first_grid`
and end with `padding`. In between, `best` runs a `local_search` on each core, and looks for a `proof`.
"""

from reconstruct.author.pack.best import best_grid
from reconstruct.author.pack.objective import SCORINGS, Objective, Scoring
from reconstruct.author.pack.packing import Packing
from reconstruct.author.pack.smallest import smallest_grid

__all__ = ["SCORINGS", "Objective", "Packing", "Scoring", "best_grid", "smallest_grid"]
