"""The styles of puzzle. To add one, subclass `Style` in a module of its own and list it here."""

from reconstruct.author.generate.styles.gogen import Gogen
from reconstruct.author.generate.styles.hunt import Hunt
from reconstruct.author.generate.styles.logic import Logic
from reconstruct.author.generate.styles.strands import Strands
from reconstruct.author.generate.styles.style import Style
from reconstruct.author.generate.styles.words import Words
from reconstruct.errors import InputError, one_of, quoted

STYLES = {style.name: style for style in (Logic(), Gogen(), Words(), Strands(), Hunt())}


def style_named(name: str) -> Style:
    if name not in STYLES:
        raise InputError(f"unknown style {quoted(name)}", fix=one_of(name, STYLES))
    return STYLES[name]
