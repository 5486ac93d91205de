from random import Random

MOST_CALLS, LARGEST = 1000, 1000


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    """Sees every case, and every input that a learner types. The constructor's call is first."""
    if len(calls) - 1 > MOST_CALLS:
        raise ValueError(f"there may be at most {MOST_CALLS} calls after the constructor")
    if any(abs(number) > LARGEST for given in arguments for number in given):
        raise ValueError(f"each number must be from {-LARGEST} to {LARGEST}")


def generate(rng: Random, size: float) -> tuple[list[str], list[list[int]]]:
    """Gives the names and their arguments. `size` runs from 0.0 to 1.0, the limits."""
    middle = rng.choices(["add", "total"], k=round((MOST_CALLS - 1) * size**2))
    calls = ["Counter", *middle, "total"]
    return calls, [[] if name == "total" else [rng.randint(-LARGEST, LARGEST)] for name in calls]
