"""The search for a blind hunt's board, which is `pack`'s search with another aim.

A board gains by holding the words that it is to hide. It loses for each blocked word, for each cell that no
word uses, and for each word by which its count is out of range. So one that loses nothing will do.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from reconstruct import limits
from reconstruct.author.avoided_words import AVOIDED
from reconstruct.author.blind_hunt import SHORTEST_ASKED
from reconstruct.author.generate.request import Request
from reconstruct.author.pack.by_trie import Aim, TrieSearch, ValuedList
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.compiled import compiling_off_the_clock, signed
from reconstruct.lexicon import tables
from reconstruct.lexicon.fairness import is_disputed
from reconstruct.lexicon.finder import LONG_WORD
from reconstruct.lexicon.trie import UNRATED, Lexicon, compile_words
from reconstruct.puzzle.count import Count
from reconstruct.text.letters import letter_count, letters_of

_COST_PER_WORD = 1
_COST_PER_UNUSED_CELL = 5
"""A letter that is of use brings a few words, which must not outweigh its use when there are too many."""
_COST_PER_UNWANTED_WORD = 30
"""Changing one letter to be rid of a word seldom loses more than this many others."""
_VALUE_OF_HIDDEN_WORD = 1_000_000
"""No move that breaks such a word is ever kept."""


class _Vocabulary(NamedTuple):
    """Every word that matters to a hunt, in one trie: the everyday, the blocked and the setter's own."""

    lexicon: Lexicon
    unwelcome: list[str]
    """The everyday words that a hunt is better without: disputed spellings, and unpleasant words."""


class HuntSearch:
    """Runs of annealing, each of which fills in a draft that holds the words to hide."""

    def __init__(self, request: Request, count: Count) -> None:
        self._request = request
        self._blocked = list(request.words.blocklist)
        self._vocabulary = _vocabulary(request.words.dictionary, tuple(self._blocked), request.own_words)
        self._aim = Aim(
            fewest_words=count.least,
            most_words=count.most_of(limits.CLUE_WORDS),
            cost_per_word=_COST_PER_WORD,
            cells_to_use=signed(request.shape.mask),
            cost_per_cell=_COST_PER_UNUSED_CELL,
        )
        self._run_lengths: Iterator[int] | None = None

    def can_hide(self, words: Iterable[str]) -> bool:
        """A word with a rare character is unknown to the search, if the list has very many characters."""
        return all(word in self._vocabulary.lexicon for word in words)

    def run(self, draft: Grid, hidden: Collection[str], words_in_reach: int, *, is_choosy: bool) -> Grid:
        """The best board of one run, which ends early at one that loses nothing.

        `words_in_reach` is about how many words a good board has, which sets the temperature. A choosy run
        also keeps out the unwelcome words, and any that would outdo a long hidden word.
        """
        request = self._request
        letters = request.words.letters.copy()
        letters.update(letter for word in hidden for letter in letters_of(word))
        seed = request.random.getrandbits(30)
        search = TrieSearch(self._valued(hidden, is_choosy), letters, request.shape, seed)
        self._run_lengths = self._run_lengths or search.run_lengths()

        fillers = request.random.choices(list(letters), list(letters.values()), k=request.shape.area)
        tiles = (fillers[cell] if tile == UNKNOWN else tile for cell, tile in enumerate(draft.tiles))
        search.start(Grid(request.shape, tuple(tiles)))
        words_per_cell = max(words_in_reach / request.cells, 1)
        with compiling_off_the_clock(request.deadline):
            for share in search.cooling(next(self._run_lengths)):
                grid, value = search.stage(share * words_per_cell * _COST_PER_WORD)
                if value == len(hidden) * _VALUE_OF_HIDDEN_WORD or request.deadline.expired:
                    break
        return grid

    def _valued(self, hidden: Collection[str], is_choosy: bool) -> ValuedList:
        request = self._request
        lexicon = self._vocabulary.lexicon

        def nodes(words: Iterable[str]) -> list[int]:
            return [lexicon.node(word) for word in words if word in lexicon]

        shortest = max(request.words.min_length, SHORTEST_ASKED)
        lengths = tables.word_lengths(lexicon)
        counts = (lengths >= shortest).astype(np.int64)
        values = np.zeros_like(counts)
        if is_choosy:
            unwelcome = nodes(self._vocabulary.unwelcome)
            values[unwelcome] = -_COST_PER_UNWANTED_WORD * counts[unwelcome]
            longest_hidden = max(map(letter_count, hidden), default=0)
            if longest_hidden >= LONG_WORD:
                values[lengths > longest_hidden] = -_COST_PER_UNWANTED_WORD

        blocked = nodes(self._blocked)
        excused = nodes(word for own in request.own_words for word in request.blocked.within(own))
        counts[blocked] = 0
        values[blocked] = -_COST_PER_UNWANTED_WORD
        values[excused] = 0

        counts[nodes(hidden)] = 1
        values[nodes(hidden)] = _VALUE_OF_HIDDEN_WORD
        return ValuedList.of(lexicon, values, counts, self._aim)


@lru_cache(maxsize=1)
def _vocabulary(dictionary: Lexicon, blocked: tuple[str, ...], own_words: tuple[str, ...]) -> _Vocabulary:
    """It is the same for every puzzle of a series, and takes longer to make than most of them."""
    everyday = dictionary.everyday_words()
    whole = compile_words({word: word for word in [*everyday, *blocked, *own_words]})
    lexicon = tables.cut_to_fit(whole, needed="".join(own_words))
    doubtful = (word for word in everyday if word in AVOIDED or is_disputed(word, dictionary))
    return _Vocabulary(lexicon, [word for word in doubtful if dictionary.level(word) != UNRATED])
