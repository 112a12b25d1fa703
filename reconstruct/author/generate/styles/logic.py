"""Some words, and a few clues of the kinds that give the puzzle its character."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle

from reconstruct.author.explain import NOT_FOR_BEGINNERS
from reconstruct.author.generate.characters import Character, character_for
from reconstruct.author.generate.choosing import NOT_ENOUGH, ClueChooser, repeats_a_tile
from reconstruct.author.generate.drafting import Draft
from reconstruct.author.generate.failures import Rejected
from reconstruct.author.generate.grading import Standard
from reconstruct.author.generate.request import Request
from reconstruct.author.generate.styles.graded import GradedStyle
from reconstruct.board.grid import Grid
from reconstruct.puzzle.clues import Clue

_BREVITY = {"easy": 0.2, "medium": 0.5, "hard": 0.1}
"""Short words leave more to the features. But they overlap, so in a hard puzzle one would often be spare."""
_TWIST_EVERY = 3
"""It has no factor in common with the number of characters, so each is met with a twist and without."""
_EASY_ANCHORS = 2
"""So many more placed letters give a beginner more than one place to start."""
_CELLS_PER_FIRST_WORD = 4
"""The first words stay even if they are spare, since a puzzle with fewer is hardly a word puzzle."""
_CELLS_PER_FIRST_FEATURE = 3
"""That is five at 4x4, of which thinning usually leaves three or four."""
_CELLS_PER_NEEDED_FEATURE = 5
"""That is three at 4x4. With fewer, the character does not show."""
_CELLS_PER_ALLOWED_FEATURE = 2.25
"""That is seven at 4x4. With more, a solver spends the time in looking for the next clue to use."""
_LIAR_FEATURES = 2
"""A liar is one clue, but it is as much to think about as so many features."""
_MOST_CELLS_WITHOUT_GIVENS = 20
"""In a larger grid a letter has so many places to go that the rules need given letters to start from."""
_DROPPING_ORDER = ("grid", "words", "clues")
"""Given letters are the least fun. Words go before features, so that the features have work to do."""

_Adder = Callable[[], list[Clue]]
"""Adds to a draft, and returns the clues that it added."""


class Logic(GradedStyle):
    """Words hold the grid together, and *features*, which are clues of its character's kinds, do the rest.

    Some seeds have a *twist*: a letter that appears twice or, in a hard puzzle, a liar.
    """

    name = "logic"
    summary = "words with clues on position"
    has_only_words = False

    def repeats(self, request: Request) -> int:
        """Hardly any hard puzzle with a repeated letter can be done in a few what-ifs."""
        if request.is_personal or request.difficulty == "hard":
            return 0
        return 1 if request.seed % _TWIST_EVERY == 0 else 0

    def lists_letters(self, grid: Grid) -> bool:
        return not repeats_a_tile(grid)

    def standard(self, request: Request) -> Standard:
        standard = super().standard(request)
        if request.difficulty == "easy":
            # An easy puzzle goes on from placed letters, and `room` can start from none.
            return replace(standard, banned=NOT_FOR_BEGINNERS | {"room"})
        return replace(standard, is_gentle=request.difficulty == "medium")

    def clues(self, chooser: ClueChooser, leeway: int) -> list[Clue]:
        request = chooser.request
        # A character may not suit the rules or the board, so another is tried when attempts keep failing.
        character = character_for(request.seed + leeway)
        draft = Draft(chooser, _BREVITY[request.difficulty])

        _repeat(draft.add_word, max(request.cells // _CELLS_PER_FIRST_WORD, len(request.theme)))
        counts = draft.add_counts()
        _add_anchors(draft, character, request)
        liars = draft.add_liar() if _wants_liar(request, leeway) else []
        groundwork = list(draft.clues)

        add_feature = _in_turn([partial(draft.add_one_of, kind) for kind in character.kinds])
        _repeat(add_feature, request.cells // _CELLS_PER_FIRST_FEATURE - _LIAR_FEATURES * len(liars))
        _add_until_enough(draft, chooser, add_feature)

        latest_first = [clue for clue in reversed(draft.clues) if clue not in groundwork]
        droppable = sorted(latest_first, key=lambda clue: _DROPPING_ORDER.index(clue.section))
        if request.difficulty == "hard":
            droppable += groundwork
        clues = chooser.thinned(draft.clues, droppable)

        if any(liar not in clues for liar in liars):
            raise Rejected("the puzzle did not need its liar")
        features = [clue for clue in clues if clue.section == "clues" and clue not in counts + liars]
        _check_number(len(features) + _LIAR_FEATURES * len(liars), request, leeway)
        return clues


def _wants_liar(request: Request, leeway: int) -> bool:
    """Two hard puzzles in three have one, unless so many attempts have failed that it may be to blame."""
    return request.difficulty == "hard" and request.seed % _TWIST_EVERY != 0 and leeway <= 1


def _add_anchors(draft: Draft, character: Character, request: Request) -> None:
    number = character.anchors
    if request.difficulty == "easy":
        number += _EASY_ANCHORS
    if character.anchor_kind:
        _repeat(partial(draft.add_one_of, character.anchor_kind), number)
    else:
        _repeat(draft.add_given, number)


def _add_until_enough(draft: Draft, chooser: ClueChooser, add_feature: _Adder) -> None:
    """Given letters make up for a large grid, and for the setter's own, which may be poor in words."""
    request = chooser.request
    if request.cells > _MOST_CELLS_WITHOUT_GIVENS or request.is_personal:
        add_next = _in_turn([draft.add_word, draft.add_given, draft.add_given])
    else:
        add_next = _in_turn([draft.add_word, draft.add_word, add_feature])
    while not chooser.is_enough(draft.clues):
        if not (add_next() or draft.add_given()):
            raise Rejected(NOT_ENOUGH)


def _check_number(features: int, request: Request, leeway: int) -> None:
    """The setter's own words are character enough. A large grid needs no more features than a small one."""
    fewest = min(request.cells, _MOST_CELLS_WITHOUT_GIVENS) // _CELLS_PER_NEEDED_FEATURE
    if features < fewest - leeway and not request.is_personal:
        raise Rejected("the words left too little to the clues on position")
    if features > request.cells / _CELLS_PER_ALLOWED_FEATURE + leeway:
        raise Rejected("the puzzle needed too many clues on position")


def _repeat(add: _Adder, times: int) -> None:
    for _ in range(times):
        add()


def _in_turn(adders: Sequence[_Adder]) -> _Adder:
    """An adder that calls these in turn, passing over any that has nothing to add."""
    turns = cycle(adders)

    def add_next() -> list[Clue]:
        for _ in adders:
            if added := next(turns)():
                return added
        return []

    return add_next
