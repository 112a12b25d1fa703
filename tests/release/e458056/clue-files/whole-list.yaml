# Several grids hold these words, but only one holds no others.
title: The whole list
size: 3x3
words: [ALBUM, BLAME, HEAL, LAMB, LAME, MEAL, MEAN, NAME, THAN, THEM]
no-other-words: {min-length: 4, dictionary: common}
clues:
  - {word: THE, from: bottom-left, straight: right}
