"""A model of the work that a person does to follow a proof. Placing a tile at a glance is 1."""

from functools import lru_cache

from reconstruct.author.explain.proof import Deduction, Proof

LONG_NOTE = 8
"""Nobody lists more cells than this for a tile. A longer note is kept as a phrase, such as "on the edge"."""


def effort(proof: Proof) -> float:
    """Each rule's own effort, and that of reading and pencilling notes."""
    return sum(map(_effort_of, proof))


def reading(cells: int) -> float:
    """The work of reading a note of these cells: half a glance to find it, and a quarter for each cell."""
    return 1 / 2 + min(cells.bit_count(), LONG_NOTE) / 4


@lru_cache(maxsize=1024)
def _effort_of(deduction: Deduction) -> float:
    rule, before, after = deduction
    work = rule.effort_on(before)
    work += sum(reading(before.open[tile]) for tile in deduction.bare().noted)
    if deduction.is_note:
        # Writing a note takes twice as long as reading it. Notes that are made together count as one.
        written = [reading(after.open[tile]) for tile in deduction.changed]
        work += 2 * max(written, default=reading(0))
    return work
