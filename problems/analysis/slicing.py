"""Long work is done in slices of a few seconds: how far it has come, and when a slice ends."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class WorkStatus:
    fraction: float = 0.0
    text: str = "Starting"


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._end - time.monotonic())

    @property
    def has_passed(self) -> bool:
        return not self.seconds_left
