"""Answers that other people have published."""

import os
from pathlib import Path

import pytest

from reconstruct import Rules, find_words, read_board, trace
from tests.conftest import ROOT

BOARDS = [
    ("FBUP/TMEO/RSHI/ETBW", ["--revisit"], "POEM PESTER HOPE THEME RESETS", "MESS"),
    ("OLR/HFC/GTN", ["--wrap"], "COLT", ""),
    ("OLR/HFC/GTN", [], "", "COLT"),
    ("MPLR/DSDA/HNEO/SHTY", [], "ARDENT SHEAR DOT YEAR", "DEAD"),
    ("ZCYE/QFQN/UARB/FUGL", [], "NEQRAG FURNE QBG LRNE", "QRNQ"),
    ("ETFI/BOKO/LDIR/SMHA", [], "IDOLS BOLD SMIRK RIM DOE", "GIANT SNAIL"),
    ("FUGJ/CPLP/MEJS/TNIB", [], "JEPMT CPME TNJSL SJN EPF", "HJBOU TOBJM"),
    ("SALE/EUBL/ROTO/YAGN", [], "ALL YOUR BASE ARE BELONG TO US", ""),
    ("UCNG/GWDN/TQVQ/ACIP", [], "CNN AQWT DCUG CTG DGNQPI VQ WU", ""),
    ("ODUT/ICGS/HNAL/CEMR", [], "CODINGAME TSAR RAMEN CINEMAS", "ROCKS STAR FISH CODE GALA"),
    ("RGXW/LFJV/KQDO/FHPU", [], "FRGLQJDPH WVDU UDPHQ FLQHPDV", "URFNV VWDU ILVK FRGH JDOD"),
]
CHAD_WORDS = """acromegaly engagement engraining frangipane frangipani ingraining centenary garagemen
    arginine carapace engaging engining flagrant flanging fragment fragrant garaging graining integral
    morainal tenement"""
VANDERKAM_SCORES = [
    ("STR/EAE/DLP", 545, 267),
    ("PLS/EAI/RTN/SED", 1651, 600),
    ("PERS/LATG/SINE/TERS", 3625, 1045),
    ("LIGDR/MANES/IETIL/DSRAC/SEPES", 10406, 2344),
    ("ITITI/NSTIE/TBULS/EUTIA/RSABA", 810, 326),
]
ENABLE = Path(
    os.environ.get("RECONSTRUCT_TEST_ENABLE2K", ROOT.parent / "shared" / "data" / "enable2k.txt.gz")
)


@pytest.mark.parametrize(("board", "flags", "present", "absent"), BOARDS)
def test_traced_words(cli, board, flags, present, absent):
    words = present.split() + absent.split()
    answers = "true\n" * len(present.split()) + "false\n" * len(absent.split())
    assert cli("check", board, *words, *flags) == (0, answers, "")
    protocol = "\n".join([*board.split("/"), str(len(words)), *words])
    assert cli("check", *flags, stdin=protocol) == (0, answers, "")


def test_long_words_of_the_chad_grid():
    grid = read_board("WMET/OCGN/HRAI/YLFP", Rules(revisit=True))
    long_words = {found.spelling for found in find_words(grid, min_length=8)}
    assert long_words >= set(CHAD_WORDS.split())
    assert "alanine" not in long_words
    assert len(trace(grid, "alanine")) == 7


@pytest.mark.skipif(not ENABLE.exists(), reason="set RECONSTRUCT_TEST_ENABLE2K to a copy of that word list")
@pytest.mark.parametrize(("board", "score", "count"), VANDERKAM_SCORES)
def test_scores_with_enable2k(cli, board, score, count):
    plain = cli("words", board, "--dictionary", ENABLE, "--json").json
    assert (plain["score"], plain["count"]) == (score, count)
    assert cli("score", "--dictionary", ENABLE, stdin=board).out == f"{board}\t{score}\t{count}\n"
