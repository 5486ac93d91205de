from collections.abc import Iterable
from itertools import combinations, pairwise
from random import Random

MOST_NODES = 100

Graph = list[list[int]]


def validate(node: Graph) -> None:
    """The type itself sees to it that every node exists, and can be reached."""
    if len(node) > MOST_NODES:
        raise ValueError(f"the graph must have at most {MOST_NODES} nodes, not {len(node)}")
    for number, neighbours in enumerate(node, 1):
        if number in neighbours:
            raise ValueError(f"node {number} is joined to itself")
        if len(set(neighbours)) < len(neighbours):
            raise ValueError(f"node {number} lists a neighbour twice")
        for other in neighbours:
            if number not in node[other - 1]:
                raise ValueError(f"node {number} lists node {other}, so {other} must list {number}")


def generate(rng: Random, size: float) -> tuple[Graph]:
    """A tree, thin or bushy, with no more edges, a few, or many."""
    count = 1 + round(20 * size + (MOST_NODES - 21) * size**4)
    order = rng.sample(range(1, count + 1), count)
    reach = rng.choice([1, 3, count])
    edges = [(order[i], order[rng.randrange(max(0, i - reach), i)]) for i in range(1, count)]
    chance = rng.choice([0, 1 / count, 2 / count, 0.5])
    edges += [pair for pair in combinations(order, 2) if rng.random() < chance]
    return ([rng.sample(row, len(row)) for row in joined(count, edges)],)


def joined(count: int, edges: Iterable[tuple[int, int]]) -> Graph:
    rows: list[set[int]] = [set() for _ in range(count)]
    for one, other in edges:
        rows[one - 1].add(other)
        rows[other - 1].add(one)
    return [sorted(row) for row in rows]


def path(count: int) -> Graph:
    return joined(count, pairwise(range(1, count + 1)))


def complete(count: int) -> Graph:
    return joined(count, combinations(range(1, count + 1), 2))
