"""A word list's items, judged alike whatever its format, with every skipped one accounted for."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field

from reconstruct import limits
from reconstruct.errors import InputError
from reconstruct.lexicon.formats import NUMBER, Item, items
from reconstruct.text.language import LANGUAGES, fold
from reconstruct.text.letters import is_alphabetic
from reconstruct.text.phrases import counted


@dataclass
class WordList:
    spellings: dict[str, str] = field(default_factory=dict)
    """Each folded word, and how the list writes it."""
    weights: dict[str, float] = field(default_factory=dict)
    unclear_weight: Item | None = None
    """The first item whose number could be read two ways, such as 1,000."""
    notes: list[str] = field(default_factory=list)

    def add(self, word: str, item: Item) -> None:
        """Of two spellings of one word, prefer `bill` to `Bill` and `resume` to `résumé`."""
        new, old = item.text, self.spellings.get(word)
        if old is None or (new.islower(), new.isascii()) > (old.islower(), old.isascii()):
            self.spellings[word] = word if new == word else new
        if item.weight and re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", item.weight):
            self.weights[word] = max(float(item.weight), self.weights.get(word, float("-inf")))
        elif item.weight and NUMBER.match(item.weight):
            self.unclear_weight = self.unclear_weight or item


def read_word_list(
    text: str, language: str = "en", *, suffix: str = "", affixes: str = "", keep_names: bool = False
) -> WordList:
    """`text` is tidy, `suffix` is its file's, and `affixes` is the Hunspell .aff beside it."""
    words, remarks, skipped = WordList(), dict[str, Item](), defaultdict[str, list[Item]](list)
    for item in items(unicodedata.normalize("NFC", text), suffix, affixes):
        word = fold(item.text, language)
        if item.skipped_as or not is_alphabetic(word):
            skipped[item.skipped_as or ("a phrase" if " " in word else "not just letters")].append(item)
        elif len(word) > limits.WORD_LETTERS:
            skipped[f"over {limits.WORD_LETTERS} letters"].append(item)
        else:
            words.add(word, item)
            remarks.setdefault(item.remark, item)
    if not keep_names and not LANGUAGES[language].capitalises_nouns:
        for name in _names(words.spellings):
            skipped["a name or an abbreviation"].append(Item(None, words.spellings.pop(name)))
    reasons = "; ".join(f"{len(found):,} as {reason} ({found[0]})" for reason, found in skipped.items())
    summary = [f"skipped {counted(sum(map(len, skipped.values())), 'line')}: {reasons}"] if skipped else []
    if not words.spellings:
        fix = "".join(f"It {line}. " for line in summary) + "Write a word to a line, or commas between words."
        raise InputError("the word list has no words", fix=fix)
    words.notes = [f"{remark} ({item})" for remark, item in remarks.items() if remark] + summary
    return words


def _names(spellings: dict[str, str]) -> list[str]:
    """Capitalised words among small ones, and with them the few that are all capitals."""
    large = {word: spelling for word, spelling in spellings.items() if spelling != spelling.lower()}
    mixed = [word for word, spelling in large.items() if not spelling.isupper()]
    small, capitals = len(spellings) - len(large), len(large) - len(mixed)
    if small < len(spellings) / 4:
        return mixed if capitals > 1 and mixed == [next(iter(spellings))] else []  # a heading over capitals
    return list(large) if capitals * (1 if mixed else 10) < small else mixed
