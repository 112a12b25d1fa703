"""Making new puzzles: lay a grid, choose clues until they are enough, drop the spare ones, and prove it."""

from reconstruct.author.generate.generator import GaveUp, Generated, generate
from reconstruct.author.generate.styles import STYLES

__all__ = ["STYLES", "GaveUp", "Generated", "generate"]
