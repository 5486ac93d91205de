from random import Random

MOST_NODES = 10_000
LARGEST_VALUE = 100_000


def validate(head: list[int], pos: int) -> None:
    """The signature sees to it that pos is -1 or a position."""
    if len(head) > MOST_NODES:
        raise ValueError(f"the list must have at most {MOST_NODES:,} nodes, not {len(head):,}")
    if abs(value := max(head, key=abs, default=0)) > LARGEST_VALUE:
        raise ValueError(
            f"a node holds {value}, but values must be from {-LARGEST_VALUE:,} to {LARGEST_VALUE:,}"
        )


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    """Half have no cycle. Many have few values, which makes different nodes look alike."""
    count = round(24 * size + (MOST_NODES - 24) ** (size**3))
    lowest, highest = rng.choice([(0, 1), (1, 9), (-20, 20), (-LARGEST_VALUE, LARGEST_VALUE)])
    back = rng.choice([0, count - 1, rng.randrange(count), rng.randrange(count)])
    return [rng.randint(lowest, highest) for _ in range(count)], rng.choice([-1, back])
