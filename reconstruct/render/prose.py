"""Clues and rules in plain words, for people who will never see the clue file. Clues are in English."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from reconstruct.board.dice import DICE, Die
from reconstruct.board.grid import HOLE
from reconstruct.board.shape import Shape
from reconstruct.game.targets import is_hunt, is_spangram, theme_of
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import GROUPS, VOWELS, Tiles
from reconstruct.render.sheet_text import SheetText, sheet_text
from reconstruct.text.language import LANGUAGES, fold
from reconstruct.text.phrases import capital, listed

_DICE_NAMES = {
    "classic": "classic Boggle",
    "new": "Boggle",
    "big": "Big Boggle",
    "super-big": "Super Big Boggle",
}


def spelled(puzzle: Puzzle, word: str) -> str:
    """The word with the accents that the file gave it, in capitals unless they would make it another word."""
    typed = puzzle.spellings.get(word, word)
    return typed.upper() if fold(typed.upper(), puzzle.shape.rules.language) == word else typed


def clue_sentence(clue: Clue, shape: Shape) -> str:
    """`COMET can be traced by a path that makes its first move horizontally.`"""
    return f"{capital(clue.condition.say(shape, True))}."


def spelled_sentence(clue: Clue, puzzle: Puzzle) -> str:
    """The same, with the accents of the word that it is about."""
    if isinstance(word := clue.condition, Word):
        clue = replace(clue, condition=replace(word, word=spelled(puzzle, word.word)))
    return clue_sentence(clue, puzzle.shape)


def rule_sentences(puzzle: Puzzle, text: SheetText | None = None, *, has_bank: bool = False) -> list[str]:
    """All that a solver must know besides the clues. By default they are in English.

    `has_bank` says that they stand beside a list of the letters to place, which they then refer to.
    """
    text = text or sheet_text()
    filling = [text("from_bank")] if has_bank else _filling(puzzle, text)
    parts = (_cells, _tracing, _letters, _terms, _dice)
    return [*filling, *(rule for part in parts for rule in part(puzzle, text))]


def hunt_sentences(puzzle: Puzzle, text: SheetText) -> list[str]:
    """The rules of a word hunt."""
    return [rule for part in (_tracing, _cells, _hunting, _letters) for rule in part(puzzle, text)]


def tile_ranges(tiles: Sequence[str], conjunction: str = "", text: SheetText | None = None) -> str:
    """`A to P, R to Z and QU`."""
    text = text or sheet_text()
    singles = [tile for tile in tiles if len(tile) == 1]
    pieces = []
    for _, group in groupby(enumerate(singles), key=lambda pair: ord(pair[1]) - pair[0]):
        run = [tile for _, tile in group]
        pieces += [text("range", first=run[0], last=run[-1])] if len(run) > 3 else run
    return listed([*pieces, *(tile for tile in tiles if len(tile) > 1)], conjunction or text("and"))


def uses_every_tile(puzzle: Puzzle) -> bool:
    return puzzle.distinct and len(puzzle.alphabet) == len(puzzle.shape.cells)


def _filling(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    tiles = tile_ranges(puzzle.alphabet, text=text)
    noun = "letter" if all(len(tile) == 1 and tile.isalpha() for tile in puzzle.alphabet) else "tile"
    if uses_every_tile(puzzle):
        yield text(f"each_{noun}_once", tiles=tiles)
        return
    yield text(f"any_{noun}", tiles=tiles)
    if puzzle.distinct:
        yield text(f"no_{noun}_twice")
    elif not puzzle.dice:
        yield text(f"{noun}_may_repeat")


def _cells(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    if puzzle.shape.holes:
        yield text("holes")
    tiles = sorted(set(puzzle.givens.tiles)) if is_hunt(puzzle) else puzzle.alphabet
    if long_tiles := [tile for tile in tiles if len(tile) > 1]:
        yield text("long_tiles", len(long_tiles), tiles=text.listed(long_tiles))


def _dice(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    if not puzzle.dice:
        return
    yield text("dice")
    if puzzle.shape.holes:
        yield text("dice_holes")
    game = next((_DICE_NAMES[key] for key, dice in DICE.items() if dice == puzzle.dice), "")
    dice = text.listed(_faces(die, text) for die in puzzle.dice)
    yield text("named_dice_faces" if game else "dice_faces", game=game, dice=dice)


def _faces(die: Die, text: SheetText) -> str:
    """`AACIOT`, or `A/B/J/M/O/QU` where letters run together would mislead."""
    faces = [text("blank_face") if face == HOLE else face for face in die]
    return ("/" if any(len(face) > 1 for face in faces) else "").join(faces)


def _tracing(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    rules = puzzle.shape.rules
    yield text(rules.moves)
    yield text("revisit" if rules.revisit else "no_revisit")
    if rules.wrap:
        yield text("wrap")


def _hunting(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    if not (theme := theme_of(puzzle)):
        has_words_to_find = puzzle.secret or any(clue.word for clue in puzzle.clues)
        yield text("shared_cells" if has_words_to_find else "find_any")
        return
    yield text("cover")
    if not theme.crossing:
        yield text("no_crossing")
    if any(map(is_spangram, theme.entries)):
        yield text("spans")


def _letters(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    """How words are written in the grid."""
    code = puzzle.shape.rules.language
    if code != text.language:
        yield f"Words are in {LANGUAGES[code].name}."
    changes = [(letter, tiles) for letter, tiles in LANGUAGES[code].spells if letter.isupper()]
    if changes:
        yield text("spelled", letters=text.listed(text("spelled_as", letter=a, tiles=b) for a, b in changes))
    elif any(spelled(puzzle, word) != word for word in puzzle.spellings):
        yield text("accents")


def _terms(puzzle: Puzzle, text: SheetText) -> Iterator[str]:
    """The meaning of any term that the clues use and a solver could take in two ways."""
    names = {name for condition in puzzle.conditions for name in _names_in(condition.write())}
    if names & {"edge", "centre"}:
        yield text("edge")
    if names & GROUPS.keys():
        vowels = [tile for tile in puzzle.alphabet if tile in Tiles((VOWELS,))]
        yield text("vowels" if vowels else "no_vowels", len(vowels), tiles=text.listed(vowels))


def _names_in(data: object) -> Iterator[object]:
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _names_in(value)
    else:
        yield data
