"""Making a review's changes in the text of a clue file, and keeping its comments and layout.

A file can say the same thing in many ways. So a few edits are tried, and one is kept only if the reader
finds in the result just the change that was meant.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import yaml

from reconstruct.errors import InputError
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.document import key_name
from reconstruct.storage.clue_files import loads
from reconstruct.text.language import fold

Action = Literal["add", "drop", "correct", "revisit"]


class Change(NamedTuple):
    action: Action
    clue: str = ""
    """The text of the clue to add, drop or correct. Unlike its line, that outlasts other edits."""
    typed: str = ""
    meant: str = ""


def amended(text: str, change: Change, language: str | None = None) -> str:
    """The text with the change made. A clue that is there already is not added again."""
    puzzle = loads(text, language=language, folder=None)
    clues = Counter(clue.text for clue in puzzle.clues)
    if change.action == "add" and change.clue in clues:
        return text
    if change.action in ("drop", "correct") and change.clue not in clues:
        raise InputError(f"the clue {change.clue} is no longer there")
    for edited in _edits(text, puzzle, change):
        try:
            result = loads(edited, language=language, folder=None)
        except InputError:
            continue
        if _is_made(change, puzzle, result):
            if change.action == "drop" and result.has_whole_list and result.named_words < puzzle.named_words:
                cause = f"without {change.clue}, no-other-words would forbid what it names"
                raise InputError(cause, fix="Move that to the `except` list of no-other-words.")
            return edited
    raise InputError("that change cannot be made in a file laid out like this one", fix="Type it in.")


def _is_made(change: Change, before: Puzzle, after: Puzzle) -> bool:
    old, new = (Counter(clue.text for clue in puzzle.clues) for puzzle in (before, after))
    gone, come = list((old - new).elements()), list((new - old).elements())
    if change.action == "revisit":
        return after.shape.rules.revisit and old == new
    expected = {"add": ([], 1), "drop": ([change.clue], 0), "correct": ([change.clue], 1)}
    return after.shape == before.shape and (gone, len(come)) == expected[change.action]


def _edits(text: str, puzzle: Puzzle, change: Change) -> Iterator[str]:
    try:
        (root,) = (node for node in yaml.compose_all(text, yaml.BaseLoader) if node.value)
    except yaml.YAMLError:  # the reader forgives a little that YAML does not, such as Markdown's fences
        return
    if change.action == "add":
        yield from _with_clue(text, root, change.clue)
    elif change.action == "revisit":
        yield from _with_revisits(text, root)
    else:
        clue = next(clue for clue in puzzle.clues if clue.text == change.clue)
        if change.action == "drop":
            yield from _without(text, root, clue)
        else:
            spans = _spellings(text, clue, change.typed, puzzle.shape.rules.language)
            yield from (text[:start] + change.meant + text[end:] for start, end in spans)


def _with_clue(text: str, root: yaml.Node, clue: str) -> Iterator[str]:
    clues = _value(root, "clues")
    if clues is None:
        yield _with_entry(text, root, f"clues: [{clue}]" if _is_flow(root) else f"clues:\n  - {clue}")
    elif isinstance(clues, yaml.SequenceNode):
        yield _with_entry(text, clues, clue if _is_flow(clues) else f"- {clue}")
    else:
        yield _with_line(text, clues.end_mark.index, f"  - {clue}")
        yield text[: clues.start_mark.index] + f"[{clue}]" + text[clues.end_mark.index :]


def _with_revisits(text: str, root: yaml.Node) -> Iterator[str]:
    rules = _value(root, "rules")
    if rules is None:
        yield _with_entry(text, root, "rules: {revisit: true}")
    elif revisit := _value(rules, "revisit"):
        yield text[: revisit.start_mark.index] + "true" + text[revisit.end_mark.index :]
    elif isinstance(rules, yaml.MappingNode):
        yield _with_entry(text, rules, "revisit: true")
    else:
        yield _with_line(text, rules.end_mark.index, "  revisit: true")


def _without(text: str, root: yaml.Node, clue: Clue) -> Iterator[str]:
    """Take out an entry of a list, a word of a longer text, or a tile of the grid."""
    start, end = _line_span(text, clue)
    if clue.section == "grid":
        tiles = re.compile(r"\(\w+\)|\w+|\w").finditer(text, start, end)
        spans = [
            *(tile.span() for tile in tiles),
            *((at, at + n) for at in range(start, end) for n in (1, 2)),
        ]
        yield from (text[:first] + "." + text[last:] for first, last in spans)
        return
    entries = [(each.start_mark.index, _end(each)) for each in _list_entries(root)]
    words = [word.span() for word in re.compile(r"\w+").finditer(text, start, end)]
    likely = (span for span in [*entries, *words] if span[0] < end and span[1] > start)
    for first, last in sorted(likely, key=lambda span: fold(text[span[0] : span[1]]) not in clue.text):
        before, after = text[:first], text[last:]
        if dash := re.search(r"(?m)^ *- +\Z", before):
            yield before[: dash.start()] + after.partition("\n")[2]
        elif comma := re.match(r" *[,;] *", after):
            yield before + after[comma.end() :]
        else:
            yield re.sub(r"(?<=\S)[,;]? *\Z", "", before) + after
            yield before + after.lstrip(" ")


def _spellings(text: str, clue: Clue, typed: str, language: str) -> Iterator[tuple[int, int]]:
    """Where the word or tile may have been typed, in any case: on the clue's own line first."""
    start, end = _line_span(text, clue)
    for word in re.compile(r"\w+").finditer(text, start, end if clue.section == "grid" else len(text)):
        if fold(word[0], language) == typed:
            yield word.span()
    for at in range(start, end):
        if fold(text[at : at + len(typed)], language) == typed:
            yield at, at + len(typed)


def _with_entry(text: str, collection: yaml.Node, entry: str) -> str:
    """One more entry at the end of a list or mapping, in the style of the others."""
    if not _is_flow(collection):
        return _with_line(text, _end(collection), _indent(text, collection) + entry)
    last = _last(collection)
    at = _end(last) if last else collection.start_mark.index + 1
    return text[:at] + (", " if last else "") + entry + text[at:]


def _with_line(text: str, at: int, line: str) -> str:
    """A new line after the one that ends at or after this place."""
    before, (rest, _, after) = text[:at], text[at:].partition("\n")
    return f"{before}{rest}\n{line}\n{after}" if before[-1:] != "\n" else f"{before}{line}\n{text[at:]}"


def _indent(text: str, collection: yaml.Node) -> str:
    line = text[text.rfind("\n", 0, collection.start_mark.index) + 1 :]
    return line[: len(line) - len(line.lstrip(" "))]


def _line_span(text: str, clue: Clue) -> tuple[int, int]:
    lines = text.split("\n")[: clue.line]
    end = len("\n".join(lines))
    return end - len(lines[-1]), end


def _is_flow(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)


def _value(mapping: yaml.Node, key: str) -> yaml.Node | None:
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next((value for name, value in pairs if key_name(name.value) == key), None)


def _children(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        return [value for _, value in node.value]
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def _last(node: yaml.Node) -> yaml.Node | None:
    return next(reversed(_children(node)), None)


def _end(node: yaml.Node) -> int:
    """Where a node's own text ends. YAML's mark for a block goes on over any comments after it."""
    last = _last(node)
    return _end(last) if last and not _is_flow(node) else int(node.end_mark.index)


def _list_entries(node: yaml.Node) -> Iterable[yaml.Node]:
    for child in _children(node):
        if isinstance(node, yaml.SequenceNode):
            yield child
        yield from _list_entries(child)
