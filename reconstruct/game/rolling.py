"""Rolling a grid that is worth playing.

Few rolls are: with cross-over and revisits nearly every one spells a blocked word. So a roll is mended and
not thrown away. A die at fault is rolled again, and the change stays unless it makes the grid worse.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from reconstruct.board.dice import DICE, Die
from reconstruct.board.grid import HOLE, Grid
from reconstruct.board.shape import COMPASS, MOVES, Shape
from reconstruct.deadline import NEVER, Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.game.rounds import Round, WordLists
from reconstruct.game.settings import Settings
from reconstruct.lexicon.finder import search

DICE_BY_SIZE = {4: "new", 5: "big", 6: "super-big"}
_FAIR_COUNTS = {
    4: {3: 40, 4: 25, 5: 12, 6: 6},
    5: {3: 80, 4: 50, 5: 25, 6: 12},
    6: {3: 120, 4: 80, 5: 45, 6: 20},
}
"""The fewest required words, by the side of the grid and the minimum length."""
_SHARE_WITH_FEWER_NEIGHBOURS = 3
"""With fewer neighbours than a king's, a grid need only have one in this many of those."""
_MOST_MENDS = 3_000
"""This ends the search when a word list allows no fair grid and there is no deadline."""
_FEW_DEAD = 2
"""So few dead dice gain little by trading places among themselves, so they are always nudged too."""


def fair_count(settings: Settings) -> int:
    """The fewest required words that a rolled grid should have."""
    count = _FAIR_COUNTS[settings.size][settings.min_length]
    has_full_reach = set(MOVES[settings.moves]) == set(COMPASS)
    return count if has_full_reach else count // _SHARE_WITH_FEWER_NEIGHBOURS


def _words_asked_for(round_: Round) -> frozenset[str]:
    """Rare words that are required only for want of everyday ones do not make a grid fair."""
    return frozenset() if round_.lacks_everyday else round_.required


def dead_cells(round_: Round) -> list[int]:
    """The cells that are on the path of no required word."""
    used = {cell for word in _words_asked_for(round_) for cell in round_.cells(word)}
    return [cell for cell in round_.grid.shape.cells if cell not in used]


def flaws(round_: Round, settings: Settings) -> int:
    """How far the round is from fair: the words it lacks, and its dead tiles."""
    words_lacking = max(0, fair_count(settings) - len(_words_asked_for(round_)))
    return words_lacking + len(dead_cells(round_))


def roll(settings: Settings, word_lists: WordLists, random: Random, deadline: Deadline = NEVER) -> Round:
    """A round with no blocked word. It has no `flaws` either, unless mends or time run out first."""
    dice_set = _DiceSet(settings, word_lists, random, deadline)
    best = dice_set.judged(dice_set.shaken())
    with suppress(OutOfTime):
        for _ in range(_MOST_MENDS):
            if not best.flaws:
                break
            mended = dice_set.judged(dice_set.mended(best))
            loses_every_word = best.round.words and not mended.round.words
            if mended.flaws <= best.flaws and not loses_every_word:
                best = mended
    if not best.round.words:
        fix = "Type a board in, lower the minimum length, or use a longer word list."
        raise InputError("the dice spelled no word of this dictionary", fix=fix)
    return best.round


class _Face(NamedTuple):
    """A die, and the tile that it shows."""

    die: Die
    tile: str


class _Roll(NamedTuple):
    """The face in each cell, with the round that they make."""

    faces: list[_Face]
    round: Round
    flaws: int


class _DiceSet:
    """One set of dice, each in a cell. A blank face is rolled again, so there are no holes."""

    def __init__(self, settings: Settings, word_lists: WordLists, random: Random, deadline: Deadline):
        self.shape = Shape(settings.size, settings.size, rules=settings.rules(word_lists.language))
        self._settings = settings
        self._word_lists = word_lists
        self._random = random
        self._deadline = deadline

    def shaken(self) -> list[_Face]:
        dice = DICE[DICE_BY_SIZE[self._settings.size]]
        return [self._rolled(die) for die in self._random.sample(dice, len(dice))]

    def mended(self, last: _Roll) -> list[_Face]:
        """Shake the dice of the dead cells together, which loses no word, and perhaps nudge one as well."""
        dead = dead_cells(last.round)
        faces = list(last.faces)
        for cell, source in zip(dead, self._random.sample(dead, len(dead)), strict=True):
            faces[cell] = self._rolled(last.faces[source].die)
        if len(dead) > _FEW_DEAD and self._toss():
            return faces
        return self.nudged(faces, dead or self.shape.cells)

    def nudged(self, faces: Sequence[_Face], suspects: Sequence[int]) -> list[_Face]:
        """Roll the die of one suspect cell again. Half the time it also changes places with another."""
        cell = self._random.choice(suspects)
        new_place = self._random.choice(self.shape.cells) if self._toss() else cell
        nudged = list(faces)
        nudged[cell] = faces[new_place]
        nudged[new_place] = self._rolled(faces[cell].die)
        return nudged

    def judged(self, faces: list[_Face]) -> _Roll:
        """The round on these faces, once they have been nudged out of spelling any blocked word."""
        while blocked := search(self._grid(faces), self._word_lists.blocklist, 1, self._deadline):
            self._deadline.check()
            suspects = [self.shape.cell(*position) for word in blocked for position in word.path]
            faces = self.nudged(faces, suspects)
        round_ = Round.on(self._grid(faces), self._settings, self._word_lists, self._deadline)
        return _Roll(faces, round_, flaws(round_, self._settings))

    def _toss(self) -> bool:
        return self._random.random() < 0.5

    def _rolled(self, die: Die) -> _Face:
        return _Face(die, self._random.choice([tile for tile in die if tile != HOLE]))

    def _grid(self, faces: Sequence[_Face]) -> Grid:
        return Grid(self.shape, tuple(face.tile for face in faces))
