import json

import pytest

from reconstruct.errors import InputError
from reconstruct.game.settings import Settings
from reconstruct.storage.settings import load_settings, save_settings, settings_file

FORMAT_1 = {
    "format": 1, "size": 6, "timed": False, "seconds": 90, "min_length": 5, "everyday": False, "wrap": True,
    "revisit": True, "moves": "rook", "shading": False, "input": "mouse",
}  # fmt: skip


def stored(content):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(content)


def test_without_a_file_the_defaults_apply_silently():
    assert load_settings(pytest.fail) == Settings()


def test_format_1_is_read_and_written_back_the_same():
    stored(json.dumps(FORMAT_1).encode())
    assert save_settings(load_settings(pytest.fail)) is None
    assert json.loads(settings_file().read_text()) == FORMAT_1


def test_missing_keys_take_their_defaults():
    stored(b'{"wrap": true}')
    assert load_settings(pytest.fail) == Settings(wrap=True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{\n"size": 4,\n}', "not valid JSON"),
        pytest.param(b"[" * 100_000, "not valid JSON", id="deep"),
        (b"[]", "not a JSON object"),
        (b'{"size": 9}', "size cannot be '9'. Use 4, 5 or 6."),
        (b'{"timed": 1}', "timed cannot be '1'"),
        (b'{"seconds": 1e3}', "a whole number from 5 to 3600"),
        (b'{"warp": true}', "Did you mean wrap?"),
        (b'{"format": 2}', "Upgrade"),
    ],
)
def test_an_unusable_file_gives_a_warning_and_is_kept(content, cause):
    stored(content)
    warnings = []
    assert load_settings(warnings.append) == Settings()
    assert cause in warnings[0]
    assert str(settings_file()) in warnings[0]
    assert save_settings(Settings(size=5)).read_bytes() == content
    assert load_settings(pytest.fail) == Settings(size=5)


def test_a_folder_that_cannot_be_made_is_named(write, monkeypatch):
    monkeypatch.setenv("RECONSTRUCT_CONFIG", str(write("taken", "") / "config"))
    with pytest.raises(InputError, match=r"cannot be saved in .*taken"):
        save_settings(Settings())
