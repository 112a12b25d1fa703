"""Rebuild the bundled dictionary and its notices from Debian's `scowl` package.

apt-get install scowl && python scripts/build_dictionary.py
"""

import argparse
from pathlib import Path

from reconstruct.lexicon.trie import compile_words
from reconstruct.lexicon.trie_file import pack
from reconstruct.storage.dictionaries import BUNDLED, BUNDLED_KEY
from reconstruct.text.language import fold

SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notices", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    options = parser.parse_args()

    spellings: dict[str, str] = {}
    levels: dict[str, int] = {}
    for level in LEVELS:
        files = [options.lists / f"{name}-words.{level}" for name in SPELLINGS]
        entries = [entry for file in files if file.exists() for entry in file.read_text("utf-8").split()]
        for entry in sorted(entries):
            if entry.isalpha() and entry.islower():
                spellings.setdefault(fold(entry), entry)
                levels.setdefault(fold(entry), level)
    if not spellings:
        parser.error(f"there are no SCOWL lists in {options.lists}")

    BUNDLED.write_bytes(pack(compile_words(spellings, levels), BUNDLED_KEY, effort=9))
    BUNDLED.with_name("SCOWL-NOTICES.txt").write_bytes(options.notices.read_bytes())
    print(f"{len(spellings):,} words in {BUNDLED.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
