"""A crowd at the problem's page. Each person makes the requests that the page's script makes."""

import http.client
import json
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from benchmarks.verdicts import PROBLEM

# As in judge/results/frontend/follow.ts and requests.ts. Nothing is sent again, though.
_FIRST_SILENCE_SECONDS = 3
_LATER_SILENCE_SECONDS = 25
_POLL_SECONDS = 3
_POLL_SECONDS_IN_THE_QUEUE = 10
_TIMEOUT_SECONDS = 30
_CSRF_TOKEN = "x" * 32


@dataclass
class Visit:
    """Times are seconds from the moment at which all press Submit."""

    acknowledged: float = 0
    shown: float = 0
    has_polled: bool = False
    errors: list[str] = field(default_factory=list)


class Page:
    def __init__(self, port: int, session: str) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_TIMEOUT_SECONDS)
        self._headers = {
            "Cookie": f"sessionid={session}; csrftoken={_CSRF_TOKEN}",
            "X-CSRFToken": _CSRF_TOKEN,
        }

    def open(self) -> None:
        self._get(f"/problems/{PROBLEM}/")

    def hand_in(self, language: str, source: str, kind: str = "submissions") -> int:
        body = json.dumps({"problem": PROBLEM, "language": language, "source": source})
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        self._connection.request("POST", f"/api/v1/{kind}", body, self._headers | headers)
        return json.load(self._reply(202))["id"]

    def follow(self, number: int, kind: str = "submissions") -> tuple[str, bool]:
        """The verdict, and whether the stream was too slow, so that it had to poll."""
        address = f"/api/v1/{kind}/{number}"
        result = self._stream(f"{address}/events")
        has_polled = result is None
        while result is None or result["status"] != "finished":
            is_queued = result and result["status"] == "queued"
            wait = _POLL_SECONDS_IN_THE_QUEUE if is_queued else _POLL_SECONDS
            result = json.loads(self._get(f"{address}?wait={wait}"))
        self._get(f"/{kind}/{number}/result/")
        if kind == "submissions":
            self._get(f"/problems/{PROBLEM}/standing/")
        return result["verdict"], has_polled

    def _stream(self, address: str) -> dict | None:
        self._connection.request("GET", address, headers=self._headers)
        socket, result = self._connection.sock, None
        socket.settimeout(_FIRST_SILENCE_SECONDS)
        try:
            for line in self._reply(200):
                socket.settimeout(_LATER_SILENCE_SECONDS)
                if line.startswith(b"data: "):
                    result = json.loads(line.removeprefix(b"data: "))
        except TimeoutError:
            result = None
        finally:
            self._connection.close()
        return result

    def _get(self, address: str) -> bytes:
        self._connection.request("GET", address, headers=self._headers)
        return self._reply(200).read()

    def _reply(self, status: int) -> http.client.HTTPResponse:
        reply = self._connection.getresponse()
        if reply.status != status:
            raise http.client.HTTPException(f"{reply.status}: {reply.read()[:200]!r}")
        return reply


def submit_at_once(pages: list[Page], sources: list[str]) -> list[Visit]:
    together = threading.Barrier(len(pages))

    def visit(page: Page, source: str) -> Visit:
        together.wait()
        started, outcome = time.perf_counter(), Visit()
        try:
            number = page.hand_in("python", source)
            outcome.acknowledged = time.perf_counter() - started
            verdict, outcome.has_polled = page.follow(number)
            outcome.shown = time.perf_counter() - started
            if verdict != "accepted":
                outcome.errors.append(verdict)
        except (OSError, http.client.HTTPException) as error:
            outcome.errors.append(repr(error))
        return outcome

    with ThreadPoolExecutor(len(pages)) as threads:
        return list(threads.map(visit, pages, sources))
