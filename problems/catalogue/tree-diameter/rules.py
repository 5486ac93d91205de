from random import Random

MOST_NODES = 10_000
LARGEST_VALUE = 100

Tree = list[int | None]


def validate(root: Tree) -> None:
    values = [value for value in root if value is not None]
    if not 1 <= len(values) <= MOST_NODES:
        raise ValueError(f"the tree must have 1 to {MOST_NODES:,} nodes, not {len(values):,}")
    if abs(value := max(values, key=abs)) > LARGEST_VALUE:
        raise ValueError(
            f"a node holds {value}, but values must be from {-LARGEST_VALUE} to {LARGEST_VALUE}"
        )


def generate(rng: Random, size: float) -> tuple[Tree]:
    """Bushy, thin or leaning, or a fork, whose longest path often misses the root."""
    chances = rng.choice([(0.9, 0.9), (0.6, 0.6), (0.9, 0.2), (0.2, 0.9), (0.3, 0.3), (0, 0)])
    is_fork = rng.choice([False, False, True])
    lowest, highest = rng.choice([(0, 9), (-LARGEST_VALUE, LARGEST_VALUE)])
    count = min(MOST_NODES, rng.randint(0, 3) + round(30 * size + MOST_NODES ** (size**3)))
    values = rng.choices(range(lowest, highest + 1), k=count)
    if is_fork and count > 3:
        return (fork(rng, values, stem=rng.randint(2, max(2, count // 3))),)
    return (grown(rng, values, chances),)


def fork(rng: Random, values: list[int], stem: int) -> Tree:
    """A chain of `stem` nodes that parts into two arms of about one length. All turn at random."""
    tree: Tree = [values[0]]
    for index, value in enumerate(values[1:], 1):
        tree += [value] if index in (stem, stem + 1) else rng.sample([value, None], 2)
    return tree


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
