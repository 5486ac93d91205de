from random import Random

MOST_INTERVALS, LARGEST = 10_000, 100_000


def validate_interval(name: str, interval: list[int]) -> None:
    if len(interval) != 2:
        raise ValueError(f"{name} must have two numbers, not {len(interval):,}")
    if not 0 <= interval[0] <= interval[1] <= LARGEST:
        raise ValueError(f"{name} must have 0 <= start <= end <= {LARGEST:,}")


def validate(intervals: list[list[int]], new_interval: list[int]) -> None:
    if len(intervals) > MOST_INTERVALS:
        raise ValueError(
            f"intervals may have at most {MOST_INTERVALS:,} entries, not {len(intervals):,}"
        )
    for index, interval in enumerate(intervals):
        validate_interval(f"intervals[{index}]", interval)
        if index and interval[0] <= intervals[index - 1][1]:
            raise ValueError(f"intervals[{index}] must start after intervals[{index - 1}] ends")
    validate_interval("newInterval", new_interval)


def generate(rng: Random, size: float) -> tuple[list[list[int]], list[int]]:
    shape = rng.choice(["short", "wide", "wide", "touching", "last"])
    count = min(MOST_INTERVALS, rng.randint(-1, 3) + round(MOST_INTERVALS ** (size**2)))
    intervals, end = [], -1
    for _ in range(count):
        start = end + rng.randint(1, 5)
        end = start + rng.randint(0, 4)
        intervals.append([start, end])
    first, second = rng.randint(0, end + 3), rng.randint(0, end + 3)
    if shape == "short":
        second = first + rng.randint(0, 3)
    elif shape == "touching" and intervals:
        first, second = rng.choice(intervals)[1], rng.choice(intervals)[0]
    elif shape == "last":
        second = end + 3
    return intervals, sorted([first, second])
