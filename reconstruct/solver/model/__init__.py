"""A whole puzzle as one CP-SAT model, which people can read, export and add to."""
