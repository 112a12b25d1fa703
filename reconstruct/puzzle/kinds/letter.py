"""`{letter: W, ...}`: how many cells hold a tile, where, and how they stand to other tiles.

A given cell is one of these.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from reconstruct.board.masks import cells_of
from reconstruct.board.places import Place
from reconstruct.board.relations import Relation
from reconstruct.board.shape import Shape
from reconstruct.puzzle.condition import Condition, written
from reconstruct.puzzle.count import Count
from reconstruct.puzzle.entry import Entry, Kind
from reconstruct.puzzle.full_grid import FullGrid
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.primitives import CellCount, Primitive, Related
from reconstruct.puzzle.said import SAY
from reconstruct.puzzle.tiles import GROUPS, Tiles
from reconstruct.puzzle.voice import Voice

_SOME, _NONE = Count(1), Count.exactly(0)
_NOT_TOUCHES = "not-touches"


class Standing(NamedTuple):
    """How a cell must stand to some other tile, as in `above: B`."""

    relation: Relation
    tiles: Tiles
    present: bool = True
    """False, for `not-touches`, asks that it stands so to none of them."""

    @property
    def key(self) -> str:
        return self.relation.value if self.present else _NOT_TOUCHES

    def say(self, voice: Voice) -> str:
        is_leap = self.relation is Relation.TOUCHES and not voice.shape.rules.has_compass_moves
        phrase = voice("leaps-to" if is_leap else self.relation.value, tiles=self.tiles.say(voice, "to"))
        return phrase if self.present else voice("not_related", relation=phrase)

    def holds(self, full: FullGrid, cell: int) -> bool:
        others = (other for other in full.shape.cells if other != cell and full.tiles[other] in self.tiles)
        return any(_stands(full, cell, self.relation, other) for other in others) == self.present


@dataclass(frozen=True)
class Letter(Kind):
    """Some cell of the place, or `count` of them, holds one of the tiles and has all the standings."""

    key = "letter"
    other_keys = ("at", "not-at", "count", *(relation.value for relation in Relation), _NOT_TOUCHES)
    tiles: Tiles
    at: Place | None = None
    count: Count | None = None
    standings: tuple[Standing, ...] = ()

    @classmethod
    def read(cls, entry: Entry) -> Condition:
        """`not-at` and a lone `not-touches` speak of every cell that holds the tile, so they are denials."""
        read_tiles = Tiles.reader(entry.shape.rules.language)
        tiles = entry.value(cls.key, read_tiles)
        keys = entry.fields.keys() - {cls.key, SAY}
        if "not-at" in keys:
            if len(keys) > 1:
                entry.node.refuse(
                    "not-at goes with letter alone", "Put the other keys in a clue of their own."
                )
            return Not(cls(tiles, entry.place("not-at")))
        standings = [
            Standing(relation, entry.value(relation.value, read_tiles))
            for relation in Relation
            if relation.value in keys
        ]
        if avoided := entry.optional(_NOT_TOUCHES, read_tiles):
            if len(keys) == 1:
                return Not(cls(tiles, standings=(Standing(Relation.TOUCHES, avoided),)))
            standings.append(Standing(Relation.TOUCHES, avoided, present=False))
        at = entry.place("at") if "at" in keys else None
        return cls(tiles, at, entry.optional("count", Count.read), tuple(standings))

    def write(self) -> dict[str, object]:
        entry: dict[str, object] = {self.key: written(self.tiles.names)}
        if self.count:
            entry["count"] = self.count.write()
        if self.at:
            entry["at"] = written(self.at.names)
        return entry | {standing.key: written(standing.tiles.names) for standing in self.standings}

    def say(self, voice: Voice, truth: bool) -> str:
        count = self.count or _SOME
        if not truth and (opposite := count.opposite()):
            count, truth = opposite, True
        return voice.stated(self._clause(voice, count), truth)

    def holds(self, full: FullGrid) -> bool:
        cells = cells_of(self.at.cells) if self.at else full.shape.cells
        holding = (cell for cell in cells if full.tiles[cell] in self.tiles)
        found = sum(all(standing.holds(full, cell) for standing in self.standings) for cell in holding)
        return (self.count or _SOME).allows(found)

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        cells = self.at.cells if self.at else shape.mask
        count = self.count or _SOME
        related = tuple(
            Related(relation, tiles.among(alphabet), present) for relation, tiles, present in self.standings
        )
        return CellCount(
            cells, self.tiles.among(alphabet), count.least, count.most_of(cells.bit_count()), related
        )

    @property
    def can_say_each_line(self) -> bool:
        return self.count != _NONE and not self.standings

    def _clause(self, voice: Voice, count: Count) -> str:
        tiles, phrases = self.tiles, self._phrases(voice, is_counted=count not in (_SOME, _NONE))
        where = voice.listed(phrases)
        if count == _SOME:
            return voice("is", tiles=tiles.say(voice, "a"), where=where)
        if count == _NONE:
            # "A is not above B" is clear only if there is one A, and one thing that it is not.
            if voice.is_distinct and tiles.is_one and len(phrases) == 1:
                return voice("is_not", tiles=tiles.say(voice, "a"), where=where)
            return voice("none_is", tiles=tiles.say(voice, "no"), where=where)
        if tiles.is_one:
            return voice("appears", tiles=tiles.say(voice, "a"), times=voice.how_often(count), where=where)
        amount, number = voice.how_many(count), count.most or count.least
        if len(tiles.names) == 1 and tiles.names[0] in GROUPS:
            return voice("group_is", number, amount=amount, group=voice(tiles.names[0], number), where=where)
        return voice("cells_hold", number, amount=amount, tiles=tiles.say(voice, "a"), where=where)

    def _phrases(self, voice: Voice, is_counted: bool) -> list[str]:
        """Where the cells are. So many are "in the corners", where one is "in a corner"."""
        phrases = [standing.say(voice) for standing in self.standings]
        if self.at and is_counted and self.at.names == ("corner",):
            return [voice.throughout(self.at), *phrases]
        if self.at:
            return [voice.somewhere(self.at), *phrases]
        return phrases or [voice("in-grid")]


def _stands(full: FullGrid, cell: int, relation: Relation, other: int) -> bool:
    """The checker's definition of the relations. The engines have their own, in `board/relations.py`."""
    shape = full.shape
    (row, column), (other_row, other_column) = shape.position(cell), shape.position(other)

    def is_just_before(line: int, next_line: int, lines: int) -> bool:
        return next_line == line + 1 or (shape.rules.wrap and line == lines and next_line == 1)

    match relation:
        case Relation.TOUCHES:
            return other in full.moves[cell]
        case Relation.ABOVE:
            return row < other_row
        case Relation.BELOW:
            return row > other_row
        case Relation.LEFT_OF:
            return column < other_column
        case Relation.RIGHT_OF:
            return column > other_column
        case Relation.DIRECTLY_ABOVE:
            return column == other_column and is_just_before(row, other_row, shape.rows)
        case Relation.DIRECTLY_BELOW:
            return column == other_column and is_just_before(other_row, row, shape.rows)
        case Relation.DIRECTLY_LEFT_OF:
            return row == other_row and is_just_before(column, other_column, shape.columns)
        case Relation.DIRECTLY_RIGHT_OF:
            return row == other_row and is_just_before(other_column, column, shape.columns)
        case Relation.SAME_ROW_AS:
            return row == other_row
        case Relation.SAME_COLUMN_AS:
            return column == other_column
    assert_never(relation)
