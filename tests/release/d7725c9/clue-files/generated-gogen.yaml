title: Medium gogen puzzle 1
size: 5x5
rules: {revisit: true}
alphabet: A-Y
distinct: true
grid: |
  X.N.T
  .....
  O.E.G
  .....
  F.D.W
words: [BAROQUE, DISMAL, FRAME, JUNK, MIGHTY, SPARE, UNCLEAR, VOUCH]
