"""Rules out changes, with as few runs as it can, until those are left that pass every input."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from problems.analysis.changes.change import Change
from problems.analysis.line.benches import Bench
from problems.analysis.line.evidence import Witness, fuel_for, most_answer_bytes
from problems.analysis.line.inputs import Inputs
from sandbox.execution.outcome import Ending
from sandbox.execution.variants import FuelledInput, Job

_FIRST_GROUP, _LARGEST_GROUP, _CHARACTERS_A_GROUP = 48, 192, 200_000
# The inputs in each round. A group goes through the first rounds together, and the few changes
# that are left go through the others one by one, with more fuel.
_ROUNDS_TOGETHER, _ROUND_ALONE = (1, 3, 10), 32
_MORE_FUEL = 10
# In microseconds, of the inputs in a round and of a change before it meets any.
_COST_A_ROUND_TOGETHER, _COST_A_CHANGE = 20_000, 500

_Entrant = tuple[Change, bytes]


class Sifting:
    def __init__(
        self, source: str, bench: Bench, inputs: Inputs, witnesses: Sequence[Witness]
    ) -> None:
        self._source, self._bench, self._inputs = source, bench, inputs
        self._witnesses = witnesses
        self._tried: set[Change] = set()

    @property
    def tried(self) -> int:
        return len(self._tried)

    def survivors(
        self, changes: Sequence[Change], plainness: Callable[[Change], float]
    ) -> Iterator[Change]:
        """Takes the changes in groups. Of a group's survivors, the plainest comes first."""
        done, size, effort = 0, _FIRST_GROUP, self._bench.effort
        while done < len(changes) and not effort.is_spent:
            size = min(size, _CHARACTERS_A_GROUP // len(self._source) + 1)
            group = changes[done : done + size]
            done, size = done + size, min(2 * size, _LARGEST_GROUP)
            images = self._bench.compile([each.apply(self._source) for each in group])
            entrants = [each for each in zip(group, images, strict=True) if each[1]]
            waiting = sorted(self._witnesses, key=self._worth, reverse=True)
            for count in _ROUNDS_TOGETHER:
                if waiting and self._cost(waiting[:count]) < _COST_A_ROUND_TOGETHER:
                    entrants = self._round(entrants, waiting[:count], 1)
                    del waiting[:count]
            entrants.sort(key=lambda each: plainness(each[0]), reverse=True)
            for entrant in entrants:
                if self._passes_alone(entrant, waiting):
                    yield entrant[0]

    def _passes_alone(self, entrant: _Entrant, witnesses: Sequence[Witness]) -> bool:
        if self._bench.effort.is_spent:
            return False
        self._tried.add(entrant[0])
        waiting = sorted(witnesses, key=self._worth, reverse=True)
        has_proved_itself = len(witnesses) < len(self._witnesses)
        sizes = [] if has_proved_itself else list(_ROUNDS_TOGETHER)
        sizes += [_ROUND_ALONE] * len(waiting)
        return all(
            self._round([entrant], waiting[start:end], _MORE_FUEL if has_proved_itself else 1)
            for start, end in pairwise(accumulate(sizes, initial=0))
            if start < len(waiting)
        )

    def _cost(self, witnesses: Sequence[Witness]) -> float:
        ticks = sum(each.fuel if each.hangs else each.run.ticks for each in witnesses)
        return ticks * self._bench.cost_a_tick + sum(len(x.data.input) for x in witnesses) / 10

    def _worth(self, witness: Witness) -> float:
        """The chance that it rules out a change, for what it costs."""
        chance = (witness.ruled_out + (3.6 if witness.fails else 0.4)) / (witness.met + 4)
        return chance / (_COST_A_CHANGE + self._cost([witness]))

    def _round(
        self, entrants: Sequence[_Entrant], witnesses: Sequence[Witness], fuel_factor: int
    ) -> list[_Entrant]:
        bench = self._bench
        inputs = [
            FuelledInput(x.data.input, fuel_for(bench, fuel_factor * x.fuel * bench.cost_a_tick))
            for x in witnesses
        ]
        most_bytes = most_answer_bytes([each.data for each in witnesses])
        done = bench.run([Job(image, inputs) for _, image in entrants], most_bytes)
        answers = [
            (witness.data, run.answer)
            for runs in done
            for witness, run in zip(witnesses, runs, strict=False)
            if run.ending is Ending.ANSWERED
        ]
        marking, left = iter(self._inputs.are_right(answers)), []
        for entrant, runs in zip(entrants, done, strict=False):
            self._tried.add(entrant[0])
            passes = [run.ending is Ending.ANSWERED and next(marking) for run in runs]
            for witness, has_passed in zip(witnesses, passes, strict=False):
                witness.met += 1
                witness.ruled_out += not has_passed
            if passes.count(True) == len(witnesses):
                left.append(entrant)
        return left
