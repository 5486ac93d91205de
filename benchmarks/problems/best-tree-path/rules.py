from random import Random

MOST_NODES, LARGEST = 5000, 1000


def validate(root: list[int | None]) -> None:
    values = [value for value in root if value is not None]
    if not 1 <= len(values) <= MOST_NODES:
        raise ValueError(f"the tree must have 1 to {MOST_NODES} nodes")
    if max(map(abs, values)) > LARGEST:
        raise ValueError(f"values must be from -{LARGEST} to {LARGEST}")


def generate(rng: Random, size: float) -> tuple[list[int | None]]:
    tree: list[int | None] = []
    free_places = 1
    for _ in range(1 + round((MOST_NODES - 1) * size)):
        while free_places > 1 and rng.random() < 0.25:
            tree.append(None)
            free_places -= 1
        tree.append(rng.randint(-LARGEST, LARGEST))
        free_places += 1
    return (tree,)
