"""Fixed text in several languages: a TOML file for each, all with the same keys."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from reconstruct.text.phrases import listed

CLUE_PHRASES = Path(__file__).with_name("clue_phrases")


class Phrasebook:
    """The text of one folder in one language, or in English if the folder has no file for that language."""

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language if (folder / f"{language}.toml").is_file() else "en"
        file = folder / f"{self.language}.toml"
        self.texts: dict[str, str | list[str]] = tomllib.loads(file.read_text("utf-8"))

    def __call__(self, key: str, count: int = 1, **values: str) -> str:
        """`count` chooses between the singular and the plural, where the text has both."""
        text = self.texts[key]
        return (text if isinstance(text, str) else text[count != 1]).format(count=count, **values)

    def listed(self, items: Iterable[str]) -> str:
        return listed(items, self("and"))

    def either(self, items: Iterable[str]) -> str:
        return listed(items, self("or"))


@cache
def clue_phrases(language: str = "en", is_mirrored: bool = False) -> Phrasebook:
    """The pieces from which clues are said.

    A *mirrored* grid is drawn with column 1 at the right. A clue file's `left` still means towards column 1,
    so a reader must be told "right".
    """
    phrases = Phrasebook(CLUE_PHRASES, language)
    if is_mirrored:
        phrases.texts = {_mirrored(key): text for key, text in phrases.texts.items()}
    return phrases


def _mirrored(key: str) -> str:
    opposites = {"left": "right", "right": "left", "main": "anti", "anti": "main"}
    return "-".join(opposites.get(word, word) for word in key.split("-"))
