from random import Random

MOST_BARS, TALLEST = 100_000, 10_000


def validate(heights: list[int]) -> None:
    if not 1 <= len(heights) <= MOST_BARS:
        raise ValueError(f"heights must have 1 to {MOST_BARS:,} bars, not {len(heights):,}")
    for index, height in enumerate(heights):
        if not 0 <= height <= TALLEST:
            raise ValueError(f"heights[{index}] must be from 0 to {TALLEST:,}, not {height:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["random", "narrow", "rising", "falling", "hill", "valley"])
    count = min(MOST_BARS, rng.randint(0, 7) + round(MOST_BARS ** (size**2)))
    tallest = min(TALLEST, 5 + round(TALLEST ** (size**2)))
    lowest = tallest - 2 if shape == "narrow" else 0
    bars = rng.choices(range(lowest, tallest + 1), k=count)
    if shape in {"rising", "falling"}:
        bars.sort(reverse=shape == "falling")
    elif shape == "hill":
        bars = sorted(bars[::2]) + sorted(bars[1::2], reverse=True)
    elif shape == "valley":
        bars = sorted(bars[::2], reverse=True) + sorted(bars[1::2])
    return (bars,)
