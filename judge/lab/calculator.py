"""Has the lab's reports worked out, one at a time, by a process of its own.

So the web server loads no NumPy and shares no interpreter lock with it, and the lab can never
take more than one core. The process starts on first use, and ends when the server does.
"""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import problems
from judge.lab.fair_queue import Client, FairQueue, NoTurnError
from problems.snakes.board import Board

# Each holds one of the server's threads while it waits.
MOST_REQUESTS = 8
_LONGEST_WAIT_SECONDS = 20
_BUSY = "The lab is busy with other boards. Try again in a moment."


class UnavailableError(Exception):
    """The text is fit to be shown."""


class Calculator:
    def __init__(self) -> None:
        self._queue = FairQueue(MOST_REQUESTS, _LONGEST_WAIT_SECONDS)
        self._process: subprocess.Popen[bytes] | None = None

    def report(
        self, client: Client, board: Board, faces: int, games: int, seed: int
    ) -> dict[str, Any]:
        question = json.dumps([board.last, list(board.jumps.items()), faces, games, seed])
        try:
            with self._queue.take(client):
                answer = self._ask(f"{question}\n".encode())
        except NoTurnError:
            raise UnavailableError(_BUSY) from None
        return dict(json.loads(answer))

    def _ask(self, question: bytes) -> bytes:
        answer = b""
        with suppress(OSError):
            process = self._running()
            assert process.stdin is not None
            assert process.stdout is not None
            process.stdin.write(question)
            process.stdin.flush()
            answer = process.stdout.readline()
        if not answer.endswith(b"\n"):
            self.close()
            raise UnavailableError("The lab could not finish this board. Try again in a moment.")
        return answer

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                [sys.executable, "-m", "problems.snakes.chain"],
                cwd=Path(problems.__file__).parents[1],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Ctrl-C is for the server.
                start_new_session=True,
            )
        return self._process

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


calculator = Calculator()
atexit.register(calculator.close)
