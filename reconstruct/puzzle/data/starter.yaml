# A clue file. It solves as it stands: change the words and clues to make it your own.
#
#   reconstruct FILE                     finds the grid, and proves whether it is the only one
#   reconstruct review FILE              says which clues to add, drop or mend
#   reconstruct explain FILE             solves it step by step, as a person would
#   reconstruct print FILE -o page.html  makes a page to hand out
#
# A line that begins with # is ignored. To use one of the examples, remove its # and the space after it.

title: Harvest time
size: 3x3  # rows x columns

# A word is traced by a path from cell to neighbouring cell.
rules:
  revisit: false  # true lets a path return to a cell
  wrap: false     # true lets a path leave one edge and enter at the opposite one
  moves: king     # king has 8 neighbours; rook has 4, with no diagonals; knight leaps as in chess

# Cells that the solver is given. A dot is unknown, and # is a hole.
# grid: |
#   ...
#   .A.
#   ...

# The tiles that a cell may hold, and whether each may appear only once.
# alphabet: A-Y
# distinct: true

# Words that can be traced. They need not be in any dictionary.
words: [HARVEST, RAIN, HIRE]

# Words that cannot be traced.
# absent: [STAIRS]

# A place is r2c3, row 2, column 3, top-left (or another corner), corner, edge or centre.
# A direction is up, down, left, right, up-left (or another slant), horizontal, vertical or diagonal.
clues:
  - {word: HAS, straight: down-right}
  - {letter: V, at: top-right}
  # - {word: HINT, first-move: down, to: row 3}
  # - {word: TAR, straight: true}
  # - {letter: vowels, count: 3}
  # - {letter: E, touches: S}
  # - {letter: H, above: T, say: H looks down on T.}
  # - {letter: T, not-at: corner}
  # - {any: [{letter: A, at: centre}, {letter: E, at: centre}]}
