"""Each format of word list, read by its own rules."""

import json

import pytest

from reconstruct import InputError, load_dictionary
from reconstruct.lexicon.reader import read_word_list
from reconstruct.lexicon.source import Source


def read(text, suffix=".txt", affixes="", **options):
    return read_word_list(text, "en", Source(suffix, affixes), **options)


def spellings(text, suffix=".txt", **options):
    return set(read(text, suffix, keep_names=True, **options).spellings.values())


@pytest.mark.parametrize(
    ("text", "suffix", "cause"),
    [
        ("it'll\ntill", ".txt", '1 as not just letters (line 1, "it\'ll")'),
        ("CAT;50\nTV set;90", ".txt", "1 as a phrase (line 2, 'TV set')"),
        ("Year 3 words\ncat", ".txt", "1 as a title (line 1, 'Year 3 words')"),
        ("words\ncat\nact", ".csv", "1 as a header (line 1, 'words')"),
        ("# my list\nWord,Score\ncat,3", ".csv", "1 as a comment (line 1, '# my list'); 1 as a header"),
        ("# pets, farm\ncat\ndog", ".csv", "1 as a comment (line 1, '# pets, farm')"),
        ("cat,1\nTotal,1", ".csv", "1 as a total"),
        ("[Animals]\ncat", ".txt", "1 as a title (line 1, '[Animals]')"),
        ('["cat", "sea horse", null]', ".json", "1 as a phrase ('sea horse'); 1 as not text"),
        ("2\n\tThere is a licence\nrat/S", ".dic", "1 as a comment (line 2, 'There is a licence')"),
    ],
)
def test_what_is_skipped_is_counted_with_its_cause(text, suffix, cause):
    assert cause in read(text, suffix).notes[-1]


@pytest.mark.parametrize(
    ("text", "suffix", "message"),
    [
        ("New York\nNew Jersey", "", "2 as a phrase.*--lines first"),
        ('["cat",\n"dog"', ".json", "line 2: this is not valid JSON"),
        ("[" * 100_000, ".json", "not valid JSON"),
        ('cat,1\n"dog,2\nemu,3', ".csv", "not valid CSV"),
        ('{"cat": ["feline"], "dog": ["canine"]}', ".json", "unclear where the words are among 'cat, dog'"),
        ('{"cat": 1, "word": ["x"], "dog": 2}', ".json", "unclear where the words are"),
        ('{"cat": ["feline"], "words": ["talk"]}', ".json", "unclear where the words are"),
        ('[{"id": "abc", "text": "cat"}]', ".json", "unclear where the words are among 'id, text'"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, suffix, message):
    with pytest.raises(InputError, match=message):
        read(text, suffix)


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ('{"name": "pets", "tags": ["home"], "words": ["cat", "act"]}', ".json"),
        ('{"description": "pets", "nouns": ["cat", "act"]}', ".txt"),
        ('{"A": ["act"], "C": ["cat"]}', ".json"),
        ('{"cat": "a pet", "act": "to do"}', ".json"),
        ('[{"theme": "pets", "words": ["cat", "act"]}]', ".json"),
        ("words\ncat\nact\n", ".csv"),
        ("My list\n\nWord\ncat\nact\n", ".csv"),
        ("cat,act", ".csv"),
        ('cat,"a pet; furry"\nact,"to do; to feign"', ".csv"),
        ('cat,a 5" pet\nact,"big" deed', ".csv"),
        ('cat,"a pet\nwith fur"\nact,to do', ".csv"),
        (",,\n#,kind,word\n1,noun,cat\n2,verb,act", ".csv"),
        ("# Pets\nkind\tword\tmeaning\nnoun\tcat\tfeline\nverb\tact\tdo", ".txt"),
    ],
)
def test_keys_headers_and_definitions_are_not_words(text, suffix):
    assert spellings(text, suffix) == {"cat", "act"}


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ('[{"word": "cat", "score": 5}, {"score": 3, "word": "act"}]', ".json"),
        ('{"cat": 5, "act": 3}', ".json"),
        ('[["cat", 5], ["act", 3]]', ".json"),
        ("score,length,word\n5,3,cat\n3,3,act", ".csv"),
        ("animal;votes\ncat;5\nact;3", ".csv"),
        ("Animal,Votes\ncat,5\nact,3\nTotal,8", ".txt"),
        ('```json\n{"cat": 5, "act": 3}\n```\n', ".txt"),
        ("sep=|\n1|cat|5\n2|act|3", ".txt"),
    ],
)
def test_weights(text, suffix):
    words = read(text, suffix, keep_names=True)
    assert (list(words.spellings), words.weights) == (["CAT", "ACT"], {"CAT": 5, "ACT": 3})


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (json.dumps(dict.fromkeys(["cat", *("a" * n for n in range(1, 50))], 1)), "read the keys"),
        (json.dumps({**dict.fromkeys(map(str, range(50)), 1), "words": ["cat"]}), "what is under 'words'"),
        ('[{"id": "abc", "Word": "cat"}]', "read the field 'word'"),
    ],
    ids=["keys", "list", "records"],
)
def test_json_says_where_the_words_were_found(text, note):
    words = read(text, ".json")
    assert "CAT" in words.spellings
    assert note in words.notes[0]


