title: Easy words puzzle 1
size: 4x4
words: [CHARITY, CHOIR, EARL, GUY, HARM, HUE, HUNG, LAMP, LIGHT, MAIL, SIGMA]
