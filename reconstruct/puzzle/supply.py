"""Reading `alphabet` and `dice`, which say what tiles there are to fill a grid with."""

import re

from reconstruct import limits
from reconstruct.board.dice import BLANK, DICE, Die
from reconstruct.board.grid import HOLE, read_tile
from reconstruct.board.shape import Shape
from reconstruct.errors import located, one_of, quoted
from reconstruct.puzzle import values
from reconstruct.puzzle.document import Node, key_name
from reconstruct.puzzle.tiles import read_tiles
from reconstruct.text.language import LANGUAGES
from reconstruct.text.letters import pieces_of

_QU_FACE = r"Qu(?![a-z])"
"""Among capitals run together, as in ABJMOQu, this is one face."""
_RANGE = r"\w(?:[-–]|\.\.)\w"
"""Among tiles run together, as in A-PR-Z, this is a range."""
_SPACED_DASH = re.compile(" ?(?P<dash>[-–]) ?")
_SMALL_WORDS = frozenset({"no", "not", "but", "and", "to", "plus", "less"})
"""In capitals these could be tiles, so they are prose only in lower case."""
_DESCRIPTIONS = frozenset(
    {"all", "any", "vowels", "consonants", "digits", "numbers", "letters", "latin"}
    | {language.name.lower() for language in LANGUAGES.values()}
)


def read_alphabet(node: Node, language: str) -> tuple[str, ...]:
    typed = values.names(node, "alphabet")
    if isinstance(node.value, str):
        typed = _pieces_of_alphabet(node, *typed)
    with located(line=node.line):
        return tuple(sorted(read_tiles(typed, language)))


def _pieces_of_alphabet(node: Node, text: str) -> list[str]:
    """The tiles and ranges in text such as `A - P, R - Z` or `AEIOU`."""
    text = _SPACED_DASH.sub(r"\g<dash>", " ".join(text.split()))
    pieces = values.GAPS.split(text.strip(",;"))
    for piece in pieces:
        if piece in _SMALL_WORDS or piece.lower() in _DESCRIPTIONS:
            node.refuse(f"{quoted(piece)} is not a tile", "List the tiles, as in [A-P, R-Z] or 0-9.")
    return pieces if len(pieces) > 1 else pieces_of(pieces[0], _RANGE)


def read_dice(node: Node, shape: Shape) -> tuple[Die, ...]:
    if isinstance(node.value, list):
        dice = tuple(_die(item, shape.rules.language) for item in node.value)
    elif (name := key_name(values.name_of(node, "dice"))) in DICE:
        dice = DICE[name]
    else:
        node.refuse(f"unknown dice {quoted(name)}", one_of(name, DICE))
    if len(dice) < shape.area:
        node.refuse(
            f"too few dice: {len(dice)} for {shape.area} cells", "Add dice, or choose a smaller size."
        )
    if len(dice) > limits.DICE:
        node.refuse(f"there are {len(dice):,} dice; the limit is {limits.DICE}")
    return dice


def _die(node: Node, language: str) -> Die:
    faces = values.names(node, "a die")
    if isinstance(node.value, str):
        (text,) = faces
        faces = text.split() if " " in text else pieces_of(text, _QU_FACE)
    with located(line=node.line):
        return tuple(HOLE if face in (BLANK, HOLE) else read_tile(face, language) for face in faces)
