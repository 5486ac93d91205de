"""Small inputs, with what each known wrong solution does on them. It depends on no submission."""

import json
import zlib
from dataclasses import dataclass
from typing import Self

from problems.analysis.search.bench import Probe
from problems.definition.task import CaseData


@dataclass(frozen=True)
class ProbeSet:
    """`probes` go from the simplest up. `behaviours` has a row for each of the material's forms.

    A row follows `probes`. It is shorter where there was no time to complete it.
    """

    probes: list[Probe]
    behaviours: list[list[str]]

    def pack(self) -> bytes:
        probes = [(p.data.input.decode(), p.data.answer.decode(), p.seconds) for p in self.probes]
        return zlib.compress(json.dumps([probes, self.behaviours]).encode())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        rows, behaviours = json.loads(zlib.decompress(packed))
        probes = [
            Probe(CaseData(given.encode(), answer.encode()), seconds)
            for given, answer, seconds in rows
        ]
        return cls(probes, behaviours)

    @property
    def is_complete(self) -> bool:
        return all(len(row) == len(self.probes) for row in self.behaviours)
