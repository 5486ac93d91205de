"""What a search asks of a style: other inputs, and a way to rank them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

# What shrinking lowers: the size, then the values that are not blank, then their magnitude.
Complexity = tuple[int, int, float]


@dataclass(frozen=True)
class Measures:
    """`extremes` are worded to follow "The input with". The higher, the more extreme."""

    size: int
    extremes: dict[str, float]


class Variations(ABC):
    """What it makes fits the signature. Whether it keeps the problem's rules is for `validate`."""

    @abstractmethod
    def changed(self, parents: Sequence[bytes], rng: Random) -> Iterator[bytes | None]:
        """Random changes to the parents, without end. None is a try that came to nothing."""

    def within(self, most_values: int) -> Self:
        """The same, but it may save the work of changes that would hold more values."""
        return self

    @abstractmethod
    def simpler(self, case_input: bytes) -> Iterator[bytes | None]:
        """The boldest first."""

    @abstractmethod
    def complexity(self, case_input: bytes) -> Complexity: ...
