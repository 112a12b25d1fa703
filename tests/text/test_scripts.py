"""Every script by every route: what is laid on a grid is found again."""

import re
import unicodedata
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

import reconstruct
from reconstruct import InputError, Rules, build, dumps, find_words, load_dictionary, loads, read_board, trace
from reconstruct.render.views import puzzle_view
from reconstruct.text.language import fold
from reconstruct.text.letters import letter_count

WORDS = {
    "Hindi": ("en", "किताब पानी कमल नमस्ते क्षत्रिय लड़का हाथी बिल्ली"),
    "Bengali": ("en", "বাংলা কলম কোকিল বিড়াল ক্ষমা নৌকা পাখি আকাশ"),
    "Tamil": ("en", "தமிழ் பூனை கோழி மரம் கொடி வணக்கம் அம்மா நிலா"),
    "Thai": ("en", "แมว เสือ ช้าง กวาง น้ำตาล ไก่ ม้าลาย กำลัง"),
    "Persian": ("en", "گل‌ها کتاب آب پدر خانه چای می‌رود ماهی"),
    "Arabic": ("ar", "كَتَبَ بَاب أَسَد قَلَم مُدَرِّس شمس إبرة قمر"),
    "Hebrew": ("he", "שָׁלוֹם גן ספר כֶּלֶב ארץ חתול דג עץ"),
    "Japanese": ("ja", "がっこう カメラ きって ぱんだ コーヒー さくら でんしゃ ねこ"),
    "Korean": ("en", "한국어 고양이 강아지 학교 코끼리 무지개 사과 하늘"),
    "Catalan": ("ca", "cel·la plaça ós gat cançó pèl braç sol"),
    "Croatian": ("hr", "čaša čaj konj đak žaba miš džep sol"),
    "Hungarian": ("hu", "kör kór tűz erdő víz ház szél üveg"),
}


def some_words(script, count):
    language, words = WORDS[script]
    return language, Random(script).sample(words.split(), count)


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def assert_found_again(puzzle, words, write):
    """Both on the printed board, from a decomposed list, and by solving the written file."""
    language = puzzle.shape.rules.language
    grid = read_board(decomposed(str(puzzle.givens)), puzzle.shape.rules)
    assert grid == puzzle.givens
    assert all(letter_count(tile) == 1 for tile in grid.tiles)
    dictionary = load_dictionary(write("list.txt", decomposed("\n".join(words))), language)
    assert {found.spelling for found in find_words(grid, dictionary, min_length=1)} == {
        unicodedata.normalize("NFC", word) for word in words
    }
    assert all(len(trace(grid, word)) == letter_count(fold(word, language)) for word in words)
    assert loads(decomposed(dumps(puzzle))).givens == grid
    assert reconstruct.solve(loads(dumps(puzzle))).verdict == "unique"


@pytest.mark.parametrize("script", WORDS)
def test_packed_words_are_found_again(script, write):
    language, words = some_words(script, 3)
    packing = reconstruct.pack(words, size="4x4", language=language, workers=1)
    assert packing.missing == []
    assert_found_again(packing.hunt(), words, write)


@pytest.mark.parametrize("script", WORDS)
def test_a_theme_is_found_again(script, write):
    language, shuffled = some_words(script, 8)

    def length(word):
        return letter_count(fold(word, language))

    words = next(four for four in combinations(shuffled, 4) if sum(map(length, four)) == 12)
    theme = sorted(words, key=length, reverse=True)
    dictionary = write("theme.txt", "\n".join(theme))
    puzzle = reconstruct.generate(
        style="strands", theme=theme, language=language, dictionary=dictionary, seed=1
    )
    assert_found_again(puzzle, words, write)


@pytest.mark.parametrize("script", WORDS)
def test_a_word_needs_a_cell_for_each_letter_and_no_more(script):
    language, (word,) = some_words(script, 1)
    letters = letter_count(fold(word, language))
    for typed in (word, decomposed(word)):
        assert reconstruct.solve(build(size=f"1x{letters}", words=[typed], language=language)).grid
    too_small = reconstruct.solve(build(size=f"1x{letters - 1}", words=[word], language=language))
    assert too_small.verdict == "impossible"


