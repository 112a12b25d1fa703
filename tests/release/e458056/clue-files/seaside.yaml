# Clues about how words run. All the keys of one clue speak of the same path.
title: At the seaside
size: 4x4
words: [SHELLS, WATER, SAILS, DIVE]
clues:
  - {word: WAVE, straight: false}                         # it bends
  - {word: TIDES, from: centre, to: edge}
  - {word: SHELL, run: {direction: horizontal, moves: 3}} # three such moves in a row
  - {word: WHEAT, first-move: up-right}
  - {word: IDEA, last-move: right}
  - {word: SLIDE, moves: {1: up, 2: down-left}}           # its first and second moves
  - {word: DREW, some-move: left}
