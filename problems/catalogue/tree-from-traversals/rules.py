from collections.abc import Iterator
from random import Random

MOST_NODES = LARGEST_VALUE = 3000
SHAPES = ["balanced", "random", "random", "left", "left", "right", "winding"]

Lists = tuple[list[int], list[int]]


def validate(preorder: list[int], inorder: list[int]) -> None:
    if not 1 <= len(preorder) <= MOST_NODES:
        raise ValueError(f"preorder must have 1 to {MOST_NODES:,} values, not {len(preorder):,}")
    if abs(value := max(preorder, key=abs)) > LARGEST_VALUE:
        raise ValueError(
            f"preorder holds {value}, but values must be from {-LARGEST_VALUE} to {LARGEST_VALUE}"
        )
    if len(set(preorder)) < len(preorder):
        raise ValueError("the values of preorder must all differ")
    if sorted(preorder) != sorted(inorder):
        raise ValueError("inorder must have the same values as preorder, each once")
    # A walk with a stack pushes the nodes in pre-order, and pops them in in-order.
    stack, unpopped = [], inorder[::-1]
    for value in preorder:
        stack.append(value)
        while stack and stack[-1] == unpopped[-1]:
            stack.pop()
            unpopped.pop()
    if stack:
        raise ValueError("no tree has both this preorder and this inorder")


def lists_of(rng: Random, count: int, shape: str, reach: int = LARGEST_VALUE) -> Lists:
    """Those of a tree of that shape, with random values from -reach to reach."""
    inorder = rng.sample(range(-reach, reach + 1), count)
    preorder, spans = [], [(0, count - 1)]
    while spans:
        first, last = spans.pop()
        if first > last:
            continue
        if shape == "random":
            top = rng.randint(first, last)
        elif shape == "winding":
            top = rng.choice([first, last])
        else:
            top = {"balanced": (first + last) // 2, "left": last, "right": first}[shape]
        preorder.append(inorder[top])
        spans += [(top + 1, last), (first, top - 1)]
    return preorder, inorder


def generate(rng: Random, size: float) -> Lists:
    shape = rng.choice(SHAPES)
    count = min(MOST_NODES, rng.randint(0, 4) + round(20 * size + MOST_NODES ** (size**3)))
    return lists_of(rng, count, shape, rng.choice([count, LARGEST_VALUE]))


def shrink(preorder: list[int], inorder: list[int]) -> Iterator[Lists]:
    """Values must leave both lists at once. What remains always comes from a tree."""
    width = len(preorder) // 2
    while width:
        for start in range(0, len(preorder), width):
            gone = set(preorder[start : start + width])
            yield [x for x in preorder if x not in gone], [x for x in inorder if x not in gone]
        width //= 2
    rank = {value: place for place, value in enumerate(sorted(preorder), 1)}
    if any(value != place for value, place in rank.items()):
        yield [rank[x] for x in preorder], [rank[x] for x in inorder]
