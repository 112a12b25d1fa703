title: Four by four
source: Written for reconstruct
size: 4x4
alphabet: [A, E, R, T]
secret: TREAT
clues:
  - {different: [each row, each column]}
  - {different: main-diagonal}
  - {different: anti-diagonal}
  - {word: [RATE, ERA], straight: right}
  - {all: [{letter: R, at: top-left}, {letter: T, at: r2c1}]}
