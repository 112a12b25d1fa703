"""A puzzle as its solver is given it, in the pieces that the templates lay out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from reconstruct.author.blind_hunt import is_blind_hunt
from reconstruct.author.explain import DIFFICULTIES, Explanation
from reconstruct.board.grid import Grid
from reconstruct.game.targets import is_hunt, is_spangram, theme_of
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.render import prose, svg
from reconstruct.render.sheet_text import sheet_text
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.language import in_lower_case
from reconstruct.text.letters import letter_count


class LengthGroup(NamedTuple):
    """Words that have the same number of letters."""

    length: int
    words: list[str]


class Sheet:
    """What a page shows of a puzzle without its answer. It leaves out whatever was not worked out.

    Only the pictures are markup. All the rest is text, which the templates escape.
    """

    def __init__(
        self, result: Result, explanation: Explanation | None = None, *, lower_case: bool = False
    ) -> None:
        self.result = result
        self.explanation = explanation
        self.lower_case = lower_case
        self.puzzle = result.puzzle
        self.shape = self.puzzle.shape
        self.language = self.shape.rules.language
        self.given = with_letters_in_grid(self.puzzle).givens
        self.text = sheet_text(self.language)
        self.title = self.puzzle.title or self.text("untitled")
        self.difficulty = explanation.difficulty if explanation else None
        self.is_hunt = is_hunt(self.puzzle)
        self.is_blind_hunt = is_blind_hunt(self.puzzle)
        self.theme = theme_of(self.puzzle)

    @property
    def kind(self) -> str:
        """The key of the line above the title."""
        if self.theme and self.puzzle.title:
            return "theme"
        return "hunt" if self.is_hunt else "rebuild"

    @property
    def grade_dots(self) -> list[bool]:
        """For each grade from the easiest, whether the puzzle is at least that hard."""
        grade = DIFFICULTIES.index(self.difficulty) if self.difficulty else -1
        return [place <= grade for place in range(len(DIFFICULTIES))]

    @cached_property
    def rules(self) -> list[str]:
        if self.is_hunt:
            return prose.hunt_sentences(self.puzzle, self.text)
        rules = prose.rule_sentences(self.puzzle, self.text, has_bank=bool(self.bank))
        return [*rules, self.verdict] if self.verdict else rules

    @property
    def verdict(self) -> str:
        """Empty unless the number of answers is proved."""
        match self.result.verdict:
            case Verdict.UNIQUE:
                return self.text("unique")
            case Verdict.UNIQUE_UP_TO_SYMMETRY:
                return self.text("shifted" if self.shape.rules.wrap else "turned")
            case Verdict.MULTIPLE:
                return self.text("multiple")
        return ""

    @property
    def grid_to_solve(self) -> Markup:
        if self.is_hunt:
            return svg.small_grid(self.to_draw(self.given))
        return svg.labelled_grid(self.to_draw(self.given), marked=self.given.filled)

    @cached_property
    def words(self) -> list[str]:
        """Every word that is in the grid for certain, even if a numbered clue says more.

        A theme's words are left out, and so is one with the setter's own sentence, which may be a riddle.
        """
        words = [word for clue in self.puzzle.clues if not clue.say for word in _words_of(clue)]
        hidden = set(self.theme.subjects() if self.theme else ())
        return self.all_spelled(word for word in words if word not in hidden)

    @cached_property
    def absent(self) -> list[str]:
        if self.is_hunt:
            return []
        return self.all_spelled(clue.absent_word for clue in self.puzzle.clues)

    @cached_property
    def numbered(self) -> list[Clue]:
        """The clues that need a sentence. A hunt has only those about its words."""
        clues = [clue for clue in self.puzzle.clues if clue.word or not self.is_hunt]
        in_grid = set(enumerate(self.given.tiles))
        clues = [clue for clue in clues if not (clue.bare_word or clue.absent_word)]
        clues = [clue for clue in clues if clue.say or clue.given not in in_grid]
        # A list of words under one `say` is several clues with one sentence.
        return list({clue.say or number: clue for number, clue in enumerate(clues)}.values())

    @cached_property
    def clues(self) -> list[str]:
        return [prose.spelled_sentence(clue, self.puzzle, self.text.language) for clue in self.numbered]

    @cached_property
    def bank(self) -> list[str]:
        """The tiles of the empty cells, if the rules give them or the reasoning starts by counting them."""
        tiles = self.explanation.letter_bank if self.explanation else ()
        if prose.uses_every_tile(self.puzzle):
            tiles = self.puzzle.alphabet
        to_place = Counter(tiles) - Counter(self.given.tiles)
        return [self._in_case(tile) for tile in to_place.elements()]

    @property
    def theme_lines(self) -> list[bool]:
        """For each line to write a theme word on, whether it is for a spangram. Those come first."""
        entries = self.theme.entries if self.theme else ()
        return sorted((is_spangram(entry) for entry in entries), reverse=True)

    @property
    def secret_lengths(self) -> list[int]:
        return [letter_count(word) for word in self.puzzle.secret]

    @cached_property
    def secret_by_length(self) -> list[LengthGroup]:
        """The shortest first, and each length from A to Z, which is the order of a blind hunt's blanks."""
        words = sorted(set(self.puzzle.secret), key=lambda word: (letter_count(word), word))
        groups = groupby(words, key=letter_count)
        return [LengthGroup(length, self.all_spelled(group)) for length, group in groups]

    def is_called(self, number: int) -> bool:
        """Whether the title has the number already, as "Puzzle 3" does."""
        return self.title.split()[-1:] == [str(number)]

    def spelled(self, word: str) -> str:
        """A folded word as the page writes it."""
        return self._in_case(prose.spelled(self.puzzle, word))

    def all_spelled(self, words: Iterable[str | None]) -> list[str]:
        """Each of them once."""
        return [self.spelled(word) for word in dict.fromkeys(words) if word]

    def to_draw(self, grid: Grid) -> Grid:
        """In the page's case, and the same way round as every other grid of the puzzle."""
        grid = replace(grid, alphabet=self.puzzle.alphabet)
        return lower_case_grid(grid) if self.lower_case else grid

    def _in_case(self, text: str) -> str:
        return in_lower_case(text, self.language) if self.lower_case else text


def lower_case_grid(grid: Grid) -> Grid:
    """It is only fit to be drawn, since words are traced in capitals."""
    language = grid.shape.rules.language
    return replace(grid, tiles=tuple(in_lower_case(tile, language) for tile in grid.tiles))


def with_letters_in_grid(puzzle: Puzzle) -> Puzzle:
    """With every clue that says no more than what one empty cell holds moved into the file's `grid`.

    One that the setter has put in their own words stays a clue, since it may be a riddle.
    """
    empty = set(puzzle.shape.cells).difference(puzzle.givens.filled)
    clues = []
    for clue in puzzle.clues:
        match clue.given:
            case (cell, _) if cell in empty and not clue.say:
                empty.remove(cell)
                clues.append(replace(clue, section="grid"))
            case _:
                clues.append(clue)
    return puzzle.with_clues(clues)


def hidden_words(puzzle: Puzzle) -> list[str]:
    """Those that the solver is to discover: the secret, and a Strands board's theme words."""
    theme = theme_of(puzzle)
    theme_words = theme.subjects() if theme else ()
    return [*puzzle.secret, *theme_words]


def _words_of(clue: Clue) -> Iterable[str | None]:
    return clue.condition.subjects() if isinstance(clue.condition, Cover) else [clue.word]
