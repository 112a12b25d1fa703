"""The engine that proves: a Boolean model of the puzzle, solved by CP-SAT or by Glucose."""
