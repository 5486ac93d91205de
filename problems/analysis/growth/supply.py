"""Makes valid inputs of about a wanted size. Its seeds are its own, so none is a hidden case."""

import math
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from problems.analysis.growth.scale import Scale, choose_scale
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.grading.rules import Rules
from problems.styles.scaling import Form

_HABITS = Path(__file__).with_name("habits_host.py").read_text()
_SURVEYED = (0.0, 0.0001, 0.001, 0.01, 0.03, 0.1, 0.2, 0.4, 0.7, 1.0)
_SEEDS = 12
# The survey takes more inputs of the largest size for as long as they come to less than this.
_SURVEY_BYTES = 400_000


@dataclass(frozen=True)
class Family:
    """Inputs of one kind: what a seed generates, perhaps put into a regular form."""

    seed: int
    form: Form | None = None


@dataclass(frozen=True)
class Input:
    family: Family
    size: int
    data: bytes


class Supply(ExitStack):
    """A context manager. Broken rules raise ProblemError."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self.rules = self.enter_context(Rules(replace(task, rules=f"{task.rules}\n{_HABITS}")))
        self._style = task.style
        # By seed and the generator's size.
        self._generated: dict[tuple[int, float], bytes] = {}
        self._sizes: dict[bytes, int] = {}

    def survey(self) -> Scale | None:
        """Comes first. Learns what the generator's `size` does."""
        self._generate([(index % _SEEDS, size) for index, size in enumerate(_SURVEYED[::-1])])
        more = min(_SEEDS, _SURVEY_BYTES // max(1, *map(len, self._generated.values())))
        self._generate([(seed, size) for seed in range(more) for size in (0.0, 1.0)])
        found = [(size, self._style.sizes(data)) for (_, size), data in self._generated.items()]
        if scale := choose_scale(found):
            self._scale = scale
            for data, (_, sizes) in zip(self._generated.values(), found, strict=True):
                self._sizes[data] = max(1, scale.size_of(sizes))
        return scale

    @property
    def families(self) -> list[Family]:
        """Only a validator can vouch for an input that the generator did not make."""
        forms = [Family(0, form) for form in Form if self.rules.has_validator]
        return [Family(0), *forms, *map(Family, range(1, _SEEDS))]

    @property
    def size_range(self) -> tuple[int, int]:
        return min(self._sizes.values()), max(self._sizes.values())

    @property
    def largest_family(self) -> Family:
        (seed, _), _ = max(self._generated.items(), key=lambda each: self._size_of(each[1]))
        return Family(seed)

    def bytes_at(self, size: float) -> float:
        nearest = min(self._sizes, key=lambda data: abs(math.log(self._sizes[data] / size)))
        return len(nearest) * (size / self._sizes[nearest] if self._scale.counts_items else 1)

    def near(self, size: float, families: Sequence[Family]) -> list[Input]:
        """At most one of each family, and no two the same."""
        asked = self._generator_size(size)
        self._generate([(each.seed, asked) for each in families])
        made: dict[bytes, Family] = {}
        for family in families:
            data = self._generated[family.seed, asked]
            with suppress(InvalidInputError):
                made.setdefault(
                    self._style.in_form(data, family.form) if family.form else data, family
                )
        return [
            Input(made[data], self._size_of(data), data)
            for data in self.rules.keep_valid(list(made))
            if self.rules.validators.validate(data) is None
        ]

    def _size_of(self, data: bytes) -> int:
        if data not in self._sizes:
            self._sizes[data] = max(1, self._scale.size_of(self._style.sizes(data)))
        return self._sizes[data]

    def _generate(self, requests: Sequence[tuple[int, float]]) -> None:
        new = [each for each in dict.fromkeys(requests) if each not in self._generated]
        made = self.rules.generate([(f"growth/{seed}", size) for seed, size in new])
        self._generated.update(zip(new, made, strict=True))

    def _generator_size(self, wanted: float) -> float:
        """Interpolates, as by a power law, between the largest inputs that each size has given."""
        largest: dict[float, int] = {}
        for (_, asked), data in self._generated.items():
            largest[asked] = max(largest.get(asked, 1), self._size_of(data))
        # Sorted apart, they rise together even where chance has put them out of order.
        known = list(zip(sorted(largest), sorted(largest.values()), strict=True))
        if wanted >= known[-1][1]:
            return 1.0
        above = next(index for index, (_, size) in enumerate(known) if size >= wanted)
        if above == 0:
            return 0.0
        (low, small), (high, large) = known[above - 1], known[above]
        share = math.log(wanted / small) / math.log(large / small)
        return float(low * (high / low) ** share) if low else high * share
