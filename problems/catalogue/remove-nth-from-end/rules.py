from random import Random

MOST_NODES = 30
LARGEST_VALUE = 100


def validate(head: list[int], n: int) -> None:
    if not 1 <= len(head) <= MOST_NODES:
        raise ValueError(f"the list must have 1 to {MOST_NODES} nodes, not {len(head):,}")
    for value in head:
        if not 0 <= value <= LARGEST_VALUE:
            raise ValueError(f"a node holds {value}, but values must be from 0 to {LARGEST_VALUE}")
    if not 1 <= n <= len(head):
        raise ValueError(f"n must be from 1 to the number of nodes, {len(head)}, not {n}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    """Values often repeat, and the node is often at an end."""
    highest = rng.choice([2, 9, LARGEST_VALUE])
    count = min(MOST_NODES, rng.randint(1, 4) + round(MOST_NODES * size**1.5))
    n = rng.choice([1, count, *(rng.randint(1, count) for _ in range(3))])
    return [rng.randint(0, highest) for _ in range(count)], n
