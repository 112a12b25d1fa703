# A move off one edge enters on the opposite side, so the words alone cannot say where the edges are.
title: Trampoline
size: 4x4
rules: {wrap: true}
words: TRAMPOLINE, MAGNOLIA, SMOOTHING, PHANTOMS, STORAGE, LENGTH, MARINA
absent: [MOTTO, PLASMA]  # these cannot be traced
clues:
  - {word: MOON, straight: right, from: top-left}
  - {letter: [P, S], not-at: centre}
  - {letter: vowels, count: 1, at: row 4, touches: L}
  - {letter: R, at: centre}
