from itertools import pairwise
from random import Random

MOST_NODES = 50
LARGEST_VALUE = 100


def validate(list1: list[int], list2: list[int]) -> None:
    for name, values in (("list1", list1), ("list2", list2)):
        if len(values) > MOST_NODES:
            raise ValueError(f"{name} must have at most {MOST_NODES} nodes, not {len(values):,}")
        if abs(value := max(values, key=abs, default=0)) > LARGEST_VALUE:
            raise ValueError(
                f"{name} holds {value}, but values must be from {-LARGEST_VALUE} to {LARGEST_VALUE}"
            )
        for before, after in pairwise(values):
            if after < before:
                raise ValueError(f"{name} must be sorted, but {after} follows {before}")


def generate(rng: Random, size: float) -> tuple[list[int], list[int]]:
    """Of like lengths or not, with many ties or few."""
    lowest, highest = rng.choice([(0, 3), (1, 20), (-9, 9), (-LARGEST_VALUE, LARGEST_VALUE)])
    most = 2 + round((MOST_NODES - 2) * size**2)
    counts = rng.sample([most, rng.choice([most, rng.randint(0, most)])], 2)
    one, other = (sorted(rng.choices(range(lowest, highest + 1), k=count)) for count in counts)
    return one, other
