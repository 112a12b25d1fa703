"""`pack`: the grid that holds the most of some words, or the smallest that holds them all."""

from collections.abc import Callable, Iterable, Mapping
from math import isfinite
from threading import Event

from reconstruct import limits
from reconstruct.api.arguments import lexicon_for, typed_words
from reconstruct.author.pack import SCORINGS, Objective, Packing, Scoring, best_grid, smallest_grid
from reconstruct.board.grid import read_phrase
from reconstruct.board.shape import MoveSet, Rules, Shape, read_size
from reconstruct.deadline import Deadline
from reconstruct.errors import InputError, NoGrid, one_of, quoted
from reconstruct.lexicon.finder import SHORTEST_WORD
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.storage.blocklist import load_blocklist

TIME_LIMIT = 20.0
"""A search with no proof uses all of its time, and this is enough to find the best 4x4 Boggle board."""


def pack(
    words: Iterable[str] | Mapping[str, float] | Lexicon | None = None,
    *,
    size: str = "4x4",
    score: Scoring = "count",
    time_limit: float = TIME_LIMIT,
    revisit: bool = False,
    wrap: bool = False,
    moves: MoveSet = "king",
    language: str = "en",
    min_length: int | None = None,
    allow_blocked: bool | None = None,
    seed: int = 0,
    workers: int | None = None,
    on_update: Callable[[float | str], object] = lambda best: None,
    cancel: Event | None = None,
) -> Packing:
    """The best grid met in `time_limit` seconds, or sooner with a proof. No `words` means the dictionary.

    `score="weight"` takes a mapping from words to weights. Blocked words are kept out if `allow_blocked` is
    False, and by default for `size="smallest"`, which raises `NoGrid` or `OutOfTime` if it finds no grid.
    `on_update` is shown the best score so far, or the smallest size.
    """
    deadline = Deadline(time_limit, cancel)
    rules = Rules(revisit=revisit, wrap=wrap, moves=moves, language=language)
    shape = None if is_smallest(size) else Shape(*read_size(str(size), limits.PUZZLE_CELLS), rules=rules)
    if allow_blocked is None:
        allow_blocked = not is_smallest(size)
    objective = _objective(words, score, rules.language, min_length, allow_blocked)
    if shape is not None:
        return best_grid(objective, shape, deadline, seed=seed, workers=workers, on_update=on_update)

    def show_size(smallest_yet: Shape) -> None:
        on_update(str(smallest_yet))

    packing = smallest_grid(objective, rules, deadline, seed=seed, workers=workers, on_update=show_size)
    if packing is None:
        raise NoGrid(f"no grid of up to {limits.PUZZLE_CELLS} cells holds these words")
    return packing


def is_smallest(size: str) -> bool:
    return str(size).strip().lower() == "smallest"


def _objective(
    words: Iterable[str] | Mapping[str, float] | Lexicon | None,
    score: Scoring,
    language: str,
    min_length: int | None,
    allow_blocked: bool,
) -> Objective:
    if score not in SCORINGS:
        raise InputError(f"unknown score {quoted(score)}", fix=one_of(score, SCORINGS))
    usual_min_length = SHORTEST_WORD if words is None or score == "boggle" else 1
    objective = Objective(
        weights=_weights(words, language) if score == "weight" else {},
        lexicon=_lexicon(words, language),
        scoring=score,
        min_length=min_length or usual_min_length,
        blocklist=load_blocklist(language),
        forbids_blocked=not allow_blocked,
    )
    if objective.wanted == []:
        raise InputError(f"no word of {objective.min_length} or more letters is worth anything")
    return objective


def _weights(words: object, language: str) -> dict[str, float]:
    if not isinstance(words, Mapping):
        raise InputError("scoring by weight needs weights", fix='Pass the words like {"cat": 50}.')
    for word, weight in words.items():
        if not isinstance(weight, int | float) or not isfinite(weight):
            raise InputError(f"the weight of {quoted(word)} is not a number")
    return {read_phrase(word, language): float(weight) for word, weight in words.items()}


def _lexicon(words: Iterable[str] | Lexicon | None, language: str) -> Lexicon:
    if words is None or isinstance(words, Lexicon):
        return lexicon_for(words, language)
    typed = typed_words(words)
    if not typed:
        raise InputError("there is no word to pack")
    return compile_words({read_phrase(word, language): word for word in typed})
