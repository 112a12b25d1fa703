"""The fixed text of a sheet, in each language that has a file in `languages`, and otherwise in English."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from reconstruct.text.phrases import listed

FOLDER = files("reconstruct.render") / "languages"


class SheetText:
    def __init__(self, language: str) -> None:
        self.language = language
        self.texts: dict[str, str | list[str]] = tomllib.loads(
            (FOLDER / f"{language}.toml").read_text("utf-8")
        )

    def __call__(self, key: str, count: int = 1, **values: str) -> str:
        """`count` chooses between the singular and the plural, where the text has both."""
        text = self.texts[key]
        return (text if isinstance(text, str) else text[count != 1]).format(count=count, **values)

    def listed(self, items: Iterable[str]) -> str:
        return listed(items, self("and"))


@cache
def sheet_text(language: str = "en") -> SheetText:
    return SheetText(language if (FOLDER / f"{language}.toml").is_file() else "en")
