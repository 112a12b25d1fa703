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
  - {letter: S, directly-left-of: W, say: Sam lives directly to the left of Wei.}
  - {letter: O, not-touches: A, say: "Omar's flat does not touch Ada's, even at a corner."}
  - {letter: H, directly-below: O, say: Hana lives directly below Omar.}
  - {letter: A, same-row-as: N, say: Ada and Nina live on the same floor.}
  - {letter: M, below: N, say: Mia lives on a lower floor than Nina.}
  - {letter: A, right-of: M, say: Ada lives further to the right than Mia.}
  - {letter: R, same-column-as: O, say: Raj and Omar live in the same column of flats.}
  - {letter: G, directly-right-of: I, say: Gus lives directly to the right of Ivo.}
