"""The one reader for word lists: plain, numbered, weighted, or with definitions."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from reconstruct import limits
from reconstruct.errors import InputError, quoted
from reconstruct.lexicon.layout import Layout, case_of
from reconstruct.text.language import LANGUAGES, fold
from reconstruct.text.phrases import counted

_SAMPLE_LINES = 20_000
_AFTER_THE_WORD = re.compile(r"""\s*([,;:|=\t]?)\s*(?:"([^"]*)"|(.*))""")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")
_MORE_WORDS = re.compile(r"[^/].*?[^\W\d_]{2}")


@dataclass
class WordList:
    spellings: dict[str, str] = field(default_factory=dict)
    """Each folded word, and how the list writes it."""
    weights: dict[str, float] = field(default_factory=dict)
    """The number after each word that has one."""
    unclear_weight: tuple[int, str] | None = None
    """The first line whose number could be read two ways, such as 1,000, and that number."""
    notes: list[str] = field(default_factory=list)
    """What the user should know about how the list was read."""


def read_word_list(text: str, language: str = "en", *, keep_names: bool = False) -> WordList:
    """Take the first word of each line of tidy text, and account for every line that gives none."""
    text = unicodedata.normalize("NFC", text)
    layout = Layout([line for _, line in islice(_lines(text), _SAMPLE_LINES)])
    words = WordList(notes=layout.notes())
    skipped, cut_short = _Skipped(), None
    for index, (number, line) in enumerate(_lines(text)):
        if reason := layout.reason_to_skip(index, line):
            skipped.add(reason, number, line)
            continue
        for spelling, rest in layout.entries(line):
            word = fold(spelling, language)
            if not word.isalpha():
                skipped.add("not just letters", number, line)
            elif len(word) > limits.WORD_LETTERS:
                skipped.add(f"over {limits.WORD_LETTERS} letters", number, line)
            else:
                if word not in words.spellings or _is_plainer(spelling, words.spellings[word]):
                    words.spellings[word] = word if spelling == word else spelling
                if rest:
                    _weigh(words, word, rest, number)
                    cut_short = cut_short or (
                        _MORE_WORDS.match(rest) and f"line {number}, {quoted(line, 24)}"
                    )
    if not keep_names and not LANGUAGES[language].capitalises_nouns:
        for name in _names(words.spellings):
            skipped.add("a name or an abbreviation", None, words.spellings.pop(name))
    if not words.spellings:
        fix = f"It {skipped}." if skipped.counts else "Write one word on each line."
        raise InputError("the word list has no words", fix=fix)
    if cut_short:
        words.notes.append(f"read only the first word of a line ({cut_short})")
    if skipped.counts:
        words.notes.append(str(skipped))
    return words


def _weigh(words: WordList, word: str, rest: str, number: int) -> None:
    """The weight is the whole of the field after the word, if that begins as a number does."""
    after = _AFTER_THE_WORD.match(rest)
    assert after, "the pattern matches anything"
    typed = after[2] or re.split(rf"[{after[1]};|\t#]|\s(?![0-9])", after[3] or "")[0].strip()
    if _PLAIN_NUMBER.fullmatch(typed):
        words.weights[word] = max(float(typed), words.weights.get(word, float("-inf")))
    elif re.match(r"[-+.]?[0-9]", typed):
        words.unclear_weight = words.unclear_weight or (number, typed)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines that are not blank, without a second copy of a large text."""
    for number, match in enumerate(re.finditer(r"^.*$", text, re.MULTILINE), 1):
        if line := match[0].strip():
            yield number, line


def _is_plainer(spelling: str, other: str) -> bool:
    """Of two spellings of one word, prefer `bill` to `Bill` and `resume` to `résumé`."""
    return (spelling.islower(), spelling.isascii()) > (other.islower(), other.isascii())


def _names(spellings: dict[str, str]) -> list[str]:
    """Capitalised words among small ones, and with them the few that are all capitals."""
    cases = Counter(map(case_of, spellings.values()))
    if cases["lower"] < len(spellings) / 4:
        return []
    few_capitals = cases["upper"] * (1 if cases["mixed"] else 10) < cases["lower"]
    unwanted = ("mixed", "upper") if few_capitals else ("mixed",)
    return [word for word, spelling in spellings.items() if case_of(spelling) in unwanted]


class _Skipped:
    """Lines that gave no word: how many for each reason, and the first of each."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def add(self, reason: str, number: int | None, line: str) -> None:
        self.counts[reason] += 1
        if reason not in self._examples:
            self._examples[reason] = (f"line {number}, " if number else "") + quoted(line, 24)

    def __str__(self) -> str:
        reasons = (f"{count:,} as {why} ({self._examples[why]})" for why, count in self.counts.items())
        return f"skipped {counted(self.counts.total(), 'line')}: {'; '.join(reasons)}"
