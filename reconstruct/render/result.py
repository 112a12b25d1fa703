"""A solved puzzle as text."""

from collections.abc import Iterable, Sequence

from reconstruct.game.targets import is_hunt
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.render.terminal import Terminal, box, path_text, plain, rules_text, side_by_side, word_lines
from reconstruct.render.verdicts import wording
from reconstruct.solver.impossible.nearest import Nearest
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import counted, listed

_REMARKS = {
    Verdict.MULTIPLE: " The cells that differ are in brackets.",
    Verdict.UNDECIDED: " Try a longer --time-limit.",
}
_LONGEST_ALIGNED_CLUE = 44
_MOST_BROKEN_NAMED = 12


def heading_lines(puzzle: Puzzle, file: str, terminal: Terminal) -> list[str]:
    title = f"{terminal.paint(plain(puzzle.title), 'bold')} ({plain(file)})" if puzzle.title else plain(file)
    return [title, terminal.paint(rules_text(puzzle.shape), "dim")]


def verdict_lines(result: Result, terminal: Terminal) -> list[str]:
    """The grid or grids, and the verdict."""
    colour, meaning, *_ = wording(result.verdict, result.puzzle.shape)
    meaning += _REMARKS.get(result.verdict, "")
    verdict = [f"Verdict: {terminal.paint(result.verdict, colour)}", *terminal.wrap(meaning)]
    grid, other = result.grid, result.other_grid
    if grid and other:
        differing = {cell for cell in grid.shape.cells if grid.tiles[cell] != other.tiles[cell]}
        return [
            *side_by_side([box(grid, terminal, differing), box(other, terminal, differing)], terminal),
            *verdict,
        ]
    return [*box(grid, terminal), *verdict] if grid else verdict


def conflict_lines(result: Result, terminal: Terminal) -> list[str]:
    lines = terminal.wrap(f"Reason: {result.reason}.") if result.reason else []
    if not result.conflict:
        return [*lines, "No clue is at fault: the alphabet, dice and shape leave no grid by themselves."]
    if against := result.clues_against_board:
        return [*lines, "The board does not meet:", *clue_lines(against)]
    if not result.conflict_minimal:
        lines.append(
            "These clues clash. The search stopped before the list was minimal, so some may be innocent:"
        )
    elif len(result.conflict) == 1:
        lines.append("This clue cannot be met:")
    else:
        lines.append("These clues clash, and without any one of them the others here can be met:")
    return lines + clue_lines(result.conflict)


def nearest_sentence(nearest: Nearest) -> str:
    """`This grid meets every clue but MIGRANT (line 7).`"""
    names = [clue.text + (f" (line {clue.line})" if clue.line else "") for clue in nearest.broken]
    if len(names) > _MOST_BROKEN_NAMED:
        names[_MOST_BROKEN_NAMED:] = [f"{len(names) - _MOST_BROKEN_NAMED:,} more"]
    return f"This grid meets every clue but {listed(names)}."


def nearest_lines(nearest: Nearest, terminal: Terminal) -> list[str]:
    return [*box(nearest.grid, terminal), *terminal.wrap(nearest_sentence(nearest))]


def clue_lines(clues: Iterable[Clue]) -> list[str]:
    return [f"  {f'line {clue.line}:':<9} {clue.text}" if clue.line else f"  {clue.text}" for clue in clues]


def result_text(
    result: Result,
    file: str,
    words: Sequence[FoundWord] | None,
    min_length: int,
    terminal: Terminal,
    advice: Sequence[str] = (),
) -> str:
    """`advice` is sentences on what would give the puzzle a grid."""
    sections = [heading_lines(result.puzzle, file, terminal), verdict_lines(result, terminal)]
    if result.verdict is Verdict.IMPOSSIBLE:
        sections.append(conflict_lines(result, terminal))
    if result.nearest:
        sections.append(
            [terminal.paint("The nearest grid seen:", "bold"), *nearest_lines(result.nearest, terminal)]
        )
    if advice:
        sections.append([line for sentence in advice for line in terminal.wrap(sentence)])
    if result.grid and result.secret:
        found = (
            f"  {word}  {path_text(path) if path else 'is not in this grid'}" for word, path in result.secret
        )
        sections.append([terminal.paint("Secret:", "bold"), *found])
    if result.grids:
        count = counted(len(result.grids), "grid")
        heading = (
            f"{count}; the list is whole:" if result.complete else f"{count}; the list may not be whole:"
        )
        sections.append([heading, *side_by_side([box(grid, terminal) for grid in result.grids], terminal)])
    which = " in the first grid" if result.other_grid else ""
    if result.grid and result.puzzle.clues:
        sections.append(
            [terminal.paint(f"Clues, checked{which}:", "bold"), *_evidence_lines(result, terminal)]
        )
    if words is not None:
        heading = f"Words of {counted(min_length, 'letter')} or more{which}: {len(words):,}"
        sections.append([terminal.paint(heading, "bold"), *word_lines(words, terminal)])
    return "\n\n".join("\n".join(section) for section in sections)


def _evidence_lines(result: Result, terminal: Terminal) -> list[str]:
    """Each clue, with the path that satisfies it if it has one. Several paths go on lines below it."""
    evidence: dict[int, list[str]] = {}
    for clue, word, path in result.paths:
        label = "" if clue.word else f"{word}: "
        evidence.setdefault(id(clue), []).append(label + path_text(path))
    puzzle = result.puzzle
    clues = [clue for clue in puzzle.clues if clue.section != "grid" or not is_hunt(puzzle)]
    clues = clues or list(puzzle.clues)
    names = clue_lines(clues)
    width = min(max(map(len, names)), _LONGEST_ALIGNED_CLUE + 12)
    lines = []
    for name, clue in zip(names, clues, strict=True):
        paths = [terminal.paint(text, "dim") for text in evidence.get(id(clue), ["holds"])]
        lines += [name, *(f"    {path}" for path in paths)] if paths[1:] else [f"{name:<{width}}  {paths[0]}"]
    return lines
