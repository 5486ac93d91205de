"""Where new inputs come from: the problem's generator, and changes to inputs that are known."""

from collections.abc import Sequence
from random import Random

from problems.analysis.search.bench import Bench
from problems.analysis.slicing import Deadline
from problems.styles.varying.changes import Changer
from problems.styles.varying.shapes import Shape, fold, longest_list, unfold
from problems.styles.varying.vocabulary import Vocabulary, learn_vocabulary

LARGEST_INPUT_BYTES = 2 << 20
_EXAMPLE_SIZES = (0.0, 0.001, 0.01, 0.1, 0.3, 1.0)
_EXAMPLE_BYTES = 200_000
_SECONDS_FOR_EXAMPLES = 0.2


def study_problem(bench: Bench, inputs: Sequence[bytes], source: str) -> Vocabulary:
    """Learns from at least one input, a few of the generator's, the rules and a right source."""
    requests = [(f"example/{size}", size) for size in _EXAMPLE_SIZES]
    examples: list[bytes] = []
    total = 0
    for case_input in sorted(inputs, key=len):
        total += len(case_input)
        if total <= _EXAMPLE_BYTES or not examples:
            examples.append(case_input)
    examples += bench.rules.generate(requests, _SECONDS_FOR_EXAMPLES)
    shapes = [unfold(each, bench.signature) for each in examples]
    sources = [bench.task.rules, source]
    return learn_vocabulary(bench.signature, shapes, sources)


class Explorer:
    """Proposes inputs. They have yet to be validated."""

    def __init__(self, bench: Bench, vocabulary: Vocabulary, rng: Random) -> None:
        self.bench, self.vocabulary, self.rng = bench, vocabulary, rng
        self._changer = Changer(bench.signature, vocabulary, rng)

    @property
    def may_change(self) -> bool:
        """Only a validator can vouch for a changed input."""
        return self.bench.has_validator

    def generate(self, scale: float, count: int, seconds: float) -> list[bytes]:
        """Distinct inputs, of sizes up to `scale`, and often at it."""
        rng = self.rng
        requests = [
            (f"search/{rng.getrandbits(64)}", scale * min(1, rng.uniform(0.3, 1.3)))
            for _ in range(count)
        ]
        made = self.bench.rules.generate(requests, seconds)
        return [each for each in dict.fromkeys(made) if len(each) <= LARGEST_INPUT_BYTES]

    def change(self, parents: Sequence[bytes], count: int, seconds: float) -> list[bytes]:
        if not (parents and self.may_change):
            return []
        deadline = Deadline(seconds)
        made: dict[bytes, None] = {}
        unfolded: dict[bytes, list[Shape]] = {}
        for _ in range(count):
            pair = self.rng.choices(parents, k=2)
            for parent in pair:
                if parent not in unfolded:
                    unfolded[parent] = unfold(parent, self.bench.signature)
            child = self.admit(self._changer.change(unfolded[pair[0]], unfolded[pair[1]]))
            if child is not None and child not in unfolded:
                made[child] = None
            if deadline.has_passed:
                break
        return list(made)

    def admit(self, arguments: list[Shape]) -> bytes | None:
        """The input for these changed arguments, if it is worth validating."""
        if max(map(longest_list, arguments), default=0) > self.vocabulary.longest_list:
            return None
        case_input = fold(arguments, self.bench.signature)
        return case_input if case_input and len(case_input) <= LARGEST_INPUT_BYTES else None
