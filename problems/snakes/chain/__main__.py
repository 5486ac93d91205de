"""The web server's calculator: a report for each line of JSON, until its input closes."""

import json
import os
import signal
import sys

from problems.snakes.board import Board
from problems.snakes.chain.report import report

# Then the alarm ends the process, even in the middle of a NumPy call.
_MOST_SECONDS = 20
_NICENESS = 5


def main() -> None:
    os.nice(_NICENESS)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)

    for line in sys.stdin:
        signal.alarm(_MOST_SECONDS)
        last, jumps, faces, games, seed = json.loads(line)
        answer = report(Board(last, dict(jumps)), faces, games, seed)
        print(json.dumps(answer, allow_nan=False), flush=True)
        signal.alarm(0)


if __name__ == "__main__":
    main()
