title: After supper
source: Written for reconstruct
note: Fill in the word square. Then find the nine-letter price of too much pudding.
size: 4x4
secret: TOOTHACHE
clues:
  - {reads: each row, dictionary: common}
  - {reads: each column, dictionary: common}
  - {word: STEW, from: r1c1, straight: down, say: Column 1 is a dish that simmers for hours in a pot.}
  - {word: TACO, from: r2c1, straight: right, say: Row 2 is a folded Mexican snack.}
  - {letter: T, at: corner, count: 2, say: Exactly two of the corners hold a T.}
