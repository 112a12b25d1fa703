import re
from xml.etree import ElementTree

import pytest

from reconstruct import InputError, NoGrid, Rules, loads, read_board, to_html, to_svg, trace
from reconstruct.render import keys, svg
from reconstruct.render.sheet_text import sheet_text
from reconstruct.storage.blocklist import changes_file
from tests.conftest import ROOT
from tests.render.reading import pictures, prose, tags, texts

SVG = "{http://www.w3.org/2000/svg}"
CATS = "grid: CA/T.\nwords: [CATS]\n"
FRENCH = "language: fr\ngrid: ECO/SEL/TVE\nwords: [école, lève]\n"
STRANDS = "title: At home\ngrid: PCE/EAM/TTU/S##\nclues: [{cover: [{word: PETS, spans: true}, CAT, EMU]}]\n"
WHAT_IF = """\
size: 4x4
rules: {revisit: true}
words: [BURST, CRISIS, ONTO, OPENLY, PAD]
clues:
  - {word: CUB, straight: true}
  - {word: EAGER, some-move: up-left}
  - {word: EDGE, last-move: down}
  - {word: PONY, straight: true}
"""
MARKUP = '</title><script>alert("&amp;")</script>{{ 7 * 7 }}'
HOSTILE = f"title: '{MARKUP}'\nnote: '{MARKUP}'\nsource: '<img src=x>'\n{CATS}"


def test_a_page_has_the_rules_and_clues_but_not_the_answer(printed, chad_file):
    html = printed(chad_file)
    for phrase in (
        "Chad and his dad",
        "may return to a cell",
        "FRAGMENT",
        "AGE runs in a straight line",
    ):
        assert phrase in prose(html)
    assert "There is exactly one answer." in prose(html)
    (grid,) = pictures(html)
    assert texts(grid) == ["W", *"1234", *"1234"]
    assert "WMET" not in html


def test_a_key_has_the_answer_paths_reasoning_and_long_words(printed, cli, chad_file):
    html = printed(chad_file, "--solution")
    answer, fragment, *_ = pictures(html)
    assert "".join(texts(answer)).startswith("WMETOCGNHRAIYLFP")
    assert texts(fragment)[-8:] == [*"12345678"]
    assert all(step["text"] in prose(html) for step in cli("explain", chad_file, "--json").json["steps"])
    assert "acromegaly" in prose(html)


def test_a_key_lists_the_chosen_words_but_no_blocked_one(printed, write):
    changes_file().parent.mkdir(parents=True)
    changes_file().write_text("scat")
    words = write("words.txt", "acts\nscat\ncat\n")
    html = printed("-", "--solution", "--dictionary", words, "--min-length", "4", stdin=CATS)
    assert prose(html).endswith("Long words in the grid 4 letters acts")


def test_a_key_says_what_it_has_no_room_for(printed, monkeypatch):
    monkeypatch.setattr(keys, "_MOST_DIAGRAMS", 1)
    monkeypatch.setattr(keys, "_MOST_LONG_WORDS", 1)
    page = printed("-", "--solution", "--min-length", "4", stdin="grid: CA/T.\nwords: [CATS, ACT]")
    text = prose(page.replace("</span>", ""))  # `prose` would put a space between a word and its comma.
    assert "ACT r1c2 r1c1 r2c1" in text
    assert re.search(r"4 letters acts, and \d+ more words", text)


def test_a_booklet_numbers_its_puzzles_in_order(printed, write):
    text = prose(printed(write("b.yaml", CATS), write("a.yaml", f"title: Second\n{CATS}")))
    assert re.search("1 Rebuild the grid b .* 2 Rebuild the grid Second ", text)


def test_every_word_joins_its_list_and_any_other_clue_is_numbered(printed):
    text = prose(printed("-", stdin=CATS + "clues: [{word: ACT}, {not: {word: DOG}}, {word: AT, to: row 2}]"))
    assert "These words can be traced CATS ACT AT This word cannot be traced DOG Clues AT ends" in text


def test_a_riddle_for_one_cell_stays_a_riddle(printed):
    riddle = "{grid: CA/T., clues: [{letter: S, at: r2c2, say: A snake hisses in the last cell.}]}"
    page = printed("-", stdin=riddle)
    assert "A snake hisses in the last cell." in prose(page)
    assert "S" not in texts(pictures(page)[0])


