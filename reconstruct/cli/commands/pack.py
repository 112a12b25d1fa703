import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

import click

from reconstruct import limits
from reconstruct.author.pack import SCORINGS, Objective, best_grid, smallest_grid
from reconstruct.author.pack.objective import Scoring
from reconstruct.board.shape import Shape, read_size
from reconstruct.cli import console, options
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import compiling, dictionary_from
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, OutOfTime
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.render.packing import packing_data, packing_text
from reconstruct.storage.dictionaries import load_weighted


@click.command(
    "pack",
    epilog="""\b
Examples:
  reconstruct pack --size 4x4 --score boggle
  reconstruct pack states.txt --size 5x5 --revisit --score length
  reconstruct pack guests.txt --size smallest""",
)
@click.argument("wordlist", type=options.FILE, required=False)
@click.option(
    "--size", default="4x4", show_default=True, metavar="RxC|smallest", help="The size of the grid."
)
@click.option(
    "--score",
    "scoring",
    type=click.Choice(SCORINGS, case_sensitive=False),
    default="count",
    show_default=True,
    help="What a word is worth: 1, its letters, the weight in the list (word;50), or Boggle points.",
)
@options.rules
@options.encoding
@options.dictionary
@options.min_length(None, "3 for a dictionary or Boggle points, else 1")
@options.time_limit(20)
@options.seed
@options.workers
@options.as_json
def command(
    wordlist: str | None,
    size: str,
    scoring: Scoring,
    rules: options.RuleFlags,
    encoding: str | None,
    dictionary: str | None,
    min_length: int | None,
    time_limit: float,
    seed: int,
    workers: int | None,
    as_json: bool,
) -> Exit:
    """Find the grid that holds the most of WORDLIST, or of the dictionary.

    Ctrl-C stops the search and prints the best grid so far.
    """
    if wordlist and dictionary:
        raise click.UsageError("Give a WORDLIST or --dictionary, not both.")
    interrupted = Event()
    deadline = Deadline(time_limit, interrupted)
    smallest = size.strip().lower() == "smallest"
    shape = None if smallest else Shape(*read_size(size, limits.PUZZLE_CELLS), rules=rules.over())
    min_length = min_length or (1 if wordlist and scoring != "boggle" else SHORTEST_WORD)
    objective = _objective(
        wordlist or dictionary,
        rules.over().language,
        encoding,
        scoring,
        min_length,
        keep_names=bool(wordlist),
    )

    with _on_interrupt(interrupted), console.Progress("Packing") as progress:
        try:
            packing = (
                best_grid(
                    objective, shape, deadline, seed=seed, workers=workers,
                    on_update=lambda score: progress.update(f"Best score so far: {score:,.10g}"),
                )
                if shape
                else smallest_grid(
                    objective, rules.over(), deadline, seed=seed, workers=workers,
                    on_update=lambda found: progress.update(f"Smallest so far: {found}"),
                )
            )  # fmt: skip
        except OutOfTime:
            if interrupted.is_set():
                raise click.Abort from None
            console.error(
                f"time ran out before any grid of up to {limits.PUZZLE_CELLS} cells held every word. "
                "Try a longer --time-limit, or a fixed --size to see how many fit."
            )
            return Exit.UNSETTLED
    if packing is None:
        console.error(f"no grid of up to {limits.PUZZLE_CELLS} cells holds every word")
        return Exit.FAILED
    if as_json:
        console.show_json(packing_data(packing))
    else:
        console.show(packing_text(packing, scoring, smallest, console.terminal()))
    return Exit.INTERRUPTED if interrupted.is_set() else Exit.OK


def _objective(
    file: str | None,
    language: str,
    encoding: str | None,
    scoring: Scoring,
    min_length: int,
    *,
    keep_names: bool,
) -> Objective:
    if scoring != "weight":
        lexicon = dictionary_from(file, language, encoding, keep_names=keep_names)
        objective = Objective(lexicon, scoring, min_length)
    elif file:
        with compiling() as note:
            lexicon, weights = load_weighted(file, language, encoding=encoding, note=note)
        objective = Objective(lexicon, scoring, min_length, weights)
    else:
        raise click.UsageError("--score weight needs a WORDLIST with weights, such as word;50.")
    if objective.wanted == []:
        raise InputError(f"no word of {min_length} or more letters is worth anything", source=file)
    return objective


@contextmanager
def _on_interrupt(event: Event) -> Iterator[None]:
    """The first Ctrl-C only sets the event. A second stops the command as usual."""

    def handle(*_: object) -> None:
        event.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
