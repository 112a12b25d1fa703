"""YAML (or JSON) as a tree of text that remembers its lines.

Nothing becomes a boolean or a number here, so NO and 010 stay words. What could drop a user's data
or exhaust memory is refused as the parser meets it: repeated keys, aliases, tags and deep nesting.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from reconstruct import limits
from reconstruct.errors import InputError, quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""The compiled parser is missing from a PyYAML that was built without libyaml."""
_SURROGATE_PAIR = re.compile(
    r"""
    (?<! \\ )                           # not after an escaped backslash
    \\u [Dd] [89ABab] [0-9A-Fa-f]{2}     # the high half
    \\u [Dd] [C-Fc-f] [0-9A-Fa-f]{2}     # the low half
    """,
    re.VERBOSE,
)
"""JSON writes a character such as an emoji as two escapes, which YAML refuses."""
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
"""YAML refuses these control characters too, but without saying on which line."""
_MARKDOWN_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_JSON_OPENING = re.compile(r'\s*\{\s*"')


@dataclass(frozen=True, slots=True)
class Node:
    """One value of a document: text, a list or a mapping, with where it stands."""

    value: "str | list[Node] | dict[str, Node]"
    line: int | None
    key_line: int | None = None
    """The line of the key that this is the value of."""
    rows: tuple[tuple[int, str], ...] = ()
    """For text written over several lines or as a block: each line as typed, with its number."""
    is_block: bool = False
    is_quoted: bool = False
    """Whether it is text in quotes, or a string that a program gave."""
    quoted_lines: Sequence[int] = ()
    """For text in quotes that runs over several lines, the numbers of those lines."""

    def refuse(self, cause: str, fix: str | None = None) -> NoReturn:
        raise InputError(cause, fix=fix, line=self.line)


def key_name(typed: str) -> str:
    """`First_Move` and `first move` are `first-move`."""
    return re.sub(r"[\s_]+", "-", typed.strip().lower())


def parse_document(text: str) -> Node:
    text = _MARKDOWN_FENCE.sub("", text)
    if text.lstrip().startswith("{"):
        text = text.replace("\t", " ")  # JSON may be indented with tabs
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    lines = text.split("\n")
    if odd := _FORBIDDEN.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise InputError(f"YAML does not allow the character {odd[0]!r}", fix="Remove it.", line=line)
    is_json = _JSON_OPENING.match(text) is not None
    try:
        return _Composer(yaml.parse(text, _LOADER), lines, is_json).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, lines) from None
    except InputError:
        raise
    except (ValueError, OverflowError):
        raise InputError("a \\ escape in quotes stands for no character") from None


def node_from(data: object, depth: int = 0) -> Node:
    """The tree for Python values, as if they had been read from a file."""
    _check_depth(depth, None)
    if isinstance(data, Mapping):
        fields = {key_name(str(key)): node_from(value, depth + 1) for key, value in data.items()}
        if len(fields) < len(data):
            raise InputError(f"a key is given twice among {', '.join(map(str, data))}")
        return Node(fields, None)
    if isinstance(data, list | tuple | set | frozenset):
        items = sorted(data, key=str) if isinstance(data, set | frozenset) else data
        return Node([node_from(item, depth + 1) for item in items], None)
    return Node("" if data is None else str(data), None, is_quoted=True)


def _check_depth(depth: int, line: int | None) -> None:
    if depth > limits.NESTING:
        raise _too_deep(line)


def _too_deep(line: int | None) -> InputError:
    return InputError(f"the nesting is deeper than the limit of {limits.NESTING}", line=line)


