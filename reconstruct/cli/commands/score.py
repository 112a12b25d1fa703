"""The `score` command."""

import json
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import click

from reconstruct.cli import console, options
from reconstruct.cli.console import Exit
from reconstruct.cli.word_lists import dictionary_from
from reconstruct.cores import available_cores
from reconstruct.errors import InputError, located
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.storage.files import STANDARD_INPUT, source_name
from reconstruct.storage.lines import line_batches
from reconstruct.text.decoding import tidy

if TYPE_CHECKING:
    from reconstruct.lexicon.bulk import BulkScorer

_PIECES_PER_WORKER = 4


class _Piece(NamedTuple):
    first_line: int
    lines: Sequence[bytes]


@click.command(
    "score",
    epilog="""\b
Examples:
  echo PERS/LATG/SINE/TERS | reconstruct score
  reconstruct score boards.txt --dictionary enable.txt --qu | sort -k2 -n | tail""",
)
@click.argument("file", type=options.FILE, default=STANDARD_INPUT)
@options.qu
@options.rules
@options.encoding
@options.dictionary
@options.min_length(SHORTEST_WORD)
@options.workers
@options.time_limit(help_text="Give up on any one board after this long.")
@options.as_json
def command(
    file: str,
    qu: bool,
    rules: options.RuleFlags,
    encoding: str | None,
    dictionary: str | None,
    min_length: int,
    workers: int | None,
    time_limit: float,
    as_json: bool,
) -> Exit:
    """Print board, score and number of words, between tabs, for each line of FILE or standard input.

    A line that is not a board is reported and the others are still scored.
    """
    from reconstruct.lexicon.bulk import BulkScorer

    language = rules.over().language
    lexicon = dictionary_from(dictionary, language, encoding)
    scorer = BulkScorer(lexicon, rules.over(), min_length, qu, time_limit)
    workers = workers or available_cores()
    code, number = Exit.OK, 1
    with ThreadPoolExecutor(workers) as pool, located(source=source_name(file)):
        for lines in line_batches(file, language, encoding):
            size = len(lines) // (workers * _PIECES_PER_WORKER) + 1
            pieces = [
                _Piece(number + start, lines[start : start + size]) for start in range(0, len(lines), size)
            ]
            for text, errors in pool.map(partial(_report, scorer, as_json), pieces):
                if text:
                    console.show(text)
                for error in errors:
                    error.source, code = source_name(file), Exit.BAD_INPUT
                    console.error(str(error))
            number += len(lines)
    return code


def _is_blank(line: bytes) -> bool:
    return not tidy(line.decode()).strip()


def _as_one_field(line: bytes) -> bytes:
    """A tab, or a line end such as U+2028, would split the record."""
    return re.sub(r"\s", " ", tidy(line.decode())).encode()


def _report(scorer: "BulkScorer", as_json: bool, piece: _Piece) -> tuple[str, list[InputError]]:
    """The output for some lines, and what was wrong with those that are neither boards nor blank."""
    points, counts, errors = scorer.score(piece.lines)
    for index, error in errors.items():
        error.line = piece.first_line + index
    faults = {index: error for index, error in errors.items() if not _is_blank(piece.lines[index])}
    rows = zip(piece.lines, points, counts, strict=True)
    if as_json:
        objects = (
            {"line": faults[index].line, "error": faults[index].cause}
            if index in faults
            else {"grid": scorer.read(line).rows, "score": score, "count": count}
            for index, (line, score, count) in enumerate(rows)
            if index in faults or index not in errors
        )
        return "\n".join(map(json.dumps, objects)), list(faults.values())
    good = [row for index, row in enumerate(rows) if index not in errors] if errors else rows
    if re.search(b"[^ -~]", b"".join(piece.lines)):
        good = [(_as_one_field(line), score, count) for line, score, count in good]
    return b"\n".join(map(b"%b\t%d\t%d".__mod__, good)).decode(), list(faults.values())