@pytest.mark.parametrize(
    ("language", "board", "listed", "found"),
    [
        ("en", "कि ता/ब म", "किताब पानी कमल", ["किताब"]),
        ("en", "किता/बम", "किताब किता", ["किताब"]),
        ("en", "كت/بم", "كَتَبَ باب", ["كَتَبَ"]),
        ("en", "گل/ها", "گل‌ها کتاب", ["گل‌ها"]),
        ("en", "C E/L·L A", "cel·la", ["cel·la"]),
        ("ca", "CE/L·LA", "cel·la", ["cel·la"]),
        ("ar", "اس/دم", "أسد", ["أسد"]),
        ("hr", "ČA/ŠA", "čaša casa", ["čaša"]),
        ("hu", "KÖ/RX", "kör kór kor", ["kör"]),
        ("ja", "かつ/こう", "がっこう カメラ", ["がっこう"]),
        ("ja", "ｶﾞﾒ/らん", "カメラ", ["カメラ"]),
    ],
)
def test_words_on_a_typed_board(write, language, board, listed, found):
    dictionary = load_dictionary(write("list.txt", listed.replace(" ", "\n")), language)
    grid = read_board(board, Rules(language=language))
    assert [each.spelling for each in find_words(grid, dictionary)] == found


def test_a_word_scores_by_its_letters(cli, write):
    arguments = ("--dictionary", write("list.txt", "किताब\nकिता\n"))
    assert cli("words", "किता/बम", "--json", *arguments).json["score"] == 1
    assert cli("score", *arguments, stdin="किता/बम\n").out == "किता/बम\t1\t1\n"


def test_a_short_word_is_no_other_word_however_many_marks_it_has(write):
    folder = write("list.txt", "किता\nकिताब\n").parent
    clues = "grid: किता/बम\nwords: [किताब]\nno-other-words: {dictionary: list.txt, min-length: 3}"
    assert reconstruct.solve(loads(clues, folder=folder)).verdict == "unique"


@pytest.mark.parametrize("clue", ["reads: row 1", "word: '...'"])
@pytest.mark.parametrize(("language", "word"), [("es", "AÑO"), ("he", "ספר"), ("en", "किताब")])
def test_a_cell_may_hold_the_letters_of_a_list_that_a_clue_names(write, clue, language, word):
    folder = write("list.txt", word).parent
    clues = f"size: 1x3\nlanguage: {language}\nclues: [{{{clue}, dictionary: list.txt}}]"
    assert trace(reconstruct.solve(loads(clues, folder=folder)).grid, word)


def test_a_tile_is_limited_by_its_letters():
    assert read_board("स्त्री क्ष्म्य/क ख").tiles[0] == "स्त्री"
    with pytest.raises(InputError, match="has 5 letters; the limit is 4"):
        read_board("किकिकिकिकि क/क ख")


def drawn_tiles(markup):
    """The tiles of the first picture, as they are seen: along the rows, from the left."""
    svg = ElementTree.fromstring(re.search("(?s)<svg.*?</svg>", markup)[0])
    texts = [each for each in svg.iter() if each.tag.endswith("text")]
    texts.sort(key=lambda each: (float(each.get("y")), float(each.get("x"))))
    return [each.text for each in texts]


def test_a_grid_is_drawn_as_it_was_typed():
    assert drawn_tiles(reconstruct.to_svg("שלו/בםד")) == list("ולשדמב")
    assert drawn_tiles(reconstruct.to_svg("كت/بم")) == list("تكمب")
    assert drawn_tiles(reconstruct.to_svg("किता/बम")) == ["कि", "ता", "ब", "म"]


def test_an_empty_grid_is_drawn_like_its_answer_and_its_clues_are_true_of_the_picture():
    puzzle = build(size="2x2", clues=[{"word": "שלום", "first-move": "right"}])
    page = reconstruct.to_html(puzzle)
    assert drawn_tiles(page)[:2] == ["2", "1"]
    assert '<ul class="words" lang="he" dir="rtl"' in page
    assert "left" in re.search('(?s)<ol class="clues.*?</ol>', page)[0]
    view = puzzle_view(puzzle)["grid"]
    assert (view["direction"], view["language"]) == ("rtl", "he")
    start, second, *_ = trace(reconstruct.solve(puzzle).grid, "שלום")
    assert (start[1], second[1]) == (1, 2)


@pytest.fixture
def long_korean_list(write):
    """It has more characters than the compiled finder has codes, and a few of them are common."""
    random = Random(1)
    syllables = [chr(ord("가") + 28 * number) for number in range(100)]
    weights = [1 / rank for rank in range(1, 101)]
    words = ("".join(random.choices(syllables, weights, k=4)) for _ in range(6_000))
    return write("list.txt", "\n".join(words))


def test_a_long_list_with_many_characters_is_packed_and_nothing_is_claimed(cli, long_korean_list):
    packed = cli(
        "pack", long_korean_list, "--size", "2x2", "--time-limit", 0.5, "--workers", 1, "--json"
    ).json
    assert packed["score"] == len(packed["words"]) > 1
    assert not packed["optimal"]


def test_a_hunt_is_made_from_a_list_with_many_characters(long_korean_list):
    puzzle = reconstruct.generate(style="hunt", size="3x3", dictionary=long_korean_list, seed=1)
    assert len(puzzle.secret) >= 18
    assert all(trace(puzzle.givens, word) for word in puzzle.secret)
