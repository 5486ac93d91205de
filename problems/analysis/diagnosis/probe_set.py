"""A probe set: small inputs, with what each known wrong solution does on them.

It depends on no submission. It starts from varied small inputs, and adds what they lack: inputs on
which each wrong solution fails, and inputs that tell two traps apart. The work is counted, not
timed, so a busy machine makes the same set; the deadline is for slow problems.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, zip_longest
from typing import Self

from problems.analysis.diagnosis.behaviour import RIGHT, Observer, are_alike
from problems.analysis.search.prober import Probe, Prober
from problems.analysis.slicing import Deadline
from problems.analysis.visible_problem import SMALL_BYTES, VisibleProblem
from problems.definition.case import CaseData
from problems.styles.varying.variations import Complexity

_SEEKING_SECONDS, _MOST_SECONDS = 25, 40
# What `size` means differs: 0.001 is the smallest board, but an array of a hundred.
_SCALES = (0.0, 0.0003, 0.002, 0.01, 0.06, 0.12, 0.17, 0.25, 0.5, 1.0)
_TRIAL_INPUTS = 3
_INPUTS_A_SCALE, _BYTES_A_SCALE = 100, 8000
_BYTES_MADE_A_SCALE = 400_000
_VARIED_PROBES = 150
_ROUNDS = 5
_CHANGES_A_ROUND = 250
_WANTED_FAILURES, _WANTED_DIFFERENCES = 10, 4

# Two wrong solutions, by position, that more probes should tell apart. None is the reference.
_Pair = tuple[int, int | None]


@dataclass(frozen=True)
class ProbeSet:
    """`probes` go from the simplest up. `behaviours` has a row for each wrong solution.

    A row follows `probes`. It is shorter where there was no time to complete it.
    """

    probes: list[Probe]
    behaviours: list[list[str]]

    def pack(self) -> bytes:
        probes = [
            (p.data.input.decode("latin-1"), p.data.answer.decode("latin-1"), p.seconds)
            for p in self.probes
        ]
        return zlib.compress(json.dumps([probes, self.behaviours]).encode())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        rows, behaviours = json.loads(zlib.decompress(packed))
        probes = [
            Probe(CaseData(given.encode("latin-1"), answer.encode("latin-1")), seconds)
            for given, answer, seconds in rows
        ]
        return cls(probes, behaviours)

    @property
    def is_complete(self) -> bool:
        return all(len(row) == len(self.probes) for row in self.behaviours)


def make_probe_set(problem: VisibleProblem) -> ProbeSet:
    """Raises ProblemError if rules.py is broken."""
    assert problem.reference
    with Prober(problem.task, problem.reference) as prober:
        return _ProbeSetMaker(prober, problem).run()


class _ProbeSetMaker:
    def __init__(self, prober: Prober, problem: VisibleProblem) -> None:
        self._prober, self._problem = prober, problem
        self._seeking, self._deadline = Deadline(_SEEKING_SECONDS), Deadline(_MOST_SECONDS)
        self._explorer = problem.explorer(prober, "probes", SMALL_BYTES)
        self._positions = range(len(problem.wrong_solutions))
        self._observers: dict[int, Observer] = {}
        self._seen: list[dict[bytes, str]] = [{} for _ in self._positions]
        self._tried: set[bytes] = set()
        self._kept: dict[bytes, Probe] = {}

    def run(self) -> ProbeSet:
        given = [data.input for data in self._problem.open_cases if len(data.input) <= SMALL_BYTES]
        self._keep(self._answer(given))
        counts = self._count_for_each_scale()
        fresh = self._propose(counts, given)
        self._keep(_varied(fresh))
        for round_number in range(_ROUNDS):
            if self._seeking.has_passed or not (shortfalls := self._shortfalls()):
                break
            if round_number:
                fresh = self._propose(counts, self._leads(shortfalls))
            self._make_up(shortfalls, fresh)
        probes = sorted(self._kept.values(), key=self._complexity)
        rows = [
            [seen[probe.data.input] for probe in probes] if self._kept.keys() <= seen.keys() else []
            for seen in self._seen
        ]
        return ProbeSet(probes, rows)

    def _complexity(self, probe: Probe) -> Complexity:
        return self._explorer.variations.complexity(probe.data.input)

    def _count_for_each_scale(self) -> dict[float, int]:
        """Fewer where inputs are longer, and none from the first scale at which none is small."""
        counts = {}
        for scale in _SCALES:
            made = self._explorer.generate(scale, _TRIAL_INPUTS, self._seeking.seconds_left)
            if not made:
                break
            # Where size grows steeply, a few small inputs come with many that are far too large.
            (largest,) = self._prober.rules.generate([(f"largest/{scale}", scale)])
            counts[scale] = min(
                _INPUTS_A_SCALE,
                _BYTES_A_SCALE // (max(map(len, made)) + 1),
                _BYTES_MADE_A_SCALE // (len(largest) + 1),
            )
        return counts

    def _propose(self, counts: dict[float, int], parents: Sequence[bytes]) -> list[Probe]:
        inputs = []
        for scale, count in counts.items():
            inputs += self._explorer.generate(scale, count, self._seeking.seconds_left)
        inputs += self._explorer.change(parents, _CHANGES_A_ROUND, self._seeking.seconds_left)
        return sorted(self._answer(inputs), key=self._complexity)

    def _answer(self, inputs: Iterable[bytes]) -> list[Probe]:
        new = [each for each in dict.fromkeys(inputs) if each not in self._tried]
        self._tried.update(new)
        return self._prober.probe(new, self._seeking)

    def _keep(self, probes: Sequence[Probe]) -> None:
        self._kept.update({probe.data.input: probe for probe in probes})
        for wrong in self._positions:
            self._observe(wrong, probes, self._deadline)

    def _observe(self, wrong: int, probes: Sequence[Probe], deadline: Deadline) -> None:
        if wrong not in self._observers:
            runner = self._prober.start_trusted(self._problem.wrong_solutions[wrong].solution)
            self._observers[wrong] = Observer(self._prober, runner)
        seen = self._seen[wrong]
        new = [probe for probe in probes if probe.data.input not in seen]
        for probe, behaviour in self._observers[wrong].observe(new, deadline):
            seen[probe.data.input] = behaviour

    def _differing(self, pair: _Pair, probes: Iterable[Probe]) -> list[Probe]:
        first, second = self._seen[pair[0]], None if pair[1] is None else self._seen[pair[1]]
        differing = []
        for probe in probes:
            one = first.get(probe.data.input)
            other = RIGHT if second is None else second.get(probe.data.input)
            if one and other and not are_alike(one, other, self._problem.task.comparison):
                differing.append(probe)
        return differing

    def _shortfalls(self) -> dict[_Pair, int]:
        """How many probes each pair is short of."""
        traps = [each.trap for each in self._problem.wrong_solutions]
        wanted: dict[_Pair, int] = {(wrong, None): _WANTED_FAILURES for wrong in self._positions}
        for one, other in combinations(self._positions, 2):
            if traps[one] != traps[other]:
                wanted[one, other] = _WANTED_DIFFERENCES
        kept = self._kept.values()
        short = {pair: count - len(self._differing(pair, kept)) for pair, count in wanted.items()}
        return {pair: count for pair, count in short.items() if count > 0}

    def _leads(self, shortfalls: Iterable[_Pair]) -> list[bytes]:
        """A rare failure is likeliest near one that is known."""
        kept = self._kept.values()
        leads = [probe.data.input for pair in shortfalls for probe in self._differing(pair, kept)]
        return list(dict.fromkeys(leads or self._kept))

    def _make_up(self, shortfalls: dict[_Pair, int], probes: Sequence[Probe]) -> None:
        chosen: dict[bytes, Probe] = {}
        unused = [probe for probe in probes if probe.data.input not in self._kept]
        for pair, count in shortfalls.items():
            count -= len(self._differing(pair, chosen.values()))
            for wrong in pair:
                if wrong is not None and count > 0:
                    self._observe(wrong, unused, self._seeking)
            for probe in self._differing(pair, unused)[: max(count, 0)]:
                chosen[probe.data.input] = probe
        self._keep(list(chosen.values()))


def _varied(probes: Sequence[Probe]) -> list[Probe]:
    """Takes from each size and answer in turn, as most inputs of a size share a dull answer."""
    groups: defaultdict[tuple[int, bytes], list[Probe]] = defaultdict(list)
    for probe in probes:
        groups[len(probe.data.input).bit_length(), probe.data.answer].append(probe)
    spread = [group[:: max(1, len(group) // 12)] for group in groups.values()]
    in_turn = [probe for turn in zip_longest(*spread) for probe in turn if probe]
    return in_turn[:_VARIED_PROBES]
