from random import Random

MOST_NODES, MOST_SOUGHT = 2000, 1000
LARGEST_VALUE = 10_000

Tree = list[int | None]
# Each value under the turns that lead to it, such as "LR". The root is under "".
Places = dict[str, int]


def validate(root: Tree, sub_root: Tree) -> None:
    for name, tree, most in (("root", root, MOST_NODES), ("subRoot", sub_root, MOST_SOUGHT)):
        values = [value for value in tree if value is not None]
        if not 1 <= len(values) <= most:
            raise ValueError(f"{name} must have 1 to {most:,} nodes, not {len(values):,}")
        if abs(value := max(values, key=abs)) > LARGEST_VALUE:
            raise ValueError(
                f"{name} holds {value}, but values must be from {-LARGEST_VALUE:,} "
                f"to {LARGEST_VALUE:,}"
            )


def generate(rng: Random, size: float) -> tuple[Tree, Tree]:
    """A tree with one of its subtrees, or a near miss. Chains of one value are the hard ones."""
    is_hard = rng.choice([False, False, False, True])
    chances = rng.choice([(0.9, 0.9), (0.6, 0.6), (0.9, 0.2), (0.2, 0.9), (0.3, 0.3)])
    lowest, highest = rng.choice([(0, 1), (1, 4), (1, 30), (-LARGEST_VALUE, LARGEST_VALUE)])
    count = min(MOST_NODES, rng.randint(0, 3) + round(24 * size + MOST_NODES ** (size**2)))
    if is_hard:
        last = rng.choice([lowest, highest])
        return chain([lowest] * count, "L"), chain([lowest] * ((count - 1) // 2) + [last], "L")
    tree = grown(rng, rng.choices(range(lowest, highest + 1), k=count), chances)
    sought = subtree_of_about(tree, min(MOST_SOUGHT, rng.randint(1, count)))
    return listed(tree), listed(rng.choice([sought, near_miss(rng, sought)]))


def grown(rng: Random, values: list[int], chances: tuple[float, float]) -> Places:
    """`chances` are those of a left child and of a right one."""
    places = [""]
    for index, place in enumerate(places):
        if len(places) >= len(values):
            break
        turns = [turn for turn, chance in zip("LR", chances, strict=True) if rng.random() < chance]
        if not turns and index == len(places) - 1:  # The tree would end here, too small.
            turns = [rng.choice("LR")]
        places.extend(place + turn for turn in turns)
    return dict(zip(places, values, strict=False))


def below(tree: Places, top: str) -> Places:
    return {place[len(top) :]: value for place, value in tree.items() if place.startswith(top)}


def subtree_of_about(tree: Places, most: int) -> Places:
    """The largest with no more than so many nodes."""
    sizes: dict[str, int] = {}
    for place in reversed(tree):
        sizes[place] = 1 + sizes.get(place + "L", 0) + sizes.get(place + "R", 0)
    return below(tree, max((x for x in sizes if sizes[x] <= most), key=sizes.__getitem__))


def near_miss(rng: Random, tree: Places) -> Places:
    """With a value changed, or mirrored, or with a branch or one node taken out."""
    place = rng.choice(list(tree))
    misses = [{**tree, place: -tree[place]}, {**tree, "": abs(tree[""]) % 10}]
    if len(tree) > 1:
        cut = rng.choice(list(tree)[1:])
        pruned = {x: value for x, value in tree.items() if not x.startswith(cut)}
        lifted = below(tree, cut + "L") or below(tree, cut + "R")
        misses += [
            pruned,
            pruned | {cut + x: value for x, value in lifted.items()},
            {x.translate(str.maketrans("LR", "RL")): value for x, value in tree.items()},
        ]
    return rng.choice(misses)


def listed(tree: Places) -> Tree:
    in_order = sorted(tree, key=lambda place: (len(place), place))
    return [tree[""], *(tree.get(place + turn) for place in in_order for turn in "LR")]


def chain(values: list[int], turn: str) -> Tree:
    return listed({turn * depth: value for depth, value in enumerate(values)})
