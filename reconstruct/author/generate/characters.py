"""The *character* of a logic puzzle: the few kinds of clue that it uses, and how it opens."""

from typing import NamedTuple

from reconstruct.author.generate import clue_kinds as kinds
from reconstruct.author.generate.clue_kinds import ClueKind


class Character(NamedTuple):
    """Kinds of clue that work together. An *anchor* is a clue that places a letter by itself."""

    name: str
    kinds: tuple[ClueKind, ...]
    """They take turns, so a kind that is listed twice is used twice as often."""
    anchors: int = 0
    """How many it has above easy. Kinds that cannot tell a grid from its mirror image need some."""
    anchor_kind: ClueKind | None = None
    """None stands for letters that are given in the grid."""


CHARACTERS = (
    Character("straight lines", (kinds.straight_words, kinds.straight_words, kinds.first_moves), anchors=1),
    Character("next door", (kinds.next_door, kinds.next_door, kinds.letters_in_zones)),
    Character("journeys", (kinds.journeys,), anchor_kind=kinds.exact_starts),
    Character("tallies", (kinds.vowel_counts, kinds.vowel_counts, kinds.letters_in_zones), anchors=1),
    Character("compass", (kinds.first_moves, kinds.last_moves), anchors=1, anchor_kind=kinds.exact_ends),
    Character("rows and columns", (kinds.shared_lines, kinds.letters_in_lines)),
    Character("missing letters", (kinds.words_with_gaps,), anchors=2),
    Character("territories", (kinds.territories, kinds.territories, kinds.visits)),
    Character("friends and enemies", (kinds.enemies, kinds.friends), anchors=2),
    Character("bearings", (kinds.bearings, kinds.bearings, kinds.letters_in_lines), anchors=1),
)
"""Consecutive seeds take them in turn, so those that look alike are kept apart."""


def character_for(seed: int) -> Character:
    return CHARACTERS[seed % len(CHARACTERS)]
