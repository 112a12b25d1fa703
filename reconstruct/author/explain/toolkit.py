"""Which kinds of reasoning a solver is allowed."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from reconstruct.author.explain.rule import Grade, Rule, Technique

NOT_FOR_BEGINNERS: frozenset[Technique] = frozenset({"symmetry", "orientation", "shared-neighbours"})
"""Techniques that are easy to follow, but that someone new to these puzzles would not think of."""


@dataclass(frozen=True)
class Toolkit:
    """The rules up to a grade, less some techniques."""

    grade: Grade
    banned: frozenset[Technique] = frozenset()
    most_what_ifs: int | None = None
    """None sets no limit. Only a hard toolkit has what-ifs at all."""

    def allows(self, rule: Rule | type[Rule]) -> bool:
        return rule.grade <= self.grade and rule.technique not in self.banned

    def without(self, techniques: Collection[Technique]) -> "Toolkit":
        return replace(self, banned=self.banned.union(techniques))


WITHOUT_GUESSING = (Toolkit(Grade.EASY, NOT_FOR_BEGINNERS), Toolkit(Grade.EASY), Toolkit(Grade.MEDIUM))
EVERYTHING = Toolkit(Grade.HARD)
LADDER = (*WITHOUT_GUESSING, EVERYTHING)
"""The toolkits that an explanation or a hint tries, easiest first."""
