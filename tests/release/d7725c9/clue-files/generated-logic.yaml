title: Hard logic puzzle 1
size: 4x4
rules: {revisit: true}
words: [CHIEF, FOUL, MORTAL, RECORD, THIN]
clues:
  - {word: LAY, straight: true}
  - {word: TOAST, to: row 3}
  - {letter: M, at: column 3}
