import pytest

from reconstruct import (
    InputError,
    explain,
    find_words,
    generate,
    loads,
    pack,
    read_board,
    review,
    solve,
    to_html,
    to_svg,
    trace,
)

CATS = loads("grid: CA/T.\nwords: [CATS]")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: review("mine.yaml"), "expected a Puzzle, but got a str. Make one with load or loads."),
        (lambda: explain(solve(CATS)), "expected a Puzzle, but got a Result"),
        (lambda: to_html("mine.yaml"), "expected a Puzzle, but got a str"),
        (lambda: to_html(None), "expected a Puzzle, but got a NoneType"),
        (lambda: to_html(CATS, names=["one", "two"]), "there are 2 names for 1 puzzle"),
        (lambda: to_svg(None), "expected a Grid, but got a NoneType"),
        (lambda: review(CATS, answer=["CA", "TS"]), "but got a list. Make one with read_board."),
        (lambda: find_words("CA/TS"), "expected a Grid"),
        (lambda: trace("CA/TS", "cat"), "expected a Grid"),
        (lambda: pack(["", " "]), "there is no word to pack"),
        (lambda: generate(dictionary="absent.txt", theme=None), "absent.txt"),
    ],
)
def test_a_slip_is_an_input_error_that_names_it(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_text_serves_for_a_board_some_words_or_a_dictionary(write):
    assert to_svg("CA/TS") == to_svg(read_board("CA/TS"))
    for words in ("cat, cats", ["cat\n", "cats", ""]):
        assert pack(words, size="2x2").score == 2
    file = write("words.txt", "cat\ndog\n")
    assert [found.word for found in find_words(read_board("CA/TS"), file)] == ["CAT"]
    assert review(CATS, dictionary=file).verdict == "unique"
