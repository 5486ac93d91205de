from itertools import pairwise
from random import Random

MOST_LISTS, LONGEST_LIST, MOST_NODES = 10_000, 500, 10_000
LARGEST_VALUE = 10_000


def validate(lists: list[list[int]]) -> None:
    if len(lists) > MOST_LISTS:
        raise ValueError(f"there may be at most {MOST_LISTS:,} lists, not {len(lists):,}")
    if (total := sum(map(len, lists))) > MOST_NODES:
        raise ValueError(f"the lists may have at most {MOST_NODES:,} nodes in all, not {total:,}")
    for index, values in enumerate(lists):
        if len(values) > LONGEST_LIST:
            raise ValueError(
                f"lists[{index}] may have at most {LONGEST_LIST} nodes, not {len(values):,}"
            )
        if abs(value := max(values, key=abs, default=0)) > LARGEST_VALUE:
            raise ValueError(
                f"lists[{index}] holds {value}, but values must be from {-LARGEST_VALUE:,} "
                f"to {LARGEST_VALUE:,}"
            )
        for before, after in pairwise(values):
            if after < before:
                raise ValueError(f"lists[{index}] must be sorted, but {after} follows {before}")


def generate(rng: Random, size: float) -> tuple[list[list[int]]]:
    """Many short lists, which are the hard ones. Long lists have cases of their own."""
    nodes_a_list = rng.choice([1, 1, 2, 3])
    lowest, highest = rng.choice([(0, 9), (-20, 20), (0, 999), (-LARGEST_VALUE, LARGEST_VALUE)])
    total = min(MOST_NODES, rng.randint(0, 4) + round(20 * size + MOST_NODES ** (size**2)))
    lists: list[list[int]] = [[] for _ in range(max(1, total // nodes_a_list))]
    for _ in range(total):
        rng.choice(lists).append(rng.randint(lowest, highest))
    return ([sorted(values) for values in lists],)


def dealt(count: int) -> list[list[int]]:
    """The most nodes, dealt in rising order to `count` lists in turn."""
    return [list(range(first, MOST_NODES, count)) for first in range(count)]
