"""Puzzles of rising hardness, made from seeds: roll a grid, and give some of its words as the clues."""

from collections.abc import Iterable, Iterator
from math import ceil
from random import Random

from reconstruct import Grid, Puzzle, Rules, build, find_words
from reconstruct.board.dice import DICE

RUNGS = ((4, 10), (4, 25), (4, None), (5, 25), (5, 60), (5, None), (6, None))
"""The side of the grid, and how many of its words are given. None gives them all."""

_DICE = {4: "new", 5: "big", 6: "super-big"}
_SHORTEST_CLUE = 5


def ladder(seeds: Iterable[int]) -> Iterator[tuple[str, Puzzle]]:
    """Named SIZE-WORDS-SEED. Each has a solution."""
    chosen = list(seeds)
    for side, count in RUNGS:
        for seed in chosen:
            name = f"{side}x{side}-{count or 'all'}-{seed}"
            yield name, _puzzle(side, count, Random(name))


def rolled(side: int, random: Random) -> Grid:
    """A roll of the dice, using only the faces that show one letter. Beyond 6x6 it takes several sets."""
    one_set = DICE[_DICE[min(side, max(_DICE))]]
    dice = random.sample(one_set * ceil(side * side / len(one_set)), side * side)
    tiles = [random.choice([face[0] for face in die if face.isalpha()]) for die in dice]
    return Grid.from_rows([tiles[start : start + side] for start in range(0, len(tiles), side)], Rules())


def _puzzle(side: int, count: int | None, random: Random) -> Puzzle:
    while True:
        words = [found.word for found in find_words(rolled(side, random), min_length=_SHORTEST_CLUE)]
        if len(words) >= max(count or 0, 40):
            return build(size=side, words=sorted(random.sample(words, count or len(words))))
