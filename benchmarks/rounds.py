"""How long a new round of the timed hunt takes: `python -m benchmarks.rounds`.

Each time is of one request to a real server, from sending it to holding the rolled board, its words
counted and its cells shaded. The first request after the server starts is timed like the rest.
"""

import argparse
import json
import statistics
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

from reconstruct.web.app import create_app
from reconstruct.web.server import serving
from reconstruct.web.sources import Sources

CASES: dict[str, dict[str, object]] = {
    "4x4": {"size": 4},
    "5x5": {"size": 5},
    "6x6": {"size": 6},
    "6x6, all words": {"size": 6, "everyday": False},
    "6x6, cross-over and revisits": {"size": 6, "wrap": True, "revisit": True},
    "6x6, minimum length 6": {"size": 6, "min_length": 6},
    "6x6, no diagonals": {"size": 6, "moves": "rook"},
}


def timed_roll(connection: HTTPConnection, settings: dict[str, object]) -> tuple[float, bool]:
    """The milliseconds that a roll took, and whether its board was fair."""
    body = json.dumps({"settings": settings})
    started = time.perf_counter()
    connection.request("POST", "/api/hunt/roll", body, {"Content-Type": "application/json"})
    reply = json.load(connection.getresponse())
    return 1000 * (time.perf_counter() - started), not reply["warning"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help="rolls for each row (default: 50)")
    rounds = parser.parse_args().rounds
    print("| Round | Median | Slowest | Fair boards |\n|---|---|---|---|")
    with serving(create_app(Sources()), 0) as address:
        connection = HTTPConnection(urlsplit(address).netloc)
        for name, settings in CASES.items():
            times, fair = zip(*(timed_roll(connection, settings) for _ in range(rounds)), strict=True)
            median = statistics.median(times)
            print(f"| {name} | {median:.0f} ms | {max(times):.0f} ms | {sum(fair)} of {rounds} |", flush=True)


if __name__ == "__main__":
    main()
