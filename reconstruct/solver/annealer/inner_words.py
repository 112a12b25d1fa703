"""Words that a local search need not score, because they lie inside others."""

from collections.abc import Sequence

from reconstruct.puzzle.primitives import HasPath, Primitive


def without_inner_words(primitives: Sequence[Primitive], alphabet: Sequence[str]) -> list[Primitive]:
    """A plain word inside another, forwards or backwards, holds whenever that does.

    A long tile spoils this, since UIT is in QUIT but not on its QU tile.
    """
    long_tiles = [tile for tile in alphabet if len(tile) > 1]
    words = [each for each in primitives if isinstance(each, HasPath)]
    inner_words = set()
    outer_text = dict.fromkeys((False, True), "")
    for path in sorted(words, key=lambda path: len(path.word), reverse=True):
        if not path.patterns and path.word in outer_text[path.revisit]:
            inner_words.add(path)
        elif not any(tile in path.word for tile in long_tiles):
            outer_text[path.revisit] += f" {path.word} {path.word[::-1]}"
    return [each for each in primitives if each not in inner_words]
