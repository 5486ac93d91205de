"""How much one search may do."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandbox.isolation.time_used import seconds_used
from sandbox.languages import Language

_SECONDS = 12
# A language that compiles slowly has the time to compile so many variants on top.
_COMPILATIONS = 2000
# Counted work is meant to end a search. CPU time is for programs that cost more than they count.
_WORK_A_SECOND = 700_000


class Effort:
    """A unit of `work` is about a microsecond, but it is counted and never measured."""

    def __init__(self, language: Language) -> None:
        compiling = language.metering.cost_to_compile if language.metering else 0
        seconds = _SECONDS + _COMPILATIONS * compiling / 1e6
        self.work = 0.0
        self._most_work, self._end = seconds * _WORK_A_SECOND, seconds_used() + seconds

    @property
    def is_spent(self) -> bool:
        return self.is_worked_out or seconds_used() >= self._end

    @property
    def is_worked_out(self) -> bool:
        return self.work >= self._most_work

    @contextmanager
    def share(self, work: float, seconds: float) -> Iterator[None]:
        """Within it, the effort is spent after so much more."""
        whole = self._most_work, self._end
        self._most_work = min(self._most_work, self.work + work)
        self._end = min(self._end, seconds_used() + seconds)
        try:
            yield
        finally:
            self._most_work, self._end = whole

    @contextmanager
    def uncounted(self) -> Iterator[None]:
        started = seconds_used()
        yield
        self._end += seconds_used() - started
