"""`to_html` and `to_svg`: puzzles as pages to hand out or send, and grids as pictures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import TypeVar

from reconstruct.api.arguments import require
from reconstruct.api.words import find_words
from reconstruct.author.blocked import masked_with_cells
from reconstruct.author.explain import Explanation, explain
from reconstruct.board.drawing import picture
from reconstruct.board.grid import Grid
from reconstruct.board.reader import read_board
from reconstruct.board.symmetry import images
from reconstruct.board.trace import Tracer
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, NoGrid, Note, OutOfTime
from reconstruct.game.hints import Hint, steps_in_turn
from reconstruct.game.targets import is_hunt, targets
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.finder import LONG_WORD, FoundWord, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.checker import is_solution
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.page import PER_PAGE, key_pages, puzzle_pages
from reconstruct.render.playable import playable_hunt, playable_puzzle
from reconstruct.render.sheets import Key, Sheet, hidden_words, with_letters_in_grid
from reconstruct.render.terminal import plain
from reconstruct.render.verdicts import WORDING
from reconstruct.solver.settling import TIME_LIMIT, settle
from reconstruct.solver.verdict import Verdict
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.files import FileName
from reconstruct.text.language import LANGUAGES, fold
from reconstruct.text.phrases import listed

_AnySheet = TypeVar("_AnySheet", bound=Sheet)
_SECONDS_TO_VET = 10.0
"""A page without the answer does not need the verdict, so it does not wait long for one."""
_LEAST_SECONDS_FOR_WORDS = 2.0
_MOST_ANSWERS_EXPLAINED = 8
"""Enough for every turn and mirror image. A grid that wraps may have hundreds of shifts as well."""


def to_html(
    puzzles: Puzzle | Iterable[Puzzle],
    *,
    solution: bool = False,
    answers: bool = False,
    playable: bool = False,
    title: str = "",
    per_page: int = 1,
    common: bool = False,
    dictionary: Lexicon | FileName | None = None,
    min_length: int = LONG_WORD,
    encoding: str | None = None,
    time_limit: float | None = TIME_LIMIT,
    note: Note | None = None,
    names: Sequence[str] = (),
) -> str:
    """One HTML file: sheets to print, perhaps with small `answers`; their `solution`; or a `playable` page.

    `time_limit` is for each puzzle. `note` is told of whatever makes one unfit to hand out, which it calls by
    its entry in `names`, or else its title. Raises `NoGrid` or `OutOfTime` for want of a needed answer.
    """
    chosen = list(puzzles) if isinstance(puzzles, Iterable) else [puzzles]
    for puzzle in chosen:
        require(puzzle, Puzzle, "load or loads")
    _check_choices(len(chosen), solution, answers, playable, per_page)
    if title and len(chosen) == 1:
        chosen, title = [replace(chosen[0], title=title)], ""

    @cache
    def words_in(language: str) -> Lexicon | None:
        if dictionary is None or isinstance(dictionary, Lexicon):
            return dictionary
        return load_dictionary(dictionary, language, encoding=encoding, note=note)

    if not (solution or answers or playable):
        time_limit = _SECONDS_TO_VET if time_limit is None else min(time_limit, _SECONDS_TO_VET)
    names = names or [each.title or f"puzzle {number}" for number, each in enumerate(chosen, 1)]
    studies = (_Study(each, name, time_limit, note) for each, name in zip(chosen, names, strict=True))
    if solution:
        keys = [each.key(each.long_words(words_in(each.language), min_length, common)) for each in studies]
        return key_pages(keys, title=title)
    if playable:
        (study,) = studies
        study.warn_of_giveaways(title)
        lexicon = words_in(study.language)
        long_words = study.long_words(lexicon, min_length, common)
        if lexicon is None:
            bundled = load_dictionary(None, study.language)
            long_words = [found for found in long_words if not is_disputed(found.word, bundled)]
        return study.playable(long_words)
    keys, sheets = [], []
    for each in studies:
        each.warn_of_giveaways(title)
        keys += [each.key()] if answers else []
        sheets.append(keys[-1] if answers else each.sheet())
    return puzzle_pages(sheets, title=title, per_page=per_page, answers=keys)


def to_svg(
    grid: Grid | Puzzle | str,
    *,
    solution: bool = False,
    time_limit: float | None = TIME_LIMIT,
    note: Note | None = None,
) -> str:
    """A picture of a grid or a typed board. A puzzle's has its given tiles, or all with `solution`."""
    if isinstance(grid, str):
        grid = read_board(grid)
    if not isinstance(grid, Puzzle):
        require(grid, Grid, "read_board")
        return picture(grid)
    given, name = with_letters_in_grid(grid).givens, grid.title or "the puzzle"
    drawn = _Study(grid, name, time_limit, note).grid if solution else given
    if note and not solution and (warning := _blocked_warning(given)):
        note(f"{name}: {warning}")
    return picture(drawn, plain(grid.title), [] if is_hunt(grid) else given.filled)


def _check_choices(count: int, solution: bool, answers: bool, playable: bool, per_page: int) -> None:
    if not count:
        raise InputError("there is no puzzle to print")
    if per_page not in PER_PAGE:
        raise InputError(f"a page holds {listed(map(str, PER_PAGE), 'or')} puzzles, not {per_page!r}")
    if solution + answers + playable > 1:
        raise InputError("solution, answers and playable make different pages", fix="Ask for one of them.")
    if per_page > 1 and (solution or playable):
        raise InputError("only sheets to print can share a page", fix="Leave out per-page.")
    if playable and count > 1:
        raise InputError("a playable page holds one puzzle", fix="Make a page for each.")


