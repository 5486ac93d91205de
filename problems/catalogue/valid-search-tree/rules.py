from collections import deque
from random import Random

MOST_NODES = 10_000
LOWEST, HIGHEST = -(2**31), 2**31 - 1
SHAPES = ["balanced", "random", "left", "right", "winding"]

Tree = list[int | None]


def validate(root: Tree) -> None:
    """The signature sees to it that the values fit in 32 bits."""
    count = len(root) - root.count(None)
    if not 1 <= count <= MOST_NODES:
        raise ValueError(f"the tree must have 1 to {MOST_NODES:,} nodes, not {count:,}")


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
    """A search tree with at most one fault, which is often at the value 0."""
    shape, fault = rng.choice(SHAPES), rng.choice(["", "", "swap", "repeat"])
    scale = rng.choice(["near zero", "near zero", "extremes"])
    count = min(MOST_NODES, rng.randint(0, 4) + round(20 * size + MOST_NODES ** (size**3)))
    values = sorted(rng.sample(range(2 * count), count))
    place = rng.randrange(max(1, count - 1))
    zero = rng.choice([*values[place : place + 2], -1])
    values = [value - zero for value in values]
    if scale == "extremes":
        values[0], values[-1] = rng.choice([(LOWEST, count * 2), (-count * 2, HIGHEST)])
    if count > 1 and fault == "swap":
        values[place], values[place + 1] = values[place + 1], values[place]
    if count > 1 and fault == "repeat":
        values[place] = values[place + 1]
    return (tree_of(rng, values, shape),)
