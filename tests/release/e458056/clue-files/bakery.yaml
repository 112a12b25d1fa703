# Rook moves (no diagonals) on a grid with its corners cut off. A # is a hole and a . is unknown.
title: The bakery
rules: {moves: rook}
grid: |
  # . . . #
  . . . . .
  . . . . .
  # . . . #
words: [NEAREST, BAKER, SLAKES, PINE, TRAIN, SETS]
clues:
  - {word: RARE, revisit: true}  # this word alone may come back to a cell
  - {same: [r2c3, r3c4]}
  - {different: column 3}
  - any:                         # at least one of these holds
      - {letter: C, at: r2c5}
      - {word: CAKE, straight: true}
  - not: {word: TEST, first-move: down}
