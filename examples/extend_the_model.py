"""Add a rule that the clue language lacks, and an objective, to a puzzle's CP-SAT model."""

from ortools.sat.python.cp_model import IntVar

import reconstruct

puzzle = reconstruct.build(size="3x3", words=["OCEAN"])
model = reconstruct.build_model(puzzle)


def vowels_in(row: int) -> list[IntVar]:
    return [model.holds((row, column), vowel) for column in (1, 2, 3) for vowel in "AEIOU"]


# The rule: each row has more vowels than the row below it.
model.cp_model.add(sum(vowels_in(1)) > sum(vowels_in(2)))
model.cp_model.add(sum(vowels_in(2)) > sum(vowels_in(3)))

# The objective: hold as many of these words as possible.
wishes = ["TIDE", "SAND", "COAST", "SEAL", "TUNA"]
model.cp_model.maximize(sum(model.traces(word) for word in wishes))

result = model.solve(time_limit=30)
if result.grid:
    held = [word for word in wishes if reconstruct.trace(result.grid, word)]
    print(f"{result.grid} holds {', '.join(held)}")
    print(f"{result.objective:.0f} wishes; proved the most: {result.optimal}")
