title: Medium gogen puzzle 1
size: 5x5
rules: {revisit: true}
alphabet: A-Y
distinct: true
grid: |
  B.S.F
  .....
  W.L.P
  .....
  V.Y.K
words: [ALMS, EXCEPT, JAIL, PURSUE, RECLAIM, RING, SOFT, VALID, WHILE, YAWN]
