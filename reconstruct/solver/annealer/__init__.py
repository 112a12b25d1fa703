"""A compiled local search that runs beside the prover. It finds grids, and never proves anything."""
