"""Rebuild the list of words whose spelling a solver might dispute, from SCOWL and VarCon.

SCOWL is Debian's `scowl` package. VarCon is the folder `varcon` of https://github.com/en-wl/wordlist, at the
tag rel-2020.12.07. Run this after build_dictionary.py, since it judges the words of the bundled dictionary.

apt-get install scowl && python scripts/build_disputed_spellings.py wordlist/varcon
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from build_dictionary import CLIPPED

from reconstruct.lexicon.fairness import DISPUTED_SPELLINGS
from reconstruct.storage.dictionaries import load_dictionary
from reconstruct.text.language import fold

HEADER = """\
# Words that are variant spellings, or that Americans and Britons spell differently.
# Derived from SCOWL and VarCon. SCOWL-NOTICES.txt and VARCON-NOTICES.txt give their licences.
"""
NOTICES_HEADING = "Copyright\n========="
PREFERRED_BY_BOTH = {"A", "B"}
"""VarCon's tags for the usual American and British spellings. That of a variant has a mark, as `Av` has."""
PREFERRED_EVERYWHERE = "_"
"""Its tag for the usual spelling of a word whose variants belong to no country."""


def spelled_alike(lists: Path) -> set[str]:
    """The words that SCOWL files under plain English, and not under a country or as variants."""
    entries = (entry for file in lists.glob("english-words.*") for entry in file.read_text("utf-8").split())
    return {fold(entry) for entry in entries}


def disputed_in_some_sense(varcon: str) -> Iterator[str]:
    """These include METER and TIRE, which SCOWL calls plain English since Britons too have a use for them.

    A line of VarCon reads `A C: tire / B: tyre | wheel`: each spelling after its tags, and then the sense.
    """
    for line in varcon.splitlines():
        spellings = line.partition("#")[0].partition(" | ")[0].strip()
        if not spellings:
            continue
        for spelling in spellings.split(" / "):
            tag_text, _, word = spelling.partition(": ")
            tags = set(tag_text.split())
            is_agreed = tags >= PREFERRED_BY_BOTH or PREFERRED_EVERYWHERE in tags
            if word.islower() and not is_agreed:
                yield fold(word)


def notices_in(readme: str) -> str:
    """The last section of VarCon's README, which is its licence."""
    return readme[readme.index(NOTICES_HEADING) :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("varcon", type=Path, help="the folder that holds varcon.txt and README")
    parser.add_argument("--lists", type=Path, default=Path("/usr/share/dict/scowl"))
    options = parser.parse_args()

    alike = spelled_alike(options.lists)
    if not alike:
        parser.error(f"there are no SCOWL lists in {options.lists}")
    varcon = (options.varcon / "varcon.txt").read_text("latin-1")
    agreed = alike.difference(disputed_in_some_sense(varcon))
    dictionary = load_dictionary()
    # The clipped words that build_dictionary.py adds, such as ADMIN, are in none of SCOWL's lists of words.
    clipped = {fold(entry) for entry in CLIPPED.split()}
    disputed = [word for word, _ in dictionary.entries() if word not in agreed and word not in clipped]

    DISPUTED_SPELLINGS.write_text(HEADER + "".join(f"{word}\n" for word in disputed), "utf-8")
    notices = notices_in((options.varcon / "README").read_text("latin-1"))
    DISPUTED_SPELLINGS.with_name("VARCON-NOTICES.txt").write_text(notices, "utf-8")
    print(f"{len(disputed):,} of {len(dictionary):,} words")


if __name__ == "__main__":
    main()
