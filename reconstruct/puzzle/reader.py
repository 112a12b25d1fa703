"""The one reader for clue files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import cast

from reconstruct import limits
from reconstruct.board.dice import BLANK, DICE, Die
from reconstruct.board.grid import HOLE, UNKNOWN, Grid, read_tile
from reconstruct.board.reader import read_rows
from reconstruct.board.shape import MoveSet, Rules, Shape, read_size
from reconstruct.errors import InputError, RowError, located, one_of, quoted
from reconstruct.puzzle import values
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.dictionary import Dictionaries
from reconstruct.puzzle.document import Node, key_name, node_from, parse_document
from reconstruct.puzzle.entry import ClueFile, Entry
from reconstruct.puzzle.kinds import all_kinds
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.tiles import read_tiles
from reconstruct.puzzle.traced import Traced, is_pattern, read_pattern
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.puzzle.writer import given, named
from reconstruct.text.decoding import tidy
from reconstruct.text.language import LANGUAGES, language_code
from reconstruct.text.letters import letter_count, pieces_of

FORMAT = 1
KEYS = (
    "format", "title", "source", "note", "language", "size", "rules", "grid", "alphabet", "distinct", "dice",
    "words", "absent", "clues", "no-other-words", "secret",
)  # fmt: skip
RULE_KEYS = ("revisit", "wrap", "moves")
_DEFAULT_SIZE = (4, 4)
_GAPS = re.compile(r"[\s,;]+")
_ALPHABET_PROSE = re.compile(
    "no|not|but|and|to|plus|less|(?i:all|any|vowels|consonants|digits|numbers|letters|latin|"
    + "|".join(language.name for language in LANGUAGES.values())
    + ")"
)
"""Words that describe an alphabet, and would otherwise be taken for its tiles."""


def read_puzzle(text: str, language: str | None = None, dictionaries: Dictionaries | None = None) -> Puzzle:
    """The puzzle in a clue file's text. `language` takes the place of the file's own."""
    if len(text) > limits.CLUE_FILE_BYTES:
        raise InputError(f"the clue file is over the limit of {limits.CLUE_FILE_BYTES // limits.MEGABYTE} MB")
    text = tidy(text)
    if _is_prose(text):
        fix = "A clue file has lines such as `words: [CAT, DOG]`. `reconstruct new FILE` writes an example."
        raise InputError("this looks like prose, not a clue file", fix=fix)
    return _puzzle(parse_document(text), text.split("\n"), language, dictionaries)


def read_keys(keys: Mapping[str, object], dictionaries: Dictionaries) -> Puzzle:
    """The puzzle with these keys of a clue file."""
    root = node_from({key: value for key, value in keys.items() if value is not None})
    return _puzzle(root, [], None, dictionaries)


def _is_prose(text: str) -> bool:
    """Whether some line runs to five words, and none begins with a key of a clue file."""
    has_key = re.search(rf"(?im)^ *(\{{|[\"']?({'|'.join(KEYS)})[\"']? *:)", text)
    openings = (re.split("[#:]", line)[0] for line in text.split("\n"))
    return not has_key and any(len(opening.split()) > 4 for opening in openings)


def _puzzle(
    root: Node, lines: Sequence[str], language: str | None, dictionaries: Dictionaries | None
) -> Puzzle:
    fields = _top_level(root)
    rules = _rules(fields, language)
    draft = _draft(fields, lines, rules)
    shape = draft.shape
    dice = _dice(fields["dice"], shape) if "dice" in fields else ()
    clues = _clues(fields, draft, dictionaries)
    is_stated = "alphabet" in fields
    unstated = Puzzle(shape, (), clues, dice=dice)
    alphabet = _alphabet(fields["alphabet"], rules) if is_stated else unstated.default_alphabet()
    if len(alphabet) > limits.ALPHABET_TILES:
        raise InputError(f"there are {len(alphabet):,} different tiles; the limit is {limits.ALPHABET_TILES}")
    distinct = "distinct" in fields and values.truth(fields["distinct"], "distinct")
    texts = {key: values.text(fields[key], key) for key in ("title", "source", "note") if key in fields}
    secret = list(_secret(fields["secret"], rules)) if "secret" in fields else []
    words = [*secret, *(part for clue in clues for part in clue.condition.walk() if isinstance(part, Word))]
    accented = (word for word in words if not word.typed.isascii() and word.typed != word.word)
    puzzle = Puzzle(
        shape, alphabet, clues, distinct, dice, **texts, states_alphabet=is_stated,
        secret=tuple(dict.fromkeys(word.word for word in secret)),
        spellings={word.word: word.typed for word in accented},
    )  # fmt: skip
    _refuse_what_is_too_wide(puzzle)
    return puzzle.with_rules(rules).excepting_named_words()


def _refuse_what_is_too_wide(puzzle: Puzzle) -> None:
    """How many words of a list fit a clue depends on the alphabet, so it is known only at the end."""
    for clue in puzzle.clues:
        if clue.section == "clues":
            with located(line=clue.line):
                puzzle.lower(clue.condition)


def _top_level(root: Node) -> dict[str, Node]:
    if isinstance(root.value, dict):
        if "format" in root.value and (version := values.number(root.value["format"], "format", 1)) > FORMAT:
            cause = f"this is format {version}, and this release reads up to format {FORMAT}"
            root.value["format"].refuse(cause, "Upgrade reconstruct.")
        for key in RULE_KEYS:
            if key in root.value:
                fix = f"Write `rules: {{{key}: ...}}`."
                raise InputError(f"{key} belongs under rules", fix=fix, line=root.value[key].key_line)
    return values.fields(root, "a clue file", KEYS, "words: [CAT, DOG]")


def _rules(fields: dict[str, Node], language: str | None) -> Rules:
    if language is None and "language" in fields:
        with located(line=fields["language"].line):
            language = language_code(values.name_of(fields["language"], "language"))
    rules = Rules(language=language or "en")
    if "rules" not in fields or fields["rules"].value == "":
        return rules
    chosen = values.fields(fields["rules"], "rules", RULE_KEYS, "rules: {revisit: true}")
    revisit, wrap = (key in chosen and values.truth(chosen[key], key) for key in ("revisit", "wrap"))
    if "moves" in chosen:
        with located(line=chosen["moves"].line):
            moves = values.name_of(chosen["moves"], "moves").lower()
            rules = replace(rules, moves=cast(MoveSet, moves))
    return replace(rules, revisit=revisit, wrap=wrap)


def _draft(fields: dict[str, Node], lines: Sequence[str], rules: Rules) -> Grid:
    """The shape, with the given tiles and every other cell unknown."""
    size = None
    if "size" in fields:
        with located(line=fields["size"].line):
            size = read_size(values.name_of(fields["size"], "size"), limits.PUZZLE_CELLS)
    if "grid" in fields:
        _refuse_holes_read_as_comments(fields, lines)
    if "grid" not in fields or not fields["grid"].value:
        shape = Shape(*size or _DEFAULT_SIZE, rules=rules)
        return Grid(shape, (UNKNOWN,) * shape.area)
    draft = Grid.from_rows(_grid_rows(fields["grid"], rules.language), rules)
    if size and size != (draft.shape.rows, draft.shape.columns):
        cause = f"size is {size[0]}x{size[1]}, but the grid is {draft.shape}"
        fields["size"].refuse(cause, f"Write `size: {draft.shape}`, or mend the grid.")
    return draft


def _typed_rows(node: Node) -> list[tuple[int | None, str]]:
    if isinstance(node.value, list):
        return [(row.line, _typed_row(row)) for row in node.value]
    return list(node.rows) or [(node.line, values.text(node, "grid"))]


def _typed_row(row: Node) -> str:
    if not isinstance(row.value, list):
        return values.name_of(row, "a row of the grid")
    tiles = values.names(row, "a row of the grid")
    return " ".join(f"({tile})" if letter_count(tile) > 1 else tile for tile in tiles)


def _grid_rows(node: Node, language: str) -> list[list[str]]:
    typed = _typed_rows(node)
    for line, row in typed:
        if re.search("[-_*]", row) and not row.startswith("+"):
            fix = f"Write {UNKNOWN} for an unknown cell and {HOLE} for a hole."
            raise InputError(f"the row {quoted(row)} has a mark that is not a tile", fix=fix, line=line)
        if re.match(r"[^a-z#]+\s#+\s*[A-Za-z][a-z]{2}", row):
            fix = "Move the comment above `grid:`."
            raise InputError(f"inside the grid {HOLE} is a hole, and begins no comment", fix=fix, line=line)
    a_row_a_line = node.is_block or isinstance(node.value, list)
    try:
        text = "\n".join(row for _, row in typed) + ("\n/" if a_row_a_line else "")
        return read_rows(text, language, most_cells=limits.PUZZLE_CELLS)
    except InputError as error:
        line = typed[min(error.row, len(typed)) - 1][0] if isinstance(error, RowError) else node.line
        raise InputError(f"in the grid, {error.cause}", fix=error.fix, line=line) from None


def _refuse_holes_read_as_comments(fields: dict[str, Node], lines: Sequence[str]) -> None:
    """Outside a block or quotes, YAML drops everything from a hole to the end of its row."""
    grid = fields["grid"]
    if grid.is_block or grid.key_line is None:
        return
    later = [node.key_line for node in fields.values() if node.key_line and node.key_line > grid.key_line]
    for number in range(grid.key_line, min(later, default=len(lines) + 1)):
        line = re.sub(r"\"[^\"]*\"|'[^']*'", "", lines[number - 1])
        comment = re.search(r"\s(#[\w\s#.?/,\]]*)$", line)
        if comment and not re.search("[a-z]{3}", comment[1]):
            fix = "Put the row in quotes, or write `grid: |` and the rows below it."
            raise InputError(f"{HOLE} began a comment, so the rest of this row is lost", fix=fix, line=number)


def _dice(node: Node, shape: Shape) -> tuple[Die, ...]:
    if isinstance(node.value, list):
        dice = tuple(_die(item, shape.rules.language) for item in node.value)
    elif (name := key_name(values.name_of(node, "dice"))) in DICE:
        dice = DICE[name]
    else:
        node.refuse(f"unknown dice {quoted(name)}", one_of(name, DICE))
    if len(dice) < shape.area:
        node.refuse(
            f"too few dice: {len(dice)} for {shape.area} cells", "Add dice, or choose a smaller size."
        )
    if len(dice) > limits.DICE:
        node.refuse(f"there are {len(dice):,} dice; the limit is {limits.DICE}")
    return dice


def _die(node: Node, language: str) -> Die:
    faces = values.names(node, "a die")
    if isinstance(node.value, str):
        faces = faces[0].split() if " " in faces[0] else pieces_of(faces[0], r"Qu(?![a-z])")
    with located(line=node.line):
        return tuple(HOLE if face in (BLANK, HOLE) else read_tile(face, language) for face in faces)


def _alphabet(node: Node, rules: Rules) -> tuple[str, ...]:
    typed = values.names(node, "alphabet")
    if isinstance(node.value, str):
        typed = _GAPS.split(re.sub(" ?([-–]) ?", r"\1", " ".join(typed[0].split())).strip(",;"))
        if prose := next((name for name in typed if _ALPHABET_PROSE.fullmatch(name)), None):
            node.refuse(f"{quoted(prose)} is not a tile", "List the tiles, as in [A-P, R-Z] or 0-9.")
        if len(typed) == 1:
            typed = pieces_of(typed[0], r"\w(?:[-–]|\.\.)\w")
    with located(line=node.line):
        return tuple(sorted(read_tiles(typed, rules.language)))


def _clues(fields: dict[str, Node], draft: Grid, dictionaries: Dictionaries | None) -> tuple[Clue, ...]:
    """Every clue, in the order of the file."""
    file = ClueFile(draft.shape, all_kinds(), dictionaries and cache(dictionaries))
    clues = []
    words = 0
    for key, node in fields.items():
        for clue in _section(key, node, draft, file):
            words += sum(isinstance(part, Traced) for part in clue.condition.walk())
            if words > limits.CLUE_WORDS:
                raise InputError(
                    f"there are more words than the limit of {limits.CLUE_WORDS:,}", line=clue.line
                )
            clues.append(clue)
    return tuple(clues)


def _section(key: str, node: Node, draft: Grid, file: ClueFile) -> Iterator[Clue]:
    shape = draft.shape
    if key == "grid" and node.value:
        lines = [line for line, row in _typed_rows(node) if not re.fullmatch(r"[+┌└][-─]+[+┐┘]", row)]
        for cell in shape.cells:
            if draft.tiles[cell] != UNKNOWN:
                line = lines[min(cell // shape.columns, len(lines) - 1)]
                yield given(shape, cell, draft.tiles[cell], line)
    elif key in ("words", "absent"):
        for line, word in _words(node, key, shape.rules):
            yield named(word, "words", line) if key == "words" else named(Not(word), "absent", line)
    elif key == "clues":
        for entry in file.entries(node, key):
            yield named(entry.condition(), "clues", entry.node.line, entry.sentence)
    elif key == NoOtherWords.key and values.TRUTH.get(str(node.value).lower(), True):
        entry = Entry(Node({key: node}, node.key_line), file)
        yield named(entry.condition(), "clues", node.key_line)


def _words(node: Node, key: str, rules: Rules) -> Iterator[tuple[int | None, Traced]]:
    for line, typed in _typed_words(node, key):
        with located(line=line):
            text = read_pattern(values.unquoted(typed), rules.language)
            word = UnknownWord(text) if is_pattern(text) else Word(text, typed=values.unquoted(typed))
        yield line, word


def _secret(node: Node, rules: Rules) -> Iterator[Word]:
    for line, word in _words(node, "secret", rules):
        if not isinstance(word, Word):
            raise InputError(
                "a secret is a word, and cannot be a pattern", fix="Write the word out.", line=line
            )
        yield word


def _typed_words(node: Node, key: str) -> Iterator[tuple[int | None, str]]:
    if not isinstance(node.value, list):
        for line, row in node.rows or [(node.line, values.text(node, key))]:
            yield from ((line, word) for word in _GAPS.split(re.sub(r"(?m)(^|\s)#.*", "", row)) if word)
        return
    for item in node.value:
        if isinstance(item.value, dict):
            item.refuse(
                f"{key} takes plain words", "Move this entry to clues, or quote it if it begins with ?."
            )
        word = values.name_of(item, f"an entry of {key}")
        if _GAPS.search(word):
            item.refuse(
                f"{quoted(word)} is more than one word", "Give each word its own entry, or join them."
            )
        yield item.line, word
