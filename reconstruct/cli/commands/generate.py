import multiprocessing
import secrets
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from reconstruct import limits
from reconstruct.author.explain import DIFFICULTIES, Difficulty
from reconstruct.author.generate import STYLES, GaveUp, Generated, generate
from reconstruct.board.shape import read_size
from reconstruct.cli import console, options
from reconstruct.cli.boards import board_from
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.cores import available_cores
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.puzzle.writer import dumps
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.files import write_new
from reconstruct.text.phrases import listed

_Made = tuple[int, Generated | GaveUp]
Job = Callable[[int], _Made]

_RANDOM_SEEDS = 1_000_000
_MOST_PUZZLES = 10_000
_ADVICE = "Try another --seed or --difficulty, a longer --time-limit, or asking for less."


@click.command(
    "generate",
    epilog="""\b
Examples:
  reconstruct generate --difficulty easy > new.yaml
  reconstruct generate --theme PLANET,ORBIT --seed 7
  reconstruct generate --style gogen --difficulty hard --count 10 --out booklet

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
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    default="medium",
    show_default=True,
    help="The reasoning it needs, as explain grades it.",
)
@click.option("--size", metavar="RxC", help="Rows by columns.  [default: 4x4; 5x5 for gogen]")
@click.option("--theme", multiple=True, metavar="WORD,WORD", help="Words to build the puzzle around.")
@click.option("--board", type=options.FILE, metavar="BOARD", help="A grid to be the answer.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzle.  [default: random]")
@click.option(
    "--count",
    type=click.IntRange(1, _MOST_PUZZLES),
    default=1,
    metavar="N",
    help="Make this many. Needs --out.",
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
def command(
    style: str,
    difficulty: Difficulty,
    size: str | None,
    theme: Sequence[str],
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
) -> Exit:
    """Make a new clue file, proved to have one answer and to be of the difficulty asked for."""
    if count > 1 and out is None:
        raise click.UsageError("--count needs --out FOLDER to write the puzzles in.")
    grid = (
        None if board is None else board_from(board, rules, qu=qu, encoding=encoding, time_limit=time_limit)
    )
    words = " ".join(theme).replace(",", " ").split()
    language = (grid.shape.rules if grid else rules.over()).language
    blocklist = load_blocklist(language)
    make = partial(
        generate,
        style=style,
        difficulty=difficulty,
        size=None if size is None else read_size(size, limits.PUZZLE_CELLS),
        rules=None if grid else rules.over(STYLES[style].usual_rules(words, blocklist)),
        theme=words,
        board=grid,
        dictionary=dictionary_from(dictionary, language, encoding),
        blocklist=blocklist,
        min_length=min_length,
    )
    job = partial(_make_one, make, time_limit)
    first = secrets.randbelow(_RANDOM_SEEDS) if seed is None else seed
    if out is None:
        return _show_one(job, first)
    seeds = range(first, first + count)
    folder = _made_folder(out)
    return _write_many(job, {each: folder / f"{style}-{difficulty}-{each}.yaml" for each in seeds})


def _made_folder(name: str) -> Path:
    try:
        Path(name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"the folder cannot be made: {error.strerror}", source=name) from None
    return Path(name)


def _make_one(make: Callable[..., Generated], time_limit: float, seed: int) -> _Made:
    try:
        return seed, make(seed=seed, deadline=Deadline(time_limit))
    except GaveUp as reason:
        return seed, reason


def _show_one(job: Job, seed: int) -> Exit:
    with console.Progress("Making a puzzle"):
        _, made = job(seed)
    if isinstance(made, GaveUp):
        console.error(f"{made}. {_ADVICE}")
        return Exit.UNSETTLED
    _warn_of_blocked_words(made)
    console.show(dumps(made.puzzle).rstrip("\n"))
    return Exit.OK


def _write_many(job: Job, files: dict[int, Path]) -> Exit:
    """Each file is written as soon as it is made, so an interruption loses none."""
    if taken := next((file for file in files.values() if file.exists()), None):
        raise InputError("it already exists", fix="Choose another --seed or --out.", source=str(taken))
    code = Exit.OK
    for done, (seed, made) in enumerate(_on_all_cores(job, list(files)), 1):
        if isinstance(made, GaveUp):
            console.error(f"{done} of {len(files)}, seed {seed}: {made}.")
            code = Exit.UNSETTLED
        else:
            write_new(files[seed], dumps(made.puzzle))
            _warn_of_blocked_words(made)
            console.note(f"{done} of {len(files)}: {files[seed]}")
    return code


def _on_all_cores(job: Job, seeds: Sequence[int]) -> Iterator[_Made]:
    workers = min(available_cores(), len(seeds))
    if workers == 1:
        yield from map(job, seeds)
        return
    # Workers ignore Ctrl-C, so that only this process answers it, by ending the pool.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(workers, _start_worker, [job])
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        yield from pool.imap_unordered(_work, seeds)


_worker_job: Job
"""Handed to a worker once, so that it prepares its words once."""


def _start_worker(job: Job) -> None:
    global _worker_job
    _worker_job = job


def _work(seed: int) -> _Made:
    return _worker_job(seed)


def _warn_of_blocked_words(made: Generated) -> None:
    if made.blocked:
        console.note(f"Warning: your board spells {listed(made.blocked)}, which the blocklist holds.")
