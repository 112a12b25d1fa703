"""How one puzzle's clues are said, in one language. The phrases are in `text/clue_phrases`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from reconstruct.board.places import Place
from reconstruct.board.shape import Shape
from reconstruct.puzzle.count import Count
from reconstruct.text.language import fold
from reconstruct.text.phrasebook import Phrasebook, clue_phrases


@dataclass(frozen=True)
class Voice:
    """A language, with the facts about a puzzle that change how its clues are best put."""

    shape: Shape
    language: str = "en"
    is_distinct: bool = False
    """Whether no tile appears twice, so that a clue can speak of "G" and not of "some G"."""
    has_long_tiles: bool = False
    """Whether some tile has several letters, as QU does."""
    is_mirrored: bool = False
    """Whether the grid is drawn from the right, so that the words for left and right change places."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    says_each_line: bool = False
    """Whether `each row` is said as "in every row". If not, it is "that row" after "for each row"."""

    @property
    def phrases(self) -> Phrasebook:
        return clue_phrases(self.language, self.is_mirrored)

    def __call__(self, key: str, count: int = 1, **values: str) -> str:
        return self.phrases(key, count, **values)

    def listed(self, items: Iterable[str]) -> str:
        return self.phrases.listed(items)

    def either(self, items: Iterable[str]) -> str:
        return self.phrases.either(items)

    def clauses(self, clauses: Iterable[str], conjunction: str = "") -> str:
        """Whole clauses in a row, with the word for "and" or "or" between them if one is given."""
        joint = f"{self('pause')} {self(conjunction)} " if conjunction else f"{self('pause')} "
        return joint.join(clauses)

    def stated(self, clause: str, truth: bool) -> str:
        """The clause, or a clumsy but exact denial of it."""
        return clause if truth else self("denial", clause=clause)

    def spell(self, word: str) -> str:
        """The word with the accents that the file gave it, in capitals if those still spell the same tiles.

        A Turkish i is one that does not, since its plain capital is another letter.
        """
        typed = self.spellings.get(word, word)
        on_tiles = fold(typed.upper(), self.shape.rules.language).replace(" ", "")
        return typed.upper() if on_tiles == word else typed

    def somewhere(self, place: Place) -> str:
        """Where one cell of the place is."""
        if place.each and self.says_each_line:
            return self(f"in-every-{place.each}")
        return place.say_one(self.phrases)

    def throughout(self, place: Place) -> str:
        """Where all the cells of the place are."""
        if place.each:
            return self.somewhere(place)
        where = place.say_all(self.phrases)
        is_one_group = len(place.regions) == 1 or place.is_list_of_cells
        return where if is_one_group else self("together", where=where)

    def number(self, number: int) -> str:
        words = self.phrases.texts["numbers"]
        return words[number] if number < len(words) else str(number)

    def times(self, number: int) -> str:
        """`twice`, `three times`."""
        words = self.phrases.texts["few_times"]
        return words[number] if number < len(words) else self("times", number=self.number(number))

    def how_many(self, count: Count) -> str:
        """`exactly two`, `two to four`."""
        return self._amount(count, self.number)

    def how_often(self, count: Count) -> str:
        """`at least twice`, `two to four times`."""
        return self._amount(count, self.times)

    def _amount(self, count: Count, say: Callable[[int], str]) -> str:
        least, most = count
        if most is None:
            return self("at_least", least=say(least))
        if least == most:
            return self("exactly", most=say(most))
        if least == 0:
            return self("at_most", most=say(most))
        if most == least + 1:
            return self("one_of_two", least=say(least), most=say(most))
        return self("between", least=self.number(least), most=say(most))
