"""The best grid of one size: a search on every core, and a proof where one is within reach."""

from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from random import Random
from threading import Event

from reconstruct.author.pack.first_grid import GreedyGrid
from reconstruct.author.pack.local_search import LocalSearch, run_search
from reconstruct.author.pack.objective import Objective
from reconstruct.author.pack.packing import Packing
from reconstruct.author.pack.padding import padded
from reconstruct.author.pack.proof import ask_the_prover, has_few_grids, try_every_grid
from reconstruct.author.pack.record import Record
from reconstruct.board.grid import Grid
from reconstruct.board.shape import Shape
from reconstruct.cores import available_cores
from reconstruct.deadline import Deadline
from reconstruct.errors import OutOfTime
from reconstruct.solver.deduction.census import Census
from reconstruct.text.letters import letter_count

_SHORT_LIST = 200
"""By about this many words, the search by trie has overtaken the search by words."""
_WORDS_TO_LAY = 200
"""No grid has room for more to be laid one by one."""
_SECONDS_BEFORE_PROVING = 0.2
"""The search packs an easy list in less time than the prover takes to load."""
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
    random = Random(seed)
    possible = _possible_words(objective, shape)
    record = Record(objective, _first_grid(objective, shape, possible, random))
    if possible is not None:
        record.cap(sum(map(objective.value, possible)))

    if not record.is_settled and not deadline.expired:
        seeds = [random.getrandbits(30) for _ in range(workers or available_cores())]
        with suppress(OutOfTime):  # It can be cancelled while the kernels compile.
            _improve(objective, possible, record, seeds, deadline, on_update)

    packing = objective.packing(padded(objective, record.grid, random))
    value = sum(objective.value(found.word) for found in packing.words)
    return packing._replace(optimal=objective.is_exact and value >= record.bound)


def _possible_words(objective: Objective, shape: Shape) -> list[str] | None:
    """The wanted words that would each fit alone, as far as counting can tell. None for a long list."""
    if objective.wanted is None:
        return None
    return [word for word in objective.wanted if not Census(objective.puzzle(shape, [word])).contradiction()]


def _first_grid(objective: Objective, shape: Shape, possible: list[str] | None, random: Random) -> Grid:
    """The words with most value for their letters are laid first, and the rarest letter fills the rest."""
    words = possible
    if words is None:
        words = list(islice(filter(objective.worth, objective.lexicon), _WORDS_TO_LAY))
    words = sorted(words, key=lambda word: -objective.value(word) / letter_count(word))[:_WORDS_TO_LAY]

    greedy = GreedyGrid(objective, shape, random)
    has_room_to_spare = possible is not None and all(greedy.lay_in_one_place(word) for word in words)
    if not has_room_to_spare:
        greedy = GreedyGrid(objective, shape, random)
        for word in words:
            greedy.lay(word)
    rarest, _ = objective.letters.most_common()[-1]
    return Grid(shape, tuple(rarest if tile == objective.blank else tile for tile in greedy.grid.tiles))


def _improve(
    objective: Objective,
    possible: list[str] | None,
    record: Record,
    seeds: list[int],
    deadline: Deadline,
    on_update: Callable[[float], object],
) -> None:
    """There is a thread for each seed. The first also runs the prover, which so takes no extra core."""
    stop = Event()
    until_stopped = deadline.sooner(cancel=stop)
    searches = _ready_searches(objective, record, seeds, deadline)

    def work(search: LocalSearch, seed: int) -> None:
        random = Random(seed)
        if possible and search is searches[0]:
            run_search(search, objective, record, random, until_stopped.sooner(_SECONDS_BEFORE_PROVING))
            if not record.is_settled:
                ask_the_prover(objective, possible, record, seed, until_stopped)
        run_search(search, objective, record, random, until_stopped)

    with ThreadPoolExecutor(len(searches)) as pool:
        running = {pool.submit(work, search, seed) for search, seed in zip(searches, seeds, strict=True)}
        try:
            while running and not record.is_settled:
                on_update(objective.score_for(record.value))
                done, running = wait(running, _POLL_SECONDS, FIRST_EXCEPTION)
                for job in done:
                    job.result()
        finally:
            stop.set()


def _ready_searches(
    objective: Objective, record: Record, seeds: list[int], deadline: Deadline
) -> list[LocalSearch]:
    """A search for each seed, with its kernels compiled. On a tiny grid, the first tries every grid here.

    Numba is imported only now, so a list that is simply laid out never waits for it.
    """
    from reconstruct.author.pack.by_trie import TrieSearch, valued_list
    from reconstruct.author.pack.by_words import WordSearch
    from reconstruct.compiled import compiling_off_the_clock
    from reconstruct.lexicon.tables import has_codes_enough

    shape = record.grid.shape
    words = objective.words
    trie_holds_every_word = has_codes_enough(objective.lexicon)
    is_tiny = trie_holds_every_word and has_few_grids(objective, shape)
    suits_words = words is not None and len(words) <= _SHORT_LIST and not is_tiny
    searches: list[LocalSearch]
    with compiling_off_the_clock(deadline):
        if words and (suits_words or not trie_holds_every_word):
            searches = [WordSearch(objective, words, shape, seed) for seed in seeds]
        else:
            valued = valued_list(objective)
            by_trie = [TrieSearch(valued, objective.letters, shape, seed) for seed in seeds]
            if is_tiny:
                try_every_grid(objective, by_trie[0], record, deadline)
            searches = list(by_trie)
        if not record.is_settled:
            searches[0].start(record.grid)
            searches[0].stage(0.0)
    return searches
