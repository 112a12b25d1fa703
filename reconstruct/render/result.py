"""A solved puzzle as text."""

from collections.abc import Iterable, Sequence

from reconstruct.board.grid import path_text
from reconstruct.game.targets import is_hunt
from reconstruct.lexicon.finder import FoundWord
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.render.terminal import Terminal, box, plain, rules_text, side_by_side, word_lines
from reconstruct.render.verdicts import wording
from reconstruct.solver.impossible.nearest import Nearest
from reconstruct.solver.verdict import Result, Verdict
from reconstruct.text.phrases import counted, listed

_REMARKS = {
    Verdict.MULTIPLE: " The cells that differ are in brackets.",
    Verdict.UNDECIDED: " Try a longer --time-limit.",
}
_WIDEST_ALIGNED_CLUE = 56
"""A longer clue does not push the other clues' paths off the screen."""
_MOST_BROKEN_NAMED = 12
"""More names than this would bury the grid that they describe."""


def heading_lines(puzzle: Puzzle, file: str, terminal: Terminal) -> list[str]:
    heading = plain(file)
    if puzzle.title:
        title = terminal.paint(plain(puzzle.title), "bold")
        heading = f"{title} ({heading})"
    return [heading, terminal.paint(rules_text(puzzle.shape), "dim")]


def verdict_lines(result: Result, terminal: Terminal) -> list[str]:
    """The grid or grids, and the verdict."""
    words = wording(result.verdict, result.puzzle.shape)
    return [
        *_grid_lines(result, terminal),
        f"Verdict: {terminal.paint(result.verdict, words.colour)}",
        *terminal.wrap(words.meaning + _REMARKS.get(result.verdict, "")),
    ]


def _grid_lines(result: Result, terminal: Terminal) -> list[str]:
    grid, other = result.grid, result.other_grid
    if grid is None:
        return []
    if other is None:
        return box(grid, terminal)
    differing = {cell for cell in grid.shape.cells if grid.tiles[cell] != other.tiles[cell]}
    return side_by_side([box(grid, terminal, differing), box(other, terminal, differing)], terminal)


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
    lines = []
    for clue in clues:
        label = f"line {clue.line}:".ljust(9) + " " if clue.line else ""
        lines.append(f"  {label}{clue.text}")
    return lines


def result_text(
    result: Result,
    file: str,
    words: Sequence[FoundWord] | None,
    min_length: int,
    terminal: Terminal,
    advice: Sequence[str] = (),
) -> str:
    """`advice` is sentences on what would give the puzzle a grid. A section with no lines is left out."""
    sections = [
        heading_lines(result.puzzle, file, terminal),
        verdict_lines(result, terminal) + _method_lines(result, terminal),
        conflict_lines(result, terminal) if result.verdict is Verdict.IMPOSSIBLE else [],
        _nearest_section(result, terminal),
        [line for sentence in advice for line in terminal.wrap(sentence)],
        _secret_section(result, terminal),
        _grids_section(result, terminal),
        _clues_section(result, terminal),
        _words_section(result, words, min_length, terminal),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _method_lines(result: Result, terminal: Terminal) -> list[str]:
    """`Found by cp-sat, proved by cp-sat.`"""
    methods = {"found": result.found_by, "proved": result.proved_by}
    parts = [f"{verb} by {method}" for verb, method in methods.items() if method]
    if not parts:
        return []
    return [terminal.paint(", ".join(parts).capitalize() + ".", "dim")]


def _nearest_section(result: Result, terminal: Terminal) -> list[str]:
    if not result.nearest:
        return []
    return [terminal.paint("The nearest grid seen:", "bold"), *nearest_lines(result.nearest, terminal)]


def _secret_section(result: Result, terminal: Terminal) -> list[str]:
    if not result.grid or not result.secret:
        return []
    lines = [terminal.paint("Secret:", "bold")]
    for word, path in result.secret:
        where = path_text(path) if path else "is not in this grid"
        lines.append(f"  {word}  {where}")
    return lines


def _grids_section(result: Result, terminal: Terminal) -> list[str]:
    if not result.grids:
        return []
    whole = "is whole" if result.complete else "may not be whole"
    heading = f"{counted(len(result.grids), 'grid')}; the list {whole}:"
    return [heading, *side_by_side([box(grid, terminal) for grid in result.grids], terminal)]


def _words_section(
    result: Result, words: Sequence[FoundWord] | None, min_length: int, terminal: Terminal
) -> list[str]:
    if words is None:
        return []
    heading = f"Words of {counted(min_length, 'letter')} or more{_in_which_grid(result)}: {len(words):,}"
    return [terminal.paint(heading, "bold"), *word_lines(words, terminal)]


def _clues_section(result: Result, terminal: Terminal) -> list[str]:
    """Each clue, with the path that satisfies it if it has one. Several paths go on lines below it."""
    clues = _clues_worth_showing(result.puzzle)
    if not result.grid or not clues:
        return []
    evidence = _evidence_by_clue(result)
    names = clue_lines(clues)
    width = min(max(map(len, names)), _WIDEST_ALIGNED_CLUE)
    lines = [terminal.paint(f"Clues, checked{_in_which_grid(result)}:", "bold")]
    for name, clue in zip(names, clues, strict=True):
        paths = [terminal.paint(text, "dim") for text in evidence.get(id(clue), ["holds"])]
        if len(paths) == 1:
            lines.append(f"{name:<{width}}  {paths[0]}")
        else:
            lines += [name, *(f"    {path}" for path in paths)]
    return lines


def _clues_worth_showing(puzzle: Puzzle) -> Sequence[Clue]:
    """A hunt's given tiles are left out, since they are simply its grid."""
    others = [clue for clue in puzzle.clues if clue.section != "grid"]
    return others if others and is_hunt(puzzle) else puzzle.clues


def _evidence_by_clue(result: Result) -> dict[int, list[str]]:
    """The paths as text, by the identity of their clue, since a file may have two clues that are equal."""
    evidence: dict[int, list[str]] = {}
    for clue, word, path in result.paths:
        label = "" if clue.word else f"{word}: "
        evidence.setdefault(id(clue), []).append(label + path_text(path))
    return evidence


def _in_which_grid(result: Result) -> str:
    return " in the first grid" if result.other_grid else ""
