import pytest

from reconstruct import InputError, loads
from reconstruct.web.text_edits import Change, amended

NEW = "{letter: S, at: r2c2}"
OLD = "{letter: C, at: r1c1}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("words: [CAT]", f"words: [CAT]\nclues:\n  - {NEW}\n"),
        ("words: |\n  CAT\n", f"words: |\n  CAT\nclues:\n  - {NEW}\n"),
        ("clues:  # none yet\nsize: 2x2\n", f"clues:  # none yet\n  - {NEW}\nsize: 2x2\n"),
        (f"clues:\n    - {OLD}  # so\n# end\n", f"clues:\n    - {OLD}  # so\n    - {NEW}\n# end\n"),
        ("clues:\n- word: CAT\n  to: edge\nsize: 4", f"clues:\n- word: CAT\n  to: edge\n- {NEW}\nsize: 4"),
        ("clues: []", f"clues: [{NEW}]"),
        (f"clues: [{OLD},]", f"clues: [{OLD}, {NEW},]"),
        ('{"words": ["CAT"]}', f'{{"words": ["CAT"], clues: [{NEW}]}}'),
        (f"clues: [{NEW}]", f"clues: [{NEW}]"),
    ],
)
def test_a_clue_is_added_in_the_layout_of_the_file(text, expected):
    assert amended(text, Change("add", NEW)) == expected


@pytest.mark.parametrize(
    ("text", "index", "expected"),
    [
        ("words: [CAT, cats, ACT]  # cats", 1, "words: [CAT, ACT]  # cats"),
        ("words: [CAT, CATS]", 1, "words: [CAT]"),
        ("words: |\n  CAT DOG\n  EMU\n", 0, "words: |\n  DOG\n  EMU\n"),
        ("words:\n  - CAT\n  - café\n", 1, "words:\n  - CAT\n"),
        ("absent: [CAT]\nwords: [CAT]", 0, "absent: []\nwords: [CAT]"),
        (f"clues:\n  - word: CAT\n    to: edge\n  - {OLD}\n", 0, f"clues:\n  - {OLD}\n"),
        ("clues: [{word: [AGE, PINT], straight: true}]", 1, "clues: [{word: [AGE], straight: true}]"),
        ("grid: |\n  AA\n  ..\n", 1, "grid: |\n  A.\n  ..\n"),
        ("grid: QU A/. .", 0, "grid: . A/. ."),
    ],
)
def test_a_clue_is_dropped_and_nothing_else(text, index, expected):
    assert amended(text, Change("drop", loads(text).clues[index].text)) == expected


@pytest.mark.parametrize(
    ("text", "typed", "meant", "expected"),
    [
        ("words: [charol, CAT]  # charol", "CHAROL", "CHORAL", "words: [CHORAL, CAT]  # charol"),
        ("clues:\n  - to: edge\n    word: FEINT", "FEINT", "FAINT", "clues:\n  - to: edge\n    word: FAINT"),
        ("grid: GA/..", "G", "C", "grid: CA/.."),
    ],
)
def test_a_slip_is_corrected(text, typed, meant, expected):
    assert amended(text, Change("correct", loads(text).clues[0].text, typed, meant)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("size: 4\n", "size: 4\nrules: {revisit: true}\n"),
        ("rules: {wrap: true}", "rules: {wrap: true, revisit: true}"),
        ("rules:\n  revisit: false  # no\n", "rules:\n  revisit: true  # no\n"),
        ("rules:\n   wrap: true\nsize: 4", "rules:\n   wrap: true\n   revisit: true\nsize: 4"),
    ],
)
def test_revisits_are_allowed(text, expected):
    assert amended(text, Change("revisit")) == expected


def test_a_change_that_cannot_be_made_is_refused():
    with pytest.raises(InputError, match="no longer there"):
        amended("words: [CAT]", Change("drop", "DOG"))
    with pytest.raises(InputError, match="Type it in"):
        amended("size: 1x1", Change("add", NEW))
