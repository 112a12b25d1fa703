"""One puzzle in the pieces that the templates lay out. Only what `svg` draws is markup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from reconstruct.author.explain import Explanation, Step
from reconstruct.board.grid import UNKNOWN, Grid, Path
from reconstruct.game.targets import is_hunt, is_spangram, secret_paths, targets, theme_of
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.kinds.cover import Cover
from reconstruct.render import prose, svg
from reconstruct.render.sheet_text import sheet_text
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import listed

_MOST_DIAGRAMS = 40
_MOST_CITED_WORDS = 12
_MOST_LONG_WORDS = 200


class _PrintedStep(NamedTuple):
    text: str
    sources: str
    """The clues that the step uses and its text does not name."""
    diagrams: Markup
    is_what_if: bool


class Sheet:
    """What the solver is given. It leaves out whatever was not worked out."""

    def __init__(self, result: Result, explanation: Explanation | None = None) -> None:
        self.result, self.explanation, self.puzzle = result, explanation, result.puzzle
        self.shape, self.given = self.puzzle.shape, with_letters_in_grid(self.puzzle).givens
        self.text = sheet_text(self.shape.rules.language)
        self.title = self.puzzle.title or self.text("untitled")
        self.difficulty = explanation and explanation.difficulty
        self.is_hunt, self.theme = is_hunt(self.puzzle), theme_of(self.puzzle)

    @property
    def kind(self) -> str:
        """The key of the line above the title."""
        return "theme" if self.theme and self.puzzle.title else "hunt" if self.is_hunt else "rebuild"

    @cached_property
    def rules(self) -> list[str]:
        if self.is_hunt:
            return prose.hunt_sentences(self.puzzle, self.text)
        rules = prose.rule_sentences(self.puzzle, self.text, has_bank=bool(self.bank))
        return [*rules, self.verdict] if self.verdict else rules

    @property
    def verdict(self) -> str:
        """Empty unless the number of answers is proved."""
        keys = {
            Verdict.UNIQUE: "unique",
            Verdict.UNIQUE_UP_TO_SYMMETRY: "shifted" if self.shape.rules.wrap else "turned",
            Verdict.MULTIPLE: "multiple",
        }
        return self.text(keys[self.result.verdict]) if self.result.verdict in keys else ""

    @property
    def grid_to_solve(self) -> Markup:
        if self.is_hunt:
            return Markup(svg.small_grid(self.given))
        return Markup(svg.labelled_grid(self.given, self.given.filled))

    @cached_property
    def words(self) -> list[str]:
        """Every word that is in the grid for certain, even if a numbered clue says more. Not a theme's."""
        words = [word for clue in self.puzzle.clues for word in _words_of(clue)]
        hidden = set(self.theme.subjects() if self.theme else ())
        return self.spelled(word for word in words if word not in hidden)

    @cached_property
    def absent(self) -> list[str]:
        return self.spelled(clue.absent_word for clue in self.puzzle.clues if not self.is_hunt)

    @cached_property
    def numbered(self) -> list[Clue]:
        """The clues that need a sentence. A hunt has only those about its words."""
        shown = set(enumerate(self.given.tiles))
        clues = (clue for clue in self.puzzle.clues if clue.word or not self.is_hunt)
        return [clue for clue in clues if not (clue.bare_word or clue.absent_word or clue.given in shown)]

    @cached_property
    def clues(self) -> list[str]:
        return [prose.spelled_sentence(clue, self.puzzle) for clue in self.numbered]

    @cached_property
    def bank(self) -> list[str]:
        """The tiles of the empty cells, if the rules give them or the reasoning starts by counting them."""
        tiles = self.explanation.letter_bank if self.explanation else ()
        if prose.uses_every_tile(self.puzzle):
            tiles = self.puzzle.alphabet
        return list((Counter(tiles) - Counter(self.given.tiles)).elements())

    @property
    def theme_lines(self) -> list[bool]:
        """A line to write each theme word on: whether it is for a spangram."""
        return (
            sorted((is_spangram(entry) for entry in self.theme.entries), reverse=True) if self.theme else []
        )

    def is_called(self, number: int) -> bool:
        """Whether the title has the number already, as "Puzzle 3" does."""
        return self.title.split()[-1:] == [str(number)]

    def spelled(self, words: Iterable[str | None]) -> list[str]:
        return [prose.spelled(self.puzzle, word) for word in dict.fromkeys(words) if word]


