"""The one reader for clue files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import cast

from reconstruct import limits
from reconstruct.board.grid import Grid
from reconstruct.board.shape import MoveSet, Rules
from reconstruct.errors import InputError, located
from reconstruct.puzzle import values
from reconstruct.puzzle.clues import Clue, Puzzle
from reconstruct.puzzle.dictionary import Dictionaries
from reconstruct.puzzle.document import Node, node_from, parse_document
from reconstruct.puzzle.entry import Entry, FileContext
from reconstruct.puzzle.given_grid import given_clues, read_draft
from reconstruct.puzzle.kinds import all_kinds
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.kinds.no_other_words import NoOtherWords
from reconstruct.puzzle.kinds.word import Word
from reconstruct.puzzle.supply import read_alphabet, read_dice
from reconstruct.puzzle.traced import Traced, is_pattern, read_pattern
from reconstruct.puzzle.unknown_word import UnknownWord
from reconstruct.puzzle.writer import named
from reconstruct.text.decoding import tidy
from reconstruct.text.language import is_lost_on_tiles, language_code

FORMAT = 1
KEYS = (
    "format", "title", "source", "note", "language", "size", "rules", "grid", "alphabet", "distinct", "dice",
    "words", "absent", "clues", "no-other-words", "secret",
)  # fmt: skip
RULE_KEYS = ("revisit", "wrap", "moves")
_KEY_LINE = re.compile(
    rf"""
    ^ [ ]* ( \{{                                     # the start of JSON
           | ["']? ({"|".join(KEYS)}) ["']? [ ]* :
           )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_MOST_WORDS_IN_A_KEY = 4
"""A line with more before its first colon is a sentence."""
_COMMENT = re.compile(r"(^|\s) \# .*", re.VERBOSE | re.MULTILINE)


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
    """Whether some line reads like a sentence, and none begins with a key of a clue file."""
    openings = (re.split("[#:]", line)[0] for line in text.split("\n"))
    has_sentence = any(len(opening.split()) > _MOST_WORDS_IN_A_KEY for opening in openings)
    return has_sentence and not _KEY_LINE.search(text)


def _puzzle(
    root: Node, lines: Sequence[str], language: str | None, dictionaries: Dictionaries | None
) -> Puzzle:
    fields = _top_level(root)
    rules = _rules(fields, language)
    draft = read_draft(fields, lines, rules)
    dice = read_dice(fields["dice"], draft.shape) if "dice" in fields else ()
    clues = _clues(fields, draft, dictionaries)
    alphabet = _alphabet(fields, Puzzle(draft.shape, (), clues, dice=dice))
    distinct = "distinct" in fields and values.truth(fields["distinct"], "distinct")
    texts = {key: values.text(fields[key], key) for key in ("title", "source", "note") if key in fields}
    secret = list(_secret(fields["secret"], rules)) if "secret" in fields else []
    puzzle = Puzzle(
        draft.shape,
        alphabet,
        clues,
        distinct,
        dice,
        **texts,
        states_alphabet="alphabet" in fields,
        secret=tuple(dict.fromkeys(word.word for word in secret)),
        spellings=_accented_spellings(secret, clues),
    )
    _refuse_what_is_too_wide(puzzle)
    return puzzle.excepting_named_words()


def _alphabet(fields: dict[str, Node], without_alphabet: Puzzle) -> tuple[str, ...]:
    if "alphabet" in fields:
        alphabet = read_alphabet(fields["alphabet"], without_alphabet.shape.rules.language)
    else:
        alphabet = without_alphabet.default_alphabet()
    if len(alphabet) > limits.ALPHABET_TILES:
        cause = f"there are {len(alphabet):,} different tiles; the limit is {limits.ALPHABET_TILES}"
        raise InputError(cause, fix="List those that a cell may hold under alphabet.")
    return alphabet


def _accented_spellings(secret: list[Word], clues: Sequence[Clue]) -> dict[str, str]:
    parts = (part for clue in clues for part in clue.condition.walk())
    words = [*secret, *(part for part in parts if isinstance(part, Word))]
    return {word.word: word.typed for word in words if is_lost_on_tiles(word.typed, word.word)}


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


def _clues(fields: dict[str, Node], draft: Grid, dictionaries: Dictionaries | None) -> tuple[Clue, ...]:
    """Every clue, in the order of the file."""
    file = FileContext(draft.shape, all_kinds(), dictionaries and cache(dictionaries))
    clues = []
    words = 0
    for key, node in fields.items():
        for clue in _section(key, node, draft, file):
            words += sum(isinstance(part, Traced) for part in clue.condition.walk())
            values.refuse_too_many_words(words, clue.line)
            clues.append(clue)
    return tuple(clues)


def _section(key: str, node: Node, draft: Grid, file: FileContext) -> Iterator[Clue]:
    shape = draft.shape
    if key == "grid" and node.value:
        yield from given_clues(node, draft)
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
    for count, (line, word) in enumerate(_words(node, "secret", rules), 1):
        values.refuse_too_many_words(count, line)
        if not isinstance(word, Word):
            raise InputError(
                "a secret is a word, and cannot be a pattern", fix="Write the word out.", line=line
            )
        yield word


def _typed_words(node: Node, key: str) -> Iterator[tuple[int | None, str]]:
    if not isinstance(node.value, list):
        for line, row in node.rows or [(node.line, values.text(node, key))]:
            words = values.GAPS.split(_COMMENT.sub("", row))
            yield from ((line, word) for word in words if word)
        return
    for item in node.value:
        if isinstance(item.value, dict):
            item.refuse(
                f"{key} takes plain words", "Move this entry to clues, or quote it if it begins with ?."
            )
        yield item.line, values.word_or_phrase(item, f"an entry of {key}")
