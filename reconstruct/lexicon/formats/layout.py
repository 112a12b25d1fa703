"""Judging a plain list as a whole: is a line one entry, a word with a gloss, or several words?

A line cannot tell by itself, since `cast to throw` looks like `fish and chips`. Its neighbours usually can.
A gloss is whatever explains a word, such as a definition or a translation.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import TypeVar

from reconstruct.lexicon.formats.item import starts_as_number
from reconstruct.lexicon.formats.line_parts import LineParts
from reconstruct.lexicon.source import Source

T = TypeVar("T")
Words = Sequence[str]

_LINES_TO_JUDGE = 2_000
"""So many lines, taken evenly from the whole list, give each share to within a few per cent."""
_OPENERS_OF_GLOSSES = frozenset({"a", "an", "the", "to"})
_LINKING_WORDS = _OPENERS_OF_GLOSSES | {"and", "for", "in", "of", "on", "or", "that", "which", "who", "with"}
_LONGEST_PHRASE = 3
"""An entry seldom has more words than this, and a gloss or a row often has."""
_ROW_WIDTH = 2.5
"""Rows have more words to a line than this on average. Pairs and phrases have fewer."""
_A_FEW = 0.1
"""A share of the lines that is too large to be put down to slips."""
_SOME = 0.2
"""A share that real evidence reaches, though most lines lack it: many glosses open with no article."""
_WORDS_TO_SHOW_ORDER = 6
"""So many words are in alphabetical order by chance once in 720 lists."""
_WORDS_TO_SHOW_REPEATS = 20
"""Among fewer, two or three words that were listed twice would look like prose."""


class ListLayout(Enum):
    """What counts on each line of a plain list."""

    ONE_ENTRY = auto()
    """`cat`, `fish and chips`"""
    FIRST_WORD = auto()
    """`cast to throw`"""
    FIRST_FIELD = auto()
    """`cast, to throw`"""
    ALL_WORDS = auto()
    """`cat dog emu`"""
    ALL_FIELDS = auto()
    """`cat, polar bear, emu`"""
    ALL_COLUMNS = auto()
    """`cat | dog | emu`, or the same with tabs"""


def judge(lines: Sequence[str], source: Source) -> ListLayout:
    """The layout of these lines, none of which is blank or a heading.

    The surest evidence is tried first: columns, then clear glosses, then spaces, and last commas.
    """
    sample = _sample(lines)
    with_columns = _sample([line for line in lines if "\t" in line or "|" in line])
    if _are_columns_of_words([line.columns for line in with_columns]):
        return ListLayout.ALL_COLUMNS
    if _have_glosses([_words(line) for line in sample]):
        return ListLayout.FIRST_WORD
    if not _most(sample, _has_fields):
        layout = _layout_of_spaces(sample, source)
        if layout is not ListLayout.ONE_ENTRY:
            return layout
    with_commas = _sample([line for line in lines if "," in line or ";" in line])
    rows = [line.fields for line in with_commas if _has_fields(line)]
    if not rows:
        return ListLayout.ONE_ENTRY
    # Among weighted words, the second field of `cat;n/a` is a missing weight.
    are_weighted = _most(sample, lambda line: starts_as_number(line.weight))
    if are_weighted or _are_glossed_fields(rows, source):
        return ListLayout.FIRST_FIELD
    return ListLayout.ALL_FIELDS


def opens_gloss(words: Words) -> bool:
    """As `cat a pet` does, but not `of the and`, which is a row of common words."""
    return len(words) > 2 and words[1].lower() in _OPENERS_OF_GLOSSES and not _is_linking(words[0])


def _sample(lines: Sequence[str]) -> list[LineParts]:
    step = len(lines) // _LINES_TO_JUDGE + 1
    return [parts for parts in map(LineParts.of, lines[::step]) if parts.fields]


def _has_fields(line: LineParts) -> bool:
    """In `act,noun,50` the weight shows that the line is about one word."""
    return len(line.fields) > 1 and not starts_as_number(line.weight)


def _words(line: LineParts) -> Words:
    """The words of the head. Where a mark shows that an entry ends, that entry is like a single word."""
    first_field = line.fields[0]
    is_one_word = " " not in first_field
    is_delimited = line.ends_at_delimiter and len(line.head.split()) <= _LONGEST_PHRASE
    if is_one_word or (is_delimited and not opens_gloss(first_field.split())):
        return [first_field]
    return line.head.split()


# Lines with spaces


def _have_glosses(lines: Sequence[Words]) -> bool:
    """Whether articles, or a change from capitals to small letters, show where glosses begin."""
    spaced = [words for words in lines if len(words) > 1]
    if _most(spaced, _changes_case):
        # Among small words, `TV set` changes case too, so a gloss needs one more sign.
        is_in_capitals = _most(lines, lambda words: words[0].isupper())
        if is_in_capitals or _most(spaced, lambda words: opens_gloss(words) or len(words) > _LONGEST_PHRASE):
            return True
    return len(spaced) > len(lines) / 2 and _share(spaced, opens_gloss) > _SOME


def _changes_case(words: Words) -> bool:
    first, *rest = words
    return len(first) > 1 and first.isupper() and not " ".join(rest).isupper()


def _layout_of_spaces(sample: Sequence[LineParts], source: Source) -> ListLayout:
    """Spaces may stand within a phrase, before a gloss, or between the words of a row."""
    lines = [_words(line) for line in sample]
    words = [word for line in lines for word in line]
    if len(words) == len(lines):
        return ListLayout.ONE_ENTRY
    has_single_words = _share(lines, lambda line: len(line) == 1) >= _A_FEW
    if _are_wide(lines):
        return _layout_of_wide_lines(lines, may_be_phrases=has_single_words or source.phrases)
    # From here on, the lines are mostly pairs.
    if has_single_words or _most(lines, _is_name):
        return ListLayout.ONE_ENTRY
    if len(lines) == 1 or _are_in_order(words):
        return ListLayout.ALL_WORDS
    return ListLayout.ONE_ENTRY if _are_phrases(lines, source) else ListLayout.FIRST_WORD


def _are_wide(lines: Sequence[Words]) -> bool:
    """The last line is left out of the average, since it holds whatever words were left over."""
    whole_lines = lines[:-1] if len(lines) > 2 else lines
    return sum(map(len, whole_lines)) >= _ROW_WIDTH * len(whole_lines)


def _layout_of_wide_lines(lines: Sequence[Words], may_be_phrases: bool) -> ListLayout:
    """Such lines are rows of words, unless they read as names or as prose."""
    spaced = [line for line in lines if len(line) > 1]
    words = [word for line in lines for word in line]
    if _are_in_order(words):
        return ListLayout.ALL_WORDS
    if _most(spaced, _is_name):
        # Names share words such as `New`, and some of them are short.
        is_row = len(set(words)) == len(words) and min(map(len, lines[:-1] or lines)) >= _LONGEST_PHRASE
        return ListLayout.ALL_WORDS if is_row else ListLayout.ONE_ENTRY
    if not _is_prose(spaced):
        return ListLayout.ALL_WORDS
    are_short = _most(spaced, lambda line: len(line) <= _LONGEST_PHRASE + 1)
    return ListLayout.ONE_ENTRY if may_be_phrases and are_short else ListLayout.FIRST_WORD


def _is_prose(lines: Sequence[Words]) -> bool:
    """Unlike rows of words, prose has linking words, or the form of sentences, or repeats itself."""
    if _share(lines, lambda line: _is_linking(line[0])) >= _A_FEW:
        return False  # These are rows of the commonest words.
    if _most(lines, _is_short_and_linked):
        return True
    if len(lines) > 1 and _most(lines, _is_like_a_sentence):
        return True
    return _repeats_itself([word for line in lines for word in line])


def _is_short_and_linked(words: Words) -> bool:
    """Such as `cat pet with fur`. A long row of words may well have `with` in it by chance."""
    return len(words) <= 2 * _LONGEST_PHRASE and any(map(_is_linking, words[1:-1]))


def _is_like_a_sentence(words: Words) -> bool:
    begins_like_one = words[0].istitle() and words[-1].islower()
    return begins_like_one or words[-1].endswith((".", "!", "?"))


def _are_phrases(pairs: Sequence[Words], source: Source) -> bool:
    """A dictionary of phrases would have no words, so pairs are glosses unless shown to be phrases."""
    if _begin_with_articles(pairs):
        return True
    if _are_translations(pairs, source):
        return False
    if source.phrases:
        return True
    if _has_column_of_labels(pairs):
        return False
    has_word_with_no_gloss = any(len(pair) == 1 for pair in pairs)
    join_up_as_words = _share(pairs, lambda pair: source.is_english("".join(pair))) > _SOME
    return has_word_with_no_gloss or join_up_as_words


def _begin_with_articles(pairs: Sequence[Words]) -> bool:
    """As `to run` and `der Hund` do. In any language, an article begins many of the lines."""
    first_words = [pair[0].lower() for pair in pairs]
    return _most(first_words, _is_linking) or _are_few_and_repeated(first_words)


def _is_name(words: Words) -> bool:
    """Such as `New York`."""
    return words[0].istitle() and words[-1].istitle()


def _is_linking(word: str) -> bool:
    return word.lower() in _LINKING_WORDS


def _are_in_order(words: Words) -> bool:
    return len(words) >= _WORDS_TO_SHOW_ORDER and list(words) == sorted(words)


def _repeats_itself(words: Words) -> bool:
    return len(words) >= _WORDS_TO_SHOW_REPEATS and len(set(words)) < (1 - _SOME) * len(words)


# Lines with commas or tabs


def _are_columns_of_words(rows: Sequence[Words]) -> bool:
    """Three columns or more of single words. Two are a word and its gloss."""
    cells = [cell for row in rows for cell in row]
    are_words = _share(cells, lambda cell: " " not in cell and not starts_as_number(cell)) > 1 - _SOME
    return bool(rows) and are_words and _are_wide(rows) and not _has_column_of_labels(rows)


def _are_glossed_fields(rows: Sequence[Words], source: Source) -> bool:
    """Whether the fields after the first explain it, as in `cat, a pet` and `cat, gato`."""
    if _most(rows, lambda row: opens_gloss(" ".join(row[:2]).split()) and " " in row[1]):
        return True
    if len(rows) == 1:
        return False
    are_words_with_phrases = all(" " not in row[0] and " " in row[-1] for row in rows)
    if are_words_with_phrases or _has_column_of_labels(rows):
        return True
    # Nobody breaks a long list after every second word.
    are_pairs = all(len(row) == 2 for row in rows)
    return are_pairs and (len(rows) > 2 or _are_translations(rows, source))


def _has_column_of_labels(rows: Sequence[Words]) -> bool:
    """Such as a part of speech, which is the same on many lines."""
    return _are_few_and_repeated([row[1] for row in rows if len(row) > 1])


def _are_few_and_repeated(column: Words) -> bool:
    return 0 < len(set(column)) <= len(column) / 2


def _are_translations(pairs: Sequence[Words], source: Source) -> bool:
    """Whether the words on one side are English, and those on the other are not."""
    left_is_english = _most(pairs, lambda pair: source.is_english(pair[0]))
    right_is_english = _most(pairs, lambda pair: source.is_english(pair[-1]))
    return left_is_english != right_is_english


def _share(things: Iterable[T], test: Callable[[T], bool]) -> float:
    results = [test(thing) for thing in things]
    return sum(results) / len(results) if results else 0


def _most(things: Iterable[T], test: Callable[[T], bool]) -> bool:
    return _share(things, test) > 1 / 2