class _Composer:
    """Builds the tree from the parser's events, so that it can refuse a thing before reading all of it."""

    def __init__(self, events: Iterator[Any], lines: Sequence[str], is_json: bool) -> None:
        self._events = events
        self._is_json = is_json
        self._lines = lines

    def document(self) -> Node:
        nodes = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value != "":
                nodes.append(node)
                if len(nodes) > 1:
                    node.refuse("a second document begins here", "Keep one puzzle to a file.")
        if not nodes:
            raise InputError(
                "the clue file is empty", fix="Run `reconstruct new FILE` for one to start from."
            )
        return nodes[0]

    def _node(self, event: Any, depth: int, key_line: int | None = None) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent) or event.anchor:
            raise InputError("aliases (& and *) are not allowed", fix="Write the value out.", line=line)
        if event.tag:
            raise InputError("tags (!) are not allowed", fix="Remove the tag, or quote the text.", line=line)
        if isinstance(event, yaml.ScalarEvent):
            return self._text(event, key_line)
        _check_depth(depth + 1, line)
        if isinstance(event, yaml.SequenceStartEvent):
            return Node([self._node(item, depth + 1) for item in self._children()], line, key_line)
        return Node(self._fields(depth + 1), line, key_line)

    def _text(self, event: Any, key_line: int | None) -> Node:
        first_line, last_line = event.start_mark.line + 1, event.end_mark.line + 1
        text = "" if self._is_null(event) else event.value
        is_block = event.style in ("|", ">")
        if first_line == last_line:
            return Node(text, first_line, key_line, is_block=is_block, is_quoted=event.style in ("'", '"'))
        if event.style and not is_block:
            return Node(text, first_line, key_line, quoted_lines=range(first_line, last_line + 1))
        return Node(text, first_line, key_line, self._rows(event, is_block), is_block)

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _fields(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for event in self._children():
            key = self._node(event, depth)
            if not isinstance(key.value, str):
                key.refuse("a key must be a plain name", "Look for a doubled { or a stray colon.")
            name = key_name(key.value)
            if name in fields:
                cause = f"{quoted(name)} is given twice, on lines {fields[name].key_line} and {key.line}"
                key.refuse(cause, "Merge the two into one.")
            value = next(self._events)
            if not self._is_null(value, is_setting=depth == 1 and name != "words"):
                fields[name] = self._node(value, depth, key.line)
        return fields

    def _is_null(self, event: Any, is_setting: bool = False) -> bool:
        """NULL is a word, except where a program has plainly written that there is no value."""
        is_bare = isinstance(event, yaml.ScalarEvent) and not event.style
        return is_bare and event.value in ("null", "~") and (self._is_json or is_setting)

    def _rows(self, event: Any, is_block: bool) -> tuple[tuple[int, str], ...]:
        """YAML folds the lines of most scalars together, which would lose a grid's rows."""
        start, end = event.start_mark, event.end_mark
        rows = list(self._lines[start.line : end.line + 1])
        rows[-1] = rows[-1][: end.column]
        rows[0] = "" if is_block else rows[0][start.column :]
        return tuple((number, row.strip()) for number, row in enumerate(rows, start.line + 1) if row.strip())


def _syntax_error(error: yaml.MarkedYAMLError, lines: Sequence[str]) -> InputError:
    problem, context = error.problem or "", error.context or ""
    # Something that is never closed is noticed far below the line where it opens.
    is_unclosed = any(word in context for word in ("flow", "scalar", "key"))
    mark = error.context_mark if is_unclosed and error.context_mark else error.problem_mark
    line = min(mark.line + 1, len(lines)) if mark else None
    if "nesting" in problem:  # the parser reads ahead, and has a limit of its own
        return _too_deep(line)
    if error.problem_mark:
        at = min(error.problem_mark.line, len(lines) - 1)
        if re.match(r" *\t", lines[at]):
            return InputError("this line is indented with a tab", fix="Indent with spaces.", line=at + 1)
    if "flow" in context:
        fix = "Close every [ and {, put commas between items, and quote text that has # or ? in it."
    elif "quoted" in context:
        fix = "Close the quotation mark."
    elif "mapping values" in problem:
        fix = "Check the indent and the line above, and quote text that has a colon in it."
    elif "key" in context:
        fix = "Write `name: value`, with a space after the colon."
    else:
        fix = "Line up the indents, and quote text that begins with a mark such as # or @."
    return InputError(f"this is not valid YAML: {problem} {context}".strip(), fix=fix, line=line)
