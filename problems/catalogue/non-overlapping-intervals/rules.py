from random import Random

MOST_INTERVALS, LARGEST = 100_000, 50_000


def validate(intervals: list[list[int]]) -> None:
    if not 1 <= len(intervals) <= MOST_INTERVALS:
        raise ValueError(
            f"intervals must have 1 to {MOST_INTERVALS:,} entries, not {len(intervals):,}"
        )
    for index, interval in enumerate(intervals):
        if len(interval) != 2:
            raise ValueError(f"intervals[{index}] must have two numbers, not {len(interval):,}")
        if not -LARGEST <= interval[0] < interval[1] <= LARGEST:
            raise ValueError(
                f"intervals[{index}] must have {-LARGEST:,} <= start < end <= {LARGEST:,}"
            )


def generate(rng: Random, size: float) -> tuple[list[list[int]]]:
    shape = rng.choice(["short", "mixed", "mixed", "bridged"])
    is_centred = rng.choice([False, True])
    count = min(MOST_INTERVALS, rng.randint(0, 5) + round(10 * size + MOST_INTERVALS ** (size**3)))
    if count > 40_000:
        # Times of one digit keep the largest case small.
        starts = rng.choices(range(7), k=count)
        return ([[start, start + rng.randint(1, 3)] for start in starts],)
    span = min(LARGEST - 10, 4 + 2 * count)
    low = -span // 2 if is_centred else 0
    intervals: list[list[int]] = []
    while len(intervals) < count:
        start = low + rng.randint(0, span)
        if shape == "bridged":
            # The shortest of the three overlaps both of the others.
            intervals += [[start, start + 3], [start + 2, start + 4], [start + 3, start + 6]]
        else:
            intervals.append([start, start + rng.randint(1, 3 if shape == "short" else 9)])
    return (rng.sample(intervals[:count], count),)
