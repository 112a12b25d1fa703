size: 3x3
grid: |
  BIT
  ROA
  GDC
words: [BIRD, CAT, DOG]
