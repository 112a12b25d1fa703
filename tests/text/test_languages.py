"""Boards, clue words and word lists are folded alike."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reconstruct import InputError, Rules, find_words, load_dictionary, read_board
from reconstruct.text.language import LANGUAGES, fold


@pytest.mark.parametrize(
    ("language", "board", "present", "absent"),
    [
        ("en", "CA/FE", "café", None),
        ("fr", "CA/FE", "cafe\u0301", None),
        ("fr", "COE/XRU", "cœur", None),
        ("de", "GRO/XSS", "groß", None),
        ("de", "KAE/GIF", "Käfig", None),
        ("de", "KAX/GIF", "gif", "Käfig"),
        ("es", "AÑ/OX", "año", "ano"),
        ("es", "an\u0303/ox", "año", "ano"),
        ("tr", "KI/RX", "kır", "kir"),
        ("tr", "Kİ/RX", "kir", "kır"),
        ("nl", "IJ S/X X", "ijs", None),
        ("nl", "IJ S/X X", "ĳs", None),
        ("nl", "FI/JI", "fiji", None),
        ("en", "ΦΩ/ΣΑ", "φώς", None),
        ("en", "ДО/МЙ", "дом", "дим"),
        ("en", "של/ומ", "שלום", None),
    ],
)
def test_a_word_is_on_the_board_by_every_route(cli, write, language, board, present, absent):
    words = [present, absent] if absent else [present]
    flags = ("--language", language)
    listed = cli("words", board, "--dictionary", write("list.txt", "\n".join(words)), *flags, "--json").json
    assert [found["word"] for found in listed["words"]] == [fold(present, language)]
    assert cli("check", board, *words, *flags).out.split() == ["true", "false"][: len(words)]
    clues = f"language: {language}\ngrid: {board}\nwords: [{present}]\nabsent: [{absent or ''}]"
    assert (
        cli("solve", "-", "--dictionary", write("one.txt", "x"), "--json", stdin=clues).json["verdict"]
        == "unique"
    )


def test_a_dictionary_folded_for_another_language_is_refused(write):
    grid, file = read_board("AÑ/OX", Rules(language="es")), write("list.txt", "año")
    assert len(find_words(grid, load_dictionary(file, "es"))) == 1
    with pytest.raises(InputError, match="loaded for 'en', but the grid is in 'es'"):
        find_words(grid, load_dictionary(file))


def test_an_unknown_language_is_refused_with_the_choices(cli):
    code, _, err = cli("words", "CA/TS", "--language", "klingon")
    assert code == 2
    assert "unknown language 'klingon'. Use one of: en" in err


@given(st.text(st.characters(max_codepoint=0x1FFF, categories=["L"])), st.sampled_from(list(LANGUAGES)))
def test_folding_twice_changes_nothing(text, language):
    assert fold(fold(text, language), language) == fold(text, language)
