"""The `score` command."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import click

from reconstruct.board.shape import Rules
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
    from reconstruct.lexicon.bulk import BulkScorer, Scores

_CHUNKS_PER_WORKER = 4
"""Some boards take far longer than others, and with several chunks each the threads finish together."""
_UNUSUAL_BYTE = re.compile(b"[^ -~]")
"""Any but those of the printable characters of ASCII."""


class _Chunk(NamedTuple):
    """Consecutive lines of the input, for one thread to score."""

    first_line: int
    lines: Sequence[bytes]


class _Report(NamedTuple):
    text: str
    faults: list[InputError]
    """What was wrong with the lines that are neither boards nor blank."""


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

    A line that is not a board, or that takes too long, is reported and the others are still scored.
    """
    from reconstruct.lexicon.bulk import BulkScorer

    board_rules = rules.over(Rules())
    language = board_rules.language
    lexicon = dictionary_from(dictionary, language, encoding)
    scorer = BulkScorer(lexicon, board_rules, min_length, qu, time_limit)
    workers = workers or available_cores()
    exit_code = Exit.OK
    next_line = 1
    with ThreadPoolExecutor(workers) as pool, located(source=source_name(file)):
        for lines in line_batches(file, language, encoding):
            chunks = _chunks_of(lines, next_line, workers * _CHUNKS_PER_WORKER)
            for report in pool.map(partial(_report, scorer, as_json), chunks):
                if report.text:
                    console.show(report.text)
                for fault in report.faults:
                    fault.source = source_name(file)
                    console.error(str(fault))
                    exit_code = Exit.BAD_INPUT
            next_line += len(lines)
    return exit_code


def _chunks_of(lines: Sequence[bytes], first_line: int, count: int) -> list[_Chunk]:
    size = len(lines) // count + 1
    return [_Chunk(first_line + start, lines[start : start + size]) for start in range(0, len(lines), size)]


def _report(scorer: "BulkScorer", as_json: bool, chunk: _Chunk) -> _Report:
    scores = scorer.score(chunk.lines)
    faults = {}
    for index, error in scores.errors.items():
        is_blank = not tidy(chunk.lines[index].decode()).strip()
        if not is_blank:
            error.line = chunk.first_line + index
            faults[index] = error
    text = _as_json(scorer, chunk.lines, scores, faults) if as_json else _as_table(chunk.lines, scores)
    return _Report(text, list(faults.values()))


def _as_json(
    scorer: "BulkScorer", lines: Sequence[bytes], scores: "Scores", faults: Mapping[int, InputError]
) -> str:
    objects: list[dict[str, object]] = []
    for index, line in enumerate(lines):
        if index in faults:
            objects.append({"line": faults[index].line, "error": faults[index].cause})
        elif index not in scores.errors:
            rows = scorer.read(line).rows
            objects.append({"grid": rows, "score": scores.points[index], "count": scores.counts[index]})
    return "\n".join(map(json.dumps, objects))


def _as_table(lines: Sequence[bytes], scores: "Scores") -> str:
    """This stays in bytes, and takes each extra step only if needed, or it would cost more than scoring."""
    if _UNUSUAL_BYTE.search(b"".join(lines)):
        lines = [_as_one_field(line) for line in lines]
    rows: Iterable[tuple[bytes, int, int]] = zip(lines, scores.points, scores.counts, strict=True)
    if scores.errors:
        rows = (row for index, row in enumerate(rows) if index not in scores.errors)
    return b"\n".join([b"%b\t%d\t%d" % row for row in rows]).decode()


def _as_one_field(line: bytes) -> bytes:
    """A tab, or a line end such as U+2028, would split the record."""
    return re.sub(r"\s", " ", tidy(line.decode())).encode()
