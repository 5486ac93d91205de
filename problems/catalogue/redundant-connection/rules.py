from random import Random

FEWEST, MOST = 3, 1000

Edges = list[list[int]]


def validate(edges: Edges) -> None:
    n = len(edges)
    if not FEWEST <= n <= MOST:
        raise ValueError(f"edges must have {FEWEST} to {MOST:,} cables, not {n:,}")
    neighbours: dict[int, set[int]] = {computer: set() for computer in range(1, n + 1)}
    for index, edge in enumerate(edges):
        if len(edge) != 2 or not 1 <= edge[0] < edge[1] <= n:
            raise ValueError(f"edges[{index}] must be a pair [a, b] with 1 <= a < b <= {n}")
        a, b = edge
        if b in neighbours[a]:
            raise ValueError(f"the cable {edge} is listed twice")
        neighbours[a].add(b)
        neighbours[b].add(a)
    stack = [1]
    while stack:
        stack += neighbours.pop(stack.pop(), ())
    if neighbours:
        raise ValueError(f"all computers must be connected, but 1 cannot reach {min(neighbours)}")


def network(rng: Random, n: int, ring: int, reach: int) -> Edges:
    """A ring, and then the other computers, each hung from one of the `reach` before it."""
    names = rng.sample(range(1, n + 1), n)
    pairs = [(i, (i + 1) % ring) for i in range(ring)]
    pairs += [(rng.randrange(max(0, i - reach), i), i) for i in range(ring, n)]
    return [sorted([names[i], names[j]]) for i, j in pairs]


def generate(rng: Random, size: float) -> tuple[Edges]:
    """A small ring that is listed first is the worst case for trying cables from the end."""
    shape = rng.choice(["ring first", "ring first", "shuffled", "shuffled", "shuffled"])
    reach = rng.choice([1, 3, MOST])
    n = min(MOST, FEWEST + rng.randint(0, 5) + round(MOST * size**4))
    edges = network(rng, n, rng.randint(FEWEST, n if shape == "shuffled" else min(n, 5)), reach)
    kept = 0 if shape == "shuffled" else min(n, 5)
    return (edges[:kept] + rng.sample(edges[kept:], n - kept),)
