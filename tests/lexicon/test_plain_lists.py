"""A plain list is judged once, as a whole."""

import pytest

from reconstruct import InputError, load_dictionary
from reconstruct.cli.app import COMMANDS, app


@pytest.fixture
def read(write):
    """The list's entries as it spells them, and the notes on one line."""

    def read(text, **options):
        notes = []
        lexicon = load_dictionary(write("list.txt", text), keep_names=True, note=notes.append, **options)
        return {lexicon.spelling(word) for word in lexicon}, " ".join(notes)

    return read


AMONG_SINGLE_WORDS = {
    "cats%": "cats",
    "950 CAT": "CAT",
    "87.5 ACT": "ACT",
    "3) emu": "emu",
    "- emu": "emu",
    "ACT;50": "ACT",
    "act,noun,50": "act",
    "cast\tto throw": "cast",
    "cast: to throw, or hurl": "cast",
    "AA rough, cindery lava [n -S]": "AA",
    "AAHED AAH, to exclaim [v]": "AAHED",
    "CAT a small pet": "CAT",
    "cat, hot dog, 'emu'.": "cat emu",
    "AA AB AD AE AG AH AI AL": "AA AB AD AE AG AH AI AL",
    "cat n. a pet": "cat",
    "about prep., adv. A1": "about",
    "cat—a pet": "cat",
    "१. किताब": "किताब",
    "كتاب، قلم، باب": "كتاب قلم باب",
    "ねこ、いぬ、さくら": "ねこ いぬ さくら",
    "cat\tdog\temu": "cat dog emu",
    "cat dog x-ray emu": "cat dog emu",
    "fish and chips": "",
    "great white shark": "",
    "TV dinner tray": "",
    "TV set, cat": "cat",
    "ice cream cone;50": "",
    "name, rank, fox": "name rank fox",
    "[Animals]": "",
    "TV set;90": "",
    "TV set": "",
    "ice cream": "",
    "ICE CREAM": "",
    "US Virgin Islands": "",
    "once upon a time": "",
    "it'll": "",
    "cats'": "",
    "# emu": "",
    "Pets:": "",
}


@pytest.mark.parametrize("line", AMONG_SINGLE_WORDS)
def test_a_line_below_a_single_word(read, line):
    words, _ = read(f"zoo\n{line}")
    assert words == {"zoo", *AMONG_SINGLE_WORDS[line].split()}


@pytest.mark.parametrize(
    "text",
    [
        "cat a pet\nact a deed\ncast to throw",
        "CAT small pet\nACT some deed\nCAST throw",
        "CAT\nACT some deed\nCAST",
        "cat gato\nact acto\ncast elenco",
        "cat feline\nact deed\ncast throw",
        "Cat small pet\nAct some deed\nCast throw hard",
        "cat pet with fur\nact thing that is done\ncast throw with force",
        "cat My pet purrs.\nact Do it now!\ncast Throw it far.",
        "cat बिल्ली\nact कार्य\ncast फेंकना",
        "cat, a pet\nact, a deed\ncast, to throw",
        "cat,gato\nact,acto\ncast,elenco",
        "cat,noun,feline\nact,noun,deed\ncast,noun,actors",
        "cat;small pet\nact;some deed\ncast;throw hard",
    ],
)
@pytest.mark.parametrize("phrases", [False, True])
def test_a_word_with_a_gloss(read, text, phrases):
    words, notes = read(text, phrases=phrases)
    if phrases and text.startswith(("cat feline", "cat pet", "Cat small", "cat My")):
        assert "read a line as one phrase" in notes
    else:
        assert {word.lower() for word in words} == {"cat", "act", "cast"}
        assert "read only the first word of a line (line" in notes
    assert "--lines" in notes


