"""Making new puzzles: lay a grid, choose clues until they are enough, drop the spare ones, and prove it."""

from reconstruct.author.generate.failures import GaveUp
from reconstruct.author.generate.generator import Generated, generate
from reconstruct.author.generate.styles import STYLES, style_named

__all__ = ["STYLES", "GaveUp", "Generated", "generate", "style_named"]
