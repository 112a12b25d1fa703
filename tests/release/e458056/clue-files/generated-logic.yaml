title: Hard logic puzzle 1
size: 4x4
rules: {revisit: true}
words: [DOWN, KEYWORD, REST, WING]
clues:
  - {word: CAME, from: r4c3}
  - {word: INCH, last-move: right}
  - {word: NAY, straight: true}
