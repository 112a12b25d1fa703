title: Easy logic puzzle 1
size: 4x4
rules: {revisit: true}
secret: CELLO
grid: |
  ..AT
  ...R
  ....
  ....
words: [ALICE, INCLUSION, PARIS, PATROL, SALT, SMELL, SWUM]
clues:
  - {word: FELL, from: bottom-left}
  - {word: OIL, straight: true}
