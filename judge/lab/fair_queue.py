"""A bounded queue in which clients take turns, however many requests each has waiting."""

import itertools
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

# From the widest group to the narrowest, such as an address and a user at it.
Client = tuple[str, ...]


class NoTurnError(Exception):
    """The client has more than its share of a full queue, or has waited too long."""


@dataclass(eq=False)
class _Place:
    groups: list[Client]


class FairQueue:
    """One client may fill the queue while nobody else wants a place. Then it gives way."""

    def __init__(self, places: int, longest_wait_seconds: float) -> None:
        self._places, self._longest_wait = places, longest_wait_seconds
        self._changed = threading.Condition()
        self._clock = itertools.count()
        self._taken: list[_Place] = []
        self._served: _Place | None = None
        # When each group that is present came, or last ended a turn.
        self._since: dict[Client, int] = {}

    def __len__(self) -> int:
        return len(self._taken)

    @contextmanager
    def take(self, client: Client) -> Iterator[None]:
        place = _Place([client[: size + 1] for size in range(len(client))])
        try:
            self._wait(place)
            yield
        finally:
            with self._changed:
                self._leave(place)

    def _wait(self, place: _Place) -> None:
        with self._changed:
            self._taken.append(place)
            for group in place.groups:
                self._since.setdefault(group, next(self._clock))
            self._served = self._served or place
            if len(self._taken) > self._places:
                newest_first = (each for each in reversed(self._taken) if each is not self._served)
                self._leave(max(newest_first, key=self._holdings))
            self._changed.wait_for(
                lambda: place is self._served or place not in self._taken, self._longest_wait
            )
            if place is not self._served:
                raise NoTurnError

    def _leave(self, place: _Place) -> None:
        self._taken = [each for each in self._taken if each is not place]
        if place is self._served:
            self._since |= dict.fromkeys(place.groups, next(self._clock))
            self._served = min(self._taken, key=self._seniority, default=None)
        self._since = {group: self._since[group] for each in self._taken for group in each.groups}
        self._changed.notify_all()

    def _holdings(self, place: _Place) -> list[int]:
        return [sum(group in each.groups for each in self._taken) for group in place.groups]

    def _seniority(self, place: _Place) -> list[int]:
        return [self._since[group] for group in place.groups]
