from random import Random

MOST_CALLS = 30_000
SMALLEST, LARGEST = -(2**31), 2**31 - 1

Calls = tuple[list[str], list[list[int]]]


def validate(calls: list[str], _arguments: list[list[int]]) -> None:
    """A value may be any int, so its type is its limit."""
    if len(calls) - 1 > MOST_CALLS:
        raise ValueError(f"there may be at most {MOST_CALLS:,} calls, not {len(calls) - 1:,}")
    depth = 0
    for number, name in enumerate(calls[1:], 2):
        if name != "push" and depth == 0:
            raise ValueError(f"call {number}: {name} may not be called on an empty stack")
        depth += (name == "push") - (name == "pop")


def calls_of(*steps: int | str) -> Calls:
    """A step is a number to push, or the name of another method."""
    names = [step if isinstance(step, str) else "push" for step in steps]
    return ["MinStack", *names], [[], *([] if isinstance(step, str) else [step] for step in steps)]


def generate(rng: Random, size: float) -> Calls:
    """It fills the stack, mixes all the calls, and then reads the minimum on the way down."""
    values = rng.choice(
        [range(-3, 4), range(1, 100), range(500, 504), [SMALLEST, -1, 0, 1, LARGEST, LARGEST - 1]]
    )
    share_of_filling = rng.choice([0.1, 0.3, 0.5])
    mostly_asks = rng.choice([False, False, True])
    count = min(MOST_CALLS, rng.randint(5, 10) + round(30 * size + MOST_CALLS * size**10))
    depth = 1 + int(share_of_filling * count)
    steps: list[int | str] = [*rng.choices(values, k=depth)]
    while len(steps) < count - 1:
        if len(steps) > (0.9 if mostly_asks else 0.7) * count:
            kinds = ["pop", "getMin"]
        else:
            kinds = ["push", "push", "pop", "top"] + ["getMin"] * (20 if mostly_asks else 2)
        kind = rng.choice(kinds) if depth else "push"
        steps.append(rng.choice(values) if kind == "push" else kind)
        depth += (kind == "push") - (kind == "pop")
    return calls_of(*steps, "getMin" if depth else rng.choice(values))
