"""A sheet's rules agree with its list of letters to place."""

from reconstruct import build, load, to_html

MAY_REPEAT = "A letter may appear more than once, or not at all."
AS_LISTED = "using each as often as it is listed"


def test_rules_that_stand_beside_the_letters_refer_to_them(chad_file):
    sheet = to_html(load(chad_file))
    assert "Letters to place" in sheet
    assert AS_LISTED in sheet
    assert MAY_REPEAT not in sheet


def test_without_that_list_the_rules_say_which_letters_may_be_used():
    sheet = to_html(build(size="2x2", words=["CAT"]))
    assert "Letters to place" not in sheet
    assert AS_LISTED not in sheet
    assert MAY_REPEAT in sheet
