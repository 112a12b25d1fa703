title: Strands puzzle 1
size: 5x4
grid: |
  ERTS
  HFRO
  TLIT
  AHAS
  EWMI
clues:
  - {cover: [{word: WEATHER, spans: true}, FROST, HAIL, MIST], crossing: false, once: true}
