"""Judging a grid that is to be reasoned out: it must be rich in words that hold its letters in place."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import combinations, pairwise

from reconstruct.author.clue_words import PlacedWord, placed
from reconstruct.author.generate.laying import Judgement
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.secret_words import decoys
from reconstruct.author.word_forms import gives_away
from reconstruct.board.grid import Grid
from reconstruct.board.masks import mask_of

_LONG_ENOUGH = 6
"""A longer word is worth no more, or the grid would be built around a few very long ones."""
_FAULT_COST = 30
"""As much as five pairs of neighbours in long words, which is more than one change usually gains."""

_Pair = tuple[int, int]
"""Two neighbouring cells, the lower first."""


class Richness:
    """A judge for `GridBuilder`. Each pair of neighbours is worth as much as the best word that joins them.

    Words that would give the `secret` away count for nothing, since they cannot be clues. With
    `has_only_words`, a letter that words do not hold in place is a fault, unless it is among `given_cells`.
    """

    def __init__(
        self, request: Request, secret: Sequence[str], *, has_only_words: bool, given_cells: Collection[int]
    ) -> None:
        self._request = request
        self._has_only_words = has_only_words
        self._picked_secret = () if request.secret else secret
        self._gives_away = cache(lambda word: gives_away(word, secret))
        shape = request.shape
        self._open_cells = [cell for cell in shape.cells if cell not in given_cells]
        self._out_of_reach = [~mask_of([cell, *near]) for cell, near in enumerate(shape.neighbours)]

    def __call__(self, grid: Grid) -> Judgement:
        request = self._request
        everyday = request.words.everyday_on(grid, request.deadline)
        usable = [entry for entry in everyday if entry.appeal and not self._gives_away(entry.word)]
        pair_worths = _pair_worths([*placed(request.theme, grid), *usable])

        blocked = len(request.blocked.on(grid, request.deadline))
        doubts = sum(len(decoys(word, everyday)) for word in self._picked_secret)
        loose = self._loose_tiles(pair_worths)
        worth = sum(pair_worths.values()) - _FAULT_COST * (blocked + doubts + loose)
        if blocked:
            return Judgement(worth, "the grid spelled a blocked word")
        if doubts:
            return Judgement(worth, "another word of the grid would have passed for the secret")
        if loose and self._has_only_words:
            return Judgement(worth, "the grid had too few words to hold every letter in place")
        return Judgement(worth)

    def _loose_tiles(self, pairs: Iterable[_Pair]) -> int:
        """Count the tiles that are in no word, and the pairs of tiles that could change places."""
        partners = dict.fromkeys(self._request.shape.cells, 0)
        for one, other in pairs:
            partners[one] |= 1 << other
            partners[other] |= 1 << one
        # Where some letters are given, the rules name them all, so one that is in no word is still known.
        has_givens = len(self._open_cells) < len(partners)
        loose = 0 if has_givens else list(partners.values()).count(0)
        out_of_reach = self._out_of_reach
        for one, other in combinations(self._open_cells, 2):
            loses_a_partner = partners[one] & out_of_reach[other] or partners[other] & out_of_reach[one]
            if not loses_a_partner:
                loose += 1
        return loose


def _pair_worths(entries: Iterable[PlacedWord]) -> dict[_Pair, float]:
    worths: dict[_Pair, float] = {}
    for entry in entries:
        worth = min(len(entry.path), _LONG_ENOUGH) * entry.appeal
        for one, other in pairwise(entry.path):
            pair = (one, other) if one < other else (other, one)
            if worth > worths.get(pair, 0):
                worths[pair] = worth
    return worths
