from random import Random

MOST_NODES = 2000
LARGEST_VALUE = 1000


def validate(root: list[int | None]) -> None:
    values = [value for value in root if value is not None]
    if len(values) > MOST_NODES:
        raise ValueError(f"the tree must have at most {MOST_NODES} nodes, not {len(values)}")
    for value in values:
        if abs(value) > LARGEST_VALUE:
            raise ValueError(
                f"a node holds {value}, but values must be from {-LARGEST_VALUE} to {LARGEST_VALUE}"
            )


def generate(rng: Random, size: float) -> tuple[list[int | None]]:
    """Each tree has its own habits: bushy or thin, leaning or even, with few values or many."""
    count = 1 + round(30 * size + (MOST_NODES - 31) * size**6)
    chances = rng.choice([(0.9, 0.9), (0.7, 0.7), (0.5, 0.5), (0.9, 0.2), (0.2, 0.9), (0.2, 0.2)])
    lowest, highest = rng.choice([(0, 2), (1, 9), (-20, 20), (-LARGEST_VALUE, LARGEST_VALUE)])
    is_node, made, parents = [True], 1, 0
    while made < count:
        parents += 1
        children = [rng.random() < chance for chance in chances]
        if parents == made and not any(children):  # The tree would end here, too small.
            children[rng.randrange(2)] = True
        for has_child in children:
            is_node.append(has_child and made < count)
            made += is_node[-1]
    return ([rng.randint(lowest, highest) if each else None for each in is_node],)
