from random import Random

MOST_NODES = 100_000
LARGEST_VALUE = 10**9

Tree = list[int | None]


def validate(root: Tree, p: int, q: int) -> None:
    """The signature sees to it that the values differ, and that p and q are among them."""
    values = [value for value in root if value is not None]
    if not 2 <= len(values) <= MOST_NODES:
        raise ValueError(f"the tree must have 2 to {MOST_NODES:,} nodes, not {len(values):,}")
    if abs(value := max(values, key=abs)) > LARGEST_VALUE:
        raise ValueError(
            f"a node holds {value}, but values must be from {-LARGEST_VALUE:,} to {LARGEST_VALUE:,}"
        )
    if p == q:
        raise ValueError("p and q must be different nodes")


def generate(rng: Random, size: float) -> tuple[Tree, int, int]:
    """Bushy, thin or leaning. Half the time p and q are near the bottom, and near each other."""
    count = 1 + round(30 * size + (MOST_NODES - 31) ** (size**4))
    reach = rng.choice([count, count, LARGEST_VALUE])
    values = rng.sample(range(-reach, reach + 1), count)
    chances = rng.choice([(0.9, 0.9), (0.7, 0.7), (0.5, 0.5), (0.9, 0.2), (0.2, 0.9), (0.2, 0.2)])
    p, q = rng.sample(values[-rng.choice([6, count]) :], 2)
    return grown(rng, values, chances), p, q


def grown(rng: Random, values: list[int], chances: tuple[float, float]) -> Tree:
    """The values in level order. `chances` are those of a left child and of a right one."""
    tree: Tree = [values[0]]
    waiting, childless = values[:0:-1], 1
    while waiting:
        childless -= 1
        children = [rng.random() < chance for chance in chances]
        if not childless and not any(children):  # The tree would end here, too small.
            children[rng.randrange(2)] = True
        tree += [waiting.pop() if is_there and waiting else None for is_there in children]
        childless += sum(children)
    return tree


def fork_at_the_bottom(rng: Random, count: int) -> tuple[Tree, int, int]:
    """A chain that turns at random, whose last node has p and q as its children."""
    *chain, p, q = rng.sample(range(count), count)
    return [*grown(rng, chain, (0, 0)), p, q], p, q
