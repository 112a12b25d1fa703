"""A word list's items, judged alike whatever its format, with every skipped one accounted for."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.lexicon.formats import items
from reconstruct.lexicon.formats.item import Item, starts_as_number
from reconstruct.lexicon.source import Source
from reconstruct.lexicon.trie import Lexicon, compile_words
from reconstruct.text.language import LANGUAGES, fold
from reconstruct.text.letters import is_alphabetic
from reconstruct.text.phrases import counted

_CLEAR_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")
"""It has no thousands mark, decimal comma or exponent, and no more digits than a float can hold."""
_PHRASE = "a phrase"
_NO_ENTRIES = frozenset({"a comment", "a title", "a header", "a total"})
"""What is skipped as one of these was never meant as a word."""
_LEAST_SHARE_OF_SMALL = 1 / 4
"""With fewer words in small letters than this, capitals are the list's style and do not mark names."""
_SMALL_WORDS_TO_AN_ABBREVIATION = 10
"""In a list with no names, words in capitals are taken for abbreviations only if they are this rare."""


@dataclass
class WordList:
    """The words that were read from a list, and what the user should know about the reading."""

    spellings: dict[str, str] = field(default_factory=dict)
    """Each folded word, and how the list writes it."""
    weights: dict[str, float] = field(default_factory=dict)
    unclear_weight: Item | None = None
    """The first item whose number could be read two ways, such as 1,000."""
    notes: list[str] = field(default_factory=list)
    skipped_entries: int = 0
    """How many items may have been meant as words, and were left out."""

    def add(self, word: str, item: Item) -> None:
        known = self.spellings.get(word)
        if known is None or _plainness(item.text) > _plainness(known):
            # Where the two are equal, keeping one string for both saves memory.
            self.spellings[word] = word if item.text == word else item.text
        if item.weight:
            self._weigh(word, item)

    def compiled(self) -> Lexicon:
        return replace(compile_words(self.spellings), skipped_entries=self.skipped_entries)

    def _weigh(self, word: str, item: Item) -> None:
        """A word that is listed twice has the greater of its weights."""
        if _CLEAR_NUMBER.fullmatch(item.weight):
            weight = float(item.weight)
            self.weights[word] = max(weight, self.weights.get(word, weight))
        elif starts_as_number(item.weight) and not self.unclear_weight:
            self.unclear_weight = item


class _Skipped:
    """The items that gave no word: how many for each reason, and the first of each."""

    def __init__(self) -> None:
        self.counts = Counter[str]()
        self._examples: dict[str, Item] = {}

    def add(self, reason: str, item: Item) -> None:
        self.counts[reason] += 1
        self._examples.setdefault(reason, item)

    def __str__(self) -> str:
        reasons = (f"{count:,} as {why} ({self._examples[why]})" for why, count in self.counts.items())
        return f"skipped {counted(self.counts.total(), 'line')}: {'; '.join(reasons)}"


def read_word_list(
    text: str, language: str = "en", source: Source | None = None, *, keep_names: bool = False
) -> WordList:
    """The words of a list's tidy text. `keep_names` keeps capitalised words that stand among small ones."""
    source = source or Source()
    words, skipped = WordList(), _Skipped()
    first_with_remark: dict[str, Item] = {}
    for item in items(unicodedata.normalize("NFC", text), source):
        word = fold(item.text, language)
        if source.phrases:
            word = word.replace(" ", "")
        if reason := item.skipped_as or _why_no_word(word):
            skipped.add(reason, item)
        else:
            words.add(word, item)
        if item.remark and reason in ("", _PHRASE):
            first_with_remark.setdefault(item.remark, item)
    if not keep_names and not LANGUAGES[language].capitalises_nouns:
        for name in _names(words.spellings):
            skipped.add("a name or an abbreviation", Item(None, words.spellings.pop(name)))
    if not words.spellings:
        raise _no_words(skipped)
    words.notes = [remark.replace("({})", f"({item})") for remark, item in first_with_remark.items()]
    if skipped.counts:
        words.notes.append(str(skipped))
    words.skipped_entries = sum(count for why, count in skipped.counts.items() if why not in _NO_ENTRIES)
    return words


def _why_no_word(folded: str) -> str:
    if not (folded.isalpha() or is_alphabetic(folded)):  # The first test alone is quicker, and mostly enough.
        return _PHRASE if " " in folded else "not just letters"
    if len(folded) > limits.WORD_LETTERS:
        return f"over {limits.WORD_LETTERS} letters"
    return ""


def _plainness(spelling: str) -> tuple[bool, bool]:
    """Of two spellings of one word, `bill` is preferred to `Bill`, and `resume` to `résumé`."""
    return spelling.islower(), spelling.isascii()


def _names(spellings: dict[str, str]) -> list[str]:
    """Capitalised words among small ones, and with them the few that are all capitals."""
    with_capitals = [word for word, spelling in spellings.items() if spelling != spelling.lower()]
    capitalised = [word for word in with_capitals if not spellings[word].isupper()]
    small = len(spellings) - len(with_capitals)
    all_capitals = len(with_capitals) - len(capitalised)
    if small < _LEAST_SHARE_OF_SMALL * len(spellings):
        is_heading_over_capitals = all_capitals > 1 and capitalised == [next(iter(spellings))]
        return capitalised if is_heading_over_capitals else []
    # A list that has names is likely to have abbreviations too, so they need not be so rare in it.
    small_words_needed = all_capitals if capitalised else all_capitals * _SMALL_WORDS_TO_AN_ABBREVIATION
    return with_capitals if small > small_words_needed else capitalised


def _no_words(skipped: _Skipped) -> InputError:
    account = f"It {skipped}. " if skipped.counts else ""
    if _PHRASE in skipped.counts:
        fix = "Give --lines first if each line starts with its word, or --lines all if every word counts."
    else:
        fix = "Write a word to a line, or commas between words."
    return InputError("the word list has no words", fix=account + fix)
