"""What the unchanged solution does on each input: whether it fails, its work, and where it goes."""

from collections.abc import Sequence
from dataclasses import dataclass

from problems.analysis.line.benches import Bench
from problems.analysis.line.inputs import Inputs
from problems.definition.case import CaseData
from problems.grading.results import Verdict
from sandbox.execution.outcome import Ending
from sandbox.execution.variants import FuelledInput, Job, Run

# These are in microseconds: fuel is the ticks that they pay for.
_LEAST_FUEL, _IMPATIENT_FUEL, _PATIENT_FUEL, _MOST_FUEL = 600, 2000, 80_000, 800_000
_FUEL_A_BYTE, _FUEL_A_REFERENCE_TICK = 6, 16
_TIMES_ITS_OWN_TICKS = 8
_PATIENCE, _PATIENT_HANGS, _ENOUGH_HANGS = 10, 3, 10
_WORK_A_STUDY, _SECONDS_A_STUDY = 600_000, 5
_FIRST_SLICE, _LARGEST_SLICE = 3, 48
_REPEATED_INPUTS, _REPEATS = 6, 3
_SPARE_ANSWER_BYTES = 4096


@dataclass(eq=False)
class Witness:
    """An input, the unchanged solution's run on it, and a count of the changes it has met."""

    data: CaseData
    run: Run
    fails: bool
    fuel: int
    met: int = 0
    ruled_out: int = 0

    @property
    def hangs(self) -> bool:
        return self.run.ending is Ending.OUT_OF_TIME


def most_answer_bytes(cases: Sequence[CaseData]) -> int:
    """Where many answers are right, one may be longer than the reference's."""
    return _SPARE_ANSWER_BYTES + 4 * max(len(each.input) + len(each.answer) for each in cases)


class Evidence:
    """`reference` is a bench with the reference's image: its ticks say how hard an input is."""

    def __init__(
        self,
        source: str,
        verdict: Verdict,
        bench: Bench,
        inputs: Inputs,
        reference: tuple[Bench, bytes] | None,
    ) -> None:
        self.bench, self._inputs, self._reference = bench, inputs, reference
        self._verdict = verdict
        self.image, self.statements = bench.compile_marked(source)
        self._seen: dict[bytes, Witness] = {}

    @property
    def witnesses(self) -> list[Witness]:
        """A solution that was not stopped for its time may run out of fuel by being slow."""
        seen = list(self._seen.values())
        # A recursion without end is a crash.
        crashes = self._verdict is Verdict.RUNTIME_ERROR
        has_other_cause = crashes and any(each.fails and not each.hangs for each in seen)
        if self._verdict is Verdict.WRONG_ANSWER or has_other_cause:
            return [each for each in seen if not each.hangs]
        return seen

    @property
    def failures(self) -> list[Witness]:
        """The cheapest first."""
        failing = (each for each in self.witnesses if each.fails)
        return sorted(failing, key=lambda each: each.run.ticks + len(each.data.input))

    @property
    def has_answers(self) -> bool:
        return any(each.run.answer for each in self._seen.values())

    @property
    def _hangs(self) -> int:
        return sum(each.hangs for each in self._seen.values())

    def study(self, cases: Sequence[CaseData]) -> None:
        """Runs the first of them, as far as a share of the effort goes."""
        waiting = list({x.input: x for x in cases if x.input not in self._seen}.values())
        effort, size = self.bench.effort, _FIRST_SLICE
        with effort.share(_WORK_A_STUDY, _SECONDS_A_STUDY):
            while waiting and self.image and not effort.is_spent:
                before, hangs = effort.work, self._hangs
                self._study(waiting[:size])
                del waiting[:size]
                is_costly = effort.work - before > _WORK_A_STUDY / 8
                if not (is_costly or hangs < self._hangs < _ENOUGH_HANGS):
                    size = min(2 * size, _LARGEST_SLICE)

    def is_repeatable(self) -> bool:
        """Whether it fails again where it failed once."""
        failures = [x for x in self.failures if not x.hangs][:_REPEATED_INPUTS] * _REPEATS
        cases = [each.data for each in failures]
        runs = _run_each(self.bench, self.image, cases, [each.fuel for each in failures])
        return not any(self._are_right(cases, runs))

    def _study(self, cases: Sequence[CaseData]) -> None:
        """Each hang is costly, and once there are enough of them it tells nothing new."""
        needs = [
            _LEAST_FUEL + _FUEL_A_BYTE * len(data.input) + _FUEL_A_REFERENCE_TICK * ticks
            for data, ticks in zip(cases, self._reference_ticks(cases), strict=False)
        ]
        hangs = self._hangs
        allowed = [_allowance(need, hangs) for need in needs]
        runs = _run_each(self.bench, self.image, cases, [fuel_for(self.bench, x) for x in allowed])
        results = zip(cases, needs, allowed, runs, self._are_right(cases, runs), strict=False)
        for data, need, given, run, is_right in results:
            hung = run.ending is Ending.OUT_OF_TIME
            own = 0 if hung else _TIMES_ITS_OWN_TICKS * run.ticks * self.bench.cost_a_tick
            fails = not is_right and (given >= need or not hung)
            self._seen[data.input] = Witness(data, run, fails, fuel_for(self.bench, need + own))

    def _reference_ticks(self, cases: Sequence[CaseData]) -> list[int]:
        if self._reference is None:
            return [_PATIENT_FUEL // _FUEL_A_REFERENCE_TICK // _PATIENCE] * len(cases)
        bench, image = self._reference
        fuels = [fuel_for(bench, _MOST_FUEL)] * len(cases)
        return [run.ticks for run in _run_each(bench, image, cases, fuels)]

    def _are_right(self, cases: Sequence[CaseData], runs: Sequence[Run]) -> list[bool]:
        pairs = list(zip(cases, runs, strict=False))
        answered = [(data, run.answer) for data, run in pairs if run.ending is Ending.ANSWERED]
        marking = iter(self._inputs.are_right(answered))
        return [run.ending is Ending.ANSWERED and next(marking) for _, run in pairs]


def _allowance(need: int, hangs: int) -> int:
    if hangs < _PATIENT_HANGS:
        return _PATIENT_FUEL + _PATIENCE * need
    return need if hangs < _ENOUGH_HANGS else min(need, _IMPATIENT_FUEL)


def fuel_for(bench: Bench, microseconds: float) -> int:
    return round(min(microseconds, _MOST_FUEL) / bench.cost_a_tick)


def _run_each(
    bench: Bench, image: bytes, cases: Sequence[CaseData], fuels: Sequence[int]
) -> list[Run]:
    jobs = [
        Job(image, [FuelledInput(x.input, fuel)]) for x, fuel in zip(cases, fuels, strict=False)
    ]
    return [runs[0] for runs in bench.run(jobs, most_answer_bytes(cases))] if jobs else []