def test_tiles_used_once_each_are_listed_to_cross_off(printed):
    assert prose(printed("-", stdin="{grid: A./C., alphabet: A-D, distinct: true}")).endswith("to place B D")


def test_the_letters_are_listed_only_if_the_way_in_counts_them(printed, chad_file):
    assert "Letters to place A C E F G H I L M N O P R T Y" in prose(printed(chad_file))
    assert "Letters to place" not in prose(printed("-", stdin="grid: A./..\nclues: [{same: corner}]"))


def test_a_given_letter_is_written_in_the_grid(printed):
    clues = "clues: [{letter: U, at: r1c3}, {letter: A, at: r1c3}, {letter: B, at: row 2}]"
    html = printed("-", "--time-limit", 0, stdin=clues)
    assert texts(*pictures(html)) == ["U", *"1234", *"1234"]
    assert prose(html).endswith("Clues A is in row 1, column 3. B is in row 2.")


def test_the_sheet_has_blanks_for_the_secret_and_the_key_its_path(printed, write):
    file = write("for-acts.yaml", f"{CATS}secret: ácts")
    sheet, key = printed(file), printed(file, "--solution")
    assert "<i></i>" * 4 + "</li>" in sheet
    assert not re.search("[aá]cts", prose(sheet), re.IGNORECASE)
    assert "The secret word ÁCTS" in prose(key)
    assert texts(pictures(key)[1])[-4:] == [*"1234"]


def test_a_what_if_has_a_diagram():
    html = to_html(loads(WHAT_IF), solution=True, min_length=20)
    steps = re.findall(r"(?s)<li.*?</li>", html)
    ringed = [step for step in steps if "<circle" in step]
    assert ringed == [step for step in steps if "Suppose" in prose(step)] != []


def test_a_booklet_has_a_title_shared_rules_and_answers_at_the_back(printed, write):
    files = [write(f"{name}.yaml", CATS) for name in "abc"]
    html = printed(*files, "--title", "Week one", "--per-page", 2, "--answers")
    assert "<title>Week one</title>" in html
    assert prose(html).count("How to play") == 2
    assert prose(html).endswith("Week one Answers 1 a 2 b 3 c")
    assert [texts(each) for each in pictures(html)[3:]] == [[*"CATS"]] * 3
    assert "Week one" not in printed(files[0], "--title", "Just one")


def test_a_wholly_given_grid_is_a_hunt_in_its_own_language(printed, cli, tmp_path):
    sheet, key = prose(printed("-", stdin=FRENCH)), prose(printed("-", "--solution", stdin=FRENCH))
    assert sheet.startswith("Grille de mots Chasse aux mots Grille de mots Règle du jeu Un mot se trace")
    assert sheet.endswith("Trouvez ces mots ÉCOLE LÈVE")
    assert key.endswith("Les chemins ÉCOLE LÈVE")
    assert "écoles" in printed("-", "--solution", "--common", "--min-length", 6, stdin=FRENCH)


def test_common_keeps_the_everyday_long_words(printed):
    every, common = (
        prose(printed("-", "--solution", "--min-length", 4, *f, stdin=CATS)) for f in ([], ["--common"])
    )
    assert (every.split("4 letters ")[1], common.split("4 letters ")[1]) == (
        "acts, cast, cats, scat",
        "acts, cast, cats",
    )


def test_a_strands_sheet_hides_its_words_and_the_key_draws_them_together(printed):
    sheet, key = printed("-", stdin=STRANDS), printed("-", "--solution", stdin=STRANDS)
    assert "Theme At home" in prose(sheet)
    assert prose(sheet).endswith("Find the 3 theme words Spangram")
    assert not re.search("PETS|CAT|EMU", prose(sheet))
    assert "The theme words PETS Spangram CAT EMU" in prose(key)
    (picture,) = pictures(key)
    assert len(set(re.findall(r'<circle [^>]*fill="(.*?)"', picture))) == 4  # the spangram has an outline


