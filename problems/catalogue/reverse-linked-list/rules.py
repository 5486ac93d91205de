from random import Random

MOST_NODES = 5000
LARGEST_VALUE = 5000


def validate(head: list[int]) -> None:
    if len(head) > MOST_NODES:
        raise ValueError(f"the list must have at most {MOST_NODES:,} nodes, not {len(head):,}")
    if abs(value := max(head, key=abs, default=0)) > LARGEST_VALUE:
        raise ValueError(
            f"a node holds {value}, but values must be from {-LARGEST_VALUE:,} to {LARGEST_VALUE:,}"
        )


def generate(rng: Random, size: float) -> tuple[list[int]]:
    lowest, highest = rng.choice([(0, 2), (1, 9), (-20, 20), (-LARGEST_VALUE, LARGEST_VALUE)])
    count = min(MOST_NODES, rng.randint(0, 3) + round(20 * size + MOST_NODES * size**6))
    return ([rng.randint(lowest, highest) for _ in range(count)],)
