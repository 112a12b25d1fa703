"""Solving a puzzle that is to be handed out, and looking it over for what would spoil it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from reconstruct.api.hunts import bonus_words
from reconstruct.api.words import find_words
from reconstruct.author.blind_hunt import is_blind_hunt
from reconstruct.author.blocked import masked_with_cells
from reconstruct.author.explain import Explanation, explain
from reconstruct.board.grid import Grid
from reconstruct.board.symmetry import images
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, NoGrid, Note, OutOfTime
from reconstruct.game.hints import Hint, steps_in_turn
from reconstruct.game.targets import is_hunt, secret_paths, targets
from reconstruct.lexicon.finder import FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.keys import Key
from reconstruct.render.playable import playable_hunt, playable_puzzle
from reconstruct.render.sheets import Sheet, hidden_words, with_letters_in_grid
from reconstruct.render.verdicts import WORDING
from reconstruct.solver.settling import settle
from reconstruct.solver.verdict import Verdict
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.everyday import has_ratings, load_ratings
from reconstruct.text.language import LANGUAGES, fold
from reconstruct.text.phrases import listed

_LEAST_SECONDS_FOR_WORDS = 2.0
"""Listing an answer's words is quick, so it is still done when solving has used up the time."""
_MOST_ANSWERS_EXPLAINED = 8
"""Enough for every turn and mirror image. A grid that wraps may have hundreds of shifts as well."""


class Study:
    """One puzzle, solved within its time limit, from which a sheet, a key or a playable page can be made.

    Whatever makes it unfit to hand out goes to `note`, after the puzzle's `name`.
    """

    def __init__(
        self, puzzle: Puzzle, name: str, seconds: float | None, note: Note | None, *, lower_case: bool = False
    ) -> None:
        self.puzzle = puzzle
        self.language = puzzle.shape.rules.language
        self._name = name
        self._note = note
        self._lower_case = lower_case
        self._deadline = Deadline(seconds)
        self._result = settle(puzzle, self._deadline)
        for fault in self._faults():
            self._warn(fault)

    @property
    def grid(self) -> Grid:
        """The answer. Raises `NoGrid` or `OutOfTime` if there is none to give."""
        if self._result.grid:
            return self._result.grid
        if self._result.verdict == Verdict.IMPOSSIBLE:
            raise NoGrid("no grid meets its clues", source=self._name)
        raise OutOfTime(f"{self._name}: time ran out before a grid was found")

    def sheet(self) -> Sheet:
        return Sheet(self._result, self._explanation(), lower_case=self._lower_case)

    def key(self, long_words: Sequence[FoundWord] = ()) -> Key:
        return Key(self._result, self.grid, self._explanation(), long_words, lower_case=self._lower_case)

    def playable(self, long_words: Sequence[FoundWord], dictionary: Lexicon | None) -> str:
        ratings = load_ratings(self.language) if long_words and has_ratings(self.language) else None
        if is_hunt(self.puzzle):
            if not (targets(self.puzzle) or secret_paths(self.puzzle, self.puzzle.givens)):
                fix = "List some under `words`."
                raise InputError("it names no word to find", fix=fix, source=self._name)
            return playable_hunt(self.sheet(), long_words, ratings, self._bonus_words(dictionary))
        if self._result.verdict == Verdict.FOUND:
            raise OutOfTime(f"{self._name}: time ran out before its answer was proved the only one")
        if not self._result.verdict.is_one_answer:
            raise InputError("a playable page needs a puzzle with one answer", source=self._name)
        return playable_puzzle(self.sheet(), long_words, ratings, self._hints())

    def long_words(self, dictionary: Lexicon | None, min_length: int, common: bool) -> list[FoundWord]:
        """Those of the answer, less any blocked word."""
        grid = self.grid
        if dictionary is None and not common and self.language != "en":
            self._warn(f"long words are left out. They need a {LANGUAGES[self.language].name} dictionary.")
            return []
        seconds = max(self._deadline.remaining, _LEAST_SECONDS_FOR_WORDS)
        try:
            words = find_words(grid, dictionary, min_length=min_length, common=common, time_limit=seconds)
        except OutOfTime:
            self._warn("time ran out, so the long words are left out.")
            return []
        blocklist = load_blocklist(self.language)
        return [found for found in words if found.word not in blocklist]

    def warn_of_giveaways(self, booklet_title: str) -> None:
        """A hidden word is given away by a word that starts with it, as in "Happy birthday!"."""
        texts_by_place = {
            "title": [booklet_title, self.puzzle.title],
            "note": [self.puzzle.note],
            "word list": Sheet(self._result).words,
        }
        for place, texts in texts_by_place.items():
            shown = fold(" ".join(texts), self.language)
            words = [word for word in hidden_words(self.puzzle) if re.search(rf"\b{re.escape(word)}", shown)]
            if words:
                self._warn(f"the {place} gives away {listed(words)}.")

    def _warn(self, text: str) -> None:
        if self._note:
            self._note(f"{self._name}: {text}")

    def _bonus_words(self, dictionary: Lexicon | None) -> list[str]:
        seconds = max(self._deadline.remaining, _LEAST_SECONDS_FOR_WORDS)
        try:
            return bonus_words(self.puzzle, dictionary, time_limit=seconds)
        except OutOfTime:
            self._warn("time ran out, so no word will count as a bonus.")
            return []

    def _hints(self) -> dict[Grid, list[Hint]]:
        """Each way round that the answer may be, with the steps to it if there is time to work them out."""
        result = replace(self._result, puzzle=with_letters_in_grid(self.puzzle))
        answers = [self.grid, *(image for image in images(self.grid) if is_solution(self.puzzle, image))]
        hints: dict[Grid, list[Hint]] = {answer: [] for answer in answers}
        try:
            for answer in islice(hints, _MOST_ANSWERS_EXPLAINED):
                hints[answer] += steps_in_turn(result, answer, self._deadline)
        except OutOfTime:
            self._warn("time ran out, so some hints give a letter with no reason.")
        return hints

    def _explanation(self) -> Explanation | None:
        if is_hunt(self.puzzle) or not self._result.verdict.is_one_answer:
            return None
        try:
            return explain(self.puzzle, result=self._result, deadline=self._deadline)
        except OutOfTime:
            self._warn("time ran out before it was explained and graded.")
            return None

    def _faults(self) -> Iterator[str]:
        puzzle = self.puzzle
        verdict = self._result.verdict
        answer = self._result.grid
        if warning := WORDING[verdict].warning:
            yield warning
        if is_hunt(puzzle) and verdict == Verdict.IMPOSSIBLE:
            lost = [target.word for target in targets(puzzle) if not target.cells and not target.in_cover]
            if lost:
                yield f"{listed(lost)} cannot be found in its grid."
        if answer:
            tracer = Tracer(answer)
            lost = [word for word in puzzle.secret if not tracer.trace(word)]
            if lost:
                place = "grid" if is_blind_hunt(puzzle) else "answer"
                yield f"the secret {listed(lost)} cannot be traced in its {place}."
        if blocked := blocked_warning(answer or with_letters_in_grid(puzzle).givens):
            yield blocked


def blocked_warning(grid: Grid) -> str | None:
    blocked = search(grid, load_blocklist(grid.shape.rules.language), min_length=1)
    return f"blocked words can be traced in its grid: {masked_with_cells(blocked)}." if blocked else None
