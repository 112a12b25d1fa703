"""Small random puzzles, and their solutions by brute force.

This reads the keys of a clue file as naively as it can and imports nothing from the
product, so that it can judge the readers, the checker and both engines at once.
"""

import re
from itertools import combinations, pairwise, permutations, product
from pathlib import Path

STEPS = {
    "up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1),
    "up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1),
}  # fmt: skip
GROUPS = {
    "horizontal": {"left", "right"},
    "vertical": {"up", "down"},
    "diagonal": {n for n in STEPS if "-" in n},
}
LEAPS = {f"leap {step}": step for step in product((-2, -1, 1, 2), repeat=2) if abs(step[0]) != abs(step[1])}
MOVE_SETS = {"king": STEPS, "rook": {name: STEPS[name] for name in STEPS if "-" not in name}, "knight": LEAPS}
FAR_RELATIONS = {
    "above": lambda a, b: a[0] < b[0], "below": lambda a, b: a[0] > b[0],
    "left-of": lambda a, b: a[1] < b[1], "right-of": lambda a, b: a[1] > b[1],
    "same-row-as": lambda a, b: a[0] == b[0], "same-column-as": lambda a, b: a[1] == b[1],
}  # fmt: skip
DIRECT_RELATIONS = {
    "directly-above": "down", "directly-below": "up",
    "directly-left-of": "right", "directly-right-of": "left",
}  # fmt: skip
RELATIONS = ("touches", *FAR_RELATIONS, *DIRECT_RELATIONS)
PLACE_KEYS = ("at", "not-at", "from", "to", "through", "within", "same", "different", "reads")
COMPASS_KEYS = ("first-move", "last-move", "some-move", "moves", "run", "crossing")
WORD_LIST = Path(__file__).with_name("oracle-words.txt")
WORDS = WORD_LIST.read_text("utf-8").split()
SIZES = [(1, 1), (1, 3), (1, 4), (4, 1), (2, 2), (2, 2), (2, 3), (2, 3), (3, 2), (2, 4), (3, 3)]


def many(value):
    return value if isinstance(value, list) else [value]


def directions(value):
    return {name for each in many(value) for name in GROUPS.get(each, {each})}


def is_counted(number, count):
    """Whether the number is within a count such as 2, "2-4" or "2+"."""
    least, _, most = str(count).replace("+", "-999").partition("-")
    return int(least) <= number <= int(most or least)


def split(clues):
    """With one clue for each word of a list."""
    return [
        each
        for clue in clues
        for each in ([clue | {"word": word} for word in many(clue["word"])] if "word" in clue else [clue])
    ]


def entries_of(cover):
    return split([entry if isinstance(entry, dict) else {"word": entry} for entry in cover["cover"]])


def words_named(data):
    """The exceptions of `no-other-words`."""

    def covered(clue):
        parts = [*clue.get("any", []), *clue.get("all", []), *clue.get("of", []), *many(clue.get("not", []))]
        return entries_of(clue) if "cover" in clue else [entry for part in parts for entry in covered(part)]

    clues = split(data.get("clues", []))
    clues += [entry for clue in clues for entry in covered(clue)]
    return {
        *data.get("words", []),
        *data.get("secret", []),
        *(each["word"] for each in clues if "word" in each),
    }


def cross(one, other):
    """Whether two moves are the diagonals of one square."""
    (a, b), (c, d) = one
    return a != c and b != d and set(other) == {(a, d), (c, b)}


