"""How often, and how fast, a setter's own names and places make a 5x5 puzzle with a secret.

python -m benchmarks.themes [--seed 0] [--difficulty easy|medium|hard]
"""

import argparse
from statistics import median

from benchmarks.authoring import run
from reconstruct import explain, loads, solve, trace

THEMES = {
    "BIRTHDAY": "DORIS OSCAR RUTH TOBY YORK LEEDS",
    "WEDDING": "EMMA JAMES PARIS DEVON LUCY",
    "RETIRED": "MARGARET ALAN BRISTOL KENYA HUGO",
    "GRADUATE": "PRIYA OXFORD MUMBAI ARJUN NEHA",
    "CHRISTMAS": "NOAH OLIVIA GRANDMA DENVER MAX ELLA",
    "FAREWELL": "SIMON BERLIN TOKYO KAREN DUBLIN",
    "HONEYMOON": "SOFIA MATEO LISBON PORTO BALI",
    "WELCOME": "ISABELLA LIAM CHLOE BOSTON MAINE",
    "REUNION": "PATRICK SIOBHAN GALWAY CORK NIAMH SEAN",
    "VALENTINE": "ROMEO JULIET VERONA MANTUA PARIS",
    "SURPRISE": "HANNAH JOSHUA TEXAS AUSTIN ZOE",
    "HOLIDAY": "CORFU ATHENS NIKOS ELENI CRETE RHODES",
    "CHAMPION": "SERENA VENUS LONDON MIAMI COMPTON",
    "ENGAGED": "YUKI KENJI OSAKA KYOTO NARA HANA",
    "PROMOTION": "FATIMA OMAR CAIRO DUBAI LAYLA",
    "ADVENTURE": "QUINN FELIX PERU CUSCO LIMA ANDES",
    "GRANDSON": "WILLIAM GEORGE SYDNEY PERTH ALICE",
    "FOREVER": "BARBARA KENNETH GLASGOW SKYE FIONA",
    "JUBILEE": "AMARA CHIDI LAGOS ABUJA NGOZI EMEKA",
    "TREASURE": "MOLLY JACK CORNWALL TRURO FINN POPPY",
}


def is_as_asked(text: str, secret: str, difficulty: str) -> bool:
    """Judged afresh from the clue file: unique, of the grade, with the theme and not the secret as clues."""
    puzzle = loads(text)
    result, words = solve(puzzle), {clue.word for clue in puzzle.clues if clue.word}
    if not (result.grid and result.verdict == "unique" and trace(result.grid, secret)):
        return False
    is_kept = not any(word in secret or secret in word for word in words)
    return is_kept and words >= {*THEMES[secret].split()} and explain(puzzle).difficulty == difficulty


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--difficulty", default="medium")
    arguments = parser.parse_args()
    options = ("--size", "5x5", "--seed", arguments.seed, "--difficulty", arguments.difficulty)
    good, times, givens = 0, [], []
    for secret, theme in THEMES.items():
        seconds, text, errors = run("generate", "--theme", theme, "--secret", secret, *options)
        times.append(seconds)
        if text and is_as_asked(text, secret, arguments.difficulty):
            good += 1
            givens.append(sum(bool(clue.given) for clue in loads(text).clues))
            print(f"{secret}: {seconds:.1f} s, {givens[-1]} given", flush=True)
        else:
            print(f"{secret}: {seconds:.1f} s, {errors.strip() or 'not as asked'}", flush=True)
    print(f"{good} of {len(THEMES)} as asked, with a median of {median(givens or [0]):g} letters given")
    print(f"CPU time with start-up: median {median(times):.1f} s, slowest {max(times):.1f} s")


if __name__ == "__main__":
    main()
