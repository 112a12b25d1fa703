"""The `generate` command."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

import click

from reconstruct.api.generating import generate, random_seed
from reconstruct.author.explain import DIFFICULTIES, Difficulty, explain
from reconstruct.author.generate import STYLES, GaveUp
from reconstruct.author.generate.series import Made, Order, rising
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.cli.workers import on_all_cores
from reconstruct.errors import InputError
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.puzzle.clues import Puzzle
from reconstruct.puzzle.writer import dumps
from reconstruct.solver.verdict import solve
from reconstruct.storage.files import write_new

_MOST_PUZZLES = 10_000


@click.command(
    "generate",
    epilog="""\b
Examples:
  reconstruct generate --difficulty easy > new.yaml
  reconstruct generate --size 5x5 --theme DORIS,OSCAR,RUTH,YORK --secret BIRTHDAY --title "For Doris"
  reconstruct generate --difficulty rising --count 7 --out week
  reconstruct generate --style strands --theme WEATHER,FROST,HAIL,MIST --title "Look up"

\b
Exit codes: 0 made, 2 bad input, 3 out of time or attempts, 130 interrupted.""",
)
@click.option(
    "--style",
    type=click.Choice(list(STYLES), case_sensitive=False),
    default="logic",
    show_default=True,
    help="; ".join(f"{name}: {style.summary}" for name, style in STYLES.items()) + ".",
)
@click.option(
    "--difficulty",
    type=click.Choice([*DIFFICULTIES, "rising"], case_sensitive=False),
    default="medium",
    show_default=True,
    help="The reasoning it needs, as explain grades it; or a series from easy to hard.",
)
@click.option(
    "--size",
    metavar="RxC",
    help="Rows by columns.  [default: 4x4; 5x5 for gogen; for strands, what the theme fills]",
)
@click.option("--theme", multiple=True, metavar="WORD,WORD", help="Words to build the puzzle around.")
@click.option(
    "--secret", multiple=True, metavar="WORD,WORD", help="Words to be in the answer and in no clue."
)
@click.option("--title", metavar="TEXT", help="The title. In a series it is numbered.")
@click.option("--board", type=options.FILE, metavar="BOARD", help="A grid to be the answer.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzle.  [default: random]")
@click.option(
    "--count",
    type=click.IntRange(1, _MOST_PUZZLES),
    default=1,
    metavar="N",
    help="Make this many. Needs --out or --json.",
)
@click.option(
    "--out", type=click.Path(file_okay=False), metavar="FOLDER", help="Write new files in this folder."
)
@options.qu
@options.rules
@options.encoding
@options.dictionary
@options.min_length(SHORTEST_WORD)
@options.time_limit(help_text="Give up on a puzzle after this long.")
@options.as_json
def command(
    style: str,
    difficulty: Difficulty | Literal["rising"],
    size: str | None,
    theme: Sequence[str],
    secret: Sequence[str],
    title: str | None,
    board: str | None,
    seed: int | None,
    count: int,
    out: str | None,
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
    dictionary: str | None,
    min_length: int,
    time_limit: float,
    as_json: bool,
) -> Exit:
    """Make a new clue file, proved to have one answer and to be of the difficulty asked for."""
    if count > 1 and out is None and not as_json:
        raise click.UsageError("--count needs --out FOLDER to write the puzzles in.")
    if count == 1 and difficulty == "rising":
        raise click.UsageError("--difficulty rising makes a series, so it needs --count.")
    is_graded = STYLES[style].is_graded
    if difficulty == "rising" and not is_graded:
        raise click.UsageError(f"A {style} puzzle has no difficulty, so a series cannot rise.")
    grid = (
        None if board is None else board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    )
    language = (grid.shape.rules if grid else rules.over()).language
    lexicon = None if dictionary is None else dictionary_from(dictionary, language, encoding)
    job = partial(
        _make, is_ranked=difficulty == "rising", style=style, size=size, theme=theme, secret=secret,
        board=grid, dictionary=lexicon, min_length=min_length, time_limit=time_limit, **rules._asdict(),
    )  # fmt: skip
    first = random_seed() if seed is None else seed
    if seed is None and title and not (out or as_json):
        console.note(f"Seed: {first}")
    if difficulty == "rising":
        names = [f"{style}-rising-{first}-{n:0{len(str(count))}}.yaml" for n in range(1, count + 1)]
    else:
        stem = f"{style}-{difficulty}" if is_graded else style
        names = [f"{stem}-{first + n}.yaml" for n in range(count)]
    files = [] if out is None else _new_files(out, names)

    written = 0

    def hand_over(index: int, made: Made, title: str | None) -> None:
        nonlocal written
        written += 1
        puzzle = made.puzzle
        if title is not None:
            puzzle = replace(puzzle, title=f"{title} {index + 1}" if count > 1 else title)
        for warning in made.warnings:
            console.note(f"Warning: {warning}")
        if files:
            write_new(files[index], dumps(puzzle))
            console.note(f"{written} of {count}: {files[index]}")
        if as_json:
            console.show_json(
                _data(puzzle, made.order, is_graded) | ({"file": str(files[index])} if files else {})
            )
        elif not files:
            console.show(dumps(puzzle).rstrip("\n"))

    if difficulty == "rising":
        for index, made in enumerate(rising(count, first, partial(_successes, job))):
            hand_over(index, made, title or "Puzzle")
    else:
        with closing(_successes(job, [Order(first + n, difficulty) for n in range(count)])) as successes:
            for made in successes:  # each at once, so that an interruption loses none
                hand_over(made.order.seed - first, made, title)
    return Exit.OK if written == count else Exit.UNSETTLED


def _new_files(folder: str, names: Sequence[str]) -> list[Path]:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"the folder cannot be made: {error.strerror}", source=folder) from None
    files = [Path(folder, name) for name in names]
    if taken := next((file for file in files if file.exists()), None):
        raise InputError("it already exists", fix="Choose another --seed or --out.", source=str(taken))
    return files


def _make(order: Order, *, is_ranked: bool, **options: Any) -> Made | GaveUp:
    warnings: list[str] = []
    try:
        puzzle = generate(**order._asdict(), **options, note=warnings.append)
    except GaveUp as failure:
        return failure
    return Made(order, puzzle, warnings, (is_ranked and explain(puzzle).effort) or 0)


def _successes(job: Callable[[Order], Made | GaveUp], orders: Sequence[Order]) -> Generator[Made, None, None]:
    with closing(on_all_cores(job, orders)) as outcomes:
        for done in range(len(orders)):
            with console.Progress(
                f"Making puzzle {done + 1} of {len(orders)}" if orders[1:] else "Making a puzzle"
            ):
                order, made = next(outcomes)
            if isinstance(made, GaveUp):
                console.error(f"seed {order.seed}: {made}" if orders[1:] else str(made))
            else:
                yield made


def _data(puzzle: Puzzle, order: Order, is_graded: bool) -> dict[str, object]:
    grid = solve(puzzle, first=True, time_limit=None).grid
    return {
        "text": dumps(puzzle),
        "grid": grid and grid.rows,
        "difficulty": order.difficulty if is_graded else None,
        "seed": order.seed,
    }
