"""A reader for each format of word list. Each finds the items, and leaves judging them to its caller."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import dropwhile, pairwise
from typing import NamedTuple

from reconstruct.errors import InputError, quoted

NUMBER = re.compile(r"[-+.]?[0-9]")
_WORD_NAMES = ("word", "words", "wordlist", "term", "entry", "lemma", "mot", "wort", "palabra", "name")
_WEIGHT_NAMES = ("weight", "score", "points", "count", "frequency", "freq")
_COLUMN_NAMES = (*_WORD_NAMES, *_WEIGHT_NAMES, "id", "rank", "definition", "meaning", "clue")
_MOST_GROUPS = 40  # a JSON object with more keys is a dictionary, even if one of them is "words"
_TITLE = re.compile(r"(?=[A-Z][a-z])[\w ]*\b(?i:words?|(word)?list|dictionary|spellings)\b|.*\n[-=_*~]{3}")
_TABLE = re.compile(r"sep=|[^\W\d]+([,;\t])[^\W\d]+\n.+\1[0-9]")  # or two names over a number
_NUMBERING = re.compile(r"^(?:[0-9][0-9.]*[\s.):,;|][\s,;|]*|[-*•|]\s+)*\[*")
_END_OF_WORDS = re.compile(r'[\t:=|/(\[\]<]| (?:[-–—] |#|(?:n|v|adj|adv)\.)|[ ,;]"?[-+.]?[0-9][0-9e]*\b|$')
_WEIGHT = re.compile(r',\s*([^\s,"]+)|[\s,;:=|]*"?((?:[^\s;|#"]| (?=[0-9]))*)')
_ROW_OF_WORDS = re.compile(r"[^\W\d_]{2,}(( +[^\W\d_]{2,}){7,}|([\t|][^\W\d_]+){2,})")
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
            return list(_json(json.loads(body := text[start.end() :].rstrip("`\n"))))
        except (ValueError, RecursionError) as error:
            if suffix == ".json" or re.match(r"[\s\[]*\{", body):
                raise InputError("this is not valid JSON", line=getattr(error, "lineno", None)) from None
    has_header = any(_names_columns(re.split("[,;\t|]", line)) for line in text[:999].split("\n")[:5])
    return _table(text) if has_header or suffix in (".csv", ".tsv") or _TABLE.match(text) else _plain(text)


def _plain(text: str) -> Iterator[Item]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(("#", "//", "%", ";", "--")):
            yield Item(number, line, skipped_as="a comment")
        elif line.endswith(":") or (number == 1 and _TITLE.match(text)):
            yield Item(number, line, skipped_as="a title")
        elif line:
            yield from [Item(number, line)] if line.isalpha() else _line(number, line)


def _line(number: int, line: str) -> Iterator[Item]:
    """A line's words end where a weight or a definition begins."""
    line = _NUMBERING.sub("", line)
    end = next(_END_OF_WORDS.finditer(line)).start()
    first, second, third, *_ = *line[:end].split(" ", 3), "", ""
    is_prose = third[:1].islower() and not second[1:].isupper() and not line.startswith(";", end)
    if first[1:].isupper() and first.rstrip(_LEXICON_MARKS).isalpha() and (is_prose or "[" in line):
        end = len(first)
    is_row = _ROW_OF_WORDS.fullmatch(line) and (line.isupper() or line.islower() or " " not in line)
    words = re.findall(r"\w+", line) if is_row else re.findall(r"[^\s,;][^,;]*", line[:end]) or [line]
    weight = "".join(next(_WEIGHT.finditer(line, end)).groups(""))
    if len(words) > 1 and not NUMBER.match(weight):
        words, remark = [word.rstrip(".") for word in words], "read several words from a line"
    else:
        words, has_more = words[:1], re.search(r"[^\W\d_]{2}", line[len(words[0]) :])
        remark = "read only the first word of a line" if has_more else ""
    for word in words:
        bare = re.sub(r"^'(.*)'$", r"\1", word.strip(' "“”')).rstrip(_LEXICON_MARKS)
        yield Item(number, bare or word, weight, remark=remark)


def _table(text: str) -> Iterator[Item]:
    top, stated = re.sub('"[^"]*"', "", text[:4096]).split("\n"), re.match('sep=([^\\w" \n])\n', text)
    delimiter = stated[1] if stated else max("\t;,|", key=lambda mark: sum(mark in line for line in top))
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, [*map(str.strip, cells)]) for cells in reader if any(cells)][bool(stated) :]
    except csv.Error as error:
        raise InputError(f"this is not valid CSV: {error}", line=reader.line_num) from None
    header, names = _header([row for row in rows[:6] if any(map(str.isalpha, row[1]))])
    for number, cells in rows:
        if number <= header or (number == rows[-1][0] and cells[0] == "Total"):
            yield Item(number, delimiter.join(cells), skipped_as="a header or a total")
        else:
            line = ("\t" if len(rows) > 1 else ",").join(filter(None, cells))
            yield from [_record(number, cells, names)] if names else _line(number, line)


def _header(top: list[tuple[int, list[str]]]) -> tuple[int, list[str]]:
    """A row of known names, or a first row that names the words or has no number where the next has."""
    for index, ((number, cells), (_, following)) in enumerate(pairwise([*top, (0, [])])):
        is_unlike = len(cells) > 1 and any(map(NUMBER.match, following))
        is_first = index == 0 and following and not any(map(NUMBER.match, cells))
        if _names_columns(cells) or (is_first and (is_unlike or {*map(str.lower, cells)} & {*_WORD_NAMES})):
            return number, cells
    return 0, []


def _names_columns(cells: list[str]) -> bool:
    return sum(cell.strip(' "').lower() in _COLUMN_NAMES for cell in cells) >= max(2, len(cells) / 2)


def _record(number: int | None, cells: list[str], names: list[str]) -> Item:
    """The word and weight that `names` point to, or else the first text and what follows it."""
    named = dict(zip(map(str.lower, names), cells, strict=False))
    first, second, *_ = *dropwhile(lambda cell: not cell or NUMBER.match(cell), cells), "", ""
    word = next((named[name] for name in _WORD_NAMES if name in named), first)
    return Item(number, word, next((named[name] for name in _WEIGHT_NAMES if name in named), second))


def _json(value: object, in_list: bool = False) -> Iterator[Item]:
    if isinstance(value, dict):
        groups = [inner for inner in value.values() if isinstance(inner, list)]
        named = [value[k] for k in value if k.lower() in _WORD_NAMES and isinstance(value[k], list | dict)]
        if in_list and not named:
            cells = {key: str(inner) for key, inner in value.items() if type(inner) in (str, int, float)}
            yield _record(None, [*cells.values()], [*cells])
        elif (named or groups) and len(value) <= _MOST_GROUPS:
            yield from (item for group in named or groups for item in _json(group))
        else:
            yield from (Item(None, key, str(inner)[:40]) for key, inner in value.items())
    elif isinstance(value, list) and in_list and [*map(type, value)] in ([str, int], [str, float]):
        yield Item(None, value[0], str(value[1]))
    elif isinstance(value, list):
        yield from (item for element in value for item in _json(element, in_list=True))
    else:
        yield Item(None, str(value).strip(), skipped_as="" if isinstance(value, str) else "not text")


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
