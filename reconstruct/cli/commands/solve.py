"""The `solve` command."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import click

from reconstruct.api.solving import solve
from reconstruct.api.words import find_words
from reconstruct.board.grid import Grid
from reconstruct.cli import console, options
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon.finder import LONG_WORD, FoundWord
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.clues import Puzzle
from reconstruct.render.data import result_data, words_data
from reconstruct.render.result import nearest_lines, result_text
from reconstruct.render.terminal import box
from reconstruct.solver.settling import GRID_LIMIT, TIME_LIMIT
from reconstruct.solver.strategy import ENGINES
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.storage.clue_files import load
from reconstruct.storage.everyday import load_ratings
from reconstruct.storage.files import source_name

_LEAST_SECONDS_FOR_WORDS = 2.0
"""A short time limit is meant for the search, and should not cost the list of words."""
_SECONDS_FOR_ADVICE = 3.0
"""The verdict is waiting to be printed. `review` is there for advice that takes longer."""


@click.command(
    "solve",
    epilog="""\b
Examples:
  reconstruct puzzles/chad.yaml
  reconstruct draft.yaml --all --limit 20
  reconstruct puzzles/*.yaml --require-unique --json

\b
Exit codes: 0 a grid, 1 impossible, 2 bad input, 3 undecided, 130 interrupted.""",
)
@click.argument("files", nargs=-1, required=True, type=options.FILE, metavar="FILE...")
@click.option("--first", is_flag=True, help="Stop at the first grid, without the proof.")
@click.option("--all", "all_grids", is_flag=True, help="List every grid, mirror images included.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=GRID_LIMIT,
    show_default=True,
    metavar="N",
    help="The most grids that --all lists.",
)
@options.time_limit(TIME_LIMIT)
@click.option("--require-unique", is_flag=True, help="Fail unless the grid is proved unique.")
@click.option(
    "--allow-symmetry", is_flag=True, help="Let --require-unique pass a grid that is unique up to symmetry."
)
@click.option(
    "--engine",
    type=click.Choice(ENGINES, case_sensitive=False),
    default="auto",
    show_default=True,
    help="auto starts on CP-SAT, and brings in a local search and Glucose if that drags on.",
)
@options.seed
@options.workers
@options.dictionary
@options.min_length(LONG_WORD)
@click.option("--common", is_flag=True, help="List everyday words only.")
@options.rules
@options.encoding
@options.as_json
def command(
    files: tuple[str, ...],
    require_unique: bool,
    allow_symmetry: bool,
    dictionary: str | None,
    min_length: int,
    common: bool,
    rules: options.RuleFlags,
    encoding: str | None,
    as_json: bool,
    **settings: Any,
) -> Exit:
    """Rebuild the grid of each clue FILE, prove its verdict, and list its long words."""
    if settings["first"] and settings["all_grids"]:
        raise click.UsageError("--first and --all cannot be used together.")
    reporter = _Reporter(
        dictionary, encoding, min_length, common, as_json, settings["all_grids"], settings["time_limit"]
    )
    codes: list[Exit] = []
    for file in files:
        try:
            with console.errors_as_json(file, as_json):
                puzzle = load(file, language=rules.language, encoding=encoding)
                puzzle = puzzle.with_rules(rules.over(puzzle.shape.rules))
                reporter.load_word_lists(puzzle)
        except InputError as error:
            console.error(str(error))
            codes.append(Exit.BAD_INPUT)
            continue
        deadline = Deadline(settings["time_limit"])
        result = _watched(puzzle, file, settings, on_interrupt=partial(reporter.report, file=file))
        reporter.report(result, file, seconds_for_advice=deadline.remaining)
        codes.append(exit_code(result.verdict, require_unique, allow_symmetry))
    return Exit.BAD_INPUT if Exit.BAD_INPUT in codes else max(codes)


@dataclass
class _Reporter:
    """Prints each result with its grid's long words, as the command's options ask."""

    dictionary: str | None
    encoding: str | None
    min_length: int
    common: bool
    as_json: bool
    all_grids: bool
    time_limit: float
    _lexicons: dict[str, Lexicon] = field(default_factory=dict)
    _has_printed: bool = False

    def load_word_lists(self, puzzle: Puzzle) -> None:
        """This comes before the search, so that a bad list is not reported only after a long wait."""
        language = puzzle.shape.rules.language
        if language not in self._lexicons:
            self._lexicons[language] = dictionary_from(self.dictionary, language, encoding=self.encoding)
        if self.common:
            load_ratings(language)

    def report(self, result: Result, file: str, seconds_for_advice: float = 0) -> None:
        lexicon = self._lexicons[result.puzzle.shape.rules.language]
        words = self._long_words(result.grid, lexicon) if result.grid else None
        if self.as_json:
            data = result_data(result, all_grids=self.all_grids)
            console.show_json({"file": file, **data, "words": words_data(words or [])})
            return
        advice = [] if result.grid else _advice(result, lexicon, seconds_for_advice)
        if self._has_printed:
            console.show("")
        console.show(
            result_text(result, source_name(file), words, self.min_length, console.terminal(), advice)
        )
        self._has_printed = True

    def _long_words(self, grid: Grid, lexicon: Lexicon) -> list[FoundWord] | None:
        try:
            return find_words(
                grid,
                lexicon if self.dictionary else None,
                min_length=self.min_length,
                common=self.common,
                time_limit=max(self.time_limit, _LEAST_SECONDS_FOR_WORDS),
            )
        except OutOfTime:
            console.note("time ran out while listing the grid's words, so none are shown")
            return None


def exit_code(verdict: Verdict, require_unique: bool = False, allow_symmetry: bool = False) -> Exit:
    match verdict:
        case Verdict.IMPOSSIBLE:
            return Exit.FAILED
        case Verdict.UNDECIDED:
            return Exit.UNSETTLED
        case Verdict.FOUND if require_unique:
            return Exit.UNSETTLED
        case Verdict.MULTIPLE if require_unique:
            return Exit.FAILED
        case Verdict.UNIQUE_UP_TO_SYMMETRY if require_unique and not allow_symmetry:
            return Exit.FAILED
    return Exit.OK


def _watched(
    puzzle: Puzzle, file: str, settings: dict[str, Any], on_interrupt: Callable[[Result], None]
) -> Result:
    """Solve with progress on show. What was known at Ctrl-C is not thrown away."""
    progress = console.Progress(f"{source_name(file)}: looking for a grid")
    latest: Result | None = None

    def on_update(result: Result) -> None:
        nonlocal latest
        latest = result
        progress.update(_status(result), _picture(result))

    try:
        with progress:
            return solve(puzzle, on_update=on_update, **settings)
    except KeyboardInterrupt:
        if latest:
            on_interrupt(latest)
        raise


def _status(result: Result) -> str:
    if result.verdict is Verdict.IMPOSSIBLE:
        return f"Impossible. Narrowing down {len(result.conflict):,} clues that clash"
    if result.grid is None:
        return "Still looking for one that meets them all"
    if result.grids:
        return f"{len(result.grids):,} grids so far"
    return "Found. Proving whether it is the only one"


def _picture(result: Result) -> list[str]:
    """The grid, or else the nearest one so far, to stand above the status."""
    terminal = console.terminal(sys.stderr)
    if result.grid:
        return box(result.grid, terminal)
    return nearest_lines(result.nearest, terminal) if result.nearest else []


def _advice(result: Result, lexicon: Lexicon, seconds: float) -> list[str]:
    """The quickest of a review's findings on a puzzle that has no grid."""
    from reconstruct.author.review import Slip
    from reconstruct.author.review.mending import likely_slips, revisits_would_mend
    from reconstruct.render.review import REVISITS_MEND, slip_sentence

    deadline = Deadline(min(seconds, _SECONDS_FOR_ADVICE))
    needs_revisits = False
    if result.conflict:
        with suppress(OutOfTime):
            needs_revisits = revisits_would_mend(result.puzzle, deadline.sooner(deadline.remaining / 2))
    slips: tuple[Slip, ...] = ()
    with suppress(OutOfTime):
        for slips_so_far in likely_slips(result, None, lexicon, deadline):
            slips = slips_so_far
    advice = [slip_sentence(slip) for slip in slips]
    return [*advice, REVISITS_MEND] if needs_revisits else advice
