"""The styles of puzzle. To add one, subclass `Style` in a module of its own and list it here."""

from reconstruct.author.generate.styles.gogen import Gogen
from reconstruct.author.generate.styles.logic import Logic
from reconstruct.author.generate.styles.words import Words

STYLES = {style.name: style for style in (Logic(), Gogen(), Words())}