@pytest.mark.parametrize("language", ["fr", "es", "de"])
def test_each_language_has_every_text_with_the_same_gaps(language):
    def gaps(code):
        return {
            key: (type(text), set(re.findall(r"{\w+}", str(text))))
            for key, text in sheet_text(code).texts.items()
        }

    assert sheet_text(language).language == language
    assert gaps(language) == gaps("en")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("grid: AS/SX\nwords: [SAX]", "blocked words can be traced in its grid: A** (r1c1 r2c1 r1c2)."),
        ("grid: CA/TS\nwords: [CAT, DOG]", "DOG cannot be found in its grid."),
        (f"{CATS}secret: DOG", "the secret DOG cannot be traced in its answer."),
        (f"{CATS}secret: ácts\nnote: Two acts!", "the note gives away ACTS."),
        (f"{CATS}secret: CAT", "the word list gives away CAT."),
    ],
)
def test_what_is_unfit_to_hand_out_is_noted(text, warning):
    notes = []
    to_html(loads(f"title: Mine\n{text}"), note=notes.append)
    assert any(note.startswith(f"Mine: {warning}") for note in notes)


@pytest.mark.parametrize(
    ("title", "options", "warns"),
    [("Cast away", {}, True), ("Cast away", {"playable": True}, True), ("Outcast", {}, False)],
)
def test_a_title_that_gives_away_the_secret_is_noted(title, options, warns):
    notes = []
    to_html(loads(f"{CATS}secret: CAST"), title=title, note=notes.append, **options)
    assert notes == [f"{title}: the title gives away CAST."] * warns


def test_a_picture_of_given_letters_is_checked_for_blocked_words():
    notes = []
    to_svg(loads("grid: AS/SX"), note=notes.append)
    assert notes == ["the puzzle: blocked words can be traced in its grid: A** (r1c1 r2c1 r1c2)."]


def test_the_library_draws_a_grid_and_refuses_what_it_cannot_print():
    assert texts(to_svg(read_board("CA/TS"))) == [*"CATS"]
    with pytest.raises(NoGrid):
        to_html(loads("{size: 1, words: [CAT]}"), answers=True)
    for puzzles, options in [([], {}), (loads(CATS), {"per_page": 3})]:
        with pytest.raises(InputError):
            to_html(puzzles, **options)


@pytest.mark.parametrize("flags", [[], ["--solution"], ["--answers", "--title", MARKUP]])
def test_users_text_stays_text_and_the_page_needs_no_other_file(printed, flags):
    html = printed("-", *flags, stdin=HOSTILE)
    assert MARKUP in prose(html)
    assert not {"script", "img", "link"} & tags(html).keys()
    assert not {"src", "href"} & set().union(*tags(html).values())
    assert "url(" not in html


@pytest.mark.parametrize("text", [f"{CATS}secret: acts", STRANDS])
def test_a_playable_page_needs_no_other_file_and_keeps_its_answer_from_view(printed, text):
    html = printed("-", "--playable", stdin=text)
    addresses = re.findall(r'\b(?:src|href)="(.*?)"', re.sub(r"<a [^>]*data-served.*?>", "", html))
    assert {address[:5] for address in addresses} == {"data:", "#icon"}
    assert not re.search(r"\b(ACTS|PETS|EMU)\b|\"S\"", html)


def test_a_picture_is_the_grid_alone(printed):
    assert texts(printed("-", name="a.svg", stdin=CATS)) == [*"CAT"]
    assert texts(printed("-", "--solution", name="a.svg", stdin=CATS)) == [*"CATS"]
    assert texts(printed("-", name="a.svg", stdin="grid: ['QU #', '. A']")) == ["QU", "A"]


@pytest.mark.parametrize(("typed", "title"), [(f"'{MARKUP}'", MARKUP), (r'"a\x01b"', "a b")])
def test_a_pictures_title_stays_text(printed, typed, title):
    picture = ElementTree.fromstring(printed("-", name="a.svg", stdin=f"title: {typed}"))
    assert picture.findtext(f"{SVG}title") == title


def test_the_picture_in_the_docs_is_what_print_makes(printed, chad_file):
    assert printed(chad_file, "--solution", name="chad.svg") == (ROOT / "docs" / "chad.svg").read_text(
        "utf-8"
    )


