"""Why `pack` has two searches and two proofs: `python -m benchmarks.packing`.

Each is given the same list and the same time on one thread, with start-up and compiling left out. The lists
are drawn from the everyday words, with a fixed seed.
"""

import argparse
import time
from random import Random

from reconstruct import load_dictionary
from reconstruct.author.pack import Objective
from reconstruct.author.pack.by_trie import TrieSearch, valued_list
from reconstruct.author.pack.by_words import WordSearch
from reconstruct.author.pack.local_search import LocalSearch, run_search
from reconstruct.author.pack.proof import ask_the_prover, try_every_grid
from reconstruct.author.pack.record import Record
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.deadline import Deadline
from reconstruct.lexicon.trie import compile_words

LISTS = (
    (20, range(8, 13)),
    (50, range(8, 13)),
    (50, range(5, 13)),
    (400, range(5, 13)),
    (5000, range(5, 13)),
)
"""The number of words in each list, and their lengths."""


class CpuDeadline(Deadline):
    """It counts the processor's time, so that a busy machine does not change the result."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._cpu_end = time.process_time() + seconds

    @property
    def remaining(self) -> float:
        return max(self._cpu_end - time.process_time(), 0.0)


def objective_of(size: int, lengths: range) -> Objective:
    suitable = [word for word in load_dictionary().everyday_words() if len(word) in lengths]
    return Objective(compile_words({word: word for word in Random(1).sample(suitable, size)}), "length")


def poor_record(objective: Objective, shape: Shape) -> Record:
    return Record(objective, Grid(shape, (next(iter(objective.letters)),) * shape.area))


def score_reached(search: LocalSearch, objective: Objective, shape: Shape, seconds: float) -> int:
    record = poor_record(objective, shape)
    search.start(record.grid)
    search.stage(0.0)  # This compiles it.
    run_search(search, objective, record, Random(1), CpuDeadline(seconds))
    return record.value


def compare_searches(seconds: float) -> None:
    shape = Shape(6, 6)
    print("| Words, on 6x6 | Letters | By words | By trie |\n|---|---|---|---|")
    for size, lengths in LISTS:
        objective = objective_of(size, lengths)
        by_words = WordSearch(objective, list(objective.lexicon), shape, seed=1)
        by_trie = TrieSearch(valued_list(objective), objective.letters, shape, seed=1)
        scores = [score_reached(search, objective, shape, seconds) for search in (by_words, by_trie)]
        print(f"| {size:,} | {lengths[0]} to {lengths[-1]} |", " | ".join(map(str, scores)), "|", flush=True)


def compare_proofs(seconds: float) -> None:
    print("\n| Words of 3 or 4 letters | Size | Trying every grid | The prover |\n|---|---|---|---|")
    for size, shape in ((170, Shape(2, 2)), (7, Shape(3, 3))):
        objective = objective_of(size, range(3, 5))
        search = TrieSearch(valued_list(objective), objective.letters, shape, seed=1)
        search.visit_numbered(range(1))  # This compiles it.

        record = poor_record(objective, shape)
        started = time.process_time()
        try_every_grid(objective, search, record, CpuDeadline(seconds))
        by_trying = outcome(record, started)

        record = poor_record(objective, shape)
        started = time.process_time()
        # The prover spends only a quarter of the time that it is given on a question.
        ask_the_prover(objective, list(objective.lexicon), record, 1, Deadline(4 * seconds))
        print(f"| {size} | {shape} | {by_trying} | {outcome(record, started)} |", flush=True)


def outcome(record: Record, started: float) -> str:
    return f"{time.process_time() - started:.2f} s" if record.is_settled else "no proof"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="for each run (default: 5)")
    seconds = parser.parse_args().seconds
    compare_searches(seconds)
    compare_proofs(2 * seconds)


if __name__ == "__main__":
    main()
