"""The prover: a Boolean model of the puzzle, solved by CP-SAT or by Glucose."""
