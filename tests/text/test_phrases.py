"""A phrase is one entry: joined in the grid, and spaced on the sheet."""

import pytest

import reconstruct
from reconstruct import InputError, build, dumps, loads


@pytest.mark.parametrize("theme", ["POLAR BEAR,SEAL,ORCA,FOX", ["POLAR BEAR", "SEAL", "ORCA", "FOX"]])
def test_a_phrase_in_a_theme(theme):
    puzzle = loads(dumps(reconstruct.generate(style="strands", theme=theme, seed=1)))
    assert puzzle.conditions[-1].subjects() == ["POLARBEAR", "SEAL", "ORCA", "FOX"]
    assert "POLAR BEAR" in reconstruct.to_html(puzzle, answers=True)


def test_with_no_commas_spaces_separate_the_words_of_a_theme():
    puzzle = reconstruct.generate(style="strands", theme=["POLAR SEAL FOX"], seed=1)
    assert puzzle.conditions[-1].subjects() == ["POLAR", "SEAL", "FOX"]


def test_a_theme_may_have_the_commas_of_its_own_script():
    puzzle = reconstruct.generate(style="strands", theme="كتاب، قلم، شمس، يد", seed=1)
    assert puzzle.conditions[-1].subjects() == ["كتاب", "قلم", "شمس", "يد"]


def test_a_phrase_in_a_list_to_pack(cli, write, tmp_path):
    out = tmp_path / "hunt.yaml"
    packed = cli("pack", write("list.txt", "sea lion\nseal\n"), "--size", "smallest", "-o", out)
    assert "7 letters: sea lion" in packed.out
    assert "holds every word" in packed.out
    assert "SEA LION" in reconstruct.to_html(reconstruct.load(out))


def test_no_claim_is_about_every_word_once_one_was_skipped(cli, write):
    file = write("list.txt", "# pets\ncat\nx-ray\n")
    for _compiled_and_then_cached in range(2):
        assert "holds the words below" in cli("pack", file, "--size", "smallest").out


def test_phrases_are_written_so_that_they_read_back():
    many = [f"sea {first}{second}" for first in "abcd" for second in "abcd"]
    puzzle = build(words=many, absent=["hot dog"], secret=["polar bear"], clues=[{"word": "ice age"}])
    again = loads(dumps(puzzle))
    assert again.conditions == puzzle.conditions
    assert again.secret == ("POLARBEAR",)
    assert again.spellings == puzzle.spellings


@pytest.mark.parametrize(
    "clues",
    [
        "words: [CAT DOG, EMU]",
        "no-other-words: {except: [CAT DOG]}",
        "clues: [{cover: [CAT DOG]}]",
        "words: ['CAT, DOG']",
    ],
)
def test_a_forgotten_comma_joins_no_words(clues):
    with pytest.raises(InputError, match=r"more than one word.*put a phrase in quotes"):
        loads(clues)
