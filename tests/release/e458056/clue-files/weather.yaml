# A Strands board: the words use every cell once, and the first touches two opposite sides.
title: Whatever the weather
grid: |
  BEZRAI
  REEWON
  STREUB
  IMDNHT
  LZZLEF
  AIIRDO
  HSACER
  TFROST
clues:
  - cover: [{word: FORECAST, spans: true}, BREEZE, DRIZZLE, FROST, HAIL, MIST, RAINBOW, THUNDER]
    crossing: false # no two moves cross
    once: true      # each word can be traced in one place only
