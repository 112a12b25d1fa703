"""A reader for each format of word list. Each finds the items, and leaves judging them to its caller."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import dropwhile
from typing import NamedTuple

from reconstruct.errors import InputError, quoted

NUMBER = re.compile(r"[-+.]?[0-9]")
_WORD_NAMES = ("word", "words", "wordlist", "term", "entry", "lemma", "mot", "wort", "palabra", "name")
_WEIGHT_NAMES = ("weight", "score", "points", "count", "frequency", "freq")
_COLUMN_NAMES = (*_WORD_NAMES, *_WEIGHT_NAMES, "id", "rank", "definition", "meaning", "clue")
_ABOUT_THE_LIST = ("name", "title", "description", "source", "language", "version", "count")
_COMMENT = re.compile(r"#(?![,;]\w)|//|%|;|--")  # a column of numbers may be named #
_TITLE = re.compile(r"(?=[A-Z][a-z])[\w ]*\b(?i:words?|(word)?list|dictionary|spellings)\b|.*\n[-=_*~]{3}")
_NUMBERING = re.compile(r"^(?:[0-9][0-9.]*[\s.):,;|][\s,;|]*|[-*•|]\s+)*\[*")
_END_OF_WORDS = re.compile(r'[\t:=|/(\[\]<]| (?:[-–—] |#|(?:n|v|adj|adv)\.)|[ ,;]"?[-+.]?[0-9][0-9e]*\b|$')
_WEIGHT = re.compile(r',\s*([^\s,"]+)|[\s,;:=|]*"?((?:[^\s;|#"]| (?=[0-9]))*)')
_ROW_OF_WORDS = re.compile(r"(?!.*[0-9_])(\w[\w'’-]+( +\w[\w'’-]+){2,}|\w\w+([\t|]\w+){2,})")
_LEXICON_MARKS = "#$%+*^!"


class Item(NamedTuple):
    line: int | None
    text: str
    weight: str = ""
    skipped_as: str = ""
    remark: str = ""  # what the user should know about how it was read

    def __str__(self) -> str:
        return (f"line {self.line}, " if self.line else "") + quoted(self.text, 24)


def items(text: str, suffix: str, affixes: str) -> Iterable[Item]:
    """The format is told by the file's suffix, or by how it begins."""
    if re.match(r"[0-9]+\s*\n", text) and (suffix == ".dic" or re.search(r"\w/\w", text)):
        return _hunspell(text, affixes)
    if start := re.match(r"(?:\s*(?:```|//).*\n)*\s*(?=[\[{])", text):
        try:
            return list(_json(json.loads(body := text[start.end() :].rstrip("`\n"), parse_int=float)))
        except (json.JSONDecodeError, RecursionError) as error:
            if suffix == ".json" or re.match(r"[\s\[]*\{", body):
                raise InputError("this is not valid JSON", line=getattr(error, "lineno", None)) from None
    return _lines(text.split("\n"), suffix, bool(_TITLE.match(text)) and not re.match(r"\w+[,;\t|]", text))


def _lines(lines: list[str], suffix: str, has_title: bool) -> Iterator[Item]:
    for index, line in enumerate(map(str.strip, lines)):
        if _COMMENT.match(line) or re.fullmatch(r".*:|\[[\w ]+\]", line) or (has_title and index == 0):
            yield Item(index + 1, line, skipped_as="a comment" if _COMMENT.match(line) else "a title")
            lines[index] = ""
    is_table = suffix in (".csv", ".tsv") or lines[0].startswith("sep=")
    rows = filter(None, (re.findall(r'"[^"]*"|[^\s,;|][^,;\t|]*', row) for row in lines if row[:4] != "sep="))
    if (has_header := _is_header(next(rows, []), next(rows, []), is_table)) or is_table:
        yield from _table("\n".join(lines), has_header)
    else:
        for number, line in enumerate(map(str.strip, lines), 1):
            yield from [Item(number, line)] if line.isalpha() else _line(number, line) if line else ()


def _is_header(cells: list[str], below: list[str], is_table: bool) -> bool:
    names = [cell.strip(' "').lower() for cell in cells]
    is_known = sum(name in _COLUMN_NAMES for name in names) >= max(2, len(names) / 2)
    names_the_words = is_table and {*names} & {*(_WORD_NAMES if len(names) < 3 else ("word", "words"))}
    fits = len(names) > 1 and (is_table or (len(names) == len(below) and "".join(names).isalpha()))
    is_over_number = fits and any(map(NUMBER.match, below)) and not any(map(NUMBER.match, names))
    return bool(is_known or (below and names_the_words) or is_over_number)