def test_a_row_of_words_is_no_header_for_one_name_in_it():
    assert spellings("term,cat,dog\nemu,fox,hen", ".csv") == {"term", "cat", "dog", "emu", "fox", "hen"}


@pytest.mark.parametrize(
    ("name", "encoding", "language", "words"),
    [
        ("ISO8859-2", "iso8859-2", "pl", ["kot", "kąt", "śpi"]),
        ("KOI8-R", "koi8-r", "ru", ["кот", "ток"]),
        ("microsoft-cp1251", "cp1251", "en", ["кот", "ток"]),
    ],
)
def test_hunspell_is_in_the_encoding_that_its_affix_file_sets(write, name, encoding, language, words):
    write("my.aff", f"# a comment\r\nSET {name}\r\n")
    lexicon = load_dictionary(
        write("my.dic", "3\n{}/a\n".format("/b\n".join(words)).encode(encoding)), language
    )
    assert [lexicon.spelling(word) for word, _ in lexicon.entries()] == words


def test_hunspell_fields_and_phrases():
    text = "5\nRat/S po:noun\nTee\tst:tee\nin spite\nkm\\/h\n# Haus\n"
    assert spellings(text, ".dic") == {"Rat", "Tee"}


@pytest.mark.parametrize(
    ("affixes", "good", "bad"),
    [
        ("FORBIDDENWORD d", "S", "Sd"),
        ("FLAG long\nNEEDAFFIX ab", "cabd", "cdab"),
        ("NEEDAFFIX n\nSFX S 0 0 .\nSFX P 0 s .", "Sn", "Pn"),
        ("NEEDAFFIX n\nONLYINCOMPOUND o\nSFX V d d/S d\nSFX C 0 0/o .", "Vn", "Cn"),
        ("FLAG num\nONLYINCOMPOUND 1", "11,21", "11,1"),
        ("AF 2\nAF S\nAF Sd\nFORBIDDENWORD d", "1", "2"),
    ],
)
def test_hunspell_stems_that_are_flagged_as_no_word(affixes, good, bad):
    assert spellings(f"2\nword/{good}\nwrod/{bad}", ".dic", affixes=affixes) == {"word"}


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("```csv\nword,score\ncat,5\nact,3\nemu,1\n```\n", ".csv"),
        ('["cat", "act", "emu",\n]', ".json"),
        ("act;20\ncat;n/a\nemu;5", ".txt"),
    ],
)
def test_slips_of_copying_add_and_lose_no_word(text, suffix):
    assert spellings(text, suffix) == {"cat", "act", "emu"}
