"""What can be said of a puzzle with no grid: which clues clash, and which grid comes nearest."""
