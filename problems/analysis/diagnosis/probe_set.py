"""A probe set: small inputs, with what each known wrong solution does on them.

It depends on no submission. It starts from varied small inputs, and adds what they lack: inputs on
which each wrong solution fails, inputs that tell two traps apart, and each solution's failures,
shrunk. The work is counted, not timed, so a busy machine makes the same set.
"""

import zlib
from dataclasses import dataclass

from pydantic import ConfigDict, TypeAdapter, with_config

from problems.analysis.diagnosis.probe_choice import ProbeChoice
from problems.analysis.diagnosis.proposals import varied
from problems.analysis.diagnosis.trap_failures import find_neighbours, shrink_failures, without_hits
from problems.analysis.search.prober import Probe
from problems.analysis.search.steady_prober import SteadyProber
from problems.analysis.visible_problem import VisibleProblem


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class ProbeSet:
    """`probes` go from the simplest up. `behaviours` has a row for each wrong solution.

    A row follows `probes`. It is shorter where there was no time to complete it.
    """

    probes: list[Probe]
    behaviours: list[list[str]]
    # For each wrong solution: changes to its simplest failures, with its answers to them.
    neighbours: list[list[tuple[Probe, str]]]
    # More of the simplest inputs, in order. They save a search for small failures.
    spares: list[Probe]
    # The inputs from which changes are learnt.
    examples: list[bytes]

    def pack(self) -> bytes:
        return zlib.compress(_STORED.dump_json(self))

    @classmethod
    def unpack(cls, packed: bytes) -> "ProbeSet":
        return _STORED.validate_json(zlib.decompress(packed))

    @property
    def is_complete(self) -> bool:
        return all(len(row) == len(self.probes) for row in self.behaviours)


_STORED = TypeAdapter(ProbeSet)


def make_probe_set(problem: VisibleProblem) -> ProbeSet:
    """Raises ProblemError if rules.py is broken."""
    assert problem.reference
    with SteadyProber(problem.task, problem.reference) as prober:
        return _make(ProbeChoice(prober, problem))


def _make(choice: ProbeChoice) -> ProbeSet:
    proposals = choice.proposals
    given = choice.prober.probe(proposals.given, choice.budget)
    fresh = proposals.new(proposals.given, choice.seeking)
    choice.keep([*given, *varied(fresh)])
    choice.fill_rows()
    choice.seek(fresh)
    choice.seek_smaller()
    spares = shrink_failures(choice)
    probes = choice.fill_rows()
    neighbours = find_neighbours(choice)
    rows = [
        [seen[probe.data.input] for probe in probes] if choice.kept.keys() <= seen.keys() else []
        for seen in (each.seen for each in choice.observers)
    ]
    spares = [each for each in spares if each.data.input not in choice.kept]
    return ProbeSet(
        without_hits(probes), rows, neighbours, without_hits(spares), proposals.examples
    )