class Key(Sheet):
    """A sheet with its answer."""

    def __init__(
        self, result: Result, grid: Grid, explanation: Explanation | None, long_words: Sequence[FoundWord]
    ) -> None:
        super().__init__(result, explanation)
        self.grid, self.listed_words = grid, long_words[:_MOST_LONG_WORDS]
        self.unlisted_words = len(long_words) - len(self.listed_words)

    @property
    def answer(self) -> Markup:
        if self.theme:
            return self.small_answer
        return Markup(svg.labelled_grid(self.grid, [] if self.is_hunt else self.given.filled))

    @property
    def small_answer(self) -> Markup:
        """With the paths of a theme, or else of the secret."""
        if not self.theme:
            return Markup(svg.trails(self.grid, [path for _, path in self.secret_paths]))
        paths = [(each.spans, self.grid.path(each.cells)) for each in targets(self.puzzle) if each.in_cover]
        spanning, others = ([path for spans, path in paths if spans == wanted] for wanted in (True, False))
        return Markup(svg.trails(self.grid, others, spanning))

    @property
    def theme_words(self) -> list[tuple[str, bool]]:
        """Each with whether it is a spangram."""
        entries = self.theme.entries if self.theme else ()
        return [(prose.spelled(self.puzzle, entry.word), is_spangram(entry)) for entry in entries]

    @cached_property
    def secret_paths(self) -> list[tuple[str, Path]]:
        traced = secret_paths(self.puzzle, self.grid)
        return [(prose.spelled(self.puzzle, word), self.grid.path(cells)) for word, cells in traced]

    @property
    def secret_diagrams(self) -> list[tuple[str, Markup]]:
        return self._drawn(self.secret_paths)

    @cached_property
    def diagrams(self) -> list[tuple[str, Markup]]:
        return self._drawn(self._paths[:_MOST_DIAGRAMS])

    @property
    def undrawn_paths(self) -> list[tuple[str, Path]]:
        return self._paths[_MOST_DIAGRAMS:]

    @cached_property
    def reasoning(self) -> list[_PrintedStep]:
        return list(self._reasons(self.explanation.steps if self.explanation else ()))

    @property
    def long_words(self) -> list[tuple[int, list[str]]]:
        """The longest of them, by their number of letters."""
        groups = groupby(self.listed_words, key=lambda found: len(found.word))
        return [(length, [found.spelling for found in group]) for length, group in groups]

    @cached_property
    def _paths(self) -> list[tuple[str, Path]]:
        """A theme's paths are on the answer itself."""
        paths = (each for each in self.result.paths if each.clue.condition != self.theme)
        return list(dict.fromkeys((prose.spelled(self.puzzle, each.word), each.path) for each in paths))

    def _drawn(self, paths: Iterable[tuple[str, Path]]) -> list[tuple[str, Markup]]:
        return [(word, Markup(svg.path_diagram(self.grid, word, path))) for word, path in paths]

    def _reasons(self, steps: Sequence[Step]) -> Iterator[_PrintedStep]:
        """Each step, with a picture if it is a what-if or changes the grid."""
        before = Grid(self.shape, (UNKNOWN,) * self.shape.area)
        for step in steps:
            changed = [cell for cell in step.grid.filled if step.grid.tiles[cell] != before.tiles[cell]]
            pictures = [svg.what_if(step.supposed)] if step.supposed else []
            pictures += [svg.small_grid(step.grid, changed)] if changed else []
            yield _PrintedStep(step.text, self._sources(step), Markup("".join(pictures)), bool(step.supposed))
            before = step.grid

    def _sources(self, step: Step) -> str:
        if len(step.clues) == len(self.puzzle.clues) > 1:
            return "every clue"
        words = self.spelled(clue.bare_word or clue.absent_word for clue in step.unstated)
        if len(words) > _MOST_CITED_WORDS:
            words = [f"{len(words):,} of the words"]
        numbers = [str(number) for number, clue in enumerate(self.numbered, 1) if clue in step.clues]
        clues = [f"{'clue' if len(numbers) == 1 else 'clues'} {listed(numbers)}"] if numbers else []
        return ", ".join(words + clues)


def with_letters_in_grid(puzzle: Puzzle) -> Puzzle:
    """With every clue that says no more than what one empty cell holds moved into the file's `grid`."""
    empty, clues = set(puzzle.shape.cells).difference(puzzle.givens.filled), []
    for clue in puzzle.clues:
        if clue.given and clue.given[0] in empty:
            empty.remove(clue.given[0])
            clue = replace(clue, section="grid")
        clues.append(clue)
    return puzzle.with_clues(clues)


def hidden_words(puzzle: Puzzle) -> list[str]:
    """Those that the solver is to discover: the secret, and a Strands board's theme words."""
    theme = theme_of(puzzle)
    return [*puzzle.secret, *(theme.subjects() if theme else ())]


def _words_of(clue: Clue) -> Iterable[str | None]:
    return clue.condition.subjects() if isinstance(clue.condition, Cover) else [clue.word]