@pytest.mark.parametrize(
    "text",
    [
        "cat dog emu\nhen fox owl\nyak",
        "ant bat\ncat dog\nemu fox",
        "Cat Dog Emu\nHen Fox Owl",
        "the of and\nto in is\nyou that it",
        "cat dog",
        "cat, dog\nemu, rat",
        "cat, dog, emu\nhen\nfox; owl",
        "cat | dog | emu\nhen | fox | owl",
    ],
)
def test_several_words_to_a_line(read, text):
    words, notes = read(text)
    assert words == {word.strip(",;") for word in text.split()} - {"|"}
    assert "read several words from a line (line 1" in notes
    assert "--lines" in notes


@pytest.mark.parametrize(
    "text",
    [
        "polar bear\nwalrus\norca",
        "polar bear\nsea lion\nkiller whale",
        "polar bear, sea lion, orca",
        "cat\nfish and chips\nact",
        "piece of cake\ncup of tea",
        "New York\nNew Jersey",
        "polar bear;5\nsea lion;3",
    ],
)
def test_a_list_to_pack_keeps_its_phrases(read, text):
    words, _ = read(text, phrases=True)
    assert words == {entry.partition(";")[0] for entry in text.replace(", ", "\n").split("\n")}


@pytest.mark.parametrize(
    "text",
    ["ice cream\nhot dog\nsea horse", "to run\nto walk\na swim", "der Hund\nder Vogel\nder Fisch"],
)
def test_compounds_and_articles_are_not_taken_for_glossed_words(read, text):
    with pytest.raises(InputError, match=r"3 as a phrase.*--lines first"):
        read(text)


def test_one_word_by_itself_shows_that_pairs_are_phrases(read):
    colours = ["red", "blue", "green", "black", "white", "grey", "brown", "pink", "tan", "gold"]
    birds = ["kite", "jay", "finch", "swan", "stork", "heron", "owl", "robin", "dove", "crest"]
    phrases = [f"{colour} {bird}" for colour, bird in zip(colours, birds, strict=True)]
    assert read("\n".join([*phrases, "wren"]))[0] == {"wren"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dictionary\nTonic", "Dictionary Tonic"),
        ("words\ncat", "words cat"),
        ("Dictionary a book of words\nTonic a drink", "Dictionary Tonic"),
        ("Words\ncat\nact", "cat act"),
        ("Pets\n====\ncat", "cat"),
        ("my word list\ncat", "cat"),
        ("# 2024\nFarm Animals\ncow\npig", "cow pig"),
        ("Farm Animals\n\nCow\nPig", "Cow Pig"),
    ],
)
def test_a_title_is_told_from_an_entry(read, text, words):
    assert read(text, phrases=True)[0] == set(words.split())


def test_the_plainest_reading_needs_no_note(read):
    assert read("cat\n2. act\nemu;5") == ({"cat", "act", "emu"}, "")


def test_a_long_list_is_judged_by_all_of_it(read):
    bundled = [word.lower() for word in list(load_dictionary().everyday())[:6_000]]
    glossed = [f"{word} a gloss" for word in bundled[2_500:]]
    assert read("\n".join([*bundled[:2_500], *glossed]))[0] == set(bundled)


@pytest.mark.parametrize(
    ("lines", "words"), [("word", ["ACT"]), ("first", ["ACT", "CAT"]), ("all", ["CAST", "ACT", "CAT"])]
)
def test_lines_overrides_the_judgement_and_the_cache(cli, write, lines, words):
    arguments = ("words", "CA/TS", "--dictionary", write("list.txt", "cat cast\nact\n"), "--json")
    cli(*arguments)
    outcome = cli(*arguments, "--lines", lines)
    assert [found["word"] for found in outcome.json["words"]] == words
    assert "--lines" not in outcome.err


@pytest.mark.parametrize("name", sorted(COMMANDS))
def test_every_command_that_reads_a_list_takes_lines(name):
    options = {option.name for option in app.get_command(None, name).params}
    assert ("lines" in options) == ("dictionary" in options)


def test_an_unknown_way_to_read_lines_is_refused(read):
    with pytest.raises(InputError, match="lines cannot be 'firts'"):
        read("cat", lines="firts")
