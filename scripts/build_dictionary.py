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

CLIPPED = """
    ab abs admin alt app ave aw bio biog bot bro bros cert col comp consol cor cos cosec cotan crit dag dal
    def dev diff div eco ed eds eff fam fem gen guar hon incog intro lat lav ling litho mach mag maths max med
    mem mo morph mos neg op org orgs para pend perp photog plat prelim prob prog pseud psi rad rec reg scot
    sec sen soph stat tech therm tinct vert vocab
"""
"""Ordinary words that SCOWL files among abbreviations such as `govt`. The list is model-labelled."""
CLIPPED_LEVEL = 50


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
    for entry in CLIPPED.split():
        spellings.setdefault(fold(entry), entry)
        levels.setdefault(fold(entry), CLIPPED_LEVEL)

    BUNDLED.write_bytes(pack(compile_words(spellings, levels), BUNDLED_KEY, effort=9))
    BUNDLED.with_name("SCOWL-NOTICES.txt").write_bytes(options.notices.read_bytes())
    print(f"{len(spellings):,} words in {BUNDLED.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
