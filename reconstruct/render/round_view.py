"""A round of the timed hunt as its page draws it. Each view is given the words that the player has found."""

from collections.abc import Collection, Sequence

from reconstruct.game.rounds import Outcome, Round
from reconstruct.render.data import Data
from reconstruct.render.views import grid_view, word_view
from reconstruct.text.letters import letter_count
from reconstruct.text.phrases import counted

_REMARKS = {
    Outcome.ACCEPTED: "{word} scores {points}.",
    Outcome.BONUS: "{word} is a bonus word, and scores {points}.",
    Outcome.TOO_SHORT: "{word} is too short: a word needs {min_length} letters.",
    Outcome.NOT_ON_THE_BOARD: "{word} is not on the board.",
    Outcome.NOT_IN_THE_DICTIONARY: "{word} is not in the dictionary.",
    Outcome.ALREADY_FOUND: "{word} is already found.",
}


def round_view(round_: Round, found: Sequence[str]) -> Data:
    warning = "This board has no everyday word, so all of its words are required."
    return {
        "board": str(round_.grid),
        "grid": grid_view(round_.grid),
        "progress": _progress_view(round_, found),
        "warning": warning if round_.lacks_everyday else "",
    }


def guess_view(round_: Round, word: str, outcome: Outcome, found: Sequence[str]) -> Data:
    """`found` has the words from before this guess."""
    is_accepted = outcome in (Outcome.ACCEPTED, Outcome.BONUS)
    points = counted(round_.score([word]), "point")
    return {
        "accepted": is_accepted,
        "message": _REMARKS[outcome].format(word=word, points=points, min_length=round_.min_length),
        "progress": _progress_view(round_, [*found, word] if is_accepted else found),
    }


def solution_view(round_: Round, found: Collection[str]) -> Data:
    count = len(round_.required.intersection(found))
    required = len(round_.required)
    most_points = round_.score(round_.words)
    return {
        "share": f"{count:,} of {required:,}, {count / required:.1%}",
        "score": f"{round_.score(found):,} of {counted(most_points, 'point')}",
        "words": [_word_view(round_, word) | {"found": word in found} for word in round_.words],
    }


def _progress_view(round_: Round, claimed: Sequence[str]) -> Data:
    """Where the round stands. A word that it does not hold, as after a change of dictionary, is left out.

    `starts` has, for each cell, the number of unfound words that can start there. `busiest` is the greatest
    such number when the round began, which gets the darkest shade.
    """
    found = dict.fromkeys(word for word in claimed if word in round_.words)
    starts = round_.unfound_starts(found)
    lengths = sorted(set(map(letter_count, round_.required)))
    return {
        "words": [_word_view(round_, word) for word in found],
        "found": len(round_.required.intersection(found)),
        "required": len(round_.required),
        "bonus": len(round_.words) - len(round_.required),
        "score": round_.score(found),
        "complete": round_.required.issubset(found),
        "starts": [starts[cell] for cell in range(round_.grid.shape.area)],
        "busiest": max(round_.unfound_starts(()).values()),
        "lengths": [_length_view(round_, length, found) for length in lengths],
    }


def _length_view(round_: Round, length: int, found: Collection[str]) -> Data:
    words = {word for word in round_.required if letter_count(word) == length}
    return {"length": length, "found": len(words.intersection(found)), "required": len(words)}


def _word_view(round_: Round, word: str) -> Data:
    view = word_view(round_.grid, round_.words[word])
    return view | {"length": letter_count(word), "bonus": word not in round_.required}
