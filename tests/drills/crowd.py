"""People who submit through the API as a careful client does: with a key, until it is answered."""

import itertools
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import httpx

from tests.support import addition

_PATIENCE_SECONDS = 150
_SOURCES = {
    "accepted": addition.RIGHT,
    "wrong_answer": addition.WRONG,
    "runtime_error": addition.solution("return a // 0"),
    "compile_error": addition.solution("return a +"),
}
# Its length shares no factor with the number of people, so that each meets every verdict.
_MIX = (
    *("wrong_answer", "compile_error", "accepted", "accepted", "compile_error", "accepted"),
    *("runtime_error", "accepted", "accepted", "compile_error", "accepted", "accepted", "accepted"),
)
PEOPLE = 10


@dataclass
class Entry:
    """One submission as its sender saw it. Times are of the monotonic clock."""

    person: dict
    source: str
    expected: str
    tries: int = 0
    id: int | None = None
    acknowledged_at: float | None = None
    verdict: str | None = None
    judged_at: float | None = None


class Crowd:
    def __init__(self, url, people):
        self.entries = []
        self._people = people
        self._numbers = itertools.count()
        self._client = httpx.Client(
            base_url=f"{url}/api/v1/",
            timeout=60,
            trust_env=False,
            limits=httpx.Limits(max_connections=None),
        )

    def submit(self, count, seconds):
        """Spreads the submissions over that time, and returns them once all have verdicts."""
        entries = [self._new_entry() for _ in range(count)]
        self.entries += entries
        with ThreadPoolExecutor(count) as threads:
            pauses = [seconds * place / count for place in range(count)]
            list(threads.map(self._see_through, entries, pauses))
        return entries

    def get(self, person, path, **parameters):
        return self._client.get(path, params=parameters, headers=_authorization(person))

    def _new_entry(self):
        number = next(self._numbers)
        place = number % len(self._people)
        # One person never solves it.
        expected = _MIX[number % len(_MIX)] if place else "compile_error"
        return Entry(self._people[place], f"{_SOURCES[expected]}# {number}\n", expected)

    def _see_through(self, entry, pause):
        time.sleep(pause)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        body = {"problem": "add", "language": "python", "source": entry.source}
        headers = _authorization(entry.person) | {"Idempotency-Key": str(uuid.uuid4())}

        def send():
            entry.tries += 1
            return self._client.post("submissions", json=body, headers=headers)

        def ask():
            return self.get(entry.person, f"submissions/{entry.id}", wait=20)

        entry.id, entry.acknowledged_at = _persist(send, deadline)["id"], time.monotonic()
        while (result := _persist(ask, deadline))["status"] != "finished":
            pass
        entry.verdict, entry.judged_at = result["verdict"], time.monotonic()
        # As if the first answer had been lost: the key must have outlived the fault.
        repeat = _persist(send, deadline)
        entry.tries -= 1
        assert repeat["id"] == entry.id, f"A repeat of submission {entry.id} made {repeat['id']}."


def _authorization(person):
    return {"Authorization": f"Bearer {person['token']}"}


def _persist(request, deadline):
    """Only no answer and 503 are tried again. Any other error fails the drill."""
    while time.monotonic() < deadline:
        try:
            reply = request()
        except httpx.TransportError:
            pass
        else:
            if reply.status_code != 503:
                assert reply.is_success, f"{reply.url}: {reply.status_code} {reply.text}"
                return reply.json()
        time.sleep(1)
    raise AssertionError(f"A submission had no verdict after {_PATIENCE_SECONDS} s.")
