"""`{letter: W, ...}`: how many cells hold a tile, where, and next to what. A given cell is one of these."""

from collections.abc import Sequence
from dataclasses import dataclass

from reconstruct.board.masks import cells_of
from reconstruct.board.places import Place
from reconstruct.board.relations import Relation
from reconstruct.board.shape import Shape
from reconstruct.puzzle import values
from reconstruct.puzzle.checker import Checker
from reconstruct.puzzle.condition import Condition, written
from reconstruct.puzzle.entry import Entry
from reconstruct.puzzle.kinds.negation import Not
from reconstruct.puzzle.primitives import CellCount, Primitive, Related
from reconstruct.puzzle.tiles import Tiles
from reconstruct.text.phrases import in_words


@dataclass(frozen=True)
class Letter(Condition):
    """Some cell, or exactly `count` cells, of the place hold one of the tiles, beside one of `touches`."""

    key = "letter"
    other_keys = ("at", "not-at", "count", "touches")
    tiles: Tiles
    at: Place | None = None
    count: int | None = None
    touches: Tiles | None = None

    @classmethod
    def read(cls, entry: Entry) -> Condition:
        read_tiles = Tiles.reader(entry.shape.rules.language)
        tiles = entry.value(cls.key, read_tiles)
        if "not-at" in entry.fields:
            if len(entry.fields) > 2:
                fix = "Put the other keys in a clue of their own."
                entry.node.refuse("not-at goes with letter alone", fix)
            return Not(cls(tiles, entry.place("not-at")))
        at = entry.place("at") if "at" in entry.fields else None
        count = entry.optional("count", lambda node, key: values.number(node, key, 0))
        return cls(tiles, at, count, entry.optional("touches", read_tiles))

    def write(self) -> dict[str, object]:
        at, touches = (each and written(each.names) for each in (self.at, self.touches))
        data = {self.key: written(self.tiles.names), "count": self.count, "at": at, "touches": touches}
        return {key: value for key, value in data.items() if value is not None}

    def say(self, shape: Shape, truth: bool) -> str:
        at, count, what = self.at, self.count, self.tiles.say()
        if count == 0:
            count, truth = None, not truth
        if self.touches:
            them = "it" if count is None or (count == 1 and truth) else "them"
            what += f"{'' if self.tiles.is_one else ','} with {self.touches.say()} next to {them}"
        if at and count is None and len(at.regions) == 1 and (cell := at.regions[0].noun):
            return f"{cell} {'holds' if truth else 'does not hold'} {what}"
        where = f" {at.say_one()}" if at else ""
        if count is None:
            return f"{'at least one' if truth else 'no'} cell{where} holds {what}"
        if not truth:
            return f"the number of cells{where} that hold {what} is not {in_words(count)}"
        cells, hold = ("cell", "holds") if count == 1 else ("cells", "hold")
        return f"exactly {in_words(count)} {cells}{where} {hold} {what}"

    def holds(self, checker: Checker) -> bool:
        tiles, touches = checker.grid.tiles, self.touches
        found = sum(
            not touches or any(tiles[near] in touches for near in checker.moves[cell])
            for cell in (cells_of(self.at.cells) if self.at else checker.grid.shape.cells)
            if tiles[cell] in self.tiles
        )
        return found > 0 if self.count is None else found == self.count

    def lower(self, shape: Shape, alphabet: Sequence[str]) -> Primitive:
        cells = self.at.cells if self.at else shape.mask
        least, most = (1, cells.bit_count()) if self.count is None else (self.count, self.count)
        beside = (Related(Relation.TOUCHES, self.touches.among(alphabet)),) if self.touches else ()
        return CellCount(cells, self.tiles.among(alphabet), least, most, beside)
