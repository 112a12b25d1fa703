title: Twelve new neighbours
source: Written for reconstruct
note: >-
  A new block has four floors of three flats, seen here from the street. Write in each flat the initial
  of the person who lives there, and find out why Eve has invited all the others tonight.
size: 4x3
alphabet: [A, E, G, H, I, M, N, O, R, S, U, W]
distinct: true
secret: HOUSEWARMING
clues:
  - {letter: U, directly-above: S, say: Uma lives directly above Sam.}
  - {letter: A, directly-below: S, say: Ada lives directly below Sam.}
  - {letter: S, directly-left-of: W, say: "Sam lives next door to Wei, on the left."}
  - {letter: H, same-row-as: S, say: Hana and Sam live on the same floor.}
  - {letter: H, directly-below: O, say: Hana lives directly below Omar.}
  - {letter: A, same-row-as: N, say: Ada and Nina live on the same floor.}
  - {letter: M, below: N, say: Mia lives on a lower floor than Nina.}
  - {letter: A, right-of: M, say: Ada lives further to the right than Mia.}
  - {letter: R, left-of: U, say: Raj lives further to the left than Uma.}
  - {letter: I, directly-left-of: G, say: "Ivo lives next door to Gus, on the left."}
