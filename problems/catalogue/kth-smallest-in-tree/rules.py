from collections import deque
from random import Random

MOST_NODES = LARGEST_VALUE = 10_000
SHAPES = ["balanced", "random", "random", "left", "right", "winding"]

Tree = list[int | None]


def validate(root: Tree, k: int) -> None:
    count = len(root) - root.count(None)
    if not 1 <= count <= MOST_NODES:
        raise ValueError(f"the tree must have 1 to {MOST_NODES:,} nodes, not {count:,}")
    if not 1 <= k <= count:
        raise ValueError(f"k must be from 1 to the number of nodes, which is {count:,}")
    # For each place still to be listed, the values that its own must lie between.
    limits = deque([(-1, LARGEST_VALUE + 1)])
    for value in root:
        if value is None:
            if limits:
                limits.popleft()
            continue
        if not 0 <= value <= LARGEST_VALUE:
            raise ValueError(
                f"a node holds {value}, but values must be from 0 to {LARGEST_VALUE:,}"
            )
        low, high = limits.popleft()
        if not low < value < high:
            side = f"right of {low}" if value <= low else f"left of {high}"
            raise ValueError(f"the tree must be a search tree, but {value} lies to the {side}")
        limits += [(low, value), (value, high)]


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


def generate(rng: Random, size: float) -> tuple[Tree, int]:
    shape, place = rng.choice(SHAPES), rng.choice(["first", "last", "any", "any", "any"])
    count = min(MOST_NODES, rng.randint(0, 4) + round(20 * size + MOST_NODES ** (size**3)))
    reach = min(LARGEST_VALUE, rng.choice([count, 4 * count, LARGEST_VALUE]))
    values = sorted(rng.sample(range(reach + 1), count))
    k = {"first": 1, "last": count, "any": rng.randint(1, count)}[place]
    return tree_of(rng, values, shape), k
