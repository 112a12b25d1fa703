"""What `play` makes of a clue file whose grid is wholly given."""

import pytest

from reconstruct.cli.commands import play
from reconstruct.web.app import create_app
from reconstruct.web.sources import ClueFile, Sources


def client_for(text):
    return create_app(Sources(clue_file=ClueFile("hunt.yaml", text))).test_client()


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("{grid: CA/TS, words: [CAT, DOG]}", "/find"),
        ("{grid: CA/T., words: [CAT]}", "/puzzle"),
        ("{grid: CA/TS, words: [DOG]}", "/puzzle"),
        ("{grid: CA/TS}", "/find"),
        ("{grid: CA/TS, secret: [ACT]}", "/find"),
        ("{grid: CA/TS, secret: [DOG]}", "/puzzle"),
        (
            "{grid: CA/TZ, rules: {wrap: true}}",
            "/hunt?board=CA/TZ&moves=king&timed=false&wrap=true&revisit=false",
        ),
    ],
)
def test_the_address_leads_to_the_game_that_suits_the_file(text, page):
    assert client_for(text).get("/").location.replace("%2F", "/") == page


def test_a_word_that_cannot_be_found_is_left_out_with_a_warning():
    hunt = client_for("{grid: CA/TS, words: [cát, DOG]}").post("/api/find/start", json={}).json
    assert hunt["words"] == [
        {"word": "CAT", "spelling": "CÁT", "length": 3, "kind": "listed", "path": [0, 1, 2]}
    ]
    assert "DOG" in hunt["warning"]


def hunt_for(text, **options):
    sources = Sources(clue_file=ClueFile("hunt.yaml", text), **options)
    return create_app(sources).test_client().post("/api/find/start", json={}).json


def test_a_blind_hunt_has_every_cell_that_a_word_can_use_and_every_other_real_word(write):
    hunt = hunt_for("{grid: TAT/XCX, secret: CAT}", dictionary=write("words.txt", "cat\nat\nact\ndog"))
    (word,) = hunt["words"]
    assert (word["kind"], word["cells"]) == ("hidden", [0, 1, 2, 4])
    assert hunt["bonus"] == ["ACT", "AT"]


def test_a_board_is_one_saved_game_whichever_words_are_chosen_for_it():
    usual, longer = (hunt_for("grid: PER/LAT/SIN", min_length=length) for length in (None, 6))
    assert [hunt["words"][0]["length"] for hunt in (usual, longer)] == [4, 6]
    assert usual["digest"] == longer["digest"]


@pytest.fixture
def played(cli, monkeypatch):
    """Run `play` up to the point of serving, and give the hunt that its page would get."""

    def hunt(*arguments):
        served = []
        monkeypatch.setattr(play, "_serve", lambda sources, *_, **__: served.append(sources))
        cli("play", *arguments)
        return create_app(*served).test_client().post("/api/find/start", json={}).json

    return hunt


def test_play_takes_a_typed_board_or_a_board_file(played, write):
    typed = played("QI/ST", "--qu", "--wrap")
    assert typed == played(write("board.txt", "Qu I\nS T\n"), "--wrap")
    assert typed["isBlind"]
    assert typed["grid"]["wrap"]
    assert [each["word"] for each in typed["words"]] == ["QUIT", "QUITS"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["XZ/QV"], "no everyday word of 4 letters"),
        (["ABC/DE"], "has 2 tiles"),
        (["missing.yaml"], "no such file"),
        (["--wrap"], "are for a board"),
    ],
)
def test_play_says_why_it_cannot_start(cli, monkeypatch, arguments, cause):
    monkeypatch.setattr(play, "_serve", lambda *_, **__: pytest.fail("the server was started"))
    outcome = cli("play", *arguments, "--no-browser")
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_the_secret_is_told_only_with_the_answer():
    client, text = client_for(""), "{grid: CA/T., words: [CATS], secret: ACT}"
    assert client.post("/api/puzzle/read", json={"text": text}).json["secret"] == [3]
    replies = (
        client.post("/api/puzzle/check", json={"text": text, "tiles": [*"CAT", last]}) for last in ".S"
    )
    assert [reply.json["secret"] for reply in replies] == [[], [{"word": "ACT", "path": [1, 0, 2]}]]
