import json
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import pytest

from reconstruct import loads
from reconstruct.author.explain import explain
from reconstruct.web import server, setter
from reconstruct.web.app import create_app
from reconstruct.web.guard import REQUEST_BYTES
from reconstruct.web.sources import Sources
from reconstruct.web.streaming import MOST_AT_ONCE, Streams

CATS = "grid: CA/T.\nwords: [CATS]"


@pytest.fixture
def client():
    return create_app(Sources()).test_client()


def replies(response):
    return [json.loads(line) for line in response.text.splitlines() if line]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Host": "127.0.0.1:80@example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/hunt", headers=headers).status_code == 403
    assert client.post("/api/hunt/save", json={}, headers=headers).status_code == 403


def test_a_form_cannot_stand_in_for_json(client):
    assert client.post("/api/hunt/save", data="{}", content_type="text/plain").status_code == 415


def test_an_oversized_request_is_refused(client):
    response = client.post("/api/puzzle/read", json={"text": "A" * REQUEST_BYTES})
    assert (response.status_code, response.json) == (413, {"error": "The request is over the limit of 2 MB."})


@pytest.mark.parametrize("name", ["../app.py", "..%2Fapp.py", "common/../hunt.html", "common", "%00"])
def test_only_the_pages_own_files_are_served(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_a_board_is_never_a_file_name(client, write, monkeypatch):
    monkeypatch.chdir(write("qxqx", "CA/TS").parent)
    assert "no word" in client.post("/api/hunt/open", json={"board": "qxqx"}).json["error"]


@pytest.mark.parametrize("page", ["/hunt", "/puzzle"])
def test_a_page_may_load_only_its_own_files(client, page):
    response = client.get(page)
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    addresses = set(re.findall(r'(?:href|src)="([^"#]+)', response.text))
    assert {client.get(address).status_code for address in addresses} == {200}


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("hunt/roll", "{", "not a JSON object"),
        pytest.param("hunt/roll", "[" * 100_000, "not a JSON object", id="deep"),
        ("hunt/roll", {"settings": []}, "settings must be an object"),
        ("hunt/roll", {"settings": {"size": [4]}}, "Size cannot be"),
        ("hunt/open", {}, "board must be text"),
        ("hunt/open", {"board": "CA/T."}, "Row 2 has an unknown cell"),
        ("hunt/open", {"board": "CA/T\ud800"}, "not a letter"),
        ("hunt/open", {"board": "CATS" * 4 + "/"}, "limit is 12 cells a side"),
        ("hunt/open", {"board": "CA/TS", "found": [[]]}, "list of text"),
        ("hunt/guess", {"board": "CA/TS", "word": "A" * 65}, "limit is 64"),
        ("puzzle/read", {"text": "size: 4\nwrods: [CAT]"}, "Line 2"),
        ("puzzle/check", {"text": CATS, "tiles": ["S"]}, "1 tile cannot fill a 2x2 grid"),
        ("puzzle/hint", {"text": CATS, "tiles": list("CAT#")}, "not one of this puzzle's tiles"),
        ("puzzle/amend", {"text": CATS, "changes": [{"action": []}]}, "that a review gave"),
        ("puzzle/generate", {"style": "logic", "difficulty": "hrad"}, "Did you mean hard?"),
    ],
)
def test_bad_input_gets_a_message(client, route, body, message):
    data = body if isinstance(body, str) else json.dumps(body)
    response = client.post(f"/api/{route}", data=data, content_type="application/json")
    assert response.status_code == 400
    assert message in response.json["error"]


def test_a_saved_round_keeps_only_the_words_that_count(client):
    reply = client.post("/api/hunt/open", json={"board": "CA/TS", "found": ["CAT", "DOG", "CAT"]}).json
    assert (reply["progress"]["found"], reply["progress"]["score"]) == (1, 1)


def test_the_command_line_overrides_the_saved_minimum_length():
    client = create_app(Sources(min_length=5)).test_client()
    assert client.post("/api/hunt/start", json={}).json["settings"]["min_length"] == 5


def test_the_hunt_folds_words_in_its_language(write):
    client = create_app(Sources(dictionary=write("de.txt", "Bär"), language="de")).test_client()
    assert client.post("/api/hunt/guess", json={"board": "BA/ER", "word": "bär"}).json["accepted"]


@pytest.mark.parametrize(
    ("rules", "tiles", "problem"),
    [("distinct: true", "AA", "No tile may appear twice."), ("dice: [AB, CD]", "AB", "tiles and dice")],
)
def test_a_grid_that_breaks_a_rule_is_not_solved(client, rules, tiles, problem):
    reply = client.post("/api/puzzle/check", json={"text": f"size: 1x2\n{rules}", "tiles": list(tiles)}).json
    assert not reply["solved"]
    assert problem in reply["problem"]


def test_a_review_in_progress_does_not_say_that_time_ran_out(client):
    updates = replies(client.post("/api/puzzle/review", json={"text": CATS}))
    assert len(updates) > 1
    assert {update["verdict"] for update in updates} == {"unique"}
    assert "Not settled" not in {section["heading"] for update in updates for section in update["advice"]}


