"""Clues and rules in plain English, for people who will never see the clue file."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from reconstruct.board.dice import DICE, Die
from reconstruct.board.grid import HOLE
from reconstruct.board.shape import Shape
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.tiles import GROUPS, VOWELS, Tiles
from reconstruct.text.language import LANGUAGES
from reconstruct.text.phrases import capital, listed

_DICE_NAMES = {
    "classic": "classic Boggle",
    "new": "Boggle",
    "big": "Big Boggle",
    "super-big": "Super Big Boggle",
}


def clue_sentence(clue: Clue, shape: Shape) -> str:
    """`COMET can be traced by a path that makes its first move horizontally.`"""
    return f"{capital(clue.condition.say(shape, True))}."


def rule_sentences(puzzle: Puzzle) -> list[str]:
    """All that a solver must know besides the clues."""
    rules = [*_filling(puzzle), *_tracing(puzzle), *_terms(puzzle), *_dice(puzzle)]
    return [f"{capital(rule)}." for rule in rules]


def tile_ranges(tiles: Sequence[str], conjunction: str = "and") -> str:
    """`A to P, R to Z and QU`."""
    singles = [tile for tile in tiles if len(tile) == 1]
    pieces = []
    for _, group in groupby(enumerate(singles), key=lambda pair: ord(pair[1]) - pair[0]):
        run = [tile for _, tile in group]
        pieces += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listed([*pieces, *(tile for tile in tiles if len(tile) > 1)], conjunction)


def _filling(puzzle: Puzzle) -> Iterator[str]:
    """What goes in the cells."""
    alphabet, shape = puzzle.alphabet, puzzle.shape
    noun = "letter" if all(len(tile) == 1 and tile.isalpha() for tile in alphabet) else "tile"
    if puzzle.distinct and len(alphabet) == len(shape.cells):
        yield f"fill the grid with the {noun}s {tile_ranges(alphabet)}, using each exactly once"
    else:
        yield f"fill each cell with one of the {noun}s {tile_ranges(alphabet)}"
        if puzzle.distinct:
            yield f"no {noun} appears twice"
        elif not puzzle.dice:
            yield f"a {noun} may appear more than once, or not at all"
    if shape.holes:
        yield "shaded squares are holes: they stay empty, and no path enters them"
    if long_tiles := [tile for tile in alphabet if len(tile) > 1]:
        fill = "fills one cell and spells" if len(long_tiles) == 1 else "each fill one cell and spell"
        yield f"{listed(long_tiles)} {fill} more than one letter of a word"


def _dice(puzzle: Puzzle) -> Iterator[str]:
    if not puzzle.dice:
        return
    name = next((f"{_DICE_NAMES[key]} " for key, dice in DICE.items() if dice == puzzle.dice), "")
    blank = ", and each hole a blank face" if puzzle.shape.holes else ""
    yield f"each cell shows a face of one of the {name}dice{blank}; no die is used twice"
    yield f"the dice are {listed(map(_faces, puzzle.dice))}"


def _faces(die: Die) -> str:
    """`AACIOT`, or `A/B/J/M/O/QU` where letters run together would mislead."""
    faces = ["blank" if face == HOLE else face for face in die]
    return ("/" if any(len(face) > 1 for face in faces) else "").join(faces)


def _tracing(puzzle: Puzzle) -> Iterator[str]:
    rules = puzzle.shape.rules
    ways = "horizontally, vertically or diagonally"
    if rules.moves == "rook":
        ways = "horizontally or vertically, never diagonally"
    yield f"a word is traced by a path that moves from each cell to one next to it: {ways}"
    if rules.revisit:
        yield "a path may return to a cell that it has used, but may not stay on one"
    else:
        yield "a path may not use a cell twice"
    if rules.wrap:
        yield "the edges wrap around: a move off one side comes back in on the opposite side"
    language = LANGUAGES[rules.language]
    if spelled := [f"{letter} as {tiles}" for letter, tiles in language.spells if letter.isupper()]:
        yield f"words are in {language.name}, with {listed(spelled)}"
    elif rules.language != "en":
        yield f"words are in {language.name}"


def _terms(puzzle: Puzzle) -> Iterator[str]:
    """The meaning of any term that the clues use and a solver could take in two ways."""
    names = {name for condition in puzzle.conditions for name in _names_in(condition.write())}
    if names & {"edge", "centre"}:
        yield "the edge is the outer ring of cells, corners included; the centre is all the rest"
    if names & GROUPS.keys():
        vowels = listed(tile for tile in puzzle.alphabet if tile in Tiles((VOWELS,)))
        vowels_are = f"the only vowel is {vowels}" if len(vowels) == 1 else f"the vowels are {vowels}"
        yield f"{vowels_are if vowels else 'there are no vowels'}; every other single letter is a consonant"


def _names_in(data: object) -> Iterator[object]:
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _names_in(value)
    else:
        yield data
