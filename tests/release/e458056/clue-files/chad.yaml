# Chad and his dad each found words in one grid. Which grid was it?
title: Chad and his dad
source: allstarpuzzles.com
size: 4x4
rules: {revisit: true}  # a path may come back to a cell
words: [FRAGMENT, PALACE, CHORAL, FAINT, ARCHLY]
clues:
  - {word: AGE, straight: true}
  - {word: PINT, straight: true}
  - {word: COMET, first-move: horizontal}  # without this move, the mirror image fits too
  - {letter: W, at: top-left}
