"""What a player can choose about the timed hunt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from reconstruct.board.shape import MOVES, MoveSet, Rules
from reconstruct.errors import InputError, one_of, quoted
from reconstruct.text.phrases import listed

MIN_LENGTHS = (3, 4, 5, 6)
_SWITCH = (True, False)
CHOICES: Mapping[str, Sequence[object]] = {
    "size": (4, 5, 6),
    "timed": _SWITCH,
    "seconds": range(5, 3601),
    "min_length": MIN_LENGTHS,
    "everyday": _SWITCH,
    "wrap": _SWITCH,
    "revisit": _SWITCH,
    "moves": tuple(MOVES),
    "shading": _SWITCH,
    "input": ("both", "mouse", "keyboard"),
}
"""The values that each setting may have."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A player's choices, checked as they are made. The fields' names are the settings file's keys."""

    size: int = 4
    """The side of a rolled grid."""
    timed: bool = True
    seconds: int = 180
    min_length: int = 3
    everyday: bool = True
    """Whether only everyday words are required, and the rest are a bonus."""
    wrap: bool = False
    revisit: bool = False
    moves: MoveSet = "king"
    shading: bool = True
    input: Literal["both", "mouse", "keyboard"] = "both"

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            has_right_type = type(value) is type(choices[0])  # Python takes True and 1 to be equal.
            if not has_right_type or value not in choices:
                cause = f"{name.replace('_', '-')} cannot be {quoted(str(value))}"
                raise InputError(cause, fix=f"Use {_described(choices)}.")

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """These settings with others laid over them, which may come from anywhere."""
        for name in changes:
            if name not in CHOICES:
                raise InputError(f"unknown setting {quoted(name)}", fix=one_of(name, CHOICES))
        return replace(self, **changes)

    def rules(self, language: str) -> Rules:
        return Rules(revisit=self.revisit, wrap=self.wrap, moves=self.moves, language=language)


def _described(choices: Sequence[object]) -> str:
    if isinstance(choices, range):
        return f"a whole number from {choices[0]} to {choices[-1]}"
    return listed((str(choice).lower() for choice in choices), "or")
