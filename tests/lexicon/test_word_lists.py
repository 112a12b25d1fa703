"""Word lists as people bring them, and the cache of compiled ones."""

import gzip
import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reconstruct import InputError, limits, load_dictionary
from reconstruct.lexicon import reader, trie_file
from reconstruct.lexicon.reader import read_word_list
from reconstruct.lexicon.trie import compile_words
from reconstruct.storage import dictionaries
from reconstruct.storage.files import replace_file
from reconstruct.storage.folders import cache_folder
from reconstruct.text.decoding import decode
from reconstruct.text.language import LANGUAGES

CLEAN = "café\ncat\ndog\n"


def words_of(file, language="en", note=None):
    return [word for word, _ in load_dictionary(file, language, note=note).entries()]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.strip().encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.upper().encode(),
        CLEAN.title().encode(),
        CLEAN.replace("\n", "  \n\n\t").encode(),
        gzip.compress(CLEAN.encode(), mtime=0),
        b"My word list\n" + CLEAN.encode(),
        b"word,score\ncafe,1\ncat,2\ndog,3\n",
        b"cafe, cat, dog",
        b"cafe, cat, hot dog, x-ray, dog, cat",
        b"['cafe', 'cat', 'dog']",
        b"sep=;\nName;Sources\ncafe;1\ncat;2\ndog;3\n",
        b"id,word\n1,cafe\n2,cat\n3,dog\n",
        b"cafe\tsmall restaurant\ncat\tfurry pet\ndog\tloyal canine\n",
        b'["cafe", "cat", "dog"]',
    ],
)
def test_these_are_all_one_list(write, data):
    assert words_of(write("list.txt", data)) == ["CAFE", "CAT", "DOG"]


def test_definitions_give_no_words_and_skipped_lines_are_counted(cli, write):
    text = "# note\nTournament Word List 2024\nCAT a pet [n -S]\nACT;50\nCAST\tto throw\n123 SCAT\n"
    file = write("list.txt", text)
    assert words_of(file) == ["ACT", "CAST", "CAT", "SCAT"]
    assert "list.txt: skipped 2 lines" in cli("words", "CA/TS", "--dictionary", file).err


@pytest.mark.parametrize(
    ("text", "language", "words"),
    [
        ("it'll\nx-ray\ncat", "en", ["CAT"]),
        ("ice cream\ncat\ndog\nemu", "en", ["CAT", "DOG", "EMU"]),
        ("New York\nNew Jersey\nNorth Dakota\nOhio", "en", ["OHIO"]),
        ("ice cream\nhot dog\napple pie\ncake", "en", ["CAKE"]),
        ("Bill\ncat\ndog", "en", ["CAT", "DOG"]),
        ("Bill\nbill\ndog", "en", ["BILL", "DOG"]),
        ("Pets\nCAT\nDOG", "en", ["CAT", "DOG"]),
        ("BILL\nCAT", "en", ["BILL", "CAT"]),
        ("Bill\nCat", "en", ["BILL", "CAT"]),
        ("Haus\ngehen\nlaufen", "de", ["GEHEN", "HAUS", "LAUFEN"]),
    ],
)
def test_what_is_kept(write, text, language, words):
    assert words_of(write("list.txt", text), language) == words


def test_words_left_unread_on_a_line_are_mentioned(write):
    notes = []
    assert words_of(write("list.txt", "cat\tdog\nemu\trat"), note=notes.append) == ["CAT", "EMU"]
    assert "read only the first word of a line (line 1, 'cat')" in notes[0]


@pytest.mark.parametrize(
    "line", ["cat;2.5", "cat,2.5,7", "cat 2.5 a pet", "cat\t2.5\t7", '"cat","2.5"', "cat: 2.5"]
)
def test_a_weight_is_the_field_after_the_word(line):
    assert read_word_list(line).weights == {"CAT": 2.5}


@pytest.mark.parametrize("weight", ["1,000", "2,5", "1 000", "1.000.000", "1e3"])
def test_an_unclear_weight_is_refused(cli, weight):
    code, _, err = cli("pack", "-", "--score", "weight", stdin=f"dog;1\ncat;{weight}")
    assert code == 2
    assert f"standard input:2: the weight '{weight}' is unclear" in err


def test_hunspell_stems_are_read_with_a_warning(write):
    notes = []
    assert words_of(write("en.dic", "2\ncat/SM\ndog\n"), note=notes.append) == ["CAT", "DOG"]
    assert "inflections are missing" in notes[0]


@pytest.mark.parametrize(
    "data",
    [b"", b"\n\n", b"# only a note", bytes(range(256)), b"%PDF-1.7", gzip.compress(b"cat", mtime=0)[:-6]],
)
def test_an_empty_or_binary_list_is_refused_by_name(cli, write, data):
    code, out, err = cli("words", "CA/TS", "--dictionary", write("mine.txt", data))
    assert (code, out) == (2, "")
    assert "mine.txt: " in err


