"""The `solve` command."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any

import click

from reconstruct.api.solving import solve
from reconstruct.api.words import find_words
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
_SECONDS_FOR_ADVICE = 3.0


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
    lexicon_for = cache(partial(dictionary_from, dictionary, encoding=encoding))

    codes: list[Exit] = []

    def report(result: Result, file: str, seconds_left: float = 0) -> None:
        lexicon = lexicon_for(result.puzzle.shape.rules.language)
        words = _long_words(
            result, lexicon if dictionary else None, min_length, common, settings["time_limit"]
        )
        if as_json:
            data = result_data(result, all_grids=settings["all_grids"])
            console.show_json({"file": file, **data, "words": words_data(words or [])})
        else:
            advice = [] if result.grid else _advice(result, lexicon, seconds_left)
            text = result_text(result, source_name(file), words, min_length, console.terminal(), advice)
            console.show(text + "\n" * (len(codes) + 1 < len(files)))

    for file in files:
        try:
            with console.errors_as_json(file, as_json):
                puzzle = load(file, language=rules.language, encoding=encoding)
                puzzle = puzzle.with_rules(rules.over(puzzle.shape.rules))
                lexicon_for(puzzle.shape.rules.language)  # a bad word list is reported before a long solve
                if common:
                    load_ratings(puzzle.shape.rules.language)
        except InputError as error:
            console.error(str(error))
            codes.append(Exit.BAD_INPUT)
            continue
        deadline = Deadline(settings["time_limit"])
        result = _watched(puzzle, file, settings, on_interrupt=partial(report, file=file))
        report(result, file, deadline.remaining)
        codes.append(exit_code(result.verdict, require_unique, allow_symmetry))
    return Exit.BAD_INPUT if Exit.BAD_INPUT in codes else max(codes)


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
        if result.grid is None:
            status = f"Impossible. Narrowing down {len(result.conflict):,} clues that clash"
            progress.update(
                status
                if result.verdict is Verdict.IMPOSSIBLE
                else "Still looking for one that meets them all",
                nearest_lines(result.nearest, console.terminal(sys.stderr)) if result.nearest else (),
            )
        else:
            status = (
                f"{len(result.grids):,} grids so far"
                if result.grids
                else "Found. Proving whether it is the only one"
            )
            progress.update(status, box(result.grid, console.terminal(sys.stderr)))

    try:
        with progress:
            return solve(puzzle, on_update=on_update, **settings)
    except KeyboardInterrupt:
        if latest:
            on_interrupt(latest)
        raise


def _advice(result: Result, lexicon: Lexicon, seconds: float) -> list[str]:
    """The quickest of a review's findings on a puzzle that has no grid."""
    from reconstruct.author.review import Slip
    from reconstruct.author.review.mending import likely_slips, revisits_would_mend
    from reconstruct.render.review import REVISITS_MEND, slip_sentence

    advice: list[str] = []
    deadline = Deadline(min(seconds, _SECONDS_FOR_ADVICE))
    with suppress(OutOfTime):
        if result.conflict and revisits_would_mend(result.puzzle, deadline.sooner(deadline.remaining / 2)):
            advice.append(REVISITS_MEND)
    slips: tuple[Slip, ...] = ()
    with suppress(OutOfTime):
        for found in likely_slips(result, None, lexicon, deadline):
            slips = found
    return [*map(slip_sentence, slips), *advice]


def _long_words(
    result: Result, lexicon: Lexicon | None, min_length: int, common: bool, seconds: float
) -> list[FoundWord] | None:
    if result.grid is None:
        return None
    try:
        return find_words(
            result.grid,
            lexicon,
            min_length=min_length,
            common=common,
            time_limit=max(seconds, _LEAST_SECONDS_FOR_WORDS),
        )
    except OutOfTime:
        console.note("time ran out while listing the grid's words, so none are shown")
        return None
