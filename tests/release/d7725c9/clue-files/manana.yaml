# In Spanish, Ñ is a letter of its own, and other accents are dropped.
title: Mañana
language: es
rules: {revisit: true}
grid: |
  M . .
  . . S
words: [mañana, años, sonó]
clues:
  - {letter: Ñ, at: top-right}
  - {letter: O, not-at: row 1}
