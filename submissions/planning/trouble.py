"""How hard a learner has found a pattern, going by its latest problems."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

# Only so many count, so that trouble is forgotten once it is overcome.
_LATEST_PROBLEMS = 3
_SLIPS_A_HINT = 2
# What a problem weighs at most, so that one bad evening does not outweigh all else.
_MOST_SLIPS = 6
_FEWEST_SLIPS, _FEWEST_SLIPS_A_PROBLEM = 3, 1.5


@dataclass(frozen=True)
class Trouble:
    """On one problem, or summed over several."""

    failures: int = 0
    hints: int = 0
    editorials: int = 0
    failed_reviews: int = 0

    @property
    def slips(self) -> int:
        if self.editorials or self.failed_reviews:
            return _MOST_SLIPS
        return min(self.failures + _SLIPS_A_HINT * self.hints, _MOST_SLIPS)


def weakness(troubles: Sequence[Trouble]) -> float:
    """`troubles` has one for each problem tried, the latest last. A stray slip or two gives 0."""
    slips = [each.slips for each in troubles[-_LATEST_PROBLEMS:]]
    if sum(slips) < max(_FEWEST_SLIPS, _FEWEST_SLIPS_A_PROBLEM * len(slips)):
        return 0
    return sum(slips) / len(slips)


def latest_trouble(troubles: Sequence[Trouble]) -> Trouble:
    """The sum of those that `weakness` goes by."""
    return Trouble(*map(sum, zip(*map(astuple, troubles[-_LATEST_PROBLEMS:]), strict=True)))
