"""The loop that finds spare clues, and its memory of grids."""

from hypothesis import given
from hypothesis import strategies as st

from reconstruct import read_board
from reconstruct.deadline import NEVER
from reconstruct.puzzle.kinds.word import Word
from reconstruct.solver.thinning import SeenGrids, spare_batches, without_spares

CLUES = list(range(20))
SOME_CLUES = st.sets(st.sampled_from(CLUES), max_size=5)


@given(needed=SOME_CLUES, slow=SOME_CLUES, names_the_missed=st.booleans())
def test_exactly_the_clues_that_are_not_needed_are_spared(needed, slow, names_the_missed):
    def trial(batch, seconds):
        if slow.intersection(batch) and seconds < 100:
            return None
        missed = [clue for clue in batch if clue in needed]
        return batch if missed and not names_the_missed else missed

    spared = [clue for batch in spare_batches([CLUES, []], trial, patience=1) for clue in batch]
    assert sorted(spared) == sorted(set(CLUES) - needed)


def test_a_slow_trial_waits_for_the_others():
    def trial(batch, seconds):
        return None if batch == ["slow"] and seconds == 1 else []

    assert list(spare_batches([["slow"], ["quick"]], trial, patience=1)) == [["quick"], ["slow"]]


def test_of_two_clues_that_stand_in_for_each_other_the_one_tried_first_goes():
    def is_enough(clues):
        return "a" in clues or "b" in clues

    assert without_spares(["a", "b", "c"], is_enough, droppable="ab") == ["b", "c"]
    assert without_spares(["a", "b", "c"], is_enough, droppable="cba") == ["a"]


def test_a_grid_that_is_seen_later_is_judged_too():
    seen = SeenGrids(NEVER)
    cats = seen.add(read_board("CA/TS"))
    assert seen.meeting([Word("CAT")]) == {cats}
    coat = seen.add(read_board("CO/AT"))
    assert seen.meeting([Word("CAT")]) == {cats, coat}
    assert seen.meeting([Word("CAT"), Word("OAT")]) == {coat}
    assert seen.meeting([Word("OAT")], among=[cats]) == set()
    assert str(seen[coat]) == "CO/AT"
