"""Words laid on copies: each letter chooses a copy of its tile, and copies chosen in a row are linked."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from reconstruct.solver.sat.copies import Copies
from reconstruct.solver.sat.formula import FALSE, TRUE, Formula
from reconstruct.solver.sat.paths import Row


class CopyWords:
    def __init__(self, formula: Formula, copies: Copies) -> None:
        self._formula = formula
        self._copies = copies
        self._runs: set[tuple[str, ...]] = set()
        self._used_yet: dict[tuple[str, int], int] = defaultdict(lambda: FALSE)

    def require(self, tiles: Sequence[str], revisit: bool) -> dict[str, Row]:
        """Some path runs through these tiles. Gives where the first copy of each lies."""
        formula, copies = self._formula, self._copies
        letters = [(tile, self._choose(tile)) for tile in tiles]
        for (_, before), (_, after) in pairwise(letters):
            for one, chosen in before.items():
                for other, also_chosen in after.items():
                    formula.clause(~chosen, ~also_chosen, copies.links[one][other])
        for (_, choice), (beside, _) in (*pairwise(letters), *pairwise(letters[::-1])):  # redundant
            for copy, chosen in choice.items():
                formula.clause(~chosen, copies.touches(copy, beside))
        for tile in () if revisit else dict.fromkeys(tiles):
            alike = [choice for other, choice in letters if other == tile]
            for copy in copies.of[tile] if len(alike) > 1 else ():
                formula.at_most_one(choice.get(copy, FALSE) for choice in alike)
        return {tile: copies.rows[min(copies.of[tile])] for tile in tiles}

    def require_runs(self, tiles: Sequence[str], revisit: bool) -> None:
        """For each tile of a word, some copy of it touches the tiles before and after. "" is any tile.

        This is most of what the word says, and it is shared by every word that has the same run.
        """
        for before, tile, after in zip(["", *tiles], tiles, [*tiles[1:], ""], strict=False):
            for beside in ([before], [after], sorted([before, after])):
                if tile and all(beside) and not (revisit and beside == [before] * 2):
                    self._require_run(tile, *beside)

    def _require_run(self, tile: str, *beside: str) -> None:
        if (tile, *beside) in self._runs:
            return
        self._runs.add((tile, *beside))
        formula, copies = self._formula, self._copies
        serves = {copy: formula.boolean() for copy in copies.of[tile]}
        formula.clause(*serves.values())
        for copy, literal in serves.items():
            formula.clause(~literal, copies.of[tile][copy])
            for other in dict.fromkeys(beside):
                formula.clause(~literal, copies.touches(copy, other, beside.count(other)))

    def _choose(self, tile: str) -> dict[int, int]:
        """Copies of one tile could swap places, so they are numbered in the order that words first use them.

        A letter may therefore take a copy only if every earlier copy of its tile has been taken before.
        """
        formula, copies = self._formula, self._copies.of[tile]
        offered, all_taken = {}, TRUE
        for copy, is_tile in copies.items():
            if all_taken != FALSE:
                offered[copy] = all_taken
            taken = formula.any_of([self._used_yet[tile, copy], ~is_tile])
            all_taken = taken if is_tile == TRUE else formula.all_of(all_taken, taken)
        choice = {copy: formula.boolean() if len(offered) > 1 else TRUE for copy in offered}
        formula.exactly_one(list(choice.values()))
        for copy, chosen in choice.items():
            formula.clause(~chosen, offered[copy])
            formula.clause(~chosen, copies[copy])
            self._used_yet[tile, copy] = formula.any_of([self._used_yet[tile, copy], chosen])
        return choice
