"""Clues and rules in plain words, for people who will never see the clue file."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from reconstruct.board.dice import DICE, Die
from reconstruct.board.grid import HOLE
from reconstruct.game.targets import is_hunt, is_spangram, theme_of
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.letter import Letter
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.tiles import GROUPS, VOWELS, Tiles
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.puzzle.voice import Voice
from reconstruct.render.sheet_text import SheetText, sheet_text
from reconstruct.text.language import LANGUAGES
from reconstruct.text.letters import is_alphabetic, letter_count
from reconstruct.text.phrases import capital, listed

_DICE_NAMES = {
    "classic": "classic Boggle",
    "new": "Boggle",
    "big": "Big Boggle",
    "super-big": "Super Big Boggle",
}


def spelled(puzzle: Puzzle, word: str) -> str:
    """The word with the accents that the file gave it."""
    return Voice(puzzle.shape, spellings=puzzle.spellings).spell(word)


def clue_sentence(clue: Clue, voice: Voice) -> str:
    """`COMET makes its first move horizontally.` The setter's own sentence is given as it was typed."""
    return clue.say or f"{capital(clue.said(voice))}."


def spelled_sentence(clue: Clue, puzzle: Puzzle, language: str = "en") -> str:
    """The same, in the puzzle's voice for that language."""
    return clue_sentence(clue, puzzle.voice(language))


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
    noun = (
        "letter"
        if all(letter_count(tile) == 1 and is_alphabetic(tile) for tile in puzzle.alphabet)
        else "tile"
    )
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
    if long_tiles := [tile for tile in tiles if letter_count(tile) > 1]:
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
    return ("/" if any(letter_count(face) > 1 for face in faces) else "").join(faces)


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
    parts = [part for clue in puzzle.clues if not clue.given for part in clue.condition.walk()]
    names = {name for part in parts for name in _names_in(part.write())}
    if names & {"edge", "centre"}:
        yield text("edge")
    if names.intersection(GROUPS):
        vowels = [tile for tile in puzzle.alphabet if tile in Tiles((VOWELS,))]
        yield text("vowels" if vowels else "no_vowels", len(vowels), tiles=text.listed(vowels))
    if names & {"above", "below", "left-of", "right-of"}:
        yield text("relations")
    if puzzle.shape.rules.wrap and any(str(name).startswith("directly-") for name in names):
        yield text("directly_wraps")
    if not puzzle.distinct and any(map(_speaks_of_some_cell, puzzle.clues)):
        yield text("some_copy")
    if any(isinstance(part, UnknownWord) and "?" in part.say(puzzle.voice(), True) for part in parts):
        yield text("blanks")
    if "reads" in names:
        yield text("reads_mirrored" if puzzle.voice().is_mirrored else "reads")


def _speaks_of_some_cell(clue: Clue) -> bool:
    """Whether it says something like "G is in column 1", which could be taken to mean every G."""
    if clue.given or isinstance(clue.condition, Not):
        return False
    letters = (part for part in clue.condition.walk() if isinstance(part, Letter))
    return any(letter.count is None and (letter.at or letter.standings) for letter in letters)


def _names_in(data: object) -> Iterator[object]:
    """Every key and every plain value of an entry."""
    if isinstance(data, dict):
        yield from data
        yield from _names_in(list(data.values()))
    elif isinstance(data, list):
        for item in data:
            yield from _names_in(item)
    else:
        yield data
