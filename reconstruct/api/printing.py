"""`to_html` and `to_svg`: puzzles as pages to hand out or send, and grids as pictures."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from reconstruct.api.arguments import require
from reconstruct.api.hunts import as_puzzle, with_words_to_find
from reconstruct.api.study import Study, blocked_warning
from reconstruct.author.blind_hunt import is_blind_hunt
from reconstruct.board.drawing import picture
from reconstruct.board.grid import Grid
from reconstruct.board.reader import read_board
from reconstruct.errors import InputError, Note
from reconstruct.game.targets import is_hunt
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.finder import LONG_WORD, FoundWord
from reconstruct.lexicon.source import Lines
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.page import PER_PAGE, key_pages, puzzle_pages
from reconstruct.render.sheets import lower_case_grid, with_letters_in_grid
from reconstruct.render.terminal import plain
from reconstruct.solver.settling import TIME_LIMIT
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.storage.files import FileName
from reconstruct.text.phrases import counted, listed

_SECONDS_TO_VET = 10.0
"""A page without the answer is solved only to warn if it is not unique, so it does not wait long."""


def to_html(
    puzzles: Puzzle | Grid | Iterable[Puzzle | Grid],
    *,
    solution: bool = False,
    answers: bool = False,
    playable: bool = False,
    title: str = "",
    per_page: int = 1,
    lower_case: bool = False,
    common: bool = False,
    dictionary: Lexicon | FileName | None = None,
    min_length: int = LONG_WORD,
    encoding: str | None = None,
    lines: Lines | None = None,
    time_limit: float | None = TIME_LIMIT,
    note: Note | None = None,
    names: Sequence[str] = (),
) -> str:
    """One HTML file: sheets to print, perhaps with small `answers`; their `solution`; or a `playable` page.

    A `Grid` is set as a blind hunt: a sheet with a blank for each of its everyday words. The long words that
    end a key are those of `dictionary` with `min_length` letters or more, or with `common` only the everyday
    ones. `encoding` and `lines` say how that list is read, as for `load_dictionary`.

    `time_limit` is for each puzzle. `note` is called with a warning if a puzzle is unfit to hand out. The
    warning begins with the puzzle's entry in `names`, or else with its title.
    Raises `NoGrid` or `OutOfTime` for want of a needed answer.
    """
    chosen = _as_puzzles(puzzles)
    _check_choices(len(chosen), solution, answers, playable, per_page)
    booklet_title = title
    if title and len(chosen) == 1:
        chosen = [replace(chosen[0], title=title)]
        booklet_title = ""
    names = names or [puzzle.title or f"puzzle {number}" for number, puzzle in enumerate(chosen, 1)]
    if len(names) != len(chosen):
        raise InputError(f"there are {counted(len(names), 'name')} for {counted(len(chosen), 'puzzle')}")
    if not (solution or answers or playable):
        time_limit = _SECONDS_TO_VET if time_limit is None else min(time_limit, _SECONDS_TO_VET)

    @cache
    def dictionary_for(language: str) -> Lexicon | None:
        if dictionary is None or isinstance(dictionary, Lexicon):
            return dictionary
        return load_dictionary(dictionary, language, encoding=encoding, lines=lines, note=note)

    def study_of(puzzle: Puzzle, name: str) -> Study:
        if is_blind_hunt(puzzle) and not puzzle.secret:
            lexicon = dictionary_for(puzzle.shape.rules.language)
            puzzle = with_words_to_find(puzzle, lexicon, note=_naming(name, note))
        study = Study(puzzle, name, time_limit, note, lower_case=lower_case)
        if not solution:
            study.warn_of_giveaways(booklet_title)
        return study

    def long_words_of(study: Study) -> list[FoundWord]:
        return study.long_words(dictionary_for(study.language), min_length, common)

    # Each puzzle's clock starts with its study, so the studies are made only as they are needed.
    studies = (study_of(puzzle, name) for puzzle, name in zip(chosen, names, strict=True))
    if solution:
        keys = [study.key(long_words_of(study)) for study in studies]
        return key_pages(keys, title=booklet_title)
    if playable:
        (study,) = studies
        long_words = long_words_of(study)
        if dictionary is None:
            # These words are a player's reward, so odd spellings are left out. A key lists them all.
            bundled = load_dictionary(None, study.language)
            long_words = [found for found in long_words if not is_disputed(found.word, bundled)]
        return study.playable(long_words, dictionary_for(study.language))
    if answers:
        # A key is a sheet that also knows its answer, which is printed only at the back.
        keys = [study.key() for study in studies]
        return puzzle_pages(keys, title=booklet_title, per_page=per_page, answers=keys)
    sheets = [study.sheet() for study in studies]
    return puzzle_pages(sheets, title=booklet_title, per_page=per_page)


def to_svg(
    grid: Grid | Puzzle | str,
    *,
    solution: bool = False,
    title: str = "",
    lower_case: bool = False,
    time_limit: float | None = TIME_LIMIT,
    note: Note | None = None,
) -> str:
    """A picture of a grid or a typed board. A puzzle's has its given tiles, or all with `solution`."""
    source = read_board(grid) if isinstance(grid, str) else grid
    marked = []
    if isinstance(source, Puzzle):
        title = title or source.title
        name = title or "the puzzle"
        drawn = with_letters_in_grid(source).givens
        if not is_hunt(source):
            marked = drawn.filled
    else:
        require(source, Grid, "read_board")
        name = title or "the board"
        drawn = source

    if isinstance(source, Puzzle) and solution:
        drawn = replace(Study(source, name, time_limit, note).grid, alphabet=source.alphabet)
    elif note and (warning := blocked_warning(drawn)):
        note(f"{name}: {warning}")
    return picture(lower_case_grid(drawn) if lower_case else drawn, plain(title), marked)


def _as_puzzles(sources: Puzzle | Grid | Iterable[Puzzle | Grid]) -> list[Puzzle]:
    each_source = sources if isinstance(sources, Iterable) else [sources]
    puzzles = [as_puzzle(source) for source in each_source]
    for puzzle in puzzles:
        require(puzzle, Puzzle, "load or loads")
    return puzzles


def _naming(name: str, note: Note | None) -> Note | None:
    """The same `note`, with the name before whatever it is told."""
    return note and (lambda text: note(f"{name}: {text}"))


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
