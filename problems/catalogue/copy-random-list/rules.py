from random import Random

MOST_NODES = 1000
LARGEST_VALUE = 10_000


def validate(head: list[tuple[int, int | None]]) -> None:
    """The type itself sees to it that each random link stays in the list."""
    if len(head) > MOST_NODES:
        raise ValueError(f"the list must have at most {MOST_NODES:,} nodes, not {len(head):,}")
    if abs(value := max((value for value, _ in head), key=abs, default=0)) > LARGEST_VALUE:
        raise ValueError(
            f"a node holds {value}, but values must be from {-LARGEST_VALUE:,} to {LARGEST_VALUE:,}"
        )


def generate(rng: Random, size: float) -> tuple[list[list[int | None]]]:
    """Values often repeat. Links lead anywhere, or only to the last nodes."""
    lowest, highest = rng.choice([(0, 1), (1, 9), (-20, 20), (-LARGEST_VALUE, LARGEST_VALUE)])
    chance, reach = rng.choice([0.4, 0.8, 1]), rng.choice([3, MOST_NODES, MOST_NODES])
    count = min(MOST_NODES, rng.randint(1, 3) + round(15 * size + MOST_NODES * size**6))
    targets = range(count)[-reach:]
    return (
        [
            [rng.randint(lowest, highest), rng.choice(targets) if rng.random() < chance else None]
            for _ in range(count)
        ],
    )
