"""A puzzle's CP-SAT model in words: what the grid and each clue became."""

from collections import Counter
from typing import assert_never

from reconstruct.puzzle.primitives import (
    And,
    CellCount,
    Fails,
    HasCover,
    HasPath,
    HasWord,
    NoPath,
    NoWords,
    OnePlace,
    Or,
    PartCount,
    Primitive,
    Reads,
)
from reconstruct.render.data import Data, clue_data
from reconstruct.render.result import heading_lines
from reconstruct.render.terminal import Terminal, plain
from reconstruct.solver.model.compiling import CompiledClue, CompiledPuzzle, Share
from reconstruct.text.phrases import capital, counted, listed, repeated

_INDENT = "    "
_MOST_PARTS_SAID = 4
"""A longer list of parts would be harder to read than the clue."""
_LAZY = "It is too large to spell out, so `solve` tests each candidate against it, and -o refuses it."


def model_text(compiled: CompiledPuzzle, file: str, terminal: Terminal) -> str:
    size = compiled.formula.size
    totals = f"{counted(size.variables, 'Boolean variable')} and {counted(size.constraints, 'constraint')}"
    lines = [*heading_lines(compiled.puzzle, file, terminal), f"The CP-SAT model has {totals}.", ""]

    def add_entry(name: str, meaning: str, share: Share) -> None:
        lines.append(terminal.paint(plain(name), "bold"))
        lines.extend(terminal.wrap(meaning, _INDENT))
        lines.append(terminal.paint(_INDENT + _share_text(share), "dim"))

    add_entry("The grid", _grid_meaning(compiled), compiled.grid_share)
    for each in compiled.clues:
        place = f"line {each.clue.line}: " if each.clue.line else ""
        add_entry(place + each.clue.text, _clue_meaning(each, compiled), each.share)
    return "\n".join(lines)


def model_data(compiled: CompiledPuzzle) -> Data:
    """What `--json` prints. These keys are a promise to users' scripts."""
    clues = [
        clue_data(each.clue) | _share_data(each.share, _clue_meaning(each, compiled)) | {"lazy": each.is_lazy}
        for each in compiled.clues
    ]
    return {
        "variables": compiled.formula.size.variables,
        "constraints": compiled.formula.size.constraints,
        "grid": _share_data(compiled.grid_share, _grid_meaning(compiled)),
        "clues": clues,
    }


def _share_data(share: Share, meaning: str) -> Data:
    return {
        "became": meaning,
        "variables": share.variables,
        "constraints": sum(share.constraints.values()),
        "kinds": share.constraints,
    }


def _share_text(share: Share) -> str:
    """`12 new variables, 30 constraints (22 bool_or, 8 at_most_one)`."""
    constraints = counted(sum(share.constraints.values()), "constraint")
    text = f"{counted(share.variables, 'new variable')}, {constraints}"
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in share.constraints.items())
    return f"{text} ({kinds})" if kinds else text


def _grid_meaning(compiled: CompiledPuzzle) -> str:
    puzzle, census = compiled.puzzle, compiled.census
    example = f"{puzzle.shape.name(puzzle.shape.cells[0])}={puzzle.alphabet[0]}"
    tiles, cells = counted(len(puzzle.alphabet), "tile"), counted(len(puzzle.shape.cells), "cell")
    sentences = [
        f"A variable such as {example} for each of {tiles} on each of {cells}, with one tile to a cell."
    ]
    if puzzle.distinct:
        sentences.append("No tile is on two cells.")
    if puzzle.dice:
        sentences.append("Each die shows one face at most, and the faces shown are the cells' tiles.")
    if needed := [repeated(tile, times) for tile, times in sorted(census.least.items()) if times]:
        spare = counted(census.slack, "cell") if census.slack else "no cell"
        sentences.append(
            f"Counting shows that the clues need {listed(needed)}, which leaves {spare} to spare."
        )
    return " ".join(sentences)


def _clue_meaning(compiled_clue: CompiledClue, compiled: CompiledPuzzle) -> str:
    primitive = compiled.puzzle.lower(compiled_clue.clue.condition)
    sentence = f"{capital(_became(primitive))}."
    return f"{sentence} {_LAZY}" if compiled_clue.is_lazy else sentence


def _became(primitive: Primitive) -> str:
    """A noun phrase for the constraints that stand for the primitive."""
    match primitive:
        case HasPath(word, patterns=patterns):
            moves = "a move that the clue allows" if patterns else "a neighbour"
            return f"a path for {word}, in which each letter on a cell implies the next on {moves}"
        case NoPath(path):
            return f"a mark on each cell that a start of {path.word} reaches, with none on its last letter"
        case CellCount():
            return _sum_text(primitive)
        case Reads(cells, spellings):
            return f"a choice among {counted(len(spellings), 'word')} for {counted(len(cells), 'cell')}"
        case HasWord(spellings):
            return f"a choice among {counted(len(spellings), 'word')}, and a path that holds its letters"
        case PartCount(parts, least, most):
            return (
                f"a sum that must be {_bounds(least, most, len(parts))}, over these: ({_parts_text(parts)})"
            )
        case HasCover(paths):
            return f"{counted(len(paths), 'path')}, of which each cell lies on exactly one"
        case OnePlace(word):
            return f"for each cell, a ban either on the paths of {word} that use it or on those that do not"
        case NoWords():
            return "a ban on each word of the list that the grid has room for"
        case Fails(inner):
            return f"the opposite of {_became(inner)}"
        case And(parts):
            return _parts_text(parts) if parts else "nothing, since it always holds"
        case Or(parts):
            return (
                f"a choice of at least one of these: ({_parts_text(parts)})" if parts else "a contradiction"
            )
    assert_never(primitive)


def _sum_text(count: CellCount) -> str:
    cells = count.cells.bit_count()
    return f"a sum over {counted(cells, 'cell')} that must be {_bounds(count.least, count.most, cells)}"


def _bounds(least: int, most: int, terms: int) -> str:
    if least == most:
        return f"exactly {least}"
    return f"at least {least}" if most >= terms else f"from {least} to {most}"


def _parts_text(parts: tuple[Primitive, ...]) -> str:
    """Parts that became the same are said once, with their number."""
    alike = Counter(map(_became, parts)).most_common()
    phrases = [text if number == 1 else f"{number:,} times, {text}" for text, number in alike]
    if unsaid := sum(number for _, number in alike[_MOST_PARTS_SAID:]):
        phrases[_MOST_PARTS_SAID:] = [f"and {counted(unsaid, 'more part')}"]
    return "; ".join(phrases)
