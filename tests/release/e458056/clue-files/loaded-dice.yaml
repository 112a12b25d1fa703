# Each cell shows a face of its own die. QU is one tile, and spells both of its letters.
title: Loaded dice
size: 3x3
dice: [QU B X, IOU, TDN, SCZ, EAY, AIO, MHW, LRK, PFG]
words: [SQUEAL, QUIET, PLATE]
clues:
  - {letter: QU, at: top-left}
  - {letter: vowels, count: 1, at: row 1}
  - {letter: M, touches: S}
  - {letter: P, at: corner}
  - {word: SEA, straight: true}
  - {letter: T, not-at: row 3}