def _blocked_warning(grid: Grid) -> str | None:
    blocked = search(grid, load_blocklist(grid.shape.rules.language), 1)
    return f"blocked words can be traced in its grid: {masked_with_cells(blocked)}." if blocked else None


class _Study:
    """One puzzle, solved and looked over within its time limit."""

    def __init__(self, puzzle: Puzzle, name: str, seconds: float | None, note: Note | None) -> None:
        self.puzzle, self.language = puzzle, puzzle.shape.rules.language
        self._name, self._note, self._deadline = name, note, Deadline(seconds)
        self.result = settle(puzzle, self._deadline)
        for fault in self._faults():
            self.warn(fault)

    @property
    def grid(self) -> Grid:
        if self.result.grid:
            return self.result.grid
        if self.result.verdict == Verdict.IMPOSSIBLE:
            raise NoGrid("no grid meets its clues", source=self._name)
        raise OutOfTime(f"{self._name}: time ran out before a grid was found")

    def warn(self, text: str) -> None:
        if self._note:
            self._note(f"{self._name}: {text}")

    def warn_of_giveaways(self, booklet_title: str) -> None:
        """A hidden word is given away by a word that starts with it, as in "Happy birthday!"."""
        puzzle, sheet = self.puzzle, Sheet(self.result)
        places = {"title": [booklet_title, puzzle.title], "note": [puzzle.note], "word list": sheet.words}
        for place, texts in places.items():
            shown = fold(" ".join(texts), self.language)
            if words := [word for word in hidden_words(puzzle) if re.search(rf"\b{re.escape(word)}", shown)]:
                self.warn(f"the {place} gives away {listed(words)}.")

    def sheet(self) -> Sheet:
        return self._checked(Sheet(self.result, self._explanation()))

    def key(self, long_words: Sequence[FoundWord] = ()) -> Key:
        return self._checked(Key(self.result, self.grid, self._explanation(), long_words))

    def playable(self, long_words: Sequence[FoundWord]) -> str:
        if is_hunt(self.puzzle):
            if not targets(self.puzzle):
                raise InputError(
                    "it names no word to find", fix="List some under `words`.", source=self._name
                )
            return playable_hunt(self.puzzle, long_words)
        if self.result.verdict == Verdict.FOUND:
            raise OutOfTime(f"{self._name}: time ran out before its answer was proved the only one")
        if not self.result.verdict.is_one_answer:
            raise InputError("a playable page needs a puzzle with one answer", source=self._name)
        return playable_puzzle(self.sheet(), self._hints(), long_words)

    def _hints(self) -> dict[Grid, list[Hint]]:
        """Each way round that the answer may be, with the steps to it if there is time to work them out."""
        result = replace(self.result, puzzle=with_letters_in_grid(self.puzzle))
        hints: dict[Grid, list[Hint]] = {
            image: [] for image in images(self.grid) if is_solution(self.puzzle, image)
        }
        try:
            for answer in islice(hints, _MOST_ANSWERS_EXPLAINED):
                hints[answer] += steps_in_turn(result, answer, self._deadline)
        except OutOfTime:
            self.warn("time ran out, so some hints give a letter with no reason.")
        return hints

    def long_words(self, dictionary: Lexicon | None, min_length: int, common: bool) -> list[FoundWord]:
        grid, seconds = self.grid, max(self._deadline.remaining, _LEAST_SECONDS_FOR_WORDS)
        if dictionary is None and not common and self.language != "en":
            self.warn(f"long words are left out. They need a {LANGUAGES[self.language].name} dictionary.")
            return []
        try:
            words = find_words(grid, dictionary, min_length=min_length, common=common, time_limit=seconds)
        except OutOfTime:
            self.warn("time ran out, so the long words are left out.")
            return []
        blocklist = load_blocklist(self.language)
        return [found for found in words if found.word not in blocklist]

    def _checked(self, sheet: _AnySheet) -> _AnySheet:
        if sheet.clues and sheet.text.language != "en":
            self.warn("its numbered clues are in English, which is the only language that they have.")
        return sheet

    def _explanation(self) -> Explanation | None:
        if is_hunt(self.puzzle) or not self.result.verdict.is_one_answer:
            return None
        try:
            return explain(self.puzzle, result=self.result, deadline=self._deadline)
        except OutOfTime:
            self.warn("time ran out before it was explained and graded.")
            return None

    def _faults(self) -> Iterator[str]:
        puzzle = self.puzzle
        grid = self.result.grid or with_letters_in_grid(puzzle).givens
        if warning := WORDING[self.result.verdict].warning:
            yield warning
        hunted = targets(puzzle) if is_hunt(puzzle) and self.result.verdict == Verdict.IMPOSSIBLE else []
        if lost := [each.word for each in hunted if not each.cells and not each.in_cover]:
            yield f"{listed(lost)} cannot be found in its grid."
        if self.result.grid and (lost := [word for word in puzzle.secret if not Tracer(grid).trace(word)]):
            yield f"the secret {listed(lost)} cannot be traced in its answer."
        if blocked := _blocked_warning(grid):
            yield blocked
