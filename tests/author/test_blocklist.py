import pytest

from reconstruct import InputError
from reconstruct.storage.blocklist import changes_file, load_blocklist


def change(text):
    changes_file().parent.mkdir(parents=True, exist_ok=True)
    changes_file().write_text(text, "utf-8")


def test_the_bundled_list_has_inflections_and_spares_innocent_words():
    blocked = load_blocklist()
    assert all(word in blocked for word in ("CRAP", "CRAPPED", "TURDS"))
    assert not any(word in blocked for word in ("GABLES", "ASSESS", "SPICES"))


def test_users_add_and_allow_words_and_the_later_entry_wins():
    change("# mine\nsprouts, Kale  # not cabbage\n-crap\nleek -leek\n")
    blocked = load_blocklist()
    assert all(word in blocked for word in ("SPROUTS", "KALE", "CRAPPED"))
    assert not any(word in blocked for word in ("CRAP", "LEEK", "CABBAGE", "MINE"))


def test_entries_are_folded_for_the_language():
    change("Käse\n")
    assert "KAESE" in load_blocklist("de")
    assert "KASE" in load_blocklist("en")


def test_a_bad_entry_is_reported_with_its_line():
    change("kale\nspr*uts\n")
    with pytest.raises(InputError, match=r"blocklist\.txt:2: '\*' in the word"):
        load_blocklist()
