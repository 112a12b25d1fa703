"""Results as the plain data that `--json` prints. These keys are a promise to users' scripts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reconstruct.lexicon.finder import FoundWord
    from reconstruct.puzzle.clues import Clue
    from reconstruct.solver.impossible.nearest import Nearest
    from reconstruct.solver.verdict import Result

Data = dict[str, object]


def clue_data(clue: Clue) -> Data:
    return {"line": clue.line, "text": clue.text}


def words_data(words: Sequence[FoundWord]) -> list[Data]:
    return [found._asdict() for found in words]


def result_data(result: Result, *, all_grids: bool = False) -> Data:
    is_impossible = result.verdict == "impossible"
    data: Data = {
        "verdict": result.verdict,
        "found_by": result.found_by,
        "proved_by": result.proved_by,
        "grid": result.grid.rows if result.grid else None,
        "other_grid": result.other_grid.rows if result.other_grid else None,
        "paths": [{"clue": clue_data(clue), "word": word, "path": path} for clue, word, path in result.paths],
        "conflict": [clue_data(clue) for clue in result.conflict],
        "conflict_minimal": result.conflict_minimal if is_impossible else None,
        "reason": result.reason,
        "nearest": _nearest_data(result.nearest) if result.nearest else None,
        "secret": [each._asdict() for each in result.secret],
    }
    if all_grids:
        data["grids"] = [grid.rows for grid in result.grids]
        data["complete"] = result.complete
    return data


def _nearest_data(nearest: Nearest) -> Data:
    return {"grid": nearest.grid.rows, "broken": [clue_data(clue) for clue in nearest.broken]}
