"""The one definition of a letter."""

import pytest

from reconstruct.text.letters import backwards, is_alphabetic, letter_count, letters_of


@pytest.mark.parametrize(
    "spaced",
    ["C A T", "Ñ U", "कि ता ब", "क्ष मा", "বাং লা", "த மி ழ்", "เ สื อ", "ช้ า ง", "น้ำ", "한 글", "👍🏽 🇫🇷"],
)
def test_a_letter_is_what_a_reader_sees_as_one(spaced):
    letters = spaced.split()
    word = "".join(letters)
    assert letters_of(word) == letters
    assert letter_count(word) == len(letters)
    assert backwards(word) == "".join(letters[::-1])


def test_letters_may_carry_marks_but_a_mark_alone_is_no_word():
    assert all(map(is_alphabetic, ["cat", "किताब", "ช้าง"]))
    assert not any(map(is_alphabetic, ["", "x-ray", "R2", "ि", "कि ता"]))
