title: Five witnesses
source: Written for reconstruct
note: >-
  Five witnesses have each made a statement, and one of them is lying. Everything else here is true.
  Rebuild the grid, and it will tell you what to call the liar.
size: 3x3
alphabet: [C, D, E, L, N, O, R, S, U]
distinct: true
secret: SCOUNDREL
words: [CODE]
clues:
  - {word: CLUE, from: r1c2}
  - {word: CON, within: edge}
  - {word: DUEL, through: row 3}
  - count: 4
    of:
      - {letter: U, left-of: R}
      - {letter: U, above: N}
      - {letter: U, at: centre}
      - {letter: U, at: row 3}
      - {letter: E, above: R}
