"""Which words everybody knows: in English by the bundled dictionary, and otherwise by `wordfreq`."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.lexicon.trie import EVERYDAY, Lexicon, compile_words
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.text.language import LANGUAGES, fold

_LEAST_FREQUENCY = 1e-6
"""Once in a million words. About as many words pass as English has at the everyday level."""
_WORDFREQ_CODES = {"no": "nb"}


def has_ratings(language: str) -> bool:
    return language == "en" or find_spec("wordfreq") is not None


def load_ratings(language: str) -> Lexicon:
    """The list whose `is_everyday` speaks for a language. But for English, it holds some names too."""
    if not has_ratings(language):
        raise InputError(
            f"everyday words in {LANGUAGES[language].name} need the wordfreq package",
            fix="Install it with `pip install wordfreq`.",
        )
    return load_dictionary() if language == "en" else _frequent_words(language)


@cache
def _frequent_words(language: str) -> Lexicon:
    from wordfreq import get_frequency_dict

    frequencies = get_frequency_dict(_WORDFREQ_CODES.get(language, language), "small")
    spellings: dict[str, str] = {}
    for word in sorted(frequencies, key=frequencies.__getitem__, reverse=True):
        if frequencies[word] >= _LEAST_FREQUENCY and word.isalpha() and len(word) <= limits.WORD_LETTERS:
            spellings.setdefault(fold(word, language), word)
    return replace(compile_words(spellings, dict.fromkeys(spellings, EVERYDAY)), language=language)
