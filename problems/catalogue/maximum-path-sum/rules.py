from collections import deque
from random import Random

MOST_NODES = 30_000
LARGEST_VALUE = 1000
SHAPES = ["balanced", "random", "random", "left", "right", "winding"]

Tree = list[int | None]


def validate(root: Tree) -> None:
    values = [value for value in root if value is not None]
    if not 1 <= len(values) <= MOST_NODES:
        raise ValueError(f"the tree must have 1 to {MOST_NODES:,} nodes, not {len(values):,}")
    if abs(value := max(values, key=abs)) > LARGEST_VALUE:
        raise ValueError(
            f"a node holds {value}, but values must be from {-LARGEST_VALUE} to {LARGEST_VALUE}"
        )


def tree_of(rng: Random, values: list[int], shape: str) -> Tree:
    """A tree of that shape which has these values from left to right."""
    tree: Tree = []
    spans = deque([(0, len(values) - 1)])
    while spans:
        first, last = spans.popleft()
        if first > last:
            tree.append(None)
            continue
        if shape == "random":
            top = rng.randint(first, last)
        elif shape == "winding":
            top = rng.choice([first, last])
        else:
            top = {"balanced": (first + last) // 2, "left": last, "right": first}[shape]
        tree.append(values[top])
        spans += [(first, top - 1), (top + 1, last)]
    while tree[-1] is None:
        tree.pop()
    return tree


def generate(rng: Random, size: float) -> tuple[Tree]:
    shape = rng.choice(SHAPES)
    lowest, highest = rng.choice(
        [(-9, 9), (-9, 9), (-3, 9), (1, 9), (-9, -1), (-LARGEST_VALUE, LARGEST_VALUE)]
    )
    count = min(MOST_NODES, rng.randint(0, 5) + round(20 * size + MOST_NODES ** (size**3)))
    return (tree_of(rng, rng.choices(range(lowest, highest + 1), k=count), shape),)
