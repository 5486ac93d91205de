from random import Random

MOST_INTERVALS, LARGEST = 10_000, 10_000


def validate(intervals: list[list[int]]) -> None:
    if not 1 <= len(intervals) <= MOST_INTERVALS:
        raise ValueError(
            f"intervals must have 1 to {MOST_INTERVALS:,} entries, not {len(intervals):,}"
        )
    for index, interval in enumerate(intervals):
        if len(interval) != 2:
            raise ValueError(f"intervals[{index}] must have two numbers, not {len(interval):,}")
        if not 0 <= interval[0] <= interval[1] <= LARGEST:
            raise ValueError(f"intervals[{index}] must have 0 <= start <= end <= {LARGEST:,}")


def generate(rng: Random, size: float) -> tuple[list[list[int]]]:
    shape = rng.choice(["points", "short", "short", "mixed", "mixed"])
    count = min(MOST_INTERVALS, rng.randint(0, 4) + round(MOST_INTERVALS ** (size**2)))
    span = min(LARGEST, 10 + 3 * count)
    if shape == "points":
        # Nothing merges, so the answer is as long as it can be.
        return ([[point, point] for point in rng.sample(range(span + 1), count)],)
    lengths = [0, 1, 2, 3] if shape == "short" else [1, 2, 4, 9]
    starts = rng.choices(range(span + 1), k=count)
    return ([[start, min(LARGEST, start + rng.choice(lengths))] for start in starts],)
