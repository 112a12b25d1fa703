"""A board inside a JSON object, as puzzle sites save them."""

import json
import re

from reconstruct.errors import InputError, quoted

_BOARD_NAME = "(?i:board|grid|letters|tiles|rows)"
_BOARD_KEYS = (
    re.compile(_BOARD_NAME),
    re.compile(rf".*(_|[a-z](?=[A-Z])){_BOARD_NAME}"),  # Such as game_board and gameBoard, but not keyboard.
    re.compile("(?i:puzzle)"),
)
"""From the surest to the least sure. A `puzzle` beside a `grid` is likely to be its name."""
_MARKDOWN_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_SIZE_KEYS = ("rows", "height", "columns", "cols", "width")


def board_in_json(text: str) -> str | None:
    """The board in a JSON object, under a line with any size that the object states."""
    try:
        fields = json.loads(_MARKDOWN_FENCE.sub("", text), parse_int=float)
    except (json.JSONDecodeError, RecursionError):
        return None
    if not isinstance(fields, dict) or (key := _board_key(fields)) is None:
        return None
    sides = [value for name, value in fields.items() if name.lower() in _SIZE_KEYS and type(value) is float]
    size = "x".join(f"{side:g}" for side in sides)
    rows = fields[key] if isinstance(fields[key], str) else json.dumps(fields[key], ensure_ascii=False)
    return f"{size}\n{rows}"


def _board_key(fields: dict[str, object]) -> str | None:
    candidates = [key for key, value in fields.items() if isinstance(value, str | list)]
    for pattern in _BOARD_KEYS:
        keys = [key for key in candidates if pattern.fullmatch(key)]
        if len(keys) > 1:
            raise InputError(f"the board could be {' or '.join(map(quoted, keys))}", fix="Keep one of them.")
        if keys:
            return keys[0]
    return None
