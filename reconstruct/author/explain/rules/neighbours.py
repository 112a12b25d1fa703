"""Reasoning from a tile's *partners*: the tiles that the clues put next to it."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from reconstruct.author.explain.marks import Marks
from reconstruct.author.explain.rule import Grade, Reason, Rule
from reconstruct.author.explain.rules.counting import census_of
from reconstruct.author.explain.wording import cell_names, changes, citing, letter, letters, nearness, where
from reconstruct.deadline import Deadline
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.text.phrases import counted

Partners = dict[str, Clue]
"""A tile's partners, each with the first clue that makes it one."""


def partners_of(puzzle: Puzzle, deadline: Deadline) -> dict[str, Partners]:
    """The partners of every tile, in alphabetical order."""
    partners: dict[str, Partners] = {tile: {} for tile in puzzle.alphabet}
    spelling = census_of(puzzle).spelling
    for clue in puzzle.clues:
        deadline.check()
        pairs: Iterable[tuple[str, str]]
        if clue.word:
            # A census would find the same pairs, but a puzzle may have hundreds of words.
            pairs = pairwise(spelling(clue.word))
        else:
            found = census_of(puzzle, clue).partners
            pairs = [(tile, other) for tile in found for other in found[tile]]
        for tile, other in pairs:
            if tile in partners and other in partners:
                partners[tile].setdefault(other, clue)
                partners[other].setdefault(tile, clue)
    return {tile: dict(sorted(others.items())) for tile, others in partners.items()}


class PartnerRule(Rule):
    """A rule about one tile and its partners."""

    def __init__(self, tile: str, partners: Partners) -> None:
        self.tile = tile
        self._partners = partners

    def _clues(self, others: Iterable[str]) -> list[Clue]:
        """The clues that make these tiles its partners."""
        return [self._partners[other] for other in others]

    @staticmethod
    def _reason(text: str, clues: list[Clue]) -> Reason:
        """The text cites each word, which is all that is used of its clue. A riddle is shown as well."""
        return Reason(text, clues, unstated=[clue for clue in clues if clue.say or not clue.word])


class Touch(PartnerRule):
    """A tile is next to each of its partners. The easy form looks only at those that are all placed."""

    technique = "neighbours"

    def __init__(self, tile: str, partners: Partners, grade: Grade) -> None:
        super().__init__(tile, partners)
        self.subject = tile
        self.grade = grade
        self.effort = 2 if grade is Grade.EASY else 4

    def apply(self, marks: Marks) -> Marks:
        return self._beside(marks, self._usable(marks))

    def tell(self, before: Marks, after: Marks, *, recalling: bool = False) -> Reason:
        """`recalling` works the tile's own note into the sentence."""
        tile, used = self.tile, self._fewest(before, after)
        name, names, clues = letter(tile), letters(used), self._clues(used)
        if before.most[tile] > 1 and len(used) == 1:
            name = f"Some {name}"
        elif before.most[tile] > 1:
            names = f"each of {names}"
        elif recalling and before.open[tile]:
            name = f"{name}, noted {where(before, before.open[tile])},"
        if not after.broken:
            sequel = f"so {changes(before, after)}"
        elif before.spare(tile):
            sequel = "and cannot"
        else:
            sequel = "and cannot from where it is"
        touch = nearness(before.shape).touch
        return self._reason(f"{name} must {touch} {names} {citing(clues)}, {sequel}.", clues)

    def nudge(self, before: Marks, after: Marks) -> str:
        others = letters(self._fewest(before, after))
        next_to = nearness(before.shape).next_to
        return f"Which letter do the clues put {next_to} {others}? Only this cell is left for it."

    def _usable(self, marks: Marks) -> Collection[str]:
        if self.grade is not Grade.EASY:
            return self._partners
        placed, most = marks.placed, marks.most
        return [other for other in self._partners if placed[other].bit_count() == most[other]]

    def _beside(self, marks: Marks, others: Collection[str]) -> Marks:
        """The marks with the tile next to each of the others."""
        around, options = marks.around, marks.options
        if others and marks.most[self.tile] == 1:
            beside_all = marks.shape.mask
            for other in others:
                beside_all &= around(options[other])
            return marks.confine(self.tile, beside_all)
        # A tile that may repeat can touch each partner with a different copy.
        for other in others:
            marks = marks.confine(self.tile, around(options[other]))
        return marks

    def _fewest(self, before: Marks, after: Marks) -> list[str]:
        """The partners that the conclusion needs, with the best known preferred."""

        def concludes_the_same(marks: Marks) -> bool:
            if marks.broken or after.broken:
                return marks.broken == after.broken
            tile = self.tile
            return marks.options[tile] == after.options[tile] and marks.least[tile] == after.least[tile]

        used = list(self._usable(before))
        vaguest_first = sorted(used, key=lambda other: -before.options[other].bit_count())
        for other in vaguest_first:
            fewer = [each for each in used if each != other]
            if fewer and concludes_the_same(self._beside(before, fewer)):
                used = fewer
        return used


class Ring(PartnerRule):
    """A placed tile has no more free neighbours than partners to come, so they take them all."""

    technique = "ring"
    effort = 4
    grade = Grade.MEDIUM
    quotes_notes = True
    says_what_is_left = False

    def apply(self, marks: Marks) -> Marks:
        if marks.spare(self.tile):
            return marks
        waiting, free = self._waiting(marks), self._free(marks)
        if len(waiting) < free.bit_count():
            return marks
        if len(waiting) > free.bit_count():
            return marks.contradicted()
        return marks.strike([tile for tile in marks.open if tile not in waiting], free)

    def tell(self, before: Marks, after: Marks) -> Reason:
        waiting, free = self._waiting(before), self._free(before)
        clues = self._clues(waiting)
        near = nearness(before.shape)
        need = f"{letter(self.tile)} has still to {near.touch} {letters(waiting)} {citing(clues)}"
        room = f"only {counted(free.bit_count(), near.free_cell)}" if free else f"no {near.free_cell}"
        sequel = "" if after.broken else f", so no other letter is at {cell_names(before.shape, free, 'or')}"
        return self._reason(f"{need} and has {room}{sequel}.", clues)

    def trouble_spot(self, marks: Marks) -> int:
        return marks.placed[self.tile] | self._free(marks)

    def _waiting(self, marks: Marks) -> list[str]:
        """The partners that it does not yet touch."""
        near = marks.around(marks.placed[self.tile])
        return [other for other in self._partners if not marks.placed[other] & near]

    def _free(self, marks: Marks) -> int:
        return marks.around(marks.placed[self.tile]) & marks.empty
