"""A puzzle with its answer, in the pieces that the templates lay out."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from reconstruct.author.explain import Explanation, Step
from reconstruct.board.grid import UNKNOWN, Grid, Path
from reconstruct.game.targets import is_spangram, secret_paths, targets
from reconstruct.lexicon.finder import FoundWord
from reconstruct.render import svg
from reconstruct.render.sheets import LengthGroup, Sheet
from reconstruct.solver.verdict import Result
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import listed

_MOST_DIAGRAMS = 40
"""They fill two pages. Any other paths are listed cell by cell."""
_MOST_CITED_WORDS = 12
"""A step that uses more says how many, so that its sources stay shorter than the step itself."""
_MOST_LONG_WORDS = 200
"""They fill a third of a page."""
_MOST_COLUMNS_BESIDE_CLUES = 7
_MOST_WORDS_BESIDE_ANSWER = 48
_WORDS_AS_LARGE_AS_CLUE = 4


class TracedWord(NamedTuple):
    word: str
    """As the page writes it."""
    path: Path


class Diagram(NamedTuple):
    word: str
    picture: Markup


class ThemeWord(NamedTuple):
    word: str
    is_spangram: bool


class PrintedStep(NamedTuple):
    text: str
    sources: str
    """The clues that the step uses and its text does not name."""
    pictures: Markup
    is_what_if: bool


class Key(Sheet):
    """A sheet with its answer, the paths of its words, the reasoning, and the answer's long words."""

    def __init__(
        self,
        result: Result,
        grid: Grid,
        explanation: Explanation | None,
        long_words: Sequence[FoundWord],
        *,
        lower_case: bool = False,
    ) -> None:
        super().__init__(result, explanation, lower_case=lower_case)
        self.grid = grid
        self._listed_words = long_words[:_MOST_LONG_WORDS]
        self.unlisted_words = len(long_words) - len(self._listed_words)

    @property
    def is_crowded(self) -> bool:
        """Whether the answer and the clues are too large to stand side by side."""
        words = len(self.words) + len(self.absent) + _WORDS_AS_LARGE_AS_CLUE * len(self.clues)
        return self.shape.columns > _MOST_COLUMNS_BESIDE_CLUES or words > _MOST_WORDS_BESIDE_ANSWER

    @property
    def answer(self) -> Markup:
        if self.theme:
            return self.small_answer
        marked = [] if self.is_hunt else self.given.filled
        return svg.labelled_grid(self.to_draw(self.grid), marked)

    @property
    def small_answer(self) -> Markup:
        """With the paths of a theme, or else of the secret. Of a blind hunt's, only the longest is drawn."""
        drawn = self.to_draw(self.grid)
        if self.is_blind_hunt:
            return svg.trails(drawn, [traced.path for traced in self._paths[:1]])
        if not self.theme:
            return svg.trails(drawn, [traced.path for traced in self.secret])
        theme = [target for target in targets(self.puzzle) if target.in_cover]
        spanning = [self.grid.path(target.cells) for target in theme if target.spans]
        others = [self.grid.path(target.cells) for target in theme if not target.spans]
        return svg.trails(drawn, others, spanning)

    @property
    def theme_words(self) -> list[ThemeWord]:
        entries = self.theme.entries if self.theme else ()
        return [ThemeWord(self.spelled(entry.word), is_spangram(entry)) for entry in entries]

    @cached_property
    def secret(self) -> list[TracedWord]:
        """The secret words that the answer holds."""
        traced = secret_paths(self.puzzle, self.grid)
        return [TracedWord(self.spelled(word), self.grid.path(cells)) for word, cells in traced]

    @property
    def secret_diagrams(self) -> list[Diagram]:
        """A blind hunt has no words but its secret, so there they are among the other `diagrams`."""
        return [] if self.is_blind_hunt else self._drawn(self.secret)

    @cached_property
    def diagrams(self) -> list[Diagram]:
        return self._drawn(self._paths[:_MOST_DIAGRAMS])

    @property
    def undrawn_paths(self) -> list[TracedWord]:
        return self._paths[_MOST_DIAGRAMS:]

    @cached_property
    def reasoning(self) -> list[PrintedStep]:
        """Each step, with a picture if it is a what-if or changes the grid."""
        printed = []
        before = Grid(self.shape, (UNKNOWN,) * self.shape.area)
        for step in self.explanation.steps if self.explanation else ():
            pictures = Markup()
            if step.supposed:
                pictures += svg.what_if(step.supposed, self.to_draw(step.supposed.grid))
            if changed := [cell for cell in step.grid.filled if step.grid.tiles[cell] != before.tiles[cell]]:
                pictures += svg.small_grid(self.to_draw(step.grid), changed)
            printed.append(PrintedStep(step.text, self._sources(step), pictures, bool(step.supposed)))
            before = step.grid
        return printed

    @property
    def long_words(self) -> list[LengthGroup]:
        """The longest first."""
        groups = groupby(self._listed_words, key=lambda found: letter_count(found.word))
        return [LengthGroup(length, [found.spelling for found in group]) for length, group in groups]

    @cached_property
    def _paths(self) -> list[TracedWord]:
        """The words whose paths are shown one by one. A theme's paths are on the answer itself."""
        if self.is_blind_hunt:
            return sorted(self.secret, key=lambda traced: -len(traced.path))
        paths = [each for each in self.result.paths if each.clue.condition != self.theme]
        traced = [TracedWord(self.spelled(each.word), each.path) for each in paths]
        return list(dict.fromkeys(traced))

    def _drawn(self, words: Iterable[TracedWord]) -> list[Diagram]:
        grid = self.to_draw(self.grid)
        return [Diagram(word, svg.path_diagram(grid, word, path)) for word, path in words]

    def _sources(self, step: Step) -> str:
        """`BURST, ONTO, clues 1 and 3`."""
        if len(step.clues) == len(self.puzzle.clues) > 1:
            return "every clue"
        sources = self.all_spelled(clue.bare_word or clue.absent_word for clue in step.unstated)
        if len(sources) > _MOST_CITED_WORDS:
            sources = [f"{len(sources):,} of the words"]
        cited = {clue.say or clue for clue in step.clues}
        numbers = [str(number) for number, clue in enumerate(self.numbered, 1) if (clue.say or clue) in cited]
        if numbers:
            noun = "clue" if len(numbers) == 1 else "clues"
            sources.append(f"{noun} {listed(numbers)}")
        return ", ".join(sources)
