"""The `generate` command."""

import itertools
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

import click

from reconstruct.api.generating import generate, random_seed
from reconstruct.api.solving import solve
from reconstruct.author.explain import DIFFICULTIES, Difficulty, explain
from reconstruct.author.generate import STYLES, GaveUp
from reconstruct.author.generate.series import Made, Order, one_of_each, rising
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.cli.workers import on_all_cores
from reconstruct.errors import InputError
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.puzzle.writer import dumps
from reconstruct.storage.files import write_new

_MOST_PUZZLES = 10_000
"""That many take hours, so a larger count is more likely a slip than a wish."""

_Job = Callable[[Order], Made | GaveUp]


@click.command(
    "generate",
    epilog="""\b
Examples:
  reconstruct generate --difficulty easy > new.yaml
  reconstruct generate --size 5x5 --theme DORIS,OSCAR,RUTH,YORK --secret BIRTHDAY --title "For Doris"
  reconstruct generate --difficulty rising --count 7 --out week
  reconstruct generate --style strands --theme WEATHER,FROST,HAIL,MIST --title "Look up"
  reconstruct generate --style hunt --word-count 30-50 --secret STRAWBERRY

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
    "--secret",
    multiple=True,
    metavar="WORD,WORD",
    help="Words to be in the answer and in no clue.  [default: a long everyday word]",
)
@click.option("--no-secret", is_flag=True, help="Hide no word in the answer.")
@click.option(
    "--word-count", metavar="MIN-MAX", help="How many words a hunt asks for.  [default: 2 to 3 for each cell]"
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
    no_secret: bool,
    word_count: str | None,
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
    is_rising = difficulty == "rising"
    is_graded = STYLES[style].is_graded
    if count > 1 and out is None and not as_json:
        raise click.UsageError("--count needs --out FOLDER to write the puzzles in.")
    if is_rising and count == 1:
        raise click.UsageError("--difficulty rising makes a series, so it needs --count.")
    if is_rising and not is_graded:
        raise click.UsageError(f"A {style} puzzle has no difficulty, so a series cannot rise.")
    if secret and no_secret:
        raise click.UsageError("--secret and --no-secret cannot both be given.")

    grid = None
    if board is not None:
        grid = board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    language = (grid.shape.rules if grid else rules.over()).language
    job = partial(
        _make,
        measures_effort=is_rising,
        style=style,
        size=size,
        theme=theme,
        secret=False if no_secret else secret,
        word_count=word_count,
        board=grid,
        dictionary=None if dictionary is None else dictionary_from(dictionary, language, encoding),
        min_length=min_length,
        time_limit=time_limit,
        **rules._asdict(),
    )
    first_seed = random_seed() if seed is None else seed
    if seed is None and title and not (out or as_json):
        console.note(f"Seed: {first_seed}")  # The usual title would have shown it.

    delivery = _Delivery(
        count=count,
        title=title,
        folder=None if out is None else Path(out),
        stem=f"{style}-{difficulty}" if is_graded else style,
        is_graded=is_graded,
        as_json=as_json,
    )
    if difficulty == "rising":
        _make_rising(job, first_seed, delivery)
    elif count > 1:
        _make_several(job, difficulty, first_seed, delivery)
    else:
        _make_one(job, difficulty, first_seed, delivery)
    if delivery.delivered == count:
        return Exit.OK
    if count > 1:
        console.error(f"seed after seed failed, so only {delivery.delivered} of {count} puzzles were made")
    return Exit.UNSETTLED


@dataclass(kw_only=True)
class _Delivery:
    """Hands over finished puzzles as the options ask: in files, as JSON, or on standard output."""

    count: int
    title: str | None
    folder: Path | None
    stem: str
    """The start of each file's name. A label, such as the seed, follows it."""
    is_graded: bool
    as_json: bool
    delivered: int = 0

    def file(self, label: object) -> Path | None:
        return self.folder and self.folder / f"{self.stem}-{label}.yaml"

    def is_free(self, label: object) -> bool:
        file = self.file(label)
        return file is None or not file.exists()

    def prepare(self, labels: Iterable[object]) -> None:
        """Make the folder, and refuse before any work is done if one of these files is there already."""
        if self.folder is None:
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"the folder cannot be made: {error.strerror}"
            raise InputError(cause, source=str(self.folder)) from None
        for label in labels:
            if not self.is_free(label):
                fix = "Choose another --seed or --out."
                raise InputError("it already exists", fix=fix, source=str(self.file(label)))

    def deliver(self, made: Made, number: int, label: object) -> None:
        puzzle = made.puzzle
        if self.title is not None:
            puzzle = replace(puzzle, title=f"{self.title} {number}" if self.count > 1 else self.title)
        text, file = dumps(puzzle), self.file(label)
        for warning in made.warnings:
            console.note(f"Warning: {warning}")
        self.delivered += 1
        if file:
            write_new(file, text)
            console.note(f"{self.delivered} of {self.count}: {file}")
        if self.as_json:
            console.show_json(self._data(made, text, file))
        elif not file:
            console.show(text.rstrip("\n"))

    def _data(self, made: Made, text: str, file: Path | None) -> dict[str, object]:
        grid = solve(made.puzzle, first=True, time_limit=None).grid
        data: dict[str, object] = {
            "text": text,
            "grid": grid and grid.rows,
            "difficulty": made.order.difficulty if self.is_graded else None,
            "seed": made.order.seed,
        }
        if file:
            data["file"] = str(file)
        return data


def _make_one(job: _Job, difficulty: Difficulty, seed: int, delivery: _Delivery) -> None:
    """No other seed stands in for this one, since the same seed must give the same puzzle."""
    delivery.prepare([seed])
    with console.Progress("Making a puzzle"):
        outcome = job(Order(1, seed, difficulty))
    if isinstance(outcome, GaveUp):
        console.error(str(outcome))
    else:
        delivery.deliver(outcome, 1, seed)


def _make_several(job: _Job, difficulty: Difficulty, first_seed: int, delivery: _Delivery) -> None:
    """Each puzzle is handed over as soon as it is made, so that an interruption loses none."""
    delivery.prepare(range(first_seed, first_seed + delivery.count))
    seeds = filter(delivery.is_free, itertools.count(first_seed))
    grades = [difficulty] * delivery.count
    with closing(one_of_each(grades, seeds, partial(_successes, job))) as series:
        for made in series:
            delivery.deliver(made, made.order.number, made.order.seed)


def _make_rising(job: _Job, first_seed: int, delivery: _Delivery) -> None:
    digits = len(str(delivery.count))
    labels = {number: f"{first_seed}-{number:0{digits}}" for number in range(1, delivery.count + 1)}
    delivery.prepare(labels.values())
    delivery.title = delivery.title or "Puzzle"
    series = rising(delivery.count, itertools.count(first_seed), partial(_successes, job))
    for number, made in enumerate(series, 1):
        delivery.deliver(made, number, labels[number])


def _make(order: Order, *, measures_effort: bool, **options: Any) -> Made | GaveUp:
    """This runs in a worker process. A failure is returned, since raising it would stop the other orders."""
    warnings: list[str] = []
    try:
        puzzle = generate(seed=order.seed, difficulty=order.difficulty, note=warnings.append, **options)
    except GaveUp as failure:
        return failure
    effort = explain(puzzle).effort if measures_effort else None
    return Made(order, puzzle, warnings, effort or 0)


def _successes(job: _Job, orders: Sequence[Order]) -> Generator[Made, None, None]:
    with closing(on_all_cores(job, orders)) as outcomes:
        for number in range(1, len(orders) + 1):
            with console.Progress(f"Making puzzle {number} of {len(orders)}"):
                order, outcome = next(outcomes)
            if isinstance(outcome, GaveUp):
                console.note(f"Warning: seed {order.seed} is passed over: {outcome.cause}.")
            else:
                yield outcome