class Oracle:
    def __init__(self, data, before=None):
        """`before` is the file that this one was edited from, whose exceptions `no-other-words` keeps."""
        self.named = words_named(data) | words_named(before or {})
        self.data = data
        self.rules = data["rules"]
        self.rows, self.columns = len(data["grid"]), len(data["grid"][0])
        self.given = {(r, c): tile for r, row in enumerate(data["grid"]) for c, tile in enumerate(row)}
        self.cells = [cell for cell, tile in self.given.items() if tile != "#"]
        self.moves = {(a, b): self.ways(a, b) for a in self.cells for b in self.cells if a != b}

    def solutions(self):
        """Each solution, as its tiles along the rows."""
        alphabet = self.data["alphabet"]
        choices = [["#"] if t == "#" else [a for a in alphabet if t in (".", a)] for t in self.given.values()]
        return {
            tiles for tiles in product(*choices) if self.accepts(dict(zip(self.given, tiles, strict=True)))
        }

    def accepts(self, grid):
        tiles = [grid[cell] for cell in self.cells]
        return (
            (not self.data.get("distinct") or len(set(tiles)) == len(tiles))
            and all(self.holds({"word": word}, grid) for word in self.data.get("words", []))
            and not any(self.holds({"word": word}, grid) for word in self.data.get("absent", []))
            and all(self.holds(clue, grid) for clue in split(self.data.get("clues", [])))
            and ("dice" not in self.data or self.can_roll(list(grid.values())))
        )

    def can_roll(self, tiles):
        orders = permutations(self.data["dice"], len(tiles))
        return any(
            all(t.replace("#", "_") in die for t, die in zip(tiles, dice, strict=True)) for dice in orders
        )

    def images(self, tiles):
        """Every rotation and reflection (and with wrap, shift) that has the same rows and columns."""
        rows = [tiles[r * self.columns : (r + 1) * self.columns] for r in range(self.rows)]
        found = set()
        for turned in (rows, list(zip(*rows, strict=True))):
            for flipped in (turned, turned[::-1]):
                for grid in (flipped, [row[::-1] for row in flipped]):
                    shifts = (
                        product(range(self.rows), range(self.columns)) if self.rules["wrap"] else [(0, 0)]
                    )
                    for down, across in shifts if len(grid) == self.rows else ():
                        shifted = [row[across:] + row[:across] for row in grid[down:] + grid[:down]]
                        found.add(tuple(tile for row in shifted for tile in row))
        return found

    def ways(self, a, b):
        return {name for name, step in MOVE_SETS[self.rules["moves"]].items() if self.moved(a, step) == b}

    def moved(self, cell, step):
        row, column = cell[0] + step[0], cell[1] + step[1]
        return (row % self.rows, column % self.columns) if self.rules["wrap"] else (row, column)

    def is_related(self, a, relation, b):
        if relation in FAR_RELATIONS:
            return FAR_RELATIONS[relation](a, b)
        if relation in DIRECT_RELATIONS:
            return self.moved(a, STEPS[DIRECT_RELATIONS[relation]]) == b
        return self.moves[a, b]

    def read(self, value, grid):
        """What the tiles of a place spell."""
        names = many(value)
        are_cells = all(re.fullmatch(r"r\dc\d|(top|bottom)-(left|right)", name) for name in names)
        cells = [cell for name in names for cell in self.place(name)] if are_cells else self.place(value)
        return "".join(grid[cell] for cell in cells)

    def place(self, value):
        def inside(name, r, c):
            top, bottom, left, right = r == 0, r == self.rows - 1, c == 0, c == self.columns - 1
            edge = top or bottom or left or right
            return name in (f"r{r + 1}c{c + 1}", f"row {r + 1}", f"column {c + 1}") or {
                "top-left": top and left, "top-right": top and right, "bottom-left": bottom and left,
                "bottom-right": bottom and right, "corner": (top or bottom) and (left or right),
                "edge": edge, "centre": not edge, "main-diagonal": r == c,
                "anti-diagonal": r + c == self.columns - 1,
            }.get(name)  # fmt: skip

        return [
            cell for cell in self.cells if value is None or any(inside(name, *cell) for name in many(value))
        ]

    def paths(self, word, grid, revisit, path=()):
        if not word:
            yield path
            return
        for cell in self.cells:
            reachable = not path or self.moves.get((path[-1], cell))
            taken = word[0] if word[0] in ".?" else grid[cell]
            if reachable and word.startswith(taken) and (revisit or cell not in path):
                yield from self.paths(word[len(taken) :], grid, revisit, (*path, cell))

    def meets(self, clue, path):
        moves = [self.moves[pair] for pair in pairwise(path)]
        line = {*STEPS, *LEAPS}.intersection(*moves)
        bends = any(one != other for a, b in pairwise(moves) for one in a for other in b)

        def goes(index, value):
            return 0 <= index < len(moves) and bool(moves[index] & directions(value))

        def has_run(run):
            return any(
                all(goes(i + k, run["direction"]) for k in range(run["moves"])) for i in range(len(moves))
            )

        tests = {
            "straight": lambda v: line & directions(v) if not isinstance(v, bool) else line if v else bends,
            "first-move": lambda v: goes(0, v),
            "last-move": lambda v: goes(len(moves) - 1, v),
            "moves": lambda v: all(goes(number - 1, each) for number, each in v.items()),
            "some-move": lambda v: any(goes(index, v) for index in range(len(moves))),
            "run": has_run,
            "from": lambda v: path[0] in self.place(v),
            "to": lambda v: path[-1] in self.place(v),
            "through": lambda v: any(cell in self.place(v) for cell in path),
            "within": lambda v: all(cell in self.place(v) for cell in path),
            "spans": lambda v: (
                v
                == (
                    {0, self.rows - 1} <= {r for r, _ in path}
                    or {0, self.columns - 1} <= {c for _, c in path}
                )
            ),
        }
        return all(test(clue[key]) for key, test in tests.items() if key in clue)

    def has_one_place(self, clue, grid):
        paths = self.paths(clue["word"], grid, clue.get("revisit", self.rules["revisit"]))
        return len({frozenset(path) for path in paths}) == 1

    def is_covered(self, clue, grid):
        entries = entries_of(clue)
        if not all(
            self.has_one_place(each, grid) for each in entries if clue.get("once") or each.get("once")
        ):
            return False
        choices = (
            [p for p in self.paths(each["word"], grid, False) if self.meets(each, p)] for each in entries
        )
        for paths in product(*choices):
            if sorted(cell for path in paths for cell in path) == self.cells:
                moves = [move for path in paths for move in pairwise(path)]
                if clue.get("crossing", True) or not any(cross(*pair) for pair in combinations(moves, 2)):
                    return True
        return False

    def holds(self, clue, grid):
        def shows(cell, value):
            tile = grid[cell]
            group = "" if len(tile) > 1 else "vowels" if tile in "AEIOU" else "consonants"
            return tile in many(value) or group in many(value)

        def stands(cell, relation, value):
            others = (other for other in self.cells if other != cell and shows(other, value))
            return any(self.is_related(cell, relation, other) for other in others)

        def is_listed(path):
            return "dictionary" not in clue or "".join(grid[cell] for cell in path) in WORDS

        for value in (clue[key] for key in PLACE_KEYS if key in clue and "each" in str(clue[key])):
            rows = [f"row {r + 1}" for r in range(self.rows) if "each row" in many(value)]
            columns = [f"column {c + 1}" for c in range(self.columns) if "each column" in many(value)]
            turns = ({k: line if v == value else v for k, v in clue.items()} for line in rows + columns)
            return all(self.holds(turn, grid) for turn in turns)
        if "word" in clue:
            revisit = clue.get("revisit", self.rules["revisit"])
            paths = self.paths(clue["word"], grid, revisit)
            is_there = any(is_listed(path) and self.meets(clue, path) for path in paths)
            return is_there and (not clue.get("once") or self.has_one_place(clue, grid))
        if "cover" in clue:
            return self.is_covered(clue, grid)
        if settings := clue.get("no-other-words"):
            allowed = self.named.union(settings.get("except", []))
            others = (word for word in WORDS if len(word) >= settings["min-length"] and word not in allowed)
            return not any(self.holds({"word": word}, grid) for word in others)
        if "not-at" in clue:
            return not any(shows(cell, clue["letter"]) for cell in self.place(clue["not-at"]))
        if "letter" in clue:
            cells = [cell for cell in self.place(clue.get("at")) if shows(cell, clue["letter"])]
            for relation in (relation for relation in RELATIONS if relation in clue):
                cells = [cell for cell in cells if stands(cell, relation, clue[relation])]
            if "not-touches" in clue:
                apart = [cell for cell in cells if not stands(cell, "touches", clue["not-touches"])]
                if clue.keys() <= {"letter", "not-touches", "say"}:
                    return apart == cells
                cells = apart
            return is_counted(len(cells), clue.get("count", "1+"))
        if "of" in clue:
            return is_counted(sum(self.holds(part, grid) for part in split(clue["of"])), clue["count"])
        if "reads" in clue:
            return self.read(clue["reads"], grid) in WORDS
        if "any" in clue:
            return any(self.holds(option, grid) for option in split(clue["any"]))
        if "all" in clue:
            return all(self.holds(part, grid) for part in split(clue["all"]))
        if "not" in clue:
            return not self.holds(clue["not"], grid)
        tiles = [grid[cell] for cell in self.place(clue.get("same") or clue["different"])]
        return len(set(tiles)) <= 1 if "same" in clue else len(set(tiles)) == len(tiles)


