"""The best grid of one size: searches on every core, and a proof where one is within reach."""

from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from threading import Event

from reconstruct.author.pack.cleaning import padded
from reconstruct.author.pack.first_grid import GreedyGrid
from reconstruct.author.pack.local_search import LocalSearch, Record, run_search
from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.packing import Packing
from reconstruct.author.pack.proof import prove
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.cores import available_cores
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.deduction.census import Census
from reconstruct.solver.strategy import Strategy

_SHORT_LIST = 400
_MOST_GRIDS_TO_TRY = 3_000_000
_WORDS_TO_LAY = 200
_POLL_SECONDS = 0.05


def best_grid(
    objective: Objective,
    shape: Shape,
    deadline: Deadline,
    *,
    seed: int = 0,
    workers: int | None = None,
    on_update: Callable[[float], object] = lambda score: None,
) -> Packing:
    """The best grid met by the deadline, or sooner if it is proved best. `on_update` is told its score."""
    wanted = objective.wanted
    possible = wanted and [
        word for word in wanted if not Census(objective.puzzle(shape, [word])).contradiction()
    ]
    random = Random(seed)
    record = Record(objective, _first_grid(objective, shape, possible, random))
    if possible is not None:
        record.cap(sum(map(objective.value, possible)))
    if not record.is_settled and not deadline.expired:
        with suppress(OutOfTime):  # cancelled while compiling
            _improve(objective, possible, record, Strategy("auto", seed, workers), deadline, on_update)
    packing = objective.packing(padded(objective, record.grid, random))
    value = sum(objective.value(found.word) for found in packing.words)
    return packing._replace(optimal=objective.is_exact and value >= record.bound)


def _improve(
    objective: Objective,
    possible: list[str] | None,
    record: Record,
    strategy: Strategy,
    deadline: Deadline,
    on_update: Callable[[float], object],
) -> None:
    """Numba loads here, so a list that is simply laid out never waits for it."""
    from reconstruct.compiled import compiling_off_the_clock

    stop = Event()
    with compiling_off_the_clock(deadline):
        jobs = _jobs(objective, possible, record, strategy, deadline.sooner(cancel=stop))
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = {pool.submit(job) for job in jobs}
        try:
            while running and not record.is_settled:
                on_update(objective.score_for(record.value))
                done, running = wait(running, _POLL_SECONDS, FIRST_EXCEPTION)
                for job in done:
                    job.result()
        finally:
            stop.set()


def _first_grid(objective: Objective, shape: Shape, possible: list[str] | None, random: Random) -> Grid:
    if possible is None:
        words = (word for word, _ in objective.lexicon.entries() if objective.worth_of_length(len(word)))
        possible = list(islice(words, _WORDS_TO_LAY))
    greedy = GreedyGrid(objective, shape, random)
    for word in sorted(possible, key=lambda word: (-objective.value(word) / len(word), word))[:_WORDS_TO_LAY]:
        greedy.lay(word)
    return greedy.grid(objective.letters.most_common()[-1][0])


def _jobs(
    objective: Objective, possible: list[str] | None, record: Record, strategy: Strategy, deadline: Deadline
) -> list[Callable[[], None]]:
    from reconstruct.author.pack.by_trie import TrieSearch, valued_tree
    from reconstruct.author.pack.by_words import WordSearch

    shape, random = record.grid.shape, Random(strategy.seed)
    seeds = [random.getrandbits(62) for _ in range(strategy.workers or available_cores())]
    is_tiny = len(objective.letters) ** shape.area <= _MOST_GRIDS_TO_TRY
    searches: list[LocalSearch]
    if objective.words and len(objective.words) <= _SHORT_LIST and not is_tiny:
        searches = [WordSearch(objective, objective.words, shape, seed) for seed in seeds]
    else:
        tree = valued_tree(objective)
        if is_tiny:
            TrieSearch(objective, tree, shape, 0).try_every_grid(record, deadline)
        searches = [TrieSearch(objective, tree, shape, seed) for seed in seeds]
    if not record.is_settled:  # one stage now, so that the kernels compile in this thread
        searches[0].start(record.grid)
        searches[0].stage(0.0)
    jobs: list[Callable[[], None]] = [
        partial(run_search, search, objective, record, Random(seed), deadline)
        for search, seed in zip(searches, seeds, strict=True)
    ]
    return [*jobs, partial(prove, objective, possible, record, strategy, deadline)] if possible else jobs