def test_a_review_that_runs_out_of_time_is_undecided(client, monkeypatch):
    monkeypatch.setattr(setter, "TIME_LIMIT", 0)
    assert replies(client.post("/api/puzzle/review", json={"text": CATS}))[-1]["verdict"] == "undecided"


def test_a_generated_puzzle_has_the_grade_asked_for(client, monkeypatch):
    monkeypatch.setattr(setter, "random_seed", lambda: 1)
    (made,) = replies(client.post("/api/puzzle/generate", json={"style": "gogen", "difficulty": "medium"}))
    assert explain(loads(made["text"])).difficulty == "medium"


def test_a_generator_that_gives_up_says_so(client, monkeypatch):
    monkeypatch.setattr(setter, "TIME_LIMIT", 0)
    (reply,) = replies(client.post("/api/puzzle/generate", json={"style": "logic", "difficulty": "hard"}))
    assert "No hard puzzle turned up" in reply["error"]


def test_the_server_refuses_a_huge_request_without_reading_it():
    with server.serving(create_app(Sources()), 0) as address:
        connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
        connection.request("POST", "/api/puzzle/read", headers={"Content-Length": str(10**9)})
        assert connection.getresponse().status == 413


def test_long_work_stops_when_its_reader_goes():
    stopped = Event()

    def work(cancel, send):
        send({"begun": True})
        cancel.wait(60)
        stopped.set()
        return {}

    response = Streams().reply(work)
    assert json.loads(next(line for line in response.response if line.strip())) == {"begun": True}
    assert not stopped.is_set()
    response.close()
    assert stopped.wait(30)


def test_newer_work_stops_the_oldest_and_work_that_will_not_stop_holds_nothing_up():
    streams, begun, let_go = Streams(), [], Event()

    def stubborn(cancel, send):
        begun.append(cancel)
        send({"begun": True})
        let_go.wait(60)
        return {}

    readers = [iter(streams.reply(stubborn).response) for _ in range(MOST_AT_ONCE + 1)]
    for reader in readers[:-1]:
        next(line for line in reader if line.strip())
    assert next(readers[-1]) == "\n"
    assert "make way for newer work" in "".join(readers[0])
    assert [cancel.is_set() for cancel in begun] == [True] + [False] * (MOST_AT_ONCE - 1)
    assert not streams.stop(patience=0)
    assert all(cancel.is_set() for cancel in begun)
    let_go.set()


def test_a_puzzle_in_another_language_folds_keys_and_ends_without_english_words(client):
    text = "language: es\ngrid: CA/T.\nwords: [CATS]\nabsent: [AÑO]"
    folds = client.post("/api/puzzle/read", json={"text": text}).json["folds"]
    assert (folds["ó"], "ñ" in folds) == ("O", False)
    reply = client.post("/api/puzzle/check", json={"text": text, "tiles": list("CATS")}).json
    assert (reply["solved"], reply["words"]) == (True, [])


def test_a_board_with_no_everyday_word_says_so(write):
    client = create_app(Sources(dictionary=write("rare.txt", "tacs"))).test_client()
    assert "no everyday word" in client.post("/api/hunt/open", json={"board": "CA/TS"}).json["warning"]


@pytest.mark.parametrize(
    "text",
    ["grid: CA/T.\nwords: [CAT]", "size: 1x3\nwords: [CAT, ACAT]", "grid: CA/TS\nwords: [CATZ]"],
)
def test_each_change_that_a_review_offers_can_be_made(client, text):
    last = replies(client.post("/api/puzzle/review", json={"text": text}))[-1]
    changes = [change for section in last["advice"] for change in section["changes"]]
    assert changes
    for change in changes:
        edited = client.post("/api/puzzle/amend", json={"text": text, "changes": [change]}).json["text"]
        assert loads(edited) != loads(text)


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(cli, monkeypatch):
    with socket.create_server((server.HOST, 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.serving(create_app(Sources())) as address:
            assert urlsplit(address).port != port
        outcome = cli("play", "--no-browser", "--port", port)
    assert outcome.code == 2
    assert f"port {port} cannot be used" in outcome.err


def test_bad_files_are_reported_before_the_server_starts(cli, write):
    draft = write("draft.yaml", "size: 4\nwrods: [CAT]")
    assert f"{draft}:2" in cli("play", draft, "--no-browser").err
    assert "no such file" in cli("play", "--dictionary", draft.with_name("words.txt"), "--no-browser").err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_the_command_serves_on_loopback_until_ctrl_c(chad_file):
    command = [sys.executable, "-m", "reconstruct", "play", chad_file, "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            address = urlsplit(process.stdout.readline())
            assert address.hostname == "127.0.0.1"
            connection = HTTPConnection(address.netloc, timeout=60)
            connection.request("GET", "/")
            assert connection.getresponse().headers["Location"] == "/puzzle"
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()
