"""Puzzles and answer keys as one HTML file that needs no other, laid out for A4 or Letter paper."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from reconstruct.author.explain import DIFFICULTIES, Explanation, Step
from reconstruct.board.grid import UNKNOWN, Grid
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.checker import CluePath
from reconstruct.puzzle.clues import Clue
from reconstruct.render import svg
from reconstruct.render.prose import clue_sentence, rule_sentences
from reconstruct.render.terminal import path_text
from reconstruct.render.verdicts import wording
from reconstruct.solver.verdict import Result
from reconstruct.text.phrases import counted, listed

_MOST_DIAGRAMS = 40
_MOST_CITED_WORDS = 12
_MOST_LONG_WORDS = 200


class Handout(NamedTuple):
    """What is known of one puzzle. A sheet leaves out whatever is missing."""

    title: str
    result: Result
    explanation: Explanation | None = None
    long_words: Sequence[FoundWord] = ()


class _PrintedStep(NamedTuple):
    text: str
    sources: str
    """The clues that the step uses and its text does not name."""
    diagram: Markup | None


def puzzle_pages(handouts: Sequence[Handout]) -> str:
    """The rules, the clues and a grid to fill, with each puzzle on a sheet of its own."""
    return _rendered("puzzles.html", handouts)


def key_pages(handouts: Sequence[Handout]) -> str:
    """For each puzzle, which must have a grid: the answer, its paths, the reasoning and the long words."""
    return _rendered("keys.html", handouts)


def _rendered(template: str, handouts: Sequence[Handout]) -> str:
    environment = Environment(
        loader=PackageLoader("reconstruct.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"counted": counted, "path_text": path_text}
    sheets = [_Sheet(handout) for handout in handouts]
    return environment.get_template(template).render(sheets=sheets, difficulties=DIFFICULTIES)


class _Sheet:
    """A handout in the pieces that the templates lay out. Only what `svg` draws is markup."""

    def __init__(self, handout: Handout) -> None:
        self.title = handout.title
        self.puzzle = puzzle = handout.result.puzzle
        self.difficulty = handout.explanation and handout.explanation.difficulty
        self.rules = rule_sentences(puzzle)
        self.words, self.absent, self._clues = _sorted_out(puzzle.clues)
        self._handout = handout
        self._given = puzzle.givens

    @property
    def clues(self) -> list[str]:
        return [clue_sentence(clue, self.puzzle.shape) for clue in self._clues]

    @property
    def verdict(self) -> str:
        """Empty unless the number of answers is proved."""
        return wording(self._handout.result.verdict, self.puzzle.shape).promise

    @property
    def tiles_to_place(self) -> list[str]:
        """The tiles to cross off, if every one is used exactly once."""
        puzzle = self.puzzle
        uses_all = puzzle.distinct and len(puzzle.alphabet) == len(puzzle.shape.cells)
        return [tile for tile in puzzle.alphabet if uses_all and tile not in self._given.tiles]

    @property
    def blank_grid(self) -> Markup:
        return Markup(svg.labelled_grid(self._given, self._given.filled))

    @property
    def answer(self) -> Markup:
        return Markup(svg.labelled_grid(self._grid, self._given.filled))

    @property
    def diagrams(self) -> list[tuple[str, Markup]]:
        drawn = self._paths[:_MOST_DIAGRAMS]
        return [(word, Markup(svg.path_diagram(self._grid, word, path))) for _, word, path in drawn]

    @property
    def undrawn_paths(self) -> list[CluePath]:
        return self._paths[_MOST_DIAGRAMS:]

    @property
    def reasoning(self) -> list[_PrintedStep]:
        explanation = self._handout.explanation
        return list(self._reasons(explanation.steps if explanation else ()))

    @property
    def long_words(self) -> list[tuple[int, list[str]]]:
        """The longest of them, by their number of letters."""
        shown = self._handout.long_words[:_MOST_LONG_WORDS]
        groups = groupby(shown, key=lambda found: len(found.word))
        return [(length, [found.spelling for found in group]) for length, group in groups]

    @property
    def unlisted_words(self) -> int:
        return max(0, len(self._handout.long_words) - _MOST_LONG_WORDS)

    @property
    def _grid(self) -> Grid:
        assert self._handout.result.grid, "only a puzzle with a grid has a key"
        return self._handout.result.grid

    @property
    def _paths(self) -> list[CluePath]:
        return list({(each.word, each.path): each for each in self._handout.result.paths}.values())

    def _reasons(self, steps: Sequence[Step]) -> Iterator[_PrintedStep]:
        """Each step, with a picture if it changes the grid."""
        before = (UNKNOWN,) * self.puzzle.shape.area
        for step in steps:
            changed = [cell for cell in step.grid.filled if step.grid.tiles[cell] != before[cell]]
            diagram = Markup(svg.small_grid(step.grid, changed)) if changed else None
            yield _PrintedStep(step.text, self._sources(step), diagram)
            before = step.grid.tiles

    def _sources(self, step: Step) -> str:
        if len(step.clues) == len(self.puzzle.clues) > 1:
            return "every clue"
        present, absent, _ = _sorted_out(step.unstated)
        words = present + absent
        if len(words) > _MOST_CITED_WORDS:
            words = [f"{len(words):,} of the words"]
        numbers = [str(number) for number, clue in enumerate(self._clues, 1) if clue in step.clues]
        clues = [f"{'clue' if len(numbers) == 1 else 'clues'} {listed(numbers)}"] if numbers else []
        return ", ".join(words + clues)


def _sorted_out(clues: Iterable[Clue]) -> tuple[list[str], list[str], list[Clue]]:
    """The words that can be traced, those that cannot, and the clues that need a sentence.

    A bare word joins its list wherever the file has it. Given tiles are left to the grid.
    """
    present, absent, others = [], [], []
    for clue in clues:
        if clue.bare_word:
            present.append(clue.bare_word)
        elif clue.absent_word:
            absent.append(clue.absent_word)
        elif clue.section != "grid":
            others.append(clue)
    return list(dict.fromkeys(present)), list(dict.fromkeys(absent)), others
