"""The parts of a plain line that its own marks show, whatever the rest of the list is like."""

import re
from typing import NamedTuple

_NUMBERING = re.compile(
    r"""
    (
      \d[\d.]* [\s.):,;|] [\s,;|]*      # A number and its punctuation, as in `3) ` or `87.5 `,
      | [-*•|] \s+                      # or a bullet.
    )*
    \[*                                 # A list that was printed by a program opens with a bracket.
    """,
    re.VERBOSE,
)
_END_OF_HEAD = re.compile(
    r"""
    [\t:=|<—]                             # A delimiter,
    | [/(\[\]]                            # or the start of flags or of an aside,
    | [ ] [-–] [ ]                        # or a dash between spaces,
    | [ ] \#                              # or a comment,
    | [ ] (n|v|adj|adv|prep|pron|conj) \. # or a part of speech,
    | [ ,;] "? [-+.]? [0-9] [0-9e]* \b    # or a number,
    | $                                   # or else the end of the line.
    """,
    re.VERBOSE,
)
_WEIGHT = re.compile(
    r"""
    , \s* (?P<between_commas> [^\s,"]+ )  # After a comma, the next comma ends it.
    | [\s,;:=|]* "?                       # After any other mark it is taken whole, even as `1,000` or
      (?P<whole> ( [^\s;|\#"] | [ ](?=[0-9]) )* )  # `1 000`, so that it can be refused as unclear.
    """,
    re.VERBOSE,
)
_FIELD = re.compile(r"[^\s,;][^,;]*")
_TAB_OR_BAR = re.compile(r"\s*[\t|]\s*")
_IN_SINGLE_QUOTES = re.compile(r"'(?P<inside>.*)'")
_LEXICON_MARKS = "#$%+*^!"
"""Tournament lists put these after a word, to say which dictionary has it."""


class LineParts(NamedTuple):
    """A line without its numbering, cut at the first mark that no entry can contain."""

    head: str
    """One entry, several, or an entry with its gloss. Only the whole list can show which."""
    tail: str
    """From the mark on, such as `;50` or `: to throw`."""

    @classmethod
    def of(cls, line: str) -> "LineParts":
        start = next(_NUMBERING.finditer(line)).end()
        end = next(_END_OF_HEAD.finditer(line, start)).start()
        return cls(line[start:end], line[end:])

    @property
    def fields(self) -> list[str]:
        """What stands between the commas or semicolons of the head."""
        return [field.strip() for field in _FIELD.findall(self.head)]

    @property
    def columns(self) -> list[str]:
        """What stands between the tabs or bars of the whole line."""
        return [column for column in _TAB_OR_BAR.split(self.head + self.tail) if column]

    @property
    def weight(self) -> str:
        """The first field of the tail, which may be no number."""
        found = next(_WEIGHT.finditer(self.tail))
        return found["between_commas"] or found["whole"] or ""

    @property
    def ends_at_delimiter(self) -> bool:
        """Whether the head is shown to be whole, as in `ice cream;50`. An aside may stand within a gloss."""
        return bool(self.tail) and self.tail[0] not in "/([]"


def bare(entry: str) -> str:
    """An entry without its quotes and a lexicon's marks. One apostrophe, as in `cats'`, is no quote."""
    text = entry.strip(' "“”')
    if quotation := _IN_SINGLE_QUOTES.fullmatch(text):
        text = quotation["inside"]
    return text.rstrip(_LEXICON_MARKS) or entry
