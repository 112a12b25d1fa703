"""A word list packed into a trie of three flat arrays, which load without being parsed.

Nodes are numbered breadth first from the root, 0, so the children of a node are consecutive and in
alphabetical order: node `n` has children `first[n]` up to `first[n + 1]`.
"""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, compress, islice

EVERYDAY = 35
"""SCOWL, the bundled dictionary, gives rarer words higher levels. Everybody knows those up to this one."""
UNRATED = 100
"""The level of a word from a user's list."""
EVERYDAY_LEVELS = frozenset({*range(1, EVERYDAY + 1), UNRATED})
_WORDS_SAMPLED = 1000

CASES: dict[str, Callable[[str], str]] = {"lower": str.lower, "upper": str.upper, "title": str.capitalize}


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """A compiled word list. Its words are *folded* to the tiles' capitals. `spelling` undoes that."""

    labels: str
    """The letter that leads to each node."""
    first: "array[int]"
    levels: bytes
    """How rare the word that ends at each node is, or 0 where none ends."""
    case: str
    """The key of `CASES` that turns most folded words into their spelling."""
    spellings: Mapping[str, str]
    """The spellings of all the others."""
    language: str = "en"
    """The language whose folding the words follow."""
    skipped_entries: int = 0
    """How many entries of its file may have been meant as words, and were left out."""

    def __len__(self) -> int:
        return len(self.levels) - self.levels.count(0)

    def __contains__(self, word: str) -> bool:
        return self.level(word) > 0

    def __iter__(self) -> Iterator[str]:
        """Every word in folded capitals, in alphabetical order."""
        return (word for word, _ in self.entries())

    @property
    def depth(self) -> int:
        """The number of characters in the longest word, which the last node ends."""
        return len(self.word_at(len(self.labels) - 1))

    def level(self, word: str) -> int:
        return self.levels[self.node(word)]

    def is_everyday(self, word: str) -> bool:
        """Whether everybody knows the word. A user's own list has no levels, so all of its words count."""
        return self.level(word) in EVERYDAY_LEVELS

    def everyday(self) -> "Lexicon":
        """The same, without the words that are rarer than everyday."""
        kept = bytes(level if level in EVERYDAY_LEVELS else 0 for level in range(256))
        return replace(self, levels=self.levels.translate(kept))

    def everyday_words(self) -> list[str]:
        """Shortest first. Only their own nodes are visited, which is much quicker than listing every word."""
        is_everyday = bytes(level in EVERYDAY_LEVELS for level in range(256))
        nodes = compress(range(len(self.levels)), self.levels.translate(is_everyday))
        return [self.word_at(node) for node in nodes]

    def word_at(self, node: int) -> str:
        """The letters that lead to this node."""
        word = ""
        while node:
            word = self.labels[node] + word
            node = bisect_right(self.first, node) - 1  # The parent is the last whose children start by here.
        return word

    def node(self, word: str) -> int:
        """Where these letters lead, or the root if they lead nowhere."""
        node = 0
        for letter in word:
            node = self.labels.find(letter, self.first[node], self.first[node + 1])
            if node < 0:
                return 0
        return node

    def spelling(self, word: str) -> str:
        return self.spellings.get(word) or CASES[self.case](word)

    def entries(self) -> Iterator[tuple[str, int]]:
        """Every word with its level, in alphabetical order."""
        stack = [(0, "")]
        while stack:
            node, word = stack.pop()
            if self.levels[node]:
                yield word, self.levels[node]
            for child in range(self.first[node + 1] - 1, self.first[node] - 1, -1):
                stack.append((child, word + self.labels[child]))


def compile_words(spellings: Mapping[str, str], levels: Mapping[str, int] | None = None) -> Lexicon:
    """Pack folded words, each given with its spelling.

    Going through the words in sorted order makes the nodes of each depth in the order that they must have.
    So one pass fills a row for each depth, and the rows are then joined.
    """
    depths = range(max(map(len, spellings), default=0) + 1)
    labels: list[list[str]] = [[] for _ in depths]
    children = [array("I") for _ in depths]
    ends = [bytearray() for _ in depths]

    def add_node(depth: int, label: str) -> None:
        labels[depth].append(label)
        children[depth].append(0)
        ends[depth].append(0)

    add_node(0, " ")
    previous = ""
    for word in sorted(spellings):
        shared = 0
        while shared < len(previous) and word[shared] == previous[shared]:
            shared += 1
        for depth in range(shared, len(word)):
            children[depth][-1] += 1
            add_node(depth + 1, word[depth])
        ends[len(word)][-1] = levels[word] if levels else UNRATED
        previous = word

    # Only the spellings that differ from the commonest case are stored, and a sample shows which that is.
    sample = list(islice(spellings.items(), 0, None, len(spellings) // _WORDS_SAMPLED + 1))
    case = max(CASES, key=lambda name: sum(CASES[name](word) == spelled for word, spelled in sample))
    return Lexicon(
        labels="".join("".join(row) for row in labels),
        first=array("I", accumulate((count for row in children for count in row), initial=1)),
        levels=b"".join(ends),
        case=case,
        spellings={word: spelled for word, spelled in spellings.items() if CASES[case](word) != spelled},
    )