def test_the_limit_counts_unpacked_bytes(write, monkeypatch):
    monkeypatch.setattr(limits, "WORD_LIST_BYTES", limits.MEGABYTE)
    with pytest.raises(InputError, match="over the limit of 1 MB"):
        load_dictionary(write("list.gz", gzip.compress(b"cat\n" * limits.MEGABYTE)))


def test_a_found_word_keeps_its_spelling(cli, write):
    arguments = ("words", "CA/FE", "--dictionary", write("list.txt", CLEAN))
    assert "café" in cli(*arguments).out
    assert cli(*arguments, "--json").json["words"] == [
        {"word": "CAFE", "spelling": "café", "points": 1, "path": [[1, 1], [1, 2], [2, 1], [2, 2]]}
    ]


@given(st.binary() | st.text("Ab é'#;/,\t\n1[:").map(str.encode))
def test_any_bytes_are_words_or_an_input_error(data):
    with suppress(InputError):
        words = read_word_list(decode(data)).spellings
        assert words
        assert all(word.isalpha() for word in words)


def test_a_list_too_large_for_memory_is_refused_before_it_is_read(write, monkeypatch):
    monkeypatch.setattr(dictionaries, "_BYTES_PER_WORD", 2**60)
    monkeypatch.delattr(reader, "items")
    with pytest.raises(InputError, match=r"list\.txt: there is too little memory"):
        load_dictionary(write("list.txt", CLEAN))


def test_ordinary_clipped_words_are_bundled_and_abbreviations_are_not():
    bundled = load_dictionary()
    assert all(word in bundled for word in ["APP", "BOT", "SEC", "TECH", "INTRO", "BIO", "MATHS"])
    assert not any(word in bundled for word in ["GOVT", "ETC", "APPROX"])


def test_a_list_to_pack_keeps_its_names(cli, write):
    file = write("spelling.txt", "cat\nact\nMay\n")
    packed = cli("pack", file, "--size", "smallest", "--json")
    assert {"M", "Y"} <= {tile for row in packed.json["grid"] for tile in row}
    assert words_of(file) == ["ACT", "CAT"]


class TestCache:
    @pytest.fixture
    def file(self, write):
        return write("list.txt", "# pets\nkäfig\ncat\n")

    def test_a_list_is_read_once_whatever_its_name(self, file, write, monkeypatch):
        first, again = [], []
        words = words_of(file, note=first.append)
        monkeypatch.delattr(reader, "read_word_list")
        assert words_of(write("copy.txt", file.read_bytes()), note=again.append) == words
        assert again == [first[0].replace("list.txt", "copy.txt")]

    def test_content_and_folding_are_both_in_the_key(self, file):
        assert words_of(file) == ["CAT", "KAFIG"]
        assert words_of(file, "de") == ["CAT", "KAEFIG"]
        file.write_text("emu")
        assert words_of(file) == ["EMU"]

    def test_whatever_changes_the_reading_is_in_the_key(self, write):
        data = b"words\nk\xb9t\nBill\n"
        file = write("list.txt", data)
        assert words_of(file, "pl") == ["KĄT", "WORDS"]
        assert words_of(write("list.csv", data), "pl") == ["KĄT"]
        assert "BILL" in load_dictionary(file, "pl", keep_names=True)
        assert "KST" in load_dictionary(file, "pl", encoding="iso8859-2")

    def test_what_release_0_1_0_cached_is_not_reused(self, write):
        data = b"950 CAT\n87.5 ACT\n"
        key = hashlib.sha256(data + repr((1, LANGUAGES["en"])).encode()).hexdigest()
        replace_file(cache_folder() / f"{key}.trie", trie_file.pack(compile_words({"CAT": "CAT"}), key))
        assert words_of(write("list.txt", data)) == ["ACT", "CAT"]

    def test_damage_anywhere_changes_no_result(self, file):
        words = words_of(file)
        (entry,) = cache_folder().iterdir()
        good = entry.read_bytes()
        for at in range(0, len(good), 3):
            for damaged in (good[:at], good[:at] + bytes([good[at] ^ 16]) + good[at + 1 :]):
                entry.write_bytes(damaged)
                assert words_of(file) == words

    def test_the_entry_of_another_list_is_not_trusted(self, file, write):
        words_of(write("other.txt", "emu"))
        (other,) = cache_folder().iterdir()
        words = words_of(file)
        (entry,) = set(cache_folder().iterdir()) - {other}
        entry.write_bytes(other.read_bytes())
        assert words_of(file) == words

    def test_a_cache_that_cannot_be_written_changes_no_result(self, file, monkeypatch):
        monkeypatch.setenv("RECONSTRUCT_CACHE", str(file / "cache"))
        assert words_of(file) == ["CAT", "KAFIG"]

    def test_many_at_once_agree_and_leave_one_entry(self, file):
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(words_of, [file] * 32)) == [["CAT", "KAFIG"]] * 32
        assert len(list(cache_folder().iterdir())) == 1
