# Tiles need not be letters. This keypad has each digit once, and its codes are words.
title: The scrambled keypad
size: 3x3
alphabet: 1-9
distinct: true
words: [2759, 4381, 9516]
clues:
  - {word: 258, straight: diagonal}
  - {letter: [2, 4, 6, 8], count: 4, at: corner}
  - {word: 276, straight: right, to: top-right}
