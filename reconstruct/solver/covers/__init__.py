"""Covers: words that between them use every cell exactly once."""