def random_puzzle(random):
    """The keys of a clue file with at most a few thousand grids. Most clues are true of one hidden grid."""
    rows, columns = random.choice(SIZES)
    holes = random.sample(range(rows * columns), random.choice([0, 0, 0, 1, 2]) % (rows * columns))
    cells = rows * columns - len(holes)
    pool = random.choice([["A", "B", "C", "D", "E"], ["A", "B", "C", "D", "E"], ["A", "AB", "B", "BA", "C"]])
    alphabet = random.sample(pool, max(size for size in range(2, 6) if size**cells <= 1100))
    distinct = cells <= len(alphabet) and random.random() < 0.3
    tiles = random.sample(alphabet, cells) if distinct else random.choices(alphabet, k=cells)
    hidden = {divmod(i, columns): "#" if i in holes else tiles.pop() for i in range(rows * columns)}
    shown = {cell: tile if tile == "#" or random.random() < 0.07 else "." for cell, tile in hidden.items()}
    data = {
        "grid": [[shown[r, c] for c in range(columns)] for r in range(rows)],
        "rules": {
            "revisit": random.random() < 0.4,
            "wrap": random.random() < 0.25,
            "moves": random.choice(["king", "king", "king", "rook", "rook", "knight"]),
        },
        "alphabet": alphabet,
        "distinct": distinct,
    }
    if rows * columns <= 4 and random.random() < 0.3:
        faces = [*hidden.values(), *random.choices(alphabet, k=random.randint(0, 1))]
        data["dice"] = [[face.replace("#", "_"), random.choice([*alphabet, "_"])] for face in faces]
    oracle = Oracle(data)
    has_directions = data["rules"]["moves"] != "knight"

    def word():
        path = [random.choice(oracle.cells)]
        for _ in range(random.randint(0, 5)):
            near = [cell for cell in oracle.cells if oracle.moves.get((path[-1], cell))]
            path += random.sample(near, min(1, len(near)))
        return "".join(hidden[cell] if random.random() < 0.9 else random.choice(alphabet) for cell in path)

    def pattern():
        """A long walk of blanks would keep brute force busy."""
        return "".join(random.choice(".?") if random.random() < 0.5 else letter for letter in word()[:4])

    def word_or_pattern():
        return pattern() if random.random() < 0.15 else word()

    def count(most):
        least, greater = sorted(random.randint(0, most) for _ in range(2))
        return random.choice([least, greater, f"{least}-{greater}", f"{greater}+"])

    def one_or_two(names):
        return random.sample(names, 2) if random.random() < 0.3 else random.choice(names)

    def place():
        row, column = random.randint(1, rows), random.randint(1, columns)
        regions = ["top-left", "top-right", "bottom-left", "bottom-right", "corner", "edge", "centre"]
        if random.random() < 0.15:
            return one_or_two(["each row", "each column"])
        regions += ["main-diagonal", "anti-diagonal"] * (rows == columns)
        return one_or_two([f"r{row}c{column}", f"row {row}", f"column {column}", *regions])

    def heading():
        return one_or_two([*STEPS, *GROUPS, *GROUPS])

    def letter():
        return one_or_two([*alphabet, *alphabet, "vowels", "consonants"])

    def some(makers, counts):
        keys = [key for key in sorted(makers) if has_directions or key not in COMPASS_KEYS]
        return {key: makers[key]() for key in random.sample(keys, min(len(keys), random.choice(counts)))}

    def either():
        return random.random() < 0.5

    def cover():
        """Words that do cover the hidden grid, though their moves may cross."""
        free, entries = random.sample(oracle.cells, cells), []
        while free:
            path = [free.pop()]
            while (near := [cell for cell in free if oracle.moves[path[-1], cell]]) and random.random() < 0.8:
                path.append(near[0])
                free.remove(near[0])
            text = "".join(hidden[cell] for cell in path)
            keys = some({"spans": either, "once": lambda: True, "first-move": heading}, [0, 0, 0, 0, 1])
            entries.append({"word": text, **keys} if keys else text)
        return {"cover": entries, **some({"crossing": lambda: False, "once": lambda: True}, [0, 1, 1, 2])}

    def no_other_words():
        settings = {"min-length": random.randint(2, 4), "dictionary": str(WORD_LIST)}
        seen = [word for word in WORDS if oracle.holds({"word": word}, hidden) and random.random() < 0.95]
        data["words"] += seen[::3]
        data["secret"] = seen[1::3]
        return {"no-other-words": settings | ({"except": seen[2::3]} if seen[2:] else {})}

    def word_clue(text):
        makers = {
            "straight": lambda: random.choice([True, False, heading() if has_directions else True]),
            "first-move": heading, "last-move": heading, "some-move": heading,
            "from": place, "to": place, "through": place, "within": place,
            "moves": lambda: {random.randint(1, 3): heading()},
            "run": lambda: {"direction": heading(), "moves": random.randint(1, 2)},
            "revisit": either, "spans": either,
        }  # fmt: skip
        once = {"once": lambda: True} if text.isalpha() else {}
        return {"word": text, **some(makers | once, [0, 1, 1, 1, 2, 3])}

    def letter_clue():
        makers = {"at": place, "count": lambda: count(3)}
        relations = dict.fromkeys([*RELATIONS, "not-touches"], letter)
        return {"letter": letter(), **some(makers, [0, 0, 1, 1, 2]), **some(relations, [0, 1, 1, 2])}

    def reads():
        listed_cells = [f"r{row + 1}c{column + 1}" for row, column in random.choices(oracle.cells, k=3)]
        return {"reads": listed_cells if random.random() < 0.3 else place(), "dictionary": str(WORD_LIST)}

    def some_of(depth):
        clues = parts(depth, most=4)
        return {"count": count(len(clues)), "of": clues}

    def parts(depth, most=3):
        return [listed(clue(depth + 1)) for _ in range(random.randint(1, most))]

    def clue(depth=0):
        makers = [
            *[lambda: word_clue(word())] * 4,
            lambda: word_clue(pattern()),
            lambda: word_clue(pattern()) | {"dictionary": str(WORD_LIST)},
            *[letter_clue] * 4,
            lambda: {"letter": letter(), "touches": letter()},
            lambda: {"letter": letter(), "not-touches": letter()},
            lambda: {"letter": letter(), "not-at": place()},
            lambda: {"same": place()},
            lambda: {"different": place()},
            cover,
            reads,
        ]
        nesting = [
            lambda: {"any": parts(depth)},
            lambda: {"all": parts(depth)},
            lambda: {"not": clue(depth + 1)},
            lambda: some_of(depth),
        ]
        made = random.choice(makers + nesting * (2 - depth))()
        return (
            made | {"say": f'Clue {random.randint(1, 99)}: <b>, & "more".'}
            if random.random() < 0.05
            else made
        )

    def listed(item):
        return item | {"word": [item["word"], word()]} if "word" in item and random.random() < 0.15 else item

    def mostly_true(make, as_clue, counts):
        def one():
            while not oracle.holds(as_clue(item := make()), hidden) and random.random() < 0.95:
                pass
            return item

        return [one() for _ in range(random.choice(counts))]

    data["words"] = mostly_true(word_or_pattern, lambda text: {"word": text}, [0, 1, 2, 4, 6, 8])
    data["absent"] = mostly_true(word_or_pattern, lambda text: {"not": {"word": text}}, [0, 0, 1, 2])
    data["clues"] = mostly_true(lambda: listed(clue()), lambda item: {"all": [item]}, [0, 1, 2, 3, 5])
    if random.random() < 0.15:  # Many words and nothing else are the likeliest to be unique up to symmetry.
        data["words"] += mostly_true(word, lambda text: {"word": text}, [12])
        data["clues"] = []
    if random.random() < 0.15:
        data["clues"].append(no_other_words())
    return data
