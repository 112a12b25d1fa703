"""What `play` makes of a clue file whose grid is wholly given."""

import pytest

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
        (
            "{grid: CA/TS, rules: {wrap: true}}",
            "/hunt?board=CA/TS&moves=king&timed=false&wrap=true&revisit=false",
        ),
    ],
)
def test_the_address_leads_to_the_game_that_suits_the_file(text, page):
    assert client_for(text).get("/").location.replace("%2F", "/") == page


def test_a_word_that_cannot_be_found_is_left_out_with_a_warning():
    hunt = client_for("{grid: CA/TS, words: [cát, DOG]}").post("/api/find/start", json={}).json
    assert hunt["words"] == [{"word": "CAT", "spelling": "CÁT", "kind": "listed", "path": [0, 1, 2]}]
    assert "DOG" in hunt["warning"]


def test_the_secret_is_told_only_with_the_answer():
    client, text = client_for(""), "{grid: CA/T., words: [CATS], secret: ACT}"
    assert client.post("/api/puzzle/read", json={"text": text}).json["secret"] == [3]
    replies = (
        client.post("/api/puzzle/check", json={"text": text, "tiles": [*"CAT", last]}) for last in ".S"
    )
    assert [reply.json["secret"] for reply in replies] == [[], [{"word": "ACT", "path": [1, 0, 2]}]]
