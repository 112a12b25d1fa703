"""The `pack` command."""

import shlex
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

import click

from reconstruct.api.packing import TIME_LIMIT, is_smallest, pack
from reconstruct.author.blocked import masked_with_cells
from reconstruct.author.pack import SCORINGS, Packing, Scoring
from reconstruct.author.pack.packing import in_several_places
from reconstruct.cli import console, options
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import compiling, dictionary_from
from reconstruct.errors import InputError, NoGrid, OutOfTime
from reconstruct.lexicon.finder import SHORTEST_WORD, search
from reconstruct.lexicon.trie import Lexicon
from reconstruct.puzzle.writer import dumps
from reconstruct.render.packing import packing_data, packing_text
from reconstruct.storage.blocklist import load_blocklist
from reconstruct.storage.dictionaries import load_weighted
from reconstruct.storage.files import check_new, write_new
from reconstruct.text.phrases import counted, listed

_MOST_WORDS_NAMED = 12
"""A warning about more words gives only their number, so that it stays on a line or two."""


@click.command(
    "pack",
    epilog="""\b
Examples:
  reconstruct pack --size 4x4 --score boggle
  reconstruct pack states.txt --size 5x5 --revisit --score length
  reconstruct pack guests.txt --size smallest --out party.yaml""",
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
@click.option("-o", "--out", type=options.FILE, metavar="FILE", help="Write a word hunt, as a new clue file.")
@click.option("--allow-blocked", is_flag=True, help="Leave blocked words in, with --out or --size smallest.")
@options.rules
@options.encoding
@options.dictionary
@options.min_length(None, "3 for a dictionary or Boggle points, else 1")
@options.time_limit(TIME_LIMIT)
@options.seed
@options.workers
@options.as_json
def command(
    wordlist: str | None,
    size: str,
    scoring: Scoring,
    out: str | None,
    allow_blocked: bool,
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
    if out in ("", "-"):
        raise click.UsageError("--out needs the name of a file.")
    if out:
        check_new(out)
    chosen_rules = rules.over()
    words = _words(wordlist or dictionary, chosen_rules.language, encoding, scoring, to_pack=bool(wordlist))
    if dictionary and min_length is None:
        min_length = SHORTEST_WORD
    smallest = is_smallest(size)
    is_for_a_hunt = smallest or out is not None
    keeps_out_blocked = is_for_a_hunt and not allow_blocked
    status = "Smallest so far: {}" if smallest else "Best score so far: {:,.10g}"

    interrupted = Event()
    try:
        with _on_interrupt(interrupted), console.Progress("Packing") as progress:
            packing = pack(
                words,
                size=size,
                score=scoring,
                time_limit=time_limit,
                revisit=chosen_rules.revisit,
                wrap=chosen_rules.wrap,
                moves=chosen_rules.moves,
                language=chosen_rules.language,
                min_length=min_length,
                allow_blocked=not keeps_out_blocked,
                seed=seed,
                workers=workers,
                on_update=lambda best: progress.update(status.format(best)),
                cancel=interrupted,
            )
    except OutOfTime as failure:
        if interrupted.is_set():
            raise click.Abort from None
        console.error(f"{failure}. Try a longer --time-limit, or a fixed --size to see how many fit.")
        return Exit.UNSETTLED
    except NoGrid as proof:
        console.error(str(proof))
        return Exit.FAILED

    try:
        if as_json:
            console.show_json(packing_data(packing))
        else:
            terminal = console.terminal()
            whole_list = _holds_whole_list(packing, words)
            console.show(
                packing_text(
                    packing,
                    scoring,
                    terminal,
                    smallest=smallest,
                    clean=keeps_out_blocked,
                    whole_list=whole_list,
                )
            )
    finally:
        if out:  # The file is written even if the reader of the output has gone.
            _save(packing, out)
    if out:
        _warn_of_several_places(packing)
    if packing.blocked and not allow_blocked:
        _warn_of_blocked(packing, are_unavoidable=keeps_out_blocked)
    return Exit.INTERRUPTED if interrupted.is_set() else Exit.OK


def _warn_of_several_places(packing: Packing) -> None:
    words = [found.word for found in in_several_places(packing.grid, packing.hunted)]
    if words:
        named = listed(words) if len(words) <= _MOST_WORDS_NAMED else counted(len(words), "word")
        console.note(f"Warning: {named} can be found in more than one place. An answer key shows only one.")


def _warn_of_blocked(packing: Packing, *, are_unavoidable: bool) -> None:
    grid = packing.grid
    blocked = search(grid, load_blocklist(grid.shape.rules.language), min_length=1)
    advice = "--out keeps out all that it can."
    if are_unavoidable:
        own = listed(found.word for found in packing.words_with_blocked())
        advice = f"Your own words spell them, forwards or backwards. To be rid of them, leave out {own}."
    console.note(f"Blocked words can be traced in this grid: {masked_with_cells(blocked)}. {advice}")


def _holds_whole_list(packing: Packing, words: Lexicon | dict[str, float] | None) -> bool:
    """Entries may have been skipped when the file was read, or left out later as too short."""
    return isinstance(words, Lexicon) and not words.skipped_entries and len(packing.words) == len(words)


def _words(
    file: str | None, language: str, encoding: str | None, scoring: Scoring, *, to_pack: bool
) -> Lexicon | dict[str, float] | None:
    if scoring != "weight":
        return dictionary_from(file, language, encoding, to_pack=to_pack) if file else None
    if not file:
        raise click.UsageError("--score weight needs a WORDLIST with weights, such as word;50.")
    with compiling() as note:
        lexicon, weights = load_weighted(
            file, language, encoding=encoding, lines=options.chosen_lines(), note=note
        )
    return {lexicon.spelling(word): weights.get(word, 1) for word in lexicon}


def _save(packing: Packing, out: str) -> None:
    if not packing.hunted:
        cause = "it was not written, since the grid holds no word"
        raise InputError(cause, fix="Try a larger --size.", source=out)
    write_new(out, dumps(packing.hunt()))
    console.note(f"Wrote {out}. To hand it out, run: reconstruct print {shlex.quote(out)} -o hunt.html")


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