def _line(number: int, line: str) -> Iterator[Item]:
    """A line's words end where a weight or a definition begins."""
    line = _NUMBERING.sub("", line)
    end = next(_END_OF_WORDS.finditer(line)).start()
    first, _, rest = line[:end].partition(" ")
    is_prose = re.search(r"^(?i:an?|the|to) [a-z]|\w \w+ [a-z]", rest) and not line.startswith(";", end)
    if first[1:].isupper() and first.rstrip(_LEXICON_MARKS).isalpha() and (is_prose or "[" in line):
        end = len(first)
    is_row = _ROW_OF_WORDS.fullmatch(line) and (line.isupper() or line.islower() or " " not in line)
    words = re.findall(r"[^\s|]+", line) if is_row else re.findall(r"[^\s,;][^,;]*", line[:end]) or [line]
    weight = "".join(next(_WEIGHT.finditer(line, end)).groups(""))
    if len(words) > 1 and not NUMBER.match(weight):
        words, remark = [word.rstrip(".") for word in words], "read several words from a line"
    else:
        words, has_more = words[:1], re.search(r"[^\W\d_]{2}", line[len(words[0]) :])
        remark = "read only the first word of a line" if has_more else ""
    for word in words:
        bare = re.sub(r"^'(.*)'$", r"\1", word.strip(' "“”')).rstrip(_LEXICON_MARKS)
        yield Item(number, bare or word, weight, remark=remark)


def _table(text: str, has_header: bool) -> Iterator[Item]:
    top, stated = re.sub('"[^"]*"', "", text[:4096]).split("\n"), re.match('sep=([^\\w" \n])\n', text)
    delimiter = stated[1] if stated else max("\t;,|", key=lambda mark: sum(mark in line for line in top))
    runs_on = bool(re.search(f'(?m)(^|{re.escape(delimiter)}) *"[^"\n]*$', text))
    # Strictness keeps an open quote from swallowing rows, but would also refuse a cell such as "big" pet.
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=runs_on)
    try:
        rows = [(reader.line_num, [*map(str.strip, cells)]) for cells in reader if any(cells)][bool(stated) :]
    except csv.Error as error:
        raise InputError(f"this is not valid CSV: {error}", line=reader.line_num) from None
    names = rows[0][1] if has_header and rows else []
    for number, cells in rows:
        line = ("\t" if len(rows) > 1 else ",").join(filter(None, cells))
        if cells is names or (number == rows[-1][0] and cells[0] == "Total"):
            yield Item(number, delimiter.join(cells), skipped_as="a header" if cells is names else "a total")
        else:
            yield from [_record(number, cells, names)] if names else _line(number, line)


def _record(number: int | None, cells: list[str], names: list[str]) -> Item:
    """The word and weight that `names` point to, or else the first text and what follows it."""
    named = dict(zip(map(str.lower, names), cells, strict=False))
    first, second, *_ = *dropwhile(lambda cell: not cell or NUMBER.match(cell), cells), "", ""
    word = next((named[name] for name in _WORD_NAMES if name in named), first)
    return Item(number, word, next((named[name] for name in _WEIGHT_NAMES if name in named), second))


def _json(value: object, remark: str = "", in_list: bool = False) -> Iterable[Item]:
    if isinstance(value, list) and in_list and [*map(type, value)] == [str, float]:
        return [Item(None, value[0], str(value[1]), remark=remark)]
    if isinstance(value, list):
        return (item for element in value for item in _json(element, remark, in_list=True))
    if not isinstance(value, dict):
        return [Item(None, str(value).strip(), "", "" if isinstance(value, str) else "not text", remark)]
    lists = [key for key in value if isinstance(value[key], list)]
    named = [k for k in value if k.lower() in ("words", "wordlist") and isinstance(value[k], list | dict)]
    others = [key for key in value if key in lists or key.lower() not in _ABOUT_THE_LIST]
    are_labels = len(others) == 1 or not any(key[1:].isalpha() for key in others)  # as "A" and "B" are
    if in_list and not named:
        cells = {key.lower(): str(inner) for key, inner in value.items() if isinstance(inner, str | float)}
        if name := next((name for name in _WORD_NAMES if name in cells), None):
            return [_record(None, [*cells.values()], [*cells])._replace(remark=f"read the field {name!r}")]
    elif not lists and not named:
        return (Item(None, key, str(inner)[:40], remark="read the keys") for key, inner in value.items())
    elif (named and len({*map(type, value.values())}) > 1) or are_labels:
        remark = f"read what is under {quoted(', '.join(named or lists))}"
        return (item for key in named or lists for item in _json(value[key], remark))
    cause = f"it is unclear where the words are among {quoted(', '.join(value))}"
    raise InputError(cause, fix='Give a list of words, or of records with a "word" field.')


def _hunspell(text: str, affixes: str) -> Iterator[Item]:
    """After the count, each line is `stem/flags fields`. Some flags mark a stem that is no word."""
    marks = set(re.findall(r"(?m)^(?:FORBIDDENWORD|NEEDAFFIX|ONLYINCOMPOUND)[ \t]+(\S+)", affixes))
    aliases = {str(index): flags for index, flags in enumerate(re.findall(r"(?m)^AF[ \t]+(\S+)", affixes))}
    flag = {"long": "..", "num": "[0-9]+"}.get("".join(re.findall(r"(?m)^FLAG[ \t]+(\S+)", affixes)), ".")
    remark = "read the stems of a Hunspell dictionary, so inflections are missing"
    for number, line in enumerate(text.split("\n")[1:], 2):
        stem, _, flags = re.split(r"\t| \w\w:", line)[0].strip().replace("\\/", "|").partition("/")
        if line.startswith(("\t", "#")) and line.strip():
            yield Item(number, line.strip(), skipped_as="a comment")
        elif stem:
            is_word = marks.isdisjoint(re.findall(flag, aliases.get(flags, flags)))
            yield Item(number, stem, skipped_as="" if is_word else "no word by itself", remark=remark)
