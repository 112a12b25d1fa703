"""The engine that finds: a compiled local search that runs beside the prover. It never proves anything."""
