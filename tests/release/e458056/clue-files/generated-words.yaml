title: Easy words puzzle 1
size: 4x4
words: [CALM, LOUD, MEAT, MISLEAD, MODERN, PLANT, STRIP, WEARY]
