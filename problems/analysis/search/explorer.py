"""Where new inputs come from: the problem's generator, and changes to inputs that are known."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from problems.analysis.search.prober import Prober
from problems.analysis.slicing import Deadline
from problems.styles.varying.variations import Variations

_EXAMPLE_SIZES = (0.0, 0.001, 0.01, 0.1, 0.3, 1.0)
_EXAMPLE_BYTES = 200_000
_SECONDS_FOR_EXAMPLES = 0.2


def learn_variations(prober: Prober, inputs: Sequence[bytes], source: str) -> Variations:
    """Learns from at least one input, a few of the generator's, the rules and a right source."""
    requests = [(f"example/{size}", size) for size in _EXAMPLE_SIZES]
    examples: list[bytes] = []
    total = 0
    for case_input in sorted(inputs, key=len):
        total += len(case_input)
        if total <= _EXAMPLE_BYTES or not examples:
            examples.append(case_input)
    examples += prober.rules.generate(requests, _SECONDS_FOR_EXAMPLES)
    validators = [file.text for each in prober.task.input_validators for file in each.files]
    return prober.task.style.variations(examples, [prober.task.rules, source, *validators])


class Explorer:
    """Proposes inputs. They have yet to be validated."""

    def __init__(
        self, prober: Prober, variations: Variations, rng: Random, most_bytes: int = 2 << 20
    ) -> None:
        self.prober, self.variations, self.rng = prober, variations, rng
        self._most_bytes = most_bytes

    @property
    def may_change(self) -> bool:
        """Only a validator can vouch for a changed input."""
        return self.prober.rules.has_validator

    def generate(self, scale: float, count: int, seconds: float) -> list[bytes]:
        """Distinct inputs, of sizes up to `scale`, and often at it."""
        rng = self.rng
        requests = [
            (f"search/{rng.getrandbits(64)}", scale * min(1, rng.uniform(0.3, 1.3)))
            for _ in range(count)
        ]
        made = self.prober.rules.generate(requests, seconds)
        return list(dict.fromkeys(self._fitting(made)))

    def change(self, parents: Sequence[bytes], count: int, seconds: float) -> list[bytes]:
        if not (parents and self.may_change):
            return []
        deadline, made = Deadline(seconds), []
        for child in islice(self.variations.changed(parents, self.rng), count):
            made.append(child)
            if deadline.has_passed:
                break
        known = set(parents)
        return [each for each in dict.fromkeys(self._fitting(made)) if each not in known]

    def simpler(self, case_input: bytes) -> Iterator[bytes]:
        if self.prober.rules.has("shrink"):
            yield from self._fitting(self.prober.rules.shrink(case_input))
        elif self.may_change:
            yield from self._fitting(self.variations.simpler(case_input))

    def _fitting(self, inputs: Iterable[bytes | None]) -> Iterator[bytes]:
        return (each for each in inputs if each is not None and len(each) <= self._most_bytes)
