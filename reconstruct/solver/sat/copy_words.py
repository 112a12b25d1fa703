"""Words laid on copies: each letter chooses a copy of its tile, and copies chosen in a row are linked."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from reconstruct.solver.sat.copies import Copies
from reconstruct.solver.sat.formula import FALSE, TRUE, Formula
from reconstruct.solver.sat.paths import Row


class _ChosenTile(NamedTuple):
    """One tile of a word."""

    tile: str
    choice: dict[int, int]
    """For each copy that it may use, the literal saying that it does."""


class CopyWords:
    """Posts words in terms of copies and their links, with no mention of cells."""

    def __init__(self, formula: Formula, copies: Copies) -> None:
        self._formula = formula
        self._copies = copies
        self._runs_posted: set[tuple[str, ...]] = set()
        self._used_yet: dict[tuple[str, int], int] = defaultdict(lambda: FALSE)
        """For a tile and a copy, a literal for "some letter that was posted earlier uses it"."""

    def require(self, tiles: Sequence[str], revisit: bool) -> dict[str, Row]:
        """Some path runs through these tiles. Gives where the first copy of each lies."""
        letters = [_ChosenTile(tile, self._choose(tile)) for tile in tiles]
        for before, after in pairwise(letters):
            self._link(before, after)
        for letter, beside in (*pairwise(letters), *pairwise(reversed(letters))):
            self._require_touch(letter, beside.tile)
        if not revisit:
            self._use_no_copy_twice(letters)
        return {tile: self._copies.rows[min(self._copies.of[tile])] for tile in tiles}

    def require_runs(self, tiles: Sequence[str], revisit: bool) -> None:
        """For each tile of a word, some copy of it touches the tiles before and after. "" is any tile.

        This is most of what the word says, and it is shared by every word that has the same run.
        """
        padded = ["", *tiles, ""]
        for index, tile in enumerate(tiles):
            if not tile:
                continue
            before, after = padded[index], padded[index + 2]
            if before:
                self._require_run(tile, before)
            if after:
                self._require_run(tile, after)
            may_be_one_cell = revisit and before == after
            if before and after and not may_be_one_cell:
                self._require_run(tile, *sorted([before, after]))

    def _link(self, before: _ChosenTile, after: _ChosenTile) -> None:
        for one, chosen in before.choice.items():
            for other, also_chosen in after.choice.items():
                self._formula.clause(~chosen, ~also_chosen, self._copies.links[one][other])

    def _require_touch(self, letter: _ChosenTile, tile: str) -> None:
        """Redundant: the copy that the letter uses touches some copy of the tile beside it in the word."""
        for copy, chosen in letter.choice.items():
            self._formula.clause(~chosen, self._copies.touches(copy, tile))

    def _use_no_copy_twice(self, letters: Sequence[_ChosenTile]) -> None:
        for tile in dict.fromkeys(letter.tile for letter in letters):
            choices = [letter.choice for letter in letters if letter.tile == tile]
            for copy in self._copies.of[tile]:
                self._formula.at_most_one(choice.get(copy, FALSE) for choice in choices)

    def _require_run(self, tile: str, *beside: str) -> None:
        """Some copy of the tile touches all the tiles `beside`, and two copies of one that is named twice."""
        if (tile, *beside) in self._runs_posted:
            return
        self._runs_posted.add((tile, *beside))
        formula, copies = self._formula, self._copies
        serves = {copy: formula.boolean() for copy in copies.of[tile]}
        formula.clause(*serves.values())
        for copy, literal in serves.items():
            formula.clause(~literal, copies.of[tile][copy])
            for other in dict.fromkeys(beside):
                formula.clause(~literal, copies.touches(copy, other, beside.count(other)))

    def _choose(self, tile: str) -> dict[int, int]:
        """A new letter's choice of one copy of its tile."""
        formula = self._formula
        offered = self._offered(tile)
        choice = {copy: formula.boolean() if len(offered) > 1 else TRUE for copy in offered}
        formula.exactly_one(list(choice.values()))
        for copy, chosen in choice.items():
            formula.clause(~chosen, offered[copy])
            formula.clause(~chosen, self._copies.of[tile][copy])
            self._used_yet[tile, copy] = formula.any_of([self._used_yet[tile, copy], chosen])
        return choice

    def _offered(self, tile: str) -> dict[int, int]:
        """The copies that a new letter may take, each with the literal on which that depends.

        Copies of one tile could swap places, so they are numbered in the order that words first use them.
        A letter may therefore take a copy only if every earlier one is used already, or is another tile.
        """
        formula = self._formula
        offered = {}
        earlier_are_taken = TRUE
        for copy, is_tile in self._copies.of[tile].items():
            if earlier_are_taken != FALSE:
                offered[copy] = earlier_are_taken
            is_taken = formula.any_of([self._used_yet[tile, copy], ~is_tile])
            if is_tile == TRUE:  # it is no joker, so its being used shows that the earlier ones are
                earlier_are_taken = is_taken
            else:
                earlier_are_taken = formula.all_of(earlier_are_taken, is_taken)
        return offered
