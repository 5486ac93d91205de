"""Where new inputs come from: the problem's generator, and changes to inputs that are known."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from problems.analysis.search.prober import Prober
from problems.analysis.slicing import Deadline
from problems.styles.varying.variations import Variations

_EXAMPLE_SIZES = (0.0, 0.001, 0.01, 0.1, 0.3, 1.0)
_EXAMPLE_BYTES = 200_000
# What one call makes at most, if it is given no time.
_BYTES_A_CALL = 30_000
_TRIAL_INPUTS = 2
_WORK_A_CALL = 3000


def learn_variations(prober: Prober, inputs: Sequence[bytes], source: str) -> Variations:
    """Learns from at least one input, a few of the generator's, the rules and a right source."""
    requests = [(f"example/{size}", size) for size in _EXAMPLE_SIZES]
    examples: list[bytes] = []
    total = 0
    for case_input in sorted(inputs, key=len):
        total += len(case_input)
        if total <= _EXAMPLE_BYTES or not examples:
            examples.append(case_input)
    examples += prober.rules.generate(requests)
    return variations_of(prober, examples, source)


def variations_of(prober: Prober, examples: Sequence[bytes], source: str) -> Variations:
    """It needs no sandbox."""
    validators = [file.text for each in prober.task.input_validators for file in each.files]
    return prober.task.style.variations(examples, [prober.task.rules, source, *validators])


class Explorer:
    """Proposes inputs. They have yet to be validated.

    A call makes as many as fit into its `seconds` by the clock or, with none, into a few pages.
    """

    def __init__(
        self, prober: Prober, variations: Variations, rng: Random, most_bytes: int = 2 << 20
    ) -> None:
        self.prober, self.rng = prober, rng
        # A value takes two bytes or so.
        self.variations = variations.within(most_bytes // 2)
        self._most_bytes = most_bytes
        self._longest_by_scale: dict[float, int] = {}

    @property
    def may_change(self) -> bool:
        """Only a validator can vouch for a changed input."""
        return self.prober.rules.has_validator

    def generate(self, scale: float, count: int, seconds: float | None = None) -> list[bytes]:
        """Distinct inputs, of sizes up to `scale`, and often at it."""
        if seconds is not None:
            made = self._generate(scale, count, seconds)
        else:
            made = [] if self._longest_at(scale) else self._generate(scale, _TRIAL_INPUTS)
            affordable = _BYTES_A_CALL // max(1, self._longest_at(scale))
            made += self._generate(scale, min(count, max(1, affordable)) - len(made))
        return list(dict.fromkeys(self._fitting(made)))

    def _longest_at(self, scale: float) -> int:
        """The length of an input that was made at this scale or a little above it, or else 0."""
        known = self._longest_by_scale
        return known.get(min((x for x in known if scale <= x <= 2 * scale), default=-1), 0)

    def generate_at(self, scales: Sequence[float]) -> list[bytes]:
        """At most one for each scale, however long they are."""
        return list(self._fitting(self._request(scales)))

    def _generate(self, scale: float, count: int, seconds: float = math.inf) -> list[bytes]:
        made = self._request([scale] * count, seconds)
        self._longest_by_scale[scale] = max([self._longest_by_scale.get(scale, 1), *map(len, made)])
        return made

    def _request(self, scales: Sequence[float], seconds: float = math.inf) -> list[bytes]:
        rng = self.rng
        requests = [
            (f"search/{rng.getrandbits(64)}", scale * min(1, rng.uniform(0.3, 1.3)))
            for scale in scales
        ]
        made = self.prober.rules.generate(requests, seconds)
        self._count(made)
        return made

    def change(
        self, parents: Sequence[bytes], count: int, seconds: float | None = None
    ) -> list[bytes]:
        if not (parents and self.may_change):
            return []
        deadline, made = Deadline(math.inf if seconds is None else seconds), []
        room = _BYTES_A_CALL if seconds is None else math.inf
        for child in islice(self.variations.changed(parents, self.rng), count):
            # A try that came to nothing has cost as much as one that did not.
            made.append(child or parents[0])
            room -= min(len(made[-1]), self._most_bytes)
            if room < 0 or deadline.has_passed:
                break
        self._count(made)
        known = set(parents)
        return [each for each in dict.fromkeys(self._fitting(made)) if each not in known]

    def _count(self, made: Sequence[bytes]) -> None:
        self.prober.meter.count(made)
        self.prober.meter.work += _WORK_A_CALL

    def simpler(self, case_input: bytes) -> Iterator[bytes]:
        if self.prober.rules.has("shrink"):
            yield from self._fitting(self.prober.rules.shrink(case_input))
        elif self.may_change:
            yield from self._fitting(self.variations.simpler(case_input))

    def _fitting(self, inputs: Iterable[bytes | None]) -> Iterator[bytes]:
        return (each for each in inputs if each is not None and len(each) <= self._most_bytes)
