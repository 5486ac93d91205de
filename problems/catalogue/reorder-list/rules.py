from random import Random

MOST_NODES = 50_000
LARGEST_VALUE = 1000


def validate(head: list[int]) -> None:
    if not 1 <= len(head) <= MOST_NODES:
        raise ValueError(f"the list must have 1 to {MOST_NODES:,} nodes, not {len(head):,}")
    for value in head:
        if not 1 <= value <= LARGEST_VALUE:
            raise ValueError(
                f"a node holds {value}, but values must be from 1 to {LARGEST_VALUE:,}"
            )


def generate(rng: Random, size: float) -> tuple[list[int]]:
    highest = rng.choice([3, 9, 99, LARGEST_VALUE])
    count = min(MOST_NODES, rng.randint(0, 4) + round(20 * size + MOST_NODES ** (size**3)))
    return ([rng.randint(1, highest) for _ in range(count)],)