def test_a_revisited_cell_has_every_number():
    grid = read_board("EY/", Rules(revisit=True))
    assert texts(svg.path_diagram(grid, "EYE", trace(grid, "EYE"))) == ["E", "Y", "1,3", "2"]


def test_a_move_that_wraps_leaves_by_one_edge_and_enters_by_the_other():
    grid = read_board("AXB/", Rules(wrap=True, moves="rook"))
    assert 'd="M150 30L180 30 M0 30L30 30"' in svg.path_diagram(grid, "BA", trace(grid, "BA"))


@pytest.mark.parametrize(
    ("draft", "flags", "warning", "claim"),
    [
        ("grid: CA/T.", [], "several answers", ["There is more than one answer."]),
        ("grid: CA/T.", ["--solution"], "several answers", ["There is more than one answer."]),
        ("{size: 1, words: [CAT]}", [], "no grid meets", []),
        (CATS, ["--time-limit", "0"], "time ran out", []),
    ],
)
def test_a_flawed_puzzle_is_printed_with_a_warning(cli, tmp_path, draft, flags, warning, claim):
    code, _, err = cli("print", "-", *flags, "-o", tmp_path / "a.html", stdin=draft)
    assert code == 0
    assert warning in err
    assert re.findall(r"There is .*?\.", prose((tmp_path / "a.html").read_text("utf-8"))) == claim


@pytest.mark.parametrize(
    ("draft", "arguments", "code", "cause"),
    [
        ("{size: 1, words: [CAT]}", ["--solution", "-o", "a.html"], 1, "a.html was not written"),
        (CATS, ["--solution", "--time-limit", "0", "-o", "a.svg"], 3, "a.svg was not written"),
        (CATS, ["--answers", "--solution", "-o", "a.html"], 2, "make different pages"),
        (CATS, ["--per-page", "2", "--solution", "-o", "a.html"], 2, "only sheets to print can share"),
        (CATS, ["--answers", "-o", "a.svg"], 2, "not a picture"),
        ("grid: CA/T.", ["--playable", "-o", "a.html"], 2, "needs a puzzle with one answer"),
        (CATS, ["--wrap", "-o", "a.html"], 2, "are for a board"),
        ("grid: XQ/ZJ", ["--playable", "-o", "a.html"], 2, "names no word to find"),
        ("{grid: CA/TS, words: DOG}", ["--playable", "-o", "a.html"], 1, "DOG cannot be found"),
        (CATS, ["-o", "a.pdf"], 2, "print the page from a browser"),
        (CATS, ["-", "-o", "a.svg"], 2, "a picture holds one grid"),
        (CATS, ["-o", "nowhere/a.html"], 2, "there is no folder nowhere"),
        (CATS, ["missing.yaml", "-o", "a.html"], 2, "missing.yaml: no such file"),
    ],
)
def test_a_failure_writes_nothing(cli, tmp_path, monkeypatch, draft, arguments, code, cause):
    monkeypatch.chdir(tmp_path)
    outcome = cli("print", "-", *arguments, stdin=draft)
    assert outcome.code == code
    assert cause in outcome.err
    assert not list(tmp_path.iterdir())


def test_only_an_unedited_printout_is_replaced(printed, cli, write):
    printed("-", stdin=f"title: First\n{CATS}")
    second = printed("-", stdin=f"title: Second\n{CATS}")
    for text in (second.replace("Second", "Edited"), "<p>My own page"):
        file = write("out.html", text)
        assert cli("print", "-", "-o", file, stdin=CATS).code == 2
        assert file.read_text("utf-8") == text


@pytest.mark.parametrize("mode", [0o600, 0o444, 0o664])
def test_a_printout_that_is_replaced_keeps_its_mode(printed, tmp_path, mode):
    printed("-", stdin=CATS)
    (tmp_path / "out.html").chmod(mode)
    assert "Second" in printed("-", stdin=f"title: Second\n{CATS}")
    assert (tmp_path / "out.html").stat().st_mode & 0o777 == mode


def test_a_null_title_is_no_title(printed, write):
    assert "<title>Word grid</title>" in printed("-", stdin=f"title: null\n{CATS}")
    assert "<title>pets</title>" in printed(write("pets.yaml", f"title: null\n{CATS}"))
