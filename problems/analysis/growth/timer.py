"""Times one solution on inputs, and remembers the quickest run of each."""

import math
from collections.abc import Iterable
from contextlib import ExitStack

from problems.analysis.growth.supply import Input
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.grading.trial import compile_solution
from sandbox.execution.outcome import Ending, Outcome
from sandbox.execution.session import Session
from sandbox.isolation.time_used import seconds_used

# What it costs, roughly, to start a runtime that serves only one input.
_START_SECONDS = 0.15
# Less than this, beside a run's CPU time, is the judge's own work.
_SLEEP_SECONDS = 0.1
# A compiler works in the background, so a round with no gain does not show that it has finished.
_CALM_ROUNDS_IF_WARM = 3


class Timer(ExitStack):
    """A context manager. Making one raises CompileError if the solution does not compile."""

    def __init__(self, task: Task, solution: Solution) -> None:
        super().__init__()
        self.solution = solution
        program = compile_solution(task, solution)
        self._session = self.enter_context(Session(program, task.limits))
        self.limit = self._session.limits.time_seconds
        self.time_factor = program.language.time_factor
        forks = program.language.runner(self._session.limits.memory_mb).may_fork
        # Such a runtime compiles as it goes, and is slow until it has.
        self.has_runtime = self.is_warm = not forks
        # With no call to time, starting and reading the input count too.
        self.times_whole_runs = task.style.is_plain_text
        self.start_seconds = _START_SECONDS if self.times_whole_runs and not forks else 0.0
        # By input: the solution's own time, and that of the whole run.
        self.seconds: dict[bytes, float] = {}
        self.whole_seconds: dict[bytes, float] = {}
        self.spent = 0.0

    def run(self, data: bytes, most_seconds: float = math.inf, is_fresh: bool = False) -> Outcome:
        before = seconds_used()
        outcome = self._session.time(data, most_seconds, self.is_warm and not is_fresh)
        # Sleep is no growth, but it holds the worker as long as work does.
        beyond_cpu = seconds_used() - before - outcome.cpu_seconds - self.start_seconds
        whole = outcome.cpu_seconds + (beyond_cpu if beyond_cpu > _SLEEP_SECONDS else 0)
        self.spent += whole + self.start_seconds
        if outcome.ending is Ending.ANSWERED:
            own = outcome.cpu_seconds if outcome.call_seconds is None else outcome.call_seconds
            self.seconds[data] = min(max(own, 1e-7), self.seconds.get(data, math.inf))
            self.whole_seconds[data] = min(whole, self.whole_seconds.get(data, math.inf))
        return outcome

    def slowest_first(self, inputs: Iterable[Input]) -> list[Input]:
        return sorted(inputs, key=lambda each: -self.seconds[each.data])

    def cost(self, data: bytes) -> float:
        return self.whole_seconds[data] + self.start_seconds

    def settle(self, inputs: list[bytes], seconds: float, is_brief: bool = False) -> None:
        """Times them again until none gets quicker, since whatever disturbs a run slows it.

        They come by rising size. The largest are run first, as they warm a runtime best.
        """
        inputs = [each for each in dict.fromkeys(inputs[::-1]) if each in self.seconds]
        calm_rounds, wanted = 0, _CALM_ROUNDS_IF_WARM if self.is_warm else 1
        seconds *= wanted**0.5
        end = self.spent + seconds
        for number in range(wanted if is_brief else 4 * wanted):
            before = dict(self.seconds)
            for data in inputs:
                if self.cost(data) * (number + 1) <= seconds / 2:
                    self.run(data, 3 * self.whole_seconds[data] + 0.1 * self.time_factor)
            is_calm = all(self.seconds[each] > 0.8 * before[each] for each in inputs)
            calm_rounds = calm_rounds + 1 if is_calm else 0
            if calm_rounds == wanted or self.spent > end:
                return
